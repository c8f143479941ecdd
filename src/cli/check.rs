//! What `qisolve check` and `qisolve regions check` share.

use std::time::Instant;

use serde::Serialize;

use super::ask::{Output, Timed};
use super::format::{Drawing, Format};
use super::input::read_text;
use super::outcome::{Failure, Outcome, Verdict, bad_input};
use super::solutions;
use crate::api::picture::squares;
use crate::api::{Coordinate, JsonSquare};
use crate::picture::Picture;

#[derive(clap::Args)]
pub(super) struct Options {
    /// The column of each row's queen, from 0, or [row, column] pairs; - for standard input, which may have several
    #[arg(long, value_name = "COLUMNS")]
    solution: Option<String>,
    /// The solution's columns count from 1
    #[arg(long, requires = "solution")]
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
    /// Two queens, and what the first does to the second.
    pub conflicts: Vec<([JsonSquare; 2], &'static str)>,
    pub misplaced: &'a [JsonSquare],
    pub missing: &'a [JsonSquare],
    pub truncated: bool,
}

impl Options {
    /// Each solution to check, or one `None` if the board's own queens are.
    pub(super) fn solutions(&self) -> Result<Vec<Option<Vec<Coordinate>>>, Failure> {
        let Some(text) = &self.solution else { return Ok(vec![None]) };
        let text = if text == "-" { read_text("-".as_ref())? } else { text.clone() };
        let all = solutions::read(&text, self.one_based)?.into_iter();
        Ok(all.map(|columns| Some(columns.into_iter().map(Into::into).collect())).collect())
    }

    /// Refuses a picture of several boards, or of a huge one.
    pub(super) fn check_picture(&self, boards: usize, n: u32) -> Result<(), Failure> {
        match (self.drawing.is_svg(), boards) {
            (false, _) => Ok(()),
            (true, 1) => Format::Svg.check_size(n),
            (true, _) => Err(bad_input("a picture shows one board; give one at a time")),
        }
    }

    pub(super) fn print<R: Serialize>(
        &self,
        (report, since): (&R, Instant),
        findings: &Findings,
        picture: impl FnOnce() -> Picture,
    ) -> Outcome {
        self.output.print(Timed { answer: report, since }, |_| {
            if !self.drawing.is_svg() {
                return findings.describe(self.one_based.into());
            }
            let pairs: Vec<_> = findings.conflicts.iter().flat_map(|(pair, _)| *pair).collect();
            picture()
                .marked(squares(&[&pairs, findings.misplaced, findings.missing].concat()))
                .to_string()
        })?;
        Ok(Verdict::of(Some(findings.valid)))
    }
}

impl Findings<'_> {
    /// Rows and columns count from `first`.
    fn describe(&self, first: u32) -> String {
        let place =
            |JsonSquare([row, column])| format!("row {}, column {}", row + first, column + first);
        let mut text = String::from(match (self.valid, self.complete) {
            (true, true) => "valid and complete\n",
            (true, false) => "valid so far, and not complete\n",
            (false, _) => "invalid\n",
        });
        for &([a, b], does) in &self.conflicts {
            text += &format!("the queen at {} {does} the one at {}\n", place(a), place(b));
        }
        for &queen in self.misplaced {
            text += &format!("the queen at {} is on a blocked square\n", place(queen));
        }
        for &queen in self.missing {
            text += &format!("the given queen at {} is missing\n", place(queen));
        }
        text + if self.truncated { "and more\n" } else { "" }
    }
}
