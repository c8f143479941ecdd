//! `qisolve puzzle`

use serde_json::json;

use super::format::Format;
use crate::api::nqueens::PuzzleRequest;
use crate::cli::ask::{Limits, Output, unless_limited, validate};
use crate::cli::outcome::{Outcome, Verdict};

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
    /// Print its solution too, in this form, after a blank line
    #[arg(long, value_name = "FORMAT", ignore_case = true, num_args = 0..=1, default_missing_value = "grid")]
    solution: Option<Format>,
    #[command(flatten)]
    limits: Limits,
    #[command(flatten)]
    output: Output,
}

pub fn run(Args { n, difficulty, seed, solution: format, limits, output }: &Args) -> Outcome {
    let fields = json!({"n": n, "difficulty": difficulty, "seed": seed});
    let asked = validate::<PuzzleRequest>(&[&fields, &limits.fields()])?;
    let puzzle = output.print(limits.answer(&asked)?, |puzzle, out| {
        for row in puzzle.grid.iter().flatten() {
            writeln!(out, "{row}")?;
        }
        if let Some((format, solution)) = format.zip(puzzle.solution.as_ref()) {
            writeln!(out)?;
            out.write_all(&format.lines(solution))?;
        }
        Ok(())
    })?;
    unless_limited(puzzle.limited_by, puzzle.memory_mb_needed, Verdict::Answer)
}
