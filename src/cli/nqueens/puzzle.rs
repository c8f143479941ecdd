//! `qisolve puzzle`

use crate::api::nqueens::PuzzleRequest;
use crate::cli::outcome::Outcome;
use crate::cli::puzzle::{Fields, Options};
use crate::cli::words::Sizes;

#[derive(clap::Args)]
#[command(after_help = "In a grid, Q is a given queen and # is blocked.\n\n\
    Examples:\n  qisolve puzzle 10 --difficulty hard --seed 20261226 > puzzle.txt\n  \
    qisolve puzzle 8..12 --difficulty easy,hard --count 1000 --steps --json > puzzles.jsonl")]
pub struct Args {
    /// The board's size, or a range such as 8..12
    #[arg(allow_negative_numbers = true)]
    n: Sizes,
    #[command(flatten)]
    options: Options,
}

pub fn run(args: &Args) -> Outcome {
    args.options.run(args.n, |n, fields| {
        let Fields { difficulty, seed, steps, notation, time_limit_ms } = fields;
        PuzzleRequest { n, difficulty, seed, steps, notation, time_limit_ms }
    })
}
