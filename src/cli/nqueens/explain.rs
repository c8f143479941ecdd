//! `qisolve explain`

use super::board::Board;
use crate::api::nqueens::ExplainRequest;
use crate::cli::ask::checked;
use crate::cli::entries::Place;
use crate::cli::explain::Options;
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
    let mut request: ExplainRequest = board.request()?;
    options.add_to(request.options());
    request.time_limit_ms = options.allowance.time_limit().or(request.time_limit_ms);
    options.run(&checked(request)?, &mut options.allowance.solver(), Place::default())
}
