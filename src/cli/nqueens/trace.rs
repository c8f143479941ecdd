//! `qisolve trace`

use super::board::Board;
use super::list::page_size;
use crate::api::nqueens::{TraceRequest, TraceStep};
use crate::api::{Named, Whole};
use crate::cli::ask::{Allowance, Output, checked};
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
    let mut request: TraceRequest = board.request()?;
    let limit = limit.or(request.limit.map(Whole::get));
    let mut solver = Allowance::default().solver();
    let mut shown = 0;
    loop {
        request.limit = page_size(limit, shown);
        let asked = checked(request.clone())?;
        let page = solver.answer(&asked)?;
        let lines = || page.steps.iter().map(|step| line(step, asked.question.n)).collect();
        output.print(&page, asked.since, lines)?;
        shown += page.steps.len() as u64;
        request.cursor = page.next_cursor;
        if request.cursor.is_none() || Some(shown) == limit {
            return Ok(Verdict::Answer);
        }
    }
}

fn line(step: &TraceStep, n: u32) -> String {
    let bits = |mask: u32| -> String {
        (0..n).map(|column| if mask >> column & 1 == 1 { '1' } else { '0' }).collect()
    };
    let masks = [step.columns, step.left, step.right].map(bits).join("\t");
    row(&[&step.action.name(), &step.row, &step.column, &masks])
}
