//! `qisolve solve`

use serde_json::json;

use super::board::Board;
use super::format::Format;
use crate::api::nqueens::{MAX_GRID_SIZE, SolveRequest};
use crate::cli::ask::{Limits, Output, unless_limited, validate};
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
    limits: Limits,
    #[command(flatten)]
    output: Output,
}

pub fn run(Args { board, format, seed, limits, output }: &Args) -> Outcome {
    let asked =
        validate::<SolveRequest>(&[&board.fields()?, &limits.fields(), &json!({"seed": seed})])?;
    let n = asked.question.board.n();
    let format = format.unwrap_or(if n <= MAX_GRID_SIZE { Format::Grid } else { Format::Columns });
    format.check_size(n)?;
    let answer = output.print(limits.answer(&asked)?, |answer, out| {
        match (&answer.solution, answer.limited_by) {
            (Some(solution), _) => out.write_all(&format.lines(solution))?,
            (None, None) => note("impossible: the board has no solution"),
            (None, Some(_)) => note("unknown"),
        }
        Ok(())
    })?;
    unless_limited(
        answer.limited_by,
        answer.memory_mb_needed,
        Verdict::of(Some(answer.solution.is_some())),
    )
}
