//! `qisolve puzzle`

use serde_json::json;

use super::format::Format;
use crate::api::nqueens::{JsonSquare, Puzzle, PuzzleRequest};
use crate::cli::ask::{Limits, Output, unless_limited, validate};
use crate::cli::outcome::{Outcome, Verdict, bad_input};
use crate::cli::words::joined;
use crate::nqueens::Square;
use crate::nqueens::notation::ChessSquare;

#[derive(clap::Args)]
#[command(after_help = "It prints a grid: Q is a given queen, and # is blocked.\n\n\
    Example:\n  qisolve puzzle 10 --difficulty hard --seed 20261226 > puzzle.txt")]
pub struct Args {
    /// The board's size, from 8 to 20
    #[arg(allow_negative_numbers = true)]
    n: i64,
    /// [default: medium]
    #[arg(long, value_parser = ["easy", "medium", "hard"], ignore_case = true)]
    difficulty: Option<String>,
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
    limits: Limits,
    #[command(flatten)]
    output: Output,
}

pub fn run(Args { n, difficulty, seed, solution, format, limits, output }: &Args) -> Outcome {
    if !(*solution || output.json || matches!(format, Format::Grid | Format::Chess)) {
        return Err(bad_input(
            "this --format cannot show blocked squares; use grid or chess, or add --solution",
        ));
    }
    let fields = json!({"n": n, "difficulty": difficulty, "seed": seed});
    let asked = validate::<PuzzleRequest>(&[&fields, &limits.fields()])?;
    let puzzle = output.print(limits.answer(&asked)?, |puzzle, out| {
        let (Some(grid), Some(columns)) = (&puzzle.grid, &puzzle.solution) else { return Ok(()) };
        match format {
            _ if *solution => out.write_all(&format.lines(columns))?,
            Format::Chess => writeln!(out, "{}", as_arguments(puzzle))?,
            _ => writeln!(out, "{}", grid.join("\n"))?,
        }
        Ok(())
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
