//! `qisolve regions`

mod board;
mod check;
mod count;
mod explain;
mod repair;
mod solve;

use super::outcome::Outcome;
use super::puzzle;
use crate::api::regions::PuzzleRequest;

#[derive(clap::Subcommand)]
pub(super) enum Command {
    /// Print a solution, and say so if there are others
    Solve(solve::Args),
    /// Print the number of solutions
    Count(count::Args),
    /// Check a board's queens, or a solution
    Check(check::Args),
    /// Give the simplest next step, with its reason
    Explain(explain::Args),
    /// Make puzzles with exactly one solution, from 5×5 to 20×20
    #[command(
        after_help = "Examples:\n  qisolve regions puzzle 9 --difficulty hard --seed 7 > puzzle.txt\n  \
        qisolve regions puzzle 8 --count 12 --format html > booklet.html"
    )]
    Puzzle(puzzle::Args),
    /// Repaint a few squares, to leave exactly one solution
    Repair(repair::Args),
}

pub(super) fn run(command: &Command) -> Outcome {
    match command {
        Command::Solve(args) => solve::run(args),
        Command::Count(args) => count::run(args),
        Command::Check(args) => check::run(args),
        Command::Explain(args) => explain::run(args),
        Command::Puzzle(args) => args.run::<PuzzleRequest>(),
        Command::Repair(args) => repair::run(args),
    }
}
