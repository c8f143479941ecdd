//! Puzzles, explanations, heat maps and traces.

mod common;

use std::collections::HashSet;

use clap::Parser;
use common::{CargoFlags, duration, header, timed};
use qisolve::Unlimited;
use qisolve::nqueens::{
    Difficulty, Puzzle, SmallBoard, StepKind, Trace, check, count, explainer, heat_map, puzzle,
};

const PAGE_STEPS: usize = 10_000;

#[derive(Parser)]
struct Args {
    /// Puzzles of each size and difficulty
    #[arg(long, default_value_t = 100)]
    seeds: u64,
    /// The puzzles' sizes
    #[arg(long, value_delimiter = ',', default_value = "8,12,16,20")]
    sizes: Vec<u32>,
    #[command(flatten)]
    cargo: CargoFlags,
}

fn mean_and_worst(times: &[f64]) -> String {
    let mean = times.iter().sum::<f64>() / times.len() as f64;
    format!("{} / {}", duration(mean), duration(times.iter().copied().fold(0.0, f64::max)))
}

/// The time of each step to the solution.
fn step_times(made: &Puzzle) -> Vec<f64> {
    let mut board = made.board.clone();
    let mut times = Vec::new();
    while let (Some(step), seconds) = timed(|| explainer(&board).step(&Unlimited).unwrap()) {
        let mut queens = board.queens().to_vec();
        let mut blocked = board.blocked().to_vec();
        match step.kind() {
            StepKind::Place => queens.extend(step.squares),
            StepKind::Block => blocked.extend(step.squares),
            kind => panic!("a puzzle has no {kind:?} step"),
        }
        board = SmallBoard::new(board.n(), queens, blocked).unwrap();
        times.push(seconds);
    }
    assert!(check(&board).complete);
    times
}

fn puzzles(Args { seeds, sizes, .. }: Args) {
    header(&[
        "n",
        "Difficulty",
        "Puzzle, mean / worst",
        "Queens",
        "Blocked",
        "Distinct",
        "Step, mean / worst",
    ]);
    for n in sizes {
        for difficulty in [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard] {
            let make = |seed| timed(|| puzzle(n, difficulty, seed, &Unlimited).unwrap());
            let (made, times): (Vec<_>, Vec<_>) = (0..seeds).map(make).unzip();
            let boards: HashSet<_> = made.iter().map(|made| &made.board).collect();
            assert!(boards.iter().all(|board| count(board, &Unlimited).unwrap().total == 1));
            let mean = |clues: fn(&SmallBoard) -> usize| {
                made.iter().map(|made| clues(&made.board)).sum::<usize>() as f64 / seeds as f64
            };
            println!(
                "| {n} | {difficulty:?} | {} | {:.1} | {:.1} | {} of {seeds} | {} |",
                mean_and_worst(&times),
                mean(|board| board.queens().len()),
                mean(|board| board.blocked().len()),
                boards.len(),
                mean_and_worst(&made.iter().flat_map(step_times).collect::<Vec<_>>()),
            );
        }
    }
}

fn heat_maps() {
    header(&["Empty board", "Heat map"]);
    for n in [8, 12, 14, 15, 16] {
        let board = SmallBoard::empty(n).unwrap();
        let (map, seconds) = timed(|| heat_map(&board, &Unlimited));
        let total = count(&board, &Unlimited).unwrap().total;
        assert!(map.counts.iter().all(|row| row.iter().flatten().sum::<u128>() == total));
        println!("| {n}×{n} | {} |", duration(seconds));
    }
}

fn trace_pages() {
    header(&["Steps before the page, at n=16", "A page of 10,000, from its cursor"]);
    let start = Trace::start(SmallBoard::empty(16).unwrap());
    for skipped in [0, 1_000_000, 100_000_000] {
        let mut trace = start.clone();
        trace.by_ref().take(skipped).for_each(drop);
        let cursor = trace.cursor().unwrap();
        let page = || start.clone().seek(&cursor).unwrap().take(PAGE_STEPS).collect::<Vec<_>>();
        assert!(trace.take(PAGE_STEPS).eq(page()));
        println!("| {skipped} | {} |", duration(timed(page).1));
    }
}

fn main() {
    puzzles(Args::parse());
    heat_maps();
    trace_pages();
}
