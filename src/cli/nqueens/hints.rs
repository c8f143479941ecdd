//! `qisolve hints`

use super::board::Board;
use crate::api::nqueens::{Hints, HintsRequest};
use crate::api::picture::ruled_out;
use crate::cli::ask::{Allowance, Output, checked, unless_limited};
use crate::cli::format::Drawing;
use crate::cli::outcome::{Outcome, Verdict};

use crate::cli::threads::Threads;
use crate::nqueens::SmallBoard;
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
    threads: Threads,
    #[command(flatten)]
    allowance: Allowance,
    #[command(flatten)]
    output: Output,
}

pub fn run(Args { board, counts, drawing, threads, allowance, output }: &Args) -> Outcome {
    let mut request: HintsRequest = board.request()?;
    if *counts {
        request.counts = Some(true);
    }
    request.time_limit_ms = allowance.time_limit().or(request.time_limit_ms);
    let mut asked = checked(request)?;
    asked.question.threads = threads.within_cores().get();
    let board = &asked.question.board;
    let hints = allowance.solver().answer(&asked)?;
    output.print(&hints, asked.since, || {
        if drawing.is_svg() { picture(board, &hints) } else { aligned(&cells(board, &hints)) }
    })?;
    Ok(unless_limited(hints.limit, hints.solvable.map_or(Verdict::Unknown, Verdict::of)))
}

fn picture(board: &SmallBoard, hints: &Hints) -> String {
    let picture = Picture::from(&**board);
    let widened = |row: &Vec<Option<u64>>| row.iter().map(|count| count.map(u128::from)).collect();
    match &hints.counts {
        Some(counts) => picture.heat(counts.iter().map(widened).collect()).to_string(),
        None => picture.played(&ruled_out(&hints.squares)).to_string(),
    }
}

/// A number or a mark for each square.
fn cells(board: &SmallBoard, hints: &Hints) -> Vec<Vec<String>> {
    if let Some(counts) = &hints.counts {
        let number = |count: &Option<u64>| count.map_or("?".to_owned(), |count| count.to_string());
        return counts.iter().map(|row| row.iter().map(number).collect()).collect();
    }
    let mark = |(given, is_possible): (char, &Option<bool>)| match (given, is_possible) {
        ('.', Some(true)) => "o".to_owned(),
        ('.', None) => "?".to_owned(),
        _ => given.to_string(),
    };
    let rows = write_grid(board).into_iter().zip(&hints.squares);
    rows.map(|(given, row)| given.chars().zip(row).map(mark).collect()).collect()
}

fn aligned(rows: &[Vec<String>]) -> String {
    let width = rows.iter().flatten().map(String::len).max().unwrap_or_default();
    let line = |row: &Vec<String>| {
        let cells: Vec<_> = row.iter().map(|cell| format!("{cell:>width$}")).collect();
        cells.join(" ") + "\n"
    };
    rows.iter().map(line).collect()
}
