//! `qisolve explain`

use super::board::Board;
use crate::api::nqueens::{ExplainRequest, GivenBoard, GivenSquare};
use crate::api::{Request, Seed};
use crate::cli::ask::{Allowance, Output, unless_limited};
use crate::cli::outcome::{Outcome, Verdict};
use crate::nqueens::{Square, StepKind};

#[derive(clap::Args)]
#[command(after_help = "Squares are [row, column], from 0.\n\n\
    Examples:\n  qisolve explain 8 --queens d1,f2\n  qisolve puzzle 8 | qisolve explain --grid - --all")]
pub struct Args {
    #[command(flatten)]
    board: Board,
    /// Follow the steps to the end
    #[arg(long)]
    all: bool,
    /// Choose another square, where the board has several solutions
    #[arg(long)]
    seed: Option<u64>,
    #[command(flatten)]
    allowance: Allowance,
    #[command(flatten)]
    output: Output,
}

pub fn run(Args { board, all, seed, allowance, output }: &Args) -> Outcome {
    let mut request: ExplainRequest = board.request()?;
    loop {
        let (seed, time_limit_ms) = (seed.map(Seed), allowance.time_limit());
        let asked = ExplainRequest { seed, time_limit_ms, ..request }.validate()?;
        let answer = output.print(allowance.answer(&asked)?, |answer| {
            let otherwise = if answer.solved { "The board is solved." } else { "unknown" };
            format!("{}\n", answer.step.as_ref().map_or(otherwise, |step| &step.text))
        })?;
        let Some(step) = answer.step else {
            return unless_limited(answer.limited_by, answer.memory_mb_needed, Verdict::Answer);
        };
        request = GivenBoard::from(&*asked.question.board).try_into()?;
        let list = match step.kind {
            StepKind::Impossible => return Ok(Verdict::Negative),
            _ if !all => return Ok(Verdict::Answer),
            StepKind::Block => request.blocked.get_or_insert_default(),
            StepKind::Place | StepKind::Choose => request.queens.get_or_insert_default(),
        };
        list.extend(step.squares.iter().map(|square| GivenSquare::from(Square::from(square.0))));
    }
}
