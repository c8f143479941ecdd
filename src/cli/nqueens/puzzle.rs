//! `qisolve puzzle`

use super::format::Format;
use crate::api::nqueens::{JsonSquare, Puzzle, PuzzleRequest};
use crate::api::{Request, Seed, Whole};
use crate::cli::ask::{Allowance, Output, unless_limited};
use crate::cli::outcome::{Outcome, Verdict, bad_input};
use crate::cli::words::{joined, named};
use crate::nqueens::notation::ChessSquare;
use crate::nqueens::{Difficulty, Square};

#[derive(clap::Args)]
#[command(after_help = "It prints a grid: Q is a given queen, and # is blocked.\n\n\
    Example:\n  qisolve puzzle 10 --difficulty hard --seed 20261226 > puzzle.txt")]
pub struct Args {
    /// The board's size, from 8 to 20
    #[arg(allow_negative_numbers = true)]
    n: i64,
    /// [default: medium]
    #[arg(long, value_parser = named::<Difficulty>(), ignore_case = true)]
    difficulty: Option<Difficulty>,
    /// The same seed gives the same puzzle [default: 0]
    #[arg(long)]
    seed: Option<u64>,
    /// Print its solution instead
    #[arg(long)]
    solution: bool,
    /// The clues come as a grid or, with chess, as arguments for another command
    #[arg(long, default_value = "grid", ignore_case = true)]
    format: Format,
    #[command(flatten)]
    allowance: Allowance,
    #[command(flatten)]
    output: Output,
}

pub fn run(Args { n, difficulty, seed, solution, format, allowance, output }: &Args) -> Outcome {
    if !(*solution || output.json || matches!(format, Format::Grid | Format::Chess)) {
        return Err(bad_input(
            "this --format cannot show blocked squares; use grid or chess, or add --solution",
        ));
    }
    let (seed, time_limit_ms) = (seed.map(Seed), allowance.time_limit());
    let n = Whole::new("n", *n)?;
    let asked = PuzzleRequest { n, difficulty: *difficulty, seed, time_limit_ms }.validate()?;
    let puzzle = output.print(allowance.answer(&asked)?, |puzzle| {
        match (&puzzle.grid, &puzzle.solution) {
            (_, Some(columns)) if *solution => format.lines(columns),
            (Some(_), _) if *format == Format::Chess => as_arguments(puzzle) + "\n",
            (grid, _) => grid.iter().flatten().map(|row| format!("{row}\n")).collect(),
        }
    })?;
    unless_limited(puzzle.limited_by, puzzle.memory_mb_needed, Verdict::Answer)
}

/// As in `8 --queens g7,h1 --blocked a5`.
fn as_arguments(Puzzle { n, queens, blocked, .. }: &Puzzle) -> String {
    let name =
        |&JsonSquare([row, column]): &JsonSquare| ChessSquare::of(Square::new(row, column), *n);
    let mut words = vec![n.to_string()];
    for (flag, squares) in [("--queens", queens), ("--blocked", blocked)] {
        if let Some(squares) = squares.as_ref().filter(|squares| !squares.is_empty()) {
            words.extend([flag.to_owned(), joined(squares.iter().filter_map(name))]);
        }
    }
    words.join(" ")
}
