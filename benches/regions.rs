//! Region puzzles on one thread: counting, explaining and repairing a file of boards, and making new ones.

mod common;

use std::path::{Path, PathBuf};

use clap::Parser;
use common::{CargoFlags, duration, header, timed};
use qisolve::Unlimited;
use qisolve::regions::{Board, Difficulty, count, explainer, puzzle, repair};

#[derive(Parser)]
struct Args {
    /// JSON lines, each with `regions` and its number of solutions in `count`
    #[arg(long)]
    boards: Option<PathBuf>,
    /// Puzzles of each size and difficulty
    #[arg(long, default_value_t = 100)]
    seeds: u64,
    /// The puzzles' sizes
    #[arg(long, value_delimiter = ',', default_value = "8,12,16,20")]
    sizes: Vec<u32>,
    #[command(flatten)]
    cargo: CargoFlags,
}

#[derive(serde::Deserialize)]
struct Line {
    regions: Vec<String>,
    count: u64,
}

fn median_and_worst(mut values: Vec<f64>, show: fn(f64) -> String) -> String {
    values.sort_by(f64::total_cmp);
    format!("{} / {}", show(values[values.len() / 2]), show(values[values.len() - 1]))
}

/// The time of each step, asked afresh as a player would.
fn step_times(start: &Board) -> Vec<f64> {
    let mut board = start.clone();
    let mut times = Vec::new();
    while let (Some(step), seconds) = timed(|| explainer(&board).step(&Unlimited).unwrap()) {
        let mut queens = board.clues().queens().to_vec();
        let mut blocked = board.clues().blocked().to_vec();
        let is_block = step.kind() == qisolve::deduce::StepKind::Block;
        if is_block { &mut blocked } else { &mut queens }.extend(step.squares);
        board = board.with_clues(qisolve::deduce::Marks::new(queens, blocked)).unwrap();
        times.push(seconds);
    }
    assert!(qisolve::regions::check(&board).complete);
    times
}

fn drawn_boards(path: &Path) {
    let read = |line: &str| {
        let Line { regions, count } = serde_json::from_str(line).unwrap();
        (regions.join("\n").parse().unwrap(), count.into())
    };
    let boards: Vec<(Board, u128)> =
        std::fs::read_to_string(path).unwrap().lines().map(read).collect();
    header(&["Work", "Result"]);

    let count_all = || {
        boards.iter().for_each(|(board, known)| assert_eq!(count(board, &Unlimited), Ok(*known)))
    };
    let best = (0..5).map(|_| timed(count_all).1).fold(f64::MAX, f64::min);
    println!("| Counting all {}, the best of five runs | {} |", boards.len(), duration(best));
    let steps = boards.iter().flat_map(|(board, _)| step_times(board)).collect();
    println!("| A step, median / worst | {} |", median_and_worst(steps, duration));
    let unique =
        Vec::from_iter(boards.iter().filter(|(board, count)| *count == 1 && board.n() <= 16));
    let whole =
        unique.iter().map(|(board, _)| timed(|| explainer(board).steps(&Unlimited).count()).1);
    let times = median_and_worst(whole.collect(), duration);
    println!(
        "| Every step of each of the {} with one solution, up to n=16 | {times} |",
        unique.len()
    );

    let mend = |(board, _): &(Board, u128)| {
        let (repair, seconds) = timed(|| repair(board, 0, &Unlimited).unwrap().unwrap());
        assert_eq!(count(&repair.board, &Unlimited), Ok(1));
        (repair.changed.len() as f64, seconds)
    };
    let (squares, times): (Vec<_>, Vec<_>) =
        boards.iter().filter(|(_, count)| *count != 1).map(mend).unzip();
    println!(
        "| Repairing each of the {} others | {} |",
        times.len(),
        median_and_worst(times, duration)
    );
    println!(
        "| The squares repainted | {} |",
        median_and_worst(squares, |count| count.to_string())
    );
}

fn main() {
    let Args { boards, seeds, sizes, .. } = Args::parse();
    boards.as_deref().into_iter().for_each(drawn_boards);
    header(&["n", "Easy, median / worst", "Medium", "Hard", "Expert"]);
    for n in sizes {
        let cells = Difficulty::ALL.map(|difficulty| {
            let make = |seed| {
                let (made, seconds) = timed(|| puzzle(n, difficulty, seed, &Unlimited).unwrap());
                assert_eq!(count(&made.board, &Unlimited), Ok(1));
                assert_eq!(
                    explainer(&made.board).grade(&Unlimited).unwrap().unwrap().difficulty,
                    difficulty
                );
                seconds
            };
            median_and_worst((0..seeds).map(make).collect(), duration)
        });
        println!("| {n} | {} |", cells.join(" | "));
    }
}
