//! `qisolve check`

use std::io::Write;

use serde_json::json;

use super::board::{Board, read_text};
use crate::api::nqueens::{CheckRequest, JsonSquare, Report};
use crate::cli::ask::{Limits, Output, validate};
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
    let board = if solution.is_some() { args.board.fields_if_any() } else { args.board.fields() }?;
    let asked = validate::<CheckRequest>(&[&board, &json!({"solution": solution})])?;
    let first = u32::from(args.one_based);
    let report = args
        .output
        .print(Limits::default().answer(&asked)?, |report, out| describe(report, first, out))?;
    Ok(Verdict::of(Some(report.valid)))
}

/// From 0.
fn columns(text: &str, is_one_based: bool) -> Result<Vec<i64>, Failure> {
    let text = if text == "-" { read_text("-".as_ref())? } else { text.to_owned() };
    let Numbers(columns) = text.parse().map_err(bad_input)?;
    let n = columns.len() as i64;
    if !is_one_based {
        let looks_one_based = crate::api::nqueens::looks_one_based(
            columns.iter().map(|&column| column.try_into().ok()),
        );
        return if looks_one_based {
            Err(bad_input("the solution looks 1-based; add --one-based"))
        } else {
            Ok(columns)
        };
    }
    match columns.iter().find(|column| !(1..=n).contains(column)) {
        Some(column) => Err(bad_input(format!(
            "column {column} is off the board: with --one-based, columns count from 1 to {n}"
        ))),
        None => Ok(columns.into_iter().map(|column| column - 1).collect()),
    }
}

/// Rows and columns count from `first`.
fn describe(report: &Report, first: u32, out: &mut dyn Write) -> Result<(), Failure> {
    let place =
        |JsonSquare([row, column])| format!("row {}, column {}", row + first, column + first);
    let verdict = match (report.valid, report.complete) {
        (true, true) => "valid and complete",
        (true, false) => "valid so far, and not complete",
        (false, _) => "invalid",
    };
    writeln!(out, "{verdict}")?;
    for conflict in &report.conflicts {
        writeln!(
            out,
            "the queen at {} attacks the one at {}",
            place(conflict.a),
            place(conflict.b)
        )?;
    }
    for &queen in &report.misplaced {
        writeln!(out, "the queen at {} is on a blocked square", place(queen))?;
    }
    if report.truncated {
        writeln!(out, "and more")?;
    }
    Ok(())
}
