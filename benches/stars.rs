//! Star Battle on one thread: solving, explaining and repairing public collections, and making puzzles.

mod common;

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use clap::Parser;
use common::{CargoFlags, duration, header, timed};
use qisolve::deduce::{Marks, Reason, Step, StepKind};
use qisolve::regions::{
    Board, Difficulty, Puzzle, Solution, Square, check, count, explainer, other_solution,
    puzzle_with_stars, repair, solve,
};
use qisolve::{Checkpoint, Stopped, Unlimited};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

/// The service's default.
const TIME_LIMIT: Duration = Duration::from_secs(10);

#[derive(Parser)]
struct Args {
    /// Files with a puzzle on each line, as `10,10,2,"letters"` or in Star Battle Notation
    collections: Vec<PathBuf>,
    /// The most puzzles to solve of each file, evenly spaced
    #[arg(long, default_value_t = 1000)]
    solve: usize,
    /// The most to explain of each file, above 10×10
    #[arg(long, default_value_t = 40)]
    explain: usize,
    /// The most to damage and repair, of the first file
    #[arg(long, default_value_t = 20)]
    repair: usize,
    /// Puzzles to make of each size and difficulty
    #[arg(long, default_value_t = 100)]
    seeds: u64,
    /// The sizes of those
    #[arg(long, value_delimiter = ',', default_value = "10,14")]
    sizes: Vec<u32>,
    #[command(flatten)]
    cargo: CargoFlags,
}

struct Entry {
    board: Board,
    /// KrazyDad's figure for the work, after `lwork=`.
    work: Option<f64>,
}

fn read(line: &str) -> Entry {
    let work = line.split_once("lwork=").map(|(_, work)| work.trim().parse().unwrap());
    Entry { board: line.parse().unwrap(), work }
}

fn evenly_spaced<T>(all: &[T], most: usize) -> impl Iterator<Item = &T> {
    all.iter().step_by((all.len() / most.max(1)).max(1)).take(most)
}

fn median_and_worst(mut values: Vec<f64>, show: fn(f64) -> String) -> String {
    values.sort_by(f64::total_cmp);
    let Some(&worst) = values.last() else { return "–".into() };
    format!("{} / {}", show(values[values.len() / 2]), show(worst))
}

fn only_solution(board: &Board, checkpoint: &dyn Checkpoint) -> Result<Solution, Stopped> {
    let solution = solve(board, 0, checkpoint)?.expect("a puzzle has a solution");
    assert_eq!(other_solution(board, &solution, checkpoint)?, None, "{board}");
    Ok(solution)
}

fn solving(entries: &[Entry], most: usize) {
    let mut times = Vec::new();
    let mut unknown = 0;
    for Entry { board, .. } in evenly_spaced(entries, most) {
        let (solution, seconds) = timed(|| only_solution(board, &(Instant::now() + TIME_LIMIT)));
        times.push(seconds);
        let Ok(solution) = solution else {
            unknown += 1;
            continue;
        };
        let stars = Marks::new(board.squares_of(&solution), Vec::new());
        assert!(check(&board.clone().with_clues(stars).unwrap()).complete);
    }
    let count = times.len();
    let times = median_and_worst(times, duration);
    println!("| Solving each of {count} with uniqueness, median / worst | {times} |");
    println!("| Those that are unknown after {TIME_LIMIT:?} | {unknown} |");
}

/// The time of the slowest of these steps, when it is asked afresh as a player would.
fn slowest_step(board: &Board, steps: &[Step]) -> f64 {
    let mut stars = Vec::new();
    let mut crosses = Vec::new();
    let mut slowest = 0.0_f64;
    for step in steps {
        let played = Marks::new(stars.clone(), crosses.clone());
        let (hint, seconds) = timed(|| explainer(board).played(played).step(&Unlimited));
        assert_eq!(hint.unwrap().as_ref(), Some(step));
        slowest = slowest.max(seconds);
        if step.kind() == StepKind::Block { &mut crosses } else { &mut stars }
            .extend(&step.squares);
    }
    slowest
}

fn explaining(entries: &[&Entry]) {
    let mut total = 0.0;
    let mut slowest = 0.0_f64;
    let mut searched = 0;
    for Entry { board, .. } in entries {
        let all_steps = || explainer(board).steps(&Unlimited).map(Result::unwrap).collect();
        let (steps, seconds): (Vec<_>, _) = timed(all_steps);
        total += seconds;
        searched += usize::from(steps.iter().any(|step| step.reason == Reason::RuledOutBySearch));
        if board.n() <= 10 {
            slowest = slowest.max(slowest_step(board, &steps));
        }
    }
    println!("| Every step of {}, in all | {} |", entries.len(), duration(total));
    println!("| Those that need a search | {searched} |");
    if slowest > 0.0 {
        println!("| The slowest single step | {} |", duration(slowest));
    }
}

/// Equal values share the mean of their ranks.
fn ranks(values: &[f64]) -> Vec<f64> {
    let rank = |value: &f64| {
        let lower = values.iter().filter(|&other| other < value).count();
        let equal = values.iter().filter(|&other| other == value).count();
        lower as f64 + (equal - 1) as f64 / 2.0
    };
    values.iter().map(rank).collect()
}

