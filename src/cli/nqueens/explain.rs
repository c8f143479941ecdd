//! `qisolve explain`

use serde_json::json;

use super::board::Board;
use crate::api::nqueens::{ExplainRequest, JsonBoard};
use crate::cli::ask::{Limits, Output, unless_limited, validate};
use crate::cli::outcome::{Outcome, Verdict};
use crate::nqueens::StepKind;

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
    limits: Limits,
    #[command(flatten)]
    output: Output,
}

pub fn run(Args { board, all, seed, limits, output }: &Args) -> Outcome {
    let mut fields = board.fields()?;
    loop {
        let asked =
            validate::<ExplainRequest>(&[&fields, &limits.fields(), &json!({"seed": seed})])?;
        let answer = output.print(limits.answer(&asked)?, |answer, out| {
            let otherwise = if answer.solved { "The board is solved." } else { "unknown" };
            Ok(writeln!(out, "{}", answer.step.as_ref().map_or(otherwise, |step| &step.text))?)
        })?;
        let Some(step) = &answer.step else {
            return unless_limited(answer.limited_by, answer.memory_mb_needed, Verdict::Answer);
        };
        let mut next = JsonBoard::from(&*asked.question.board);
        match step.kind {
            StepKind::Impossible => return Ok(Verdict::Negative),
            _ if !all => return Ok(Verdict::Answer),
            StepKind::Block => next.blocked.extend(&step.squares),
            StepKind::Place | StepKind::Choose => next.queens.extend(&step.squares),
        }
        fields = json!(next);
    }
}
