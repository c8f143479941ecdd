//! `qisolve count` beside the plain searches and another program. Every count is asserted.

#[path = "../common/mod.rs"]
mod common;
mod constrained;
mod ledger;
mod list;
mod plain;
mod plot;
mod scaled;
mod whole;

use std::path::PathBuf;

use clap::{Parser, ValueEnum};
use common::{CargoFlags, duration, header, timed};
use qisolve::Unlimited;
use qisolve::nqueens::{Counter, Plan, SmallBoard};

#[derive(Parser)]
struct Args {
    /// The tables to make
    #[arg(long, value_delimiter = ',', default_value = "methods,whole,constrained")]
    tables: Vec<Table>,
    /// Another build of qisolve, for the `whole` and `scaled` tables
    #[arg(long)]
    other: Option<PathBuf>,
    /// How long each part or sample of a large board takes
    #[arg(long, default_value_t = 10.0)]
    sample_seconds: f64,
    /// The boards to count
    #[arg(long, value_delimiter = ',', default_value = "16,17,18")]
    sizes: Vec<u32>,
    /// NAME=COMMAND: a command with {n} in it, which prints the count from one thread; repeat it for each peer
    #[arg(long)]
    peer: Vec<String>,
    /// Each contender gets up to 25 runs while it has used less than this, and its best counts
    #[arg(long, default_value_t = 20.0)]
    repeat_seconds: f64,
    /// Where to draw the one-thread times, as SVG
    #[arg(long)]
    plot: Option<PathBuf>,
    /// Be the `list` table's baseline program, for this n
    #[arg(long, hide = true)]
    print_plainly: Option<usize>,
    #[command(flatten)]
    cargo: CargoFlags,
}

#[derive(Clone, Copy, ValueEnum)]
enum Table {
    Methods,
    Whole,
    Constrained,
    Scaled,
    CoreHours,
    List,
    Ledger,
}

/// Runs once, asserts the count that it is given, and gives its seconds.
type Contender<'a> = Box<dyn Fn(u64) -> f64 + 'a>;

fn published(n: u32) -> u64 {
    let rows: Vec<serde_json::Value> =
        serde_json::from_str(include_str!("../../tests/data/queens-counts.json")).unwrap();
    rows[n as usize - 1]["count"].as_u64().unwrap()
}

/// Contenders take turns, so that a slow spell of the machine hits them alike.
fn best_times(n: u32, contenders: &[Contender], repeat_seconds: f64) -> Vec<f64> {
    let mut times = vec![Vec::new(); contenders.len()];
    for _ in 0..25 {
        for (run, times) in contenders.iter().zip(&mut times) {
            if times.iter().sum::<f64>() < repeat_seconds {
                times.push(run(published(n)));
            }
        }
    }
    times.into_iter().map(|times| times.into_iter().fold(f64::MAX, f64::min)).collect()
}

fn in_process<'a>(count: impl Fn() -> u64 + 'a) -> Contender<'a> {
    Box::new(move |expected| timed(|| assert_eq!(count(), expected)).1)
}

fn run_plan(plan: Plan, threads: usize) -> u64 {
    Counter::new(&plan).run(threads.try_into().unwrap(), |_| {}, &Unlimited).unwrap().solutions
        as u64
}

fn each_step(repeat_seconds: f64) {
    let board = SmallBoard::empty(16).unwrap();
    let names = [
        "Three boolean arrays",
        "Bit masks (the baseline)",
        "Vector batches and the mirror",
        "The same, two threads",
        "By colours",
        "The same, two threads",
    ];
    let contenders = [
        in_process(|| plain::textbook(16)),
        in_process(|| plain::bitmask(16)),
        in_process(|| run_plan(Plan::by_method(&board, "backtrack-1").unwrap(), 1)),
        in_process(|| run_plan(Plan::by_method(&board, "backtrack-1").unwrap(), 2)),
        in_process(|| run_plan(Plan::new(&board), 1)),
        in_process(|| run_plan(Plan::new(&board), 2)),
    ];
    let times = best_times(16, &contenders, repeat_seconds);
    header(&["Method, at n=16", "Time", "Against the baseline"]);
    for (name, seconds) in names.iter().zip(times.clone()) {
        println!("| {name} | {} | {:.1}× |", duration(seconds), times[1] / seconds);
    }
}

fn main() {
    let args = Args::parse();
    if let Some(n) = args.print_plainly {
        return list::print_plainly(n);
    }
    for table in &args.tables {
        match table {
            Table::Methods => each_step(args.repeat_seconds),
            Table::Whole => whole::table(&args),
            Table::Constrained => constrained::costs(),
            Table::Scaled => {
                let other = args.other.as_ref().expect("the scaled table needs --other");
                scaled::against(other, &args.sizes, args.sample_seconds);
            }
            Table::List => list::table(),
            Table::Ledger => ledger::table(&args.sizes),
            Table::CoreHours => scaled::core_hours(&args.sizes, args.sample_seconds),
        }
    }
}
