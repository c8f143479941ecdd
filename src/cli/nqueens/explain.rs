//! `qisolve explain`

use super::board::Board;
use crate::api::nqueens::ExplainRequest;
use crate::cli::explain::{Options, explain};
use crate::cli::outcome::Outcome;

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  qisolve explain 8 --queens d1,f2 --played-blocked a5 --notation chess\n  \
    qisolve puzzle 8 | qisolve explain --grid - --all"
)]
pub struct Args {
    #[command(flatten)]
    board: Board,
    #[command(flatten)]
    options: Options,
}

pub fn run(Args { board, options }: &Args) -> Outcome {
    explain!(options, ExplainRequest, board.request()?)
}
