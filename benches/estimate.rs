//! How good the estimates are: of the count, against the published ones, and of its time.

#[path = "common/mod.rs"]
mod common;

use clap::Parser;
use common::{CargoFlags, duration, header, timed};
use qisolve::Unlimited;
use qisolve::nqueens::{Plan, SmallBoard, Square, count, estimate};

#[derive(Parser)]
struct Args {
    /// Seeds for each size
    #[arg(long, default_value_t = 10)]
    seeds: u64,
    #[command(flatten)]
    cargo: CargoFlags,
}

fn counts(seeds: u64) {
    let rows: Vec<serde_json::Value> =
        serde_json::from_str(include_str!("../tests/data/queens-counts.json")).unwrap();
    let mut runs = 0;
    let mut covered = 0;
    let mut worst_error = 0.0_f64;
    let mut slowest = 0.0_f64;
    for (n, seed) in (12..=27).flat_map(|n| (0..seeds).map(move |seed| (n, seed))) {
        let published = rows[n as usize - 1]["count"].as_f64().unwrap();
        let (found, seconds) =
            timed(|| estimate(&SmallBoard::empty(n).unwrap(), seed, &Unlimited).unwrap());
        runs += 1;
        covered += usize::from(found.low <= published && Some(published) <= found.high);
        worst_error = worst_error.max((found.solutions / published - 1.0).abs());
        slowest = slowest.max(seconds);
    }
    header(&["Estimates, n=12 to 27", "Worst error", "Intervals that hold the count", "Slowest"]);
    println!("| {runs} | {:.1}% | {covered} | {} |", 100.0 * worst_error, duration(slowest));
}

fn times() {
    let solution =
        qisolve::nqueens::solve(&SmallBoard::empty(32).unwrap(), 0, &Unlimited).unwrap().unwrap();
    let given = (0..10).map(|row| Square::new(3 * row, solution[3 * row as usize])).collect();
    let squares = (0..22 * 22).map(|index| Square::new(index / 22, index % 22));
    let scattered = squares
        .filter(|at| (at.row * at.row * 7 + at.column * (at.row + at.column * 3)) % 11 < 5)
        .collect();
    header(&["Board", "Estimated time", "Real time"]);
    for (name, board) in [
        ("n=14", SmallBoard::empty(14)),
        ("n=18", SmallBoard::empty(18)),
        ("n=18, one queen", SmallBoard::new(18, vec![Square::new(5, 8)], vec![])),
        ("n=22, nearly half blocked", SmallBoard::new(22, vec![], scattered)),
        ("n=32, ten queens", SmallBoard::new(32, given, vec![])),
    ] {
        let board = board.unwrap();
        let sample_time = std::time::Duration::from_millis(400);
        let estimated = Plan::new(&board).core_seconds(sample_time, &Unlimited).unwrap();
        let limit = std::time::Instant::now() + std::time::Duration::from_secs(30);
        let (counted, seconds) = timed(|| count(&board, &limit));
        println!(
            "| {name} | {} | {}{} |",
            duration(estimated),
            if counted.is_ok() { "" } else { "over " },
            duration(seconds)
        );
    }
}

fn main() {
    counts(Args::parse().seeds);
    times();
}
