//! `qisolve solve`

use super::board::Board;
use crate::api::Seed;
use crate::api::nqueens::{MAX_GRID_SIZE, SolveRequest};
use crate::cli::ask::{Allowance, Output, checked, unless_limited};
use crate::cli::format::Format;
use crate::cli::outcome::{Outcome, Verdict, note};

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  qisolve solve 8 --queens d1,f2\n  qisolve solve --grid board.txt --legend '*=blocked' --format chess"
)]
pub struct Args {
    #[command(flatten)]
    board: Board,
    /// How to print it [default: grid, or columns above n=64]
    #[arg(long, ignore_case = true)]
    format: Option<Format>,
    /// Choose another solution
    #[arg(long)]
    seed: Option<u64>,
    #[command(flatten)]
    allowance: Allowance,
    #[command(flatten)]
    output: Output,
}

pub fn run(Args { board, format, seed, allowance, output }: &Args) -> Outcome {
    let mut request: SolveRequest = board.request()?;
    request.seed = seed.map(Seed).or(request.seed);
    request.time_limit_ms = allowance.time_limit().or(request.time_limit_ms);
    let asked = checked(request)?;
    let board = &asked.question.board;
    let usual = if board.n() <= MAX_GRID_SIZE { Format::Grid } else { Format::Columns };
    let format = format.unwrap_or(usual);
    format.check_size(board.n())?;
    let answer = allowance.solver().answer(&asked)?;
    output.print(&answer, asked.since, || {
        if let Some(solution) = &answer.solution {
            return format.solution(solution, || board.into());
        }
        note(if answer.limit.was_reached() {
            "unknown"
        } else {
            "impossible: the board has no solution"
        });
        String::new()
    })?;
    Ok(unless_limited(answer.limit, Verdict::of(answer.solution.is_some())))
}
