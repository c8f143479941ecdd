//! `qisolve trace`

use serde_json::json;

use super::board::Board;
use crate::api::nqueens::TraceRequest;
use crate::cli::ask::{Limits, Output, validate};
use crate::cli::outcome::{Outcome, Verdict};

const MAX_PAGE: u64 = 10_000;

#[derive(clap::Args)]
#[command(
    after_help = "Each line has the action, row and column, and then the masks `columns`, `left` and `right`, with column 0 first.\n\n\
    Example:\n  qisolve trace 4"
)]
pub struct Args {
    #[command(flatten)]
    board: Board,
    /// Stop after this many steps
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    limit: Option<u64>,
    #[command(flatten)]
    output: Output,
}

pub fn run(Args { board, limit, output }: &Args) -> Outcome {
    let (board, mut cursor, mut shown) = (board.fields()?, None, 0);
    loop {
        let page =
            json!({"cursor": cursor, "limit": limit.map(|limit| MAX_PAGE.min(limit - shown))});
        let asked = validate::<TraceRequest>(&[&board, &page])?;
        let bits = |mask: u32| {
            (0..asked.question.n)
                .map(|at| if mask >> at & 1 == 1 { '1' } else { '0' })
                .collect::<String>()
        };
        let page = output.print(Limits::default().answer(&asked)?, |page, out| {
            for step in &page.steps {
                let masks = [step.columns, step.left, step.right].map(bits).join("\t");
                writeln!(
                    out,
                    "{}\t{}\t{}\t{masks}",
                    crate::cli::words::name(step.action),
                    step.row,
                    step.column
                )?;
            }
            Ok(())
        })?;
        shown += page.steps.len() as u64;
        cursor.clone_from(&page.next_cursor);
        if cursor.is_none() || Some(shown) == *limit {
            return Ok(Verdict::Answer);
        }
    }
}
