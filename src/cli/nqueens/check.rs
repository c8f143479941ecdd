//! `qisolve check`

use super::board::{Board, read_text};
use crate::api::Request;
use crate::api::nqueens::{CheckRequest, Conflict, Coordinate, JsonSquare, Report};
use crate::cli::ask::{Allowance, Output};
use crate::cli::outcome::{Failure, Outcome, Verdict, bad_input};
use crate::cli::words::Numbers;

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  qisolve check --solution 2,4,1,3 --one-based\n  qisolve check --grid board.txt"
)]
pub struct Args {
    #[command(flatten)]
    board: Board,
    /// The column of each row's queen, from 0; - for standard input
    #[arg(long, value_name = "COLUMNS")]
    solution: Option<String>,
    /// The solution's columns count from 1
    #[arg(long, requires = "solution")]
    one_based: bool,
    #[command(flatten)]
    output: Output,
}

pub fn run(args: &Args) -> Outcome {
    let solution =
        args.solution.as_deref().map(|text| columns(text, args.one_based)).transpose()?;
    let asked = CheckRequest { solution, ..args.board.request()? }.validate()?;
    let describe = |report: &Report| describe(report, args.one_based.into());
    let report = args.output.print(Allowance::default().answer(&asked)?, describe)?;
    Ok(Verdict::of(Some(report.valid)))
}

/// From 0.
fn columns(text: &str, is_one_based: bool) -> Result<Vec<Coordinate>, Failure> {
    let text = if text == "-" { read_text("-".as_ref())? } else { text.to_owned() };
    let Numbers(columns) = text.parse().map_err(bad_input)?;
    let n = columns.len() as i64;
    match columns.iter().find(|column| is_one_based && !(1..=n).contains(column)) {
        Some(column) => Err(bad_input(format!(
            "column {column} is off the board: with --one-based, columns count from 1 to {n}"
        ))),
        None => {
            Ok(columns.iter().map(|column| (column - i64::from(is_one_based)).into()).collect())
        }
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
