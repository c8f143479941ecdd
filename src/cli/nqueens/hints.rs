//! `qisolve hints`

use serde_json::json;

use super::board::Board;
use crate::api::nqueens::HintsRequest;
use crate::cli::ask::{Limits, Output, unless_limited, validate};
use crate::cli::outcome::{Outcome, Verdict};
use crate::nqueens::notation::write_grid;

#[derive(clap::Args)]
#[command(
    after_help = "Q is a given queen, o is in some solution, . is in none, # is blocked, and ? was not settled in time.\n\n\
    Examples:\n  qisolve hints 8 --queens d1,f2\n  qisolve hints 8 --counts"
)]
pub struct Args {
    #[command(flatten)]
    board: Board,
    /// Print the number of solutions through each square
    #[arg(long)]
    counts: bool,
    #[command(flatten)]
    limits: Limits,
    #[command(flatten)]
    output: Output,
}

pub fn run(Args { board, counts, limits, output }: &Args) -> Outcome {
    let asked = validate::<HintsRequest>(&[
        &board.fields()?,
        &limits.fields(),
        &json!({"counts": counts}),
    ])?;
    let hints = output.print(limits.answer(&asked)?, |hints, out| {
        let mark = |(given, is_possible): (char, &Option<bool>)| match (given, is_possible) {
            ('.', Some(true)) => "o".to_owned(),
            ('.', None) => "?".to_owned(),
            _ => given.to_string(),
        };
        let number = |count: &Option<u64>| count.map_or("?".to_owned(), |count| count.to_string());
        let rows: Vec<Vec<String>> = match &hints.counts {
            Some(counts) => counts.iter().map(|row| row.iter().map(number).collect()).collect(),
            None => (write_grid(&asked.question.board).iter().zip(&hints.squares))
                .map(|(given, row)| given.chars().zip(row).map(mark).collect())
                .collect(),
        };
        let width = rows.iter().flatten().map(String::len).max().unwrap_or_default();
        for row in rows {
            let cells: Vec<_> = row.iter().map(|cell| format!("{cell:>width$}")).collect();
            writeln!(out, "{}", cells.join(" "))?;
        }
        Ok(())
    })?;
    unless_limited(hints.limited_by, hints.memory_mb_needed, Verdict::of(hints.solvable))
}
