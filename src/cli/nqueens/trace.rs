//! `qisolve trace`

use super::board::Board;
use super::list::page_size;
use crate::api::nqueens::{TraceRequest, TraceStep};
use crate::api::{Named, Request};
use crate::cli::ask::{Allowance, Output};
use crate::cli::outcome::{Outcome, Verdict};
use crate::cli::words::row;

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
    let (request, mut cursor, mut shown): (TraceRequest, _, _) = (board.request()?, None, 0);
    loop {
        let asked = TraceRequest { cursor, limit: page_size(*limit, shown), ..request.clone() }
            .validate()?;
        let bits = |mask: u32| -> String {
            (0..asked.question.n).map(|at| if mask >> at & 1 == 1 { '1' } else { '0' }).collect()
        };
        let line = |step: &TraceStep| {
            let masks = [step.columns, step.left, step.right].map(bits).join("\t");
            row(&[&step.action.name(), &step.row, &step.column, &masks])
        };
        let page = Allowance::default().answer(&asked)?;
        let page = output.print(page, |page| page.steps.iter().map(line).collect())?;
        (cursor, shown) = (page.next_cursor, shown + page.steps.len() as u64);
        if cursor.is_none() || Some(shown) == *limit {
            return Ok(Verdict::Answer);
        }
    }
}
