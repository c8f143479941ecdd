//! `qisolve regions explain`

use super::board::Board;
use crate::api::regions::ExplainRequest;
use crate::cli::ask::checked;
use crate::cli::entries::{Layout, answer_each};
use crate::cli::explain::Options;
use crate::cli::outcome::Outcome;

#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  qisolve regions explain --grid puzzle.txt --played-queens b5 --notation chess"
)]
pub struct Args {
    #[command(flatten)]
    board: Board,
    #[command(flatten)]
    options: Options,
}

pub(super) fn run(Args { board, options }: &Args) -> Outcome {
    let file = board.file_text()?;
    let mut solver = options.allowance.solver();
    let layout = if options.drawing.is_svg() { Layout::Picture } else { Layout::Paragraphs };
    answer_each(
        board.requests(&file),
        options.output,
        layout,
        |mut request: ExplainRequest, place| {
            options.add_to(request.options());
            request.time_limit_ms = options.allowance.time_limit().or(request.time_limit_ms);
            options.run(&checked(request)?, &mut solver, place)
        },
    )
}
