//! `qisolve check`

use super::board::Board;
use crate::Unlimited;
use crate::api::Answerer;
use crate::api::nqueens::{CheckRequest, Conflict};
use crate::cli::ask::checked;
use crate::cli::check::{Clash, Findings, Options};
use crate::cli::outcome::Outcome;

#[derive(clap::Args)]
#[command(after_help = "Several boards or solutions each get a verdict.\n\n\
    Examples:\n  qisolve check --solution 2,4,1,3 --one-based\n  \
    qisolve check --grid puzzle.txt --solution 4,6,1,5,2,0,3,7")]
pub struct Args {
    #[command(flatten)]
    board: Board,
    #[command(flatten)]
    options: Options,
}

pub fn run(Args { board, options }: &Args) -> Outcome {
    let text = board.file_text()?;
    let boards = board.requests::<CheckRequest>(text.as_deref(), board.size()?)?;
    let mut answerer = Answerer::default();
    options.check_each(boards, |request| {
        let asked = checked(request)?;
        let board = &asked.question.board;
        options.check_size(board.n())?;
        let report = answerer.compute(&asked, &Unlimited)?;
        let clash = |&Conflict { a, b, .. }| Clash { queens: [a, b], verb: "attacks" };
        let findings = Findings {
            valid: report.valid,
            complete: report.complete,
            conflicts: report.conflicts.iter().map(clash).collect(),
            misplaced: &report.misplaced,
            missing: &report.missing,
            truncated: report.truncated,
        };
        options.print("queen", &report, asked.since, &findings, || board.into())
    })
}
