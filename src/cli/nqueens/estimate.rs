//! `qisolve estimate`

use super::board::Board;
use crate::api::Seed;
use crate::api::nqueens::{Estimate, EstimateRequest};
use crate::cli::ask::{Allowance, Output, checked};
use crate::cli::outcome::{Outcome, Verdict};
use crate::cli::threads::Threads;

#[derive(clap::Args)]
#[command(
    after_help = "`low` and `high` are a 95% interval. `seconds` is what the exact count would take on --threads cores like this one.\n\n\
    Example:\n  qisolve estimate 24 --threads 64"
)]
pub struct Args {
    #[command(flatten)]
    board: Board,
    /// Draw other samples
    #[arg(long)]
    seed: Option<u64>,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    output: Output,
}

pub fn run(Args { board, seed, threads, output }: &Args) -> Outcome {
    let mut request: EstimateRequest = board.request()?;
    request.seed = seed.map(Seed).or(request.seed);
    let asked = checked(request)?;
    let mut estimate = Allowance::default().solver().answer(&asked)?;
    let cores = estimate.cost.tasks.clamp(1, threads.count().get() as u64);
    estimate.seconds /= cores as f64;
    output.print(&estimate, asked.since, || text(&estimate))?;
    Ok(Verdict::Answer)
}

fn text(found: &Estimate) -> String {
    let estimate = rounded(found.estimate);
    let low = rounded(found.low);
    let high = found.high.map_or("unknown".to_owned(), rounded);
    format!("estimate\t{estimate}\nlow\t{low}\nhigh\t{high}\nseconds\t{:.3}\n", found.seconds)
}

fn rounded(number: f64) -> String {
    if number < 1e6 { format!("{number:.0}") } else { format!("{number:.3e}") }
}
