//! `qisolve check`

use std::time::Instant;

use super::board::{Board, read_text};
use crate::api::Answerer;
use crate::api::nqueens::{CheckRequest, Conflict, GivenBoard, JsonSquare, Report};
use crate::cli::ask::{Output, Timed};
use crate::cli::outcome::{Outcome, Verdict};
use crate::cli::solutions;
use crate::{Unlimited, nqueens};

#[derive(clap::Args)]
#[command(
    after_help = "Several boards or solutions each get a verdict.\n\nExamples:\n  qisolve check --solution 2,4,1,3 --one-based\n  qisolve check --grid board.txt"
)]
pub struct Args {
    #[command(flatten)]
    board: Board,
    /// The column of each row's queen, from 0, or [row, column] pairs; - for standard input, which may have several
    #[arg(long, value_name = "COLUMNS")]
    solution: Option<String>,
    /// The solution's columns count from 1
    #[arg(long, requires = "solution")]
    one_based: bool,
    #[command(flatten)]
    output: Output,
}

pub fn run(args: &Args) -> Outcome {
    let (given, mut answerer) = (args.board.one()?, Answerer::default());
    let mut check = |given: GivenBoard, solution| -> Outcome {
        let since = Instant::now();
        let answer = answerer.answer(CheckRequest { solution, ..given.try_into()? }, &Unlimited)?;
        let describe = |report: &Report| describe(report, args.one_based.into());
        Ok(Verdict::of(Some(args.output.print(Timed { answer, since }, describe)?.valid)))
    };
    let mut worst = Verdict::Answer;
    if let Some(text) = &args.solution {
        let text = if text == "-" { read_text("-".as_ref())? } else { text.clone() };
        for columns in solutions::read(&text, args.one_based)? {
            worst = worst
                .max(check(given.clone(), Some(columns.into_iter().map(Into::into).collect()))?);
        }
        return Ok(worst);
    }
    let legend = given.legend.clone().unwrap_or_default();
    match given.grid.as_ref().map(|grid| grid.boards(&legend, nqueens::Board::MAX_SIZE)) {
        Some(Ok(boards)) if boards.len() > 1 => {
            boards.iter().try_fold(worst, |worst, board| Ok(worst.max(check(board.into(), None)?)))
        }
        _ => check(given, None),
    }
}

/// Rows and columns count from `first`.
fn describe(report: &Report, first: u32) -> String {
    let place =
        |JsonSquare([row, column])| format!("row {}, column {}", row + first, column + first);
    let mut text = String::from(match (report.valid, report.complete) {
        (true, true) => "valid and complete\n",
        (true, false) => "valid so far, and not complete\n",
        (false, _) => "invalid\n",
    });
    for &Conflict { a, b, .. } in &report.conflicts {
        text += &format!("the queen at {} attacks the one at {}\n", place(a), place(b));
    }
    for &queen in &report.misplaced {
        text += &format!("the queen at {} is on a blocked square\n", place(queen));
    }
    text + if report.truncated { "and more\n" } else { "" }
}