fn rank_correlation(a: &[f64], b: &[f64]) -> f64 {
    let mean = (a.len() - 1) as f64 / 2.0;
    let covariance = |a: &[f64], b: &[f64]| -> f64 {
        a.iter().zip(b).map(|(a, b)| (a - mean) * (b - mean)).sum()
    };
    let a = ranks(a);
    let b = ranks(b);
    covariance(&a, &b) / (covariance(&a, &a) * covariance(&b, &b)).sqrt()
}

fn scoring(entries: &[Entry]) {
    let pair = |entry: &Entry| {
        let work = entry.work?;
        let grade = explainer(&entry.board).grade(&Unlimited).unwrap()?;
        Some((f64::from(grade.score), work))
    };
    let (scores, works): (Vec<_>, Vec<_>) = entries.iter().filter_map(pair).unzip();
    if !scores.is_empty() {
        let correlation = rank_correlation(&scores, &works);
        println!(
            "| Spearman's correlation of `score` with the file's own figure | {correlation:.2} |"
        );
    }
}

/// Five squares get a region at random. `None` if that leaves a region with no square.
fn damaged(board: &Board, random: &mut Xoshiro256PlusPlus) -> Option<Board> {
    let mut any = || random.random_range(0..board.n());
    let changes = [(); 5].map(|()| (Square::new(any(), any()), any()));
    let region = |at| changes.iter().find(|(square, _)| *square == at).map(|&(_, region)| region);
    let damaged = Board::new(board.n(), |at| region(at).unwrap_or(board.region_of(at))).ok()?;
    damaged.with_stars(board.stars()).ok()
}

fn repairing(name: &str, boards: impl Iterator<Item = Board>) {
    let mend = |board: Board| {
        let (repair, seconds) = timed(|| repair(&board, 0, &Unlimited).unwrap().unwrap());
        assert_eq!(count(&repair.board, &Unlimited), Ok(1));
        (repair.changed.len() as f64, seconds)
    };
    let (squares, times): (Vec<_>, Vec<_>) = boards.map(mend).unzip();
    let count = times.len();
    let times = median_and_worst(times, duration);
    let squares = median_and_worst(squares, |count| count.to_string());
    println!("| Repairing {count} {name}, median / worst | {times}; {squares} squares |");
}

fn collection(path: &Path, args: &Args, is_first: bool) {
    let text = std::fs::read_to_string(path).unwrap();
    let lines = text.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    let entries: Vec<_> = lines.map(read).collect();
    let n = entries[0].board.n();
    let stars = entries[0].board.stars();
    let name = path.file_name().unwrap().display();
    header(&[&format!("{name}: {n}×{n} with {stars} stars"), "Result"]);
    solving(&entries, args.solve);
    if stars <= 3 {
        let most = if n <= 10 { args.solve } else { args.explain };
        explaining(&Vec::from_iter(evenly_spaced(&entries, most)));
        scoring(&entries);
    }
    if is_first {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(0);
        let boards =
            evenly_spaced(&entries, args.repair).filter_map(|it| damaged(&it.board, &mut random));
        repairing("with five squares repainted", boards);
    }
}

fn plain_boards() {
    header(&["Plain boards with two stars", "Result"]);
    for n in [9, 10, 11] {
        let rows = Board::new(n, |at| at.row).unwrap().with_stars(2).unwrap();
        let (count, seconds) = timed(|| count(&rows, &Unlimited).unwrap());
        println!("| Counting {n}×{n} with rows as regions | {count} in {} |", duration(seconds));
    }
    let blocks = Board::new(10, |at| (at.row / 2, at.column / 5)).unwrap().with_stars(2).unwrap();
    repairing("of 2×5 blocks", std::iter::once(blocks));
}

fn making(sizes: &[u32], seeds: u64) {
    header(&["n", "Stars", "Easy, median / worst", "Medium", "Hard", "Expert"]);
    for &n in sizes {
        let is_offered = |&stars: &u32| Puzzle::sizes(stars).is_some_and(|it| it.contains(&n));
        let stars = (2..=Board::MAX_STARS).find(is_offered).expect("that size is not offered");
        let cells = Difficulty::ALL.map(|difficulty| {
            let make = |seed| {
                let (made, seconds) =
                    timed(|| puzzle_with_stars(n, stars, difficulty, seed, &Unlimited).unwrap());
                assert_eq!(only_solution(&made.board, &Unlimited), Ok(made.solution));
                assert_eq!((made.score / 1000).min(3), difficulty as u32);
                seconds
            };
            median_and_worst((0..seeds).map(make).collect(), duration)
        });
        println!("| {n} | {stars} | {} |", cells.join(" | "));
    }
}

fn main() {
    let args = Args::parse();
    for (index, path) in args.collections.iter().enumerate() {
        collection(path, &args, index == 0);
    }
    plain_boards();
    making(&args.sizes, args.seeds);
}
