//! What `qisolve check` and `qisolve regions check` share.

use std::time::Instant;

use serde::Serialize;

use super::ask::Output;
use super::entries::{Entries, Layout, answer_each};
use super::format::{Drawing, Format};
use super::input::read_text;
use super::outcome::{Failure, Outcome, Verdict, bad_input};
use crate::api::saved::{self, ChecksSolutions, Saved, SavedEntry};
use crate::api::{Error, JsonSquare, from_json_squares};
use crate::picture::Picture;
use crate::text::Entry;

#[derive(clap::Args)]
pub(super) struct Options {
    /// The column of each row's queen, from 0, or its squares, or a drawn board; - for standard input, which may have several
    #[arg(long, value_name = "COLUMNS")]
    solution: Option<String>,
    /// The solution's rows and columns count from 1
    #[arg(long)]
    one_based: bool,
    #[command(flatten)]
    drawing: Drawing,
    #[command(flatten)]
    output: Output,
}

/// What a report of either kind says.
pub(super) struct Findings<'a> {
    pub valid: bool,
    pub complete: bool,
    pub conflicts: Vec<Clash>,
    pub misplaced: &'a [JsonSquare],
    pub missing: &'a [JsonSquare],
    pub truncated: bool,
}

/// Two queens, and what the first does to the second.
pub(super) struct Clash {
    pub queens: [JsonSquare; 2],
    pub verb: &'static str,
}

impl Options {
    /// Checks each board, or each `--solution` against its board.
    pub(super) fn check_each<R: ChecksSolutions>(
        &self,
        boards: Entries<R>,
        mut check: impl FnMut(R) -> Outcome,
    ) -> Outcome {
        let text = match self.solution.as_deref() {
            Some("-") => Some(read_text("-".as_ref())?),
            given => given.map(str::to_owned),
        };
        let entries = match &text {
            Some(text) => with_solutions(boards, text)?,
            None => boards,
        };
        let layout = if self.drawing.is_svg() { Layout::Picture } else { Layout::Lines };
        answer_each(entries, self.output, layout, |mut request, _| {
            if self.one_based {
                *request.one_based() = Some(true);
            }
            check(request)
        })
    }

    /// `piece` is the word for what stands on the board.
    pub(super) fn print(
        &self,
        piece: &str,
        report: &impl Serialize,
        since: Instant,
        findings: &Findings,
        picture: impl FnOnce() -> Picture,
    ) -> Outcome {
        self.output.print(report, since, || {
            if self.drawing.is_svg() {
                picture().marked(from_json_squares(&findings.faulty_queens())).to_string()
            } else {
                findings.describe(piece, self.one_based.into())
            }
        })?;
        Ok(Verdict::of(findings.valid))
    }

    /// Refuses a picture of a huge board.
    pub(super) fn check_size(&self, n: u32) -> Result<(), Failure> {
        if self.drawing.is_svg() { Format::Svg.check_size(n) } else { Ok(()) }
    }
}

/// One board is for all the solutions. Several are paired with them in order.
fn with_solutions<'a, R: ChecksSolutions>(
    mut boards: Entries<'a, R>,
    text: &'a str,
) -> Result<Entries<'a, R>, Failure> {
    let mut solutions = saved::solution_requests::<R>(text).peekable();
    if solutions.peek().is_none() {
        return Err(bad_input("the solution is empty; write one such as 1,3,0,2"));
    }
    let first = boards.next().ok_or(Error::Missing("n".to_owned()))?;
    let Some(second) = boards.next() else {
        let board = first.value?;
        return Ok(Box::new(solutions.map(move |solution| paired(Ok(board.clone()), solution))));
    };
    let mut boards = [first, second].into_iter().chain(boards);
    let unpaired = |line, detail| Entry { line, value: Err(Error::invalid("solution", detail)) };
    Ok(Box::new(std::iter::from_fn(move || match (boards.next(), solutions.next()) {
        (Some(board), Some(solution)) => Some(paired(board.value, solution)),
        (Some(board), None) => Some(unpaired(board.line, "this board has no solution to check")),
        (None, Some(solution)) => Some(unpaired(solution.line, "this solution has no board")),
        (None, None) => None,
    })))
}

fn paired<R: ChecksSolutions>(
    board: Result<Saved<R>, Error>,
    solution: SavedEntry<R>,
) -> SavedEntry<R> {
    let value = board.and_then(|board| {
        let Saved { mut request, skipped } = solution.value?;
        if request.solution().is_none() {
            return Err(Error::invalid("solution", "the object has no solution"));
        }
        let skipped = [board.skipped, skipped].concat();
        Ok(Saved { request: request.against(board.request)?, skipped })
    });
    Entry { line: solution.line, value }
}

impl Findings<'_> {
    fn faulty_queens(&self) -> Vec<JsonSquare> {
        let clashing = self.conflicts.iter().flat_map(|clash| &clash.queens);
        clashing.chain(self.misplaced).chain(self.missing).copied().collect()
    }

    /// Rows and columns count from `first`.
    fn describe(&self, piece: &str, first: u32) -> String {
        let place =
            |JsonSquare([row, column])| format!("row {}, column {}", row + first, column + first);
        let mut text = String::from(match (self.valid, self.complete) {
            (true, true) => "valid and complete\n",
            (true, false) => "valid so far, and not complete\n",
            (false, _) => "invalid\n",
        });
        for &Clash { queens: [a, b], verb } in &self.conflicts {
            text += &format!("the {piece} at {} {verb} the one at {}\n", place(a), place(b));
        }
        for &queen in self.misplaced {
            text += &format!("the {piece} at {} is on a blocked square\n", place(queen));
        }
        for &queen in self.missing {
            text += &format!("the given {piece} at {} is missing\n", place(queen));
        }
        if self.truncated {
            text += "and more\n";
        }
        text
    }
}
