//! `qisolve count` beside the plain searches and another program. Every count is asserted.

#[path = "../common/mod.rs"]
mod common;
mod constrained;
mod ledger;
mod list;
mod plain;
mod plot;
mod scaled;

use std::path::PathBuf;
use std::process::Command;

use clap::{Parser, ValueEnum};
use common::{CargoFlags, duration, header, timed};
use qisolve::Unlimited;
use qisolve::nqueens::{Counter, Plan, SmallBoard};

#[derive(Parser)]
struct Args {
    /// The tables to make
    #[arg(long, value_delimiter = ',', default_value = "methods,whole,constrained")]
    tables: Vec<Table>,
    /// For the `scaled` table, another build of qisolve
    #[arg(long)]
    other: Option<PathBuf>,
    /// How long each part or sample of a large board takes
    #[arg(long, default_value_t = 10.0)]
    sample_seconds: f64,
    /// The boards to count
    #[arg(long, value_delimiter = ',', default_value = "16,17,18")]
    sizes: Vec<u32>,
    /// A shell command with {n} and {threads} in it, whose output has the count
    #[arg(long)]
    peer: Option<String>,
    /// The largest n for the baseline, which takes seven times longer at each step
    #[arg(long, default_value_t = 17)]
    baseline_up_to: u32,
    /// Each contender gets up to five runs while it has used less than this, and its best counts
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

/// Runs once, and says whether it got the count that it is given.
type Contender<'a> = Option<Box<dyn Fn(u64) -> bool + 'a>>;

fn published(n: u32) -> u64 {
    let rows: Vec<serde_json::Value> =
        serde_json::from_str(include_str!("../../tests/data/queens-counts.json")).unwrap();
    rows[n as usize - 1]["count"].as_u64().unwrap()
}

/// Contenders take turns, so that a slow spell of the machine hits them alike.
fn best_times<const N: usize>(
    n: u32,
    contenders: [Contender; N],
    repeat_seconds: f64,
) -> [Option<f64>; N] {
    let mut times = [const { Vec::new() }; N];
    for _ in 0..5 {
        for (contender, times) in contenders.iter().zip(&mut times) {
            if let Some(run) =
                contender.as_ref().filter(|_| times.iter().sum::<f64>() < repeat_seconds)
            {
                let expected = published(n);
                let (is_right, seconds) = timed(|| run(expected));
                assert!(is_right, "a wrong count at n={n}");
                times.push(seconds);
            }
        }
    }
    times.map(|times| times.into_iter().reduce(f64::min))
}

fn shell(template: &str, n: u32, threads: u32) -> Contender<'static> {
    let line = template.replace("{n}", &n.to_string()).replace("{threads}", &threads.to_string());
    Some(Box::new(move |expected| {
        let output = Command::new("sh").args(["-c", &line]).output().unwrap();
        String::from_utf8_lossy(&output.stdout)
            .split_whitespace()
            .any(|word| word == expected.to_string())
    }))
}

fn in_process<'a>(count: impl Fn() -> u64 + 'a) -> Contender<'a> {
    Some(Box::new(move |expected| count() == expected))
}

fn run_plan(plan: Plan, threads: usize) -> u64 {
    Counter::new(&plan).run(threads.try_into().unwrap(), |_| {}, &Unlimited).unwrap().solutions
        as u64
}

fn each_step(repeat_seconds: f64) {
    let board = SmallBoard::empty(16).unwrap();
    let (names, contenders) = (
        [
            "Three boolean arrays",
            "Bit masks (the baseline)",
            "Vector batches and the mirror",
            "The same, two threads",
            "By colours",
            "The same, two threads",
        ],
        [
            in_process(|| plain::textbook(16)),
            in_process(|| plain::bitmask(16)),
            in_process(|| run_plan(Plan::by_method(&board, "backtrack-1").unwrap(), 1)),
            in_process(|| run_plan(Plan::by_method(&board, "backtrack-1").unwrap(), 2)),
            in_process(|| run_plan(Plan::new(&board), 1)),
            in_process(|| run_plan(Plan::new(&board), 2)),
        ],
    );
    let times = best_times(16, contenders, repeat_seconds).map(Option::unwrap);
    header(&["Method, at n=16", "Time", "Against the baseline"]);
    for (name, seconds) in names.iter().zip(times) {
        println!("| {name} | {} | {:.1}× |", duration(seconds), times[1] / seconds);
    }
}

fn whole_boards(args: &Args) {
    let own = format!("'{}' count {{n}} --threads {{threads}}", env!("CARGO_BIN_EXE_qisolve"));
    let mut series = [("bitmask baseline", vec![]), ("peer", vec![]), ("qisolve", vec![])];
    header(&[
        "n",
        "Baseline",
        "Peer",
        "qisolve",
        "Lead",
        "Peer, 2 threads",
        "qisolve, 2 threads",
        "Lead",
        "2 threads against 1",
    ]);
    for &n in &args.sizes {
        let peer = |threads| shell(args.peer.as_ref()?, n, threads);
        let baseline =
            in_process(|| plain::bitmask(n as usize)).filter(|_| n <= args.baseline_up_to);
        let times = best_times(
            n,
            [baseline, peer(1), shell(&own, n, 1), peer(2), shell(&own, n, 2)],
            args.repeat_seconds,
        );
        let [baseline, peer, one, peer_two, two] =
            times.map(|time| time.map_or("–".into(), duration));
        let ratio = |slow: usize, fast: usize| {
            times[slow]
                .zip(times[fast])
                .map_or("–".into(), |(slow, fast)| format!("{:.2}×", slow / fast))
        };
        println!(
            "| {n} | {baseline} | {peer} | {one} | {} | {peer_two} | {two} | {} | {} |",
            ratio(1, 2),
            ratio(3, 4),
            ratio(2, 4)
        );
        for ((_, points), time) in series.iter_mut().zip(times) {
            points.extend(time.map(|seconds| (n, seconds)));
        }
    }
    if let Some(path) = &args.plot {
        plot::draw(path, &series).unwrap();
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
            Table::Whole => whole_boards(&args),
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
