//! `qisolve regions`

mod board;
mod check;
mod count;
mod explain;
mod puzzle;
mod repair;
mod solve;

pub(super) use self::board::{Stars, note_likely_stars};
use super::outcome::Outcome;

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
        Command::Puzzle(args) => puzzle::run(args),
        Command::Repair(args) => repair::run(args),
    }
}
