//! `qisolve regions check`

use super::board::Board;
use crate::Unlimited;
use crate::api::Answerer;
use crate::api::regions::{CheckRequest, Conflict, ConflictLine};
use crate::cli::ask::checked;
use crate::cli::check::{Clash, Findings, Options};
use crate::cli::outcome::Outcome;

#[derive(clap::Args)]
#[command(after_help = "Several boards or solutions each get a verdict.\n\n\
    Example:\n  qisolve regions check --grid puzzle.txt --solution 1,3,0,4,2")]
pub struct Args {
    #[command(flatten)]
    board: Board,
    #[command(flatten)]
    options: Options,
}

pub(super) fn run(Args { board, options }: &Args) -> Outcome {
    let file = board.file_text()?;
    let mut answerer = Answerer::default();
    options.check_each(board.requests(&file), |request: CheckRequest| {
        let asked = checked(request)?;
        let report = answerer.compute(&asked, &Unlimited)?;
        let findings = Findings {
            valid: report.valid,
            complete: report.complete,
            conflicts: report.conflicts.iter().map(|it| clash(it, report.stars)).collect(),
            misplaced: &report.misplaced,
            missing: &report.missing,
            truncated: report.truncated,
        };
        let piece = if report.stars == 1 { "queen" } else { "star" };
        options.print(piece, &report, asked.since, &findings, || (&asked.question.board).into())
    })
}

fn clash(&Conflict { a, b, line }: &Conflict, stars: u32) -> Clash {
    let verb = match line {
        ConflictLine::Row if stars > 1 => "shares an overfull row with",
        ConflictLine::Column if stars > 1 => "shares an overfull column with",
        ConflictLine::Region if stars > 1 => "shares an overfull region with",
        ConflictLine::Row => "shares a row with",
        ConflictLine::Column => "shares a column with",
        ConflictLine::Region => "shares a region with",
        ConflictLine::Touching => "touches",
    };
    Clash { queens: [a, b], verb }
}
