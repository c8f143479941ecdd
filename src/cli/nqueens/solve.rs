//! `qisolve solve`

use super::board::Board;
use crate::api::nqueens::{MAX_GRID_SIZE, SolveOutcome, SolveRequest};
use crate::api::{Request, Seed};
use crate::cli::ask::{Allowance, Output, unless_limited};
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
    let (seed, time_limit_ms) = (seed.map(Seed), allowance.time_limit());
    let asked = SolveRequest { seed, time_limit_ms, ..board.request()? }.validate()?;
    let n = asked.question.board.n();
    let format = format.unwrap_or(if n <= MAX_GRID_SIZE { Format::Grid } else { Format::Columns });
    format.check_size(n)?;
    let answer = output.print(allowance.answer(&asked)?, |answer| {
        match answer.outcome {
            SolveOutcome::Solved => {}
            SolveOutcome::Impossible => note("impossible: the board has no solution"),
            SolveOutcome::Unknown => note("unknown"),
        }
        answer
            .solution
            .iter()
            .map(|solution| format.solution(solution, || (&asked.question.board).into()))
            .collect()
    })?;
    let verdict = Verdict::of(Some(answer.solution.is_some()));
    unless_limited(answer.limited_by, answer.memory_mb_needed, verdict)
}
