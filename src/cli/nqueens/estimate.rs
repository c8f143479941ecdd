//! `qisolve estimate`

use super::board::Board;
use crate::api::nqueens::EstimateRequest;
use crate::api::{Request, Seed};
use crate::cli::ask::{Allowance, Output};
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
    let asked = EstimateRequest { seed: seed.map(Seed), ..board.request()? }.validate()?;
    let mut timed = Allowance::default().answer(&asked)?;
    timed.answer.seconds /= timed.answer.cost.units.clamp(1, threads.count().get() as u64) as f64;
    output.print(timed, |found| {
        let rounded = |number: f64| {
            if number < 1e6 { format!("{number:.0}") } else { format!("{number:.3e}") }
        };
        let (estimate, low) = (rounded(found.estimate), rounded(found.low));
        let high = found.high.map_or("unknown".to_owned(), rounded);
        format!("estimate\t{estimate}\nlow\t{low}\nhigh\t{high}\nseconds\t{:.3}\n", found.seconds)
    })?;
    Ok(Verdict::Answer)
}
