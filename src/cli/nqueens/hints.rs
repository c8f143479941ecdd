//! `qisolve hints`

use super::board::Board;
use crate::api::Request;
use crate::api::nqueens::HintsRequest;
use crate::api::picture::ruled_out;
use crate::cli::ask::{Allowance, Output, unless_limited};
use crate::cli::format::Drawing;
use crate::cli::outcome::{Outcome, Verdict};
use crate::nqueens::notation::write_grid;
use crate::picture::Picture;

#[derive(clap::Args)]
#[command(
    after_help = "Q is a given queen, o is in some solution, . is in none, # is blocked, and ? was not settled in time.\n\n\
    Examples:\n  qisolve hints 8 --queens d1,f2\n  qisolve hints 8 --counts --format svg > heat.svg"
)]
pub struct Args {
    #[command(flatten)]
    board: Board,
    /// Print the number of solutions through each square
    #[arg(long)]
    counts: bool,
    #[command(flatten)]
    drawing: Drawing,
    #[command(flatten)]
    allowance: Allowance,
    #[command(flatten)]
    output: Output,
}

pub fn run(Args { board, counts, drawing, allowance, output }: &Args) -> Outcome {
    let (counts, time_limit_ms) = (Some(*counts), allowance.time_limit());
    let asked = HintsRequest { counts, time_limit_ms, ..board.request()? }.validate()?;
    let hints = output.print(allowance.answer(&asked)?, |hints| {
        if drawing.is_svg() {
            let picture = Picture::from(&*asked.question.board);
            let widened =
                |row: &Vec<Option<u64>>| row.iter().map(|count| count.map(u128::from)).collect();
            return match &hints.counts {
                Some(counts) => picture.heat(counts.iter().map(widened).collect()).to_string(),
                None => picture.played(&ruled_out(&hints.squares)).to_string(),
            };
        }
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
        let padded = |row: &Vec<String>| {
            row.iter().map(|cell| format!("{cell:>width$}")).collect::<Vec<_>>().join(" ") + "\n"
        };
        rows.iter().map(padded).collect()
    })?;
    unless_limited(hints.limited_by, hints.memory_mb_needed, Verdict::of(hints.solvable))
}
