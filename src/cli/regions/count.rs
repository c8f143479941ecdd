//! `qisolve regions count`

use super::board::Board;
use crate::api::regions::CountRequest;
use crate::cli::ask::{Allowance, Output, checked, unless_limited};
use crate::cli::entries::{Layout, answer_each};
use crate::cli::outcome::{Outcome, Verdict};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  qisolve regions count --grid sketch.txt")]
pub struct Args {
    #[command(flatten)]
    board: Board,
    #[command(flatten)]
    allowance: Allowance,
    #[command(flatten)]
    output: Output,
}

pub(super) fn run(Args { board, allowance, output }: &Args) -> Outcome {
    let file = board.file_text()?;
    let mut solver = allowance.solver();
    answer_each(board.requests(&file), *output, Layout::Lines, |mut request: CountRequest, _| {
        request.time_limit_ms = allowance.time_limit().or(request.time_limit_ms);
        let asked = checked(request)?;
        let answer = solver.answer(&asked)?;
        let count = answer.count_text.as_deref().unwrap_or("unknown");
        output.print(&answer, asked.since, || format!("{count}\n"))?;
        Ok(unless_limited(answer.limit, Verdict::Answer))
    })
}
