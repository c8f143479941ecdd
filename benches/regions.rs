//! Region puzzles on one thread: counting, explaining and repairing a file of boards, and making new ones.

mod common;

use std::cmp::Reverse;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use clap::Parser;
use common::{CargoFlags, duration, header, timed};
use qisolve::Unlimited;
use qisolve::api::regions::PuzzleRequest;
use qisolve::api::{Pack, Request};
use qisolve::regions::notation::write_address;
use qisolve::regions::{
    Board, Design, Difficulty, Style, count, explainer, finish, puzzle_in_style, repair,
};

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
    /// The sizes of the puzzles in the other styles
    #[arg(long, value_delimiter = ',', default_value = "5,6,8,10,12")]
    style_sizes: Vec<u32>,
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

    // Only a board whose regions are connected has an address.
    let is_typical =
        |board: &&Board| (7..=11).contains(&board.n()) && write_address(board).is_some();
    let typical = unique.iter().map(|(board, _)| board).filter(is_typical);
    let times: Vec<_> = typical.take(100).filter_map(time_to_finish).collect();
    println!(
        "| Finishing 100 designs: the {} that take under 2 s | {} |",
        times.len(),
        median_and_worst(times, duration)
    );
}

/// The design is the board's second to fourth largest regions. `None` if it takes over 2 s.
fn time_to_finish(board: &Board) -> Option<f64> {
    let letters = board.rows().concat();
    let size_of = |letter: &char| letters.matches(*letter).count();
    let mut regions = Vec::from_iter(('A'..).take(board.n() as usize));
    regions.sort_by_key(|letter| Reverse(size_of(letter)));
    let design = Design::new(board.n(), |square| {
        let letter = letters.chars().nth((square.row * board.n() + square.column) as usize);
        letter.filter(|letter| regions[1..4].contains(letter))
    });
    let deadline = Instant::now() + Duration::from_secs(2);
    let (made, seconds) = timed(|| finish(&design.unwrap(), None, 0, &deadline));
    assert_eq!(count(&made.ok()?.board, &Unlimited), Ok(1));
    Some(seconds)
}

fn new_puzzles(style: Style, sizes: &[u32], seeds: u64) {
    header(&[&format!("{style:?}: n"), "Easy, median / worst", "Medium", "Hard", "Expert"]);
    for &n in sizes {
        let cells = Difficulty::ALL.map(|difficulty| {
            let make = |seed| {
                let (made, seconds) =
                    timed(|| puzzle_in_style(n, 1, difficulty, style, seed, &Unlimited));
                let board = made.unwrap().board;
                assert_eq!(count(&board, &Unlimited), Ok(1));
                let grade = explainer(&board).grade(&Unlimited).unwrap().unwrap();
                assert_eq!(grade.difficulty, difficulty);
                seconds
            };
            median_and_worst((0..seeds).map(make).collect(), duration)
        });
        println!("| {n} | {} |", cells.join(" | "));
    }
}

fn pack() {
    let request = |n, level| {
        let json = format!(r#"{{"n": {n}, "difficulty": "{level}"}}"#);
        PuzzleRequest::from_json(json.as_bytes()).unwrap()
    };
    let requests = (5..=12).flat_map(|n| ["easy", "medium", "hard"].map(|level| request(n, level)));
    let (made, seconds) =
        timed(|| Pack::new(requests, Some(200)).unwrap().sorted().flatten().count());
    println!(
        "\nA sorted pack of {made}, from 5×5 to 12×12 and from easy to hard: {}",
        duration(seconds)
    );
}

fn main() {
    let Args { boards, seeds, sizes, style_sizes, .. } = Args::parse();
    boards.as_deref().into_iter().for_each(drawn_boards);
    pack();
    new_puzzles(Style::Free, &sizes, seeds);
    new_puzzles(Style::Symmetric, &style_sizes, seeds);
    new_puzzles(Style::Shapes, &style_sizes, seeds);
}
