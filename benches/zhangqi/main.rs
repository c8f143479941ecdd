//! The time of an uncached move by numbers left, beside the plain solvers; whole games and
//! their reviews; and the Catch-Up boards.

#[path = "../common/mod.rs"]
mod common;
mod plain;

use std::time::{Duration, Instant};

use clap::Parser;
use common::{CargoFlags, duration, header, timed};
use qisolve::Unlimited;
use qisolve::zhangqi::{
    Color, Game, Level, Outcome, Play, Position, Setup, Solver, play, play_quickly, review,
};

const SEARCH_LIMIT: Duration = Duration::from_secs(2);
/// The plain solvers are slow, and get this many positions of each size.
const PLAIN_POSITIONS: usize = 3;

#[derive(Parser)]
struct Args {
    /// Whole games to take the mean over
    #[arg(long, default_value_t = 30)]
    games: u64,
    #[command(flatten)]
    cargo: CargoFlags,
}

fn position(numbers: Option<Vec<u16>>, moves: Vec<u16>) -> Position {
    Position::new(Setup { numbers, moves, ..Setup::default() }).unwrap()
}

fn reference_positions() -> Vec<Position> {
    let lines = include_str!("../../tests/data/zhangqi-positions.jsonl").lines();
    let moves =
        lines.map(|line| serde_json::from_str::<serde_json::Value>(line).unwrap()["moves"].take());
    let positions = moves.map(|moves| position(None, serde_json::from_value(moves).unwrap()));
    positions.filter(|position| position.result().is_none()).collect()
}

fn perfect_move(position: &Position, seed: u64, solver: &mut Solver) -> (Play, f64) {
    timed(|| solver.play(position, Level::Perfect, seed, &Unlimited))
}

fn mean(times: &[f64]) -> f64 {
    times.iter().sum::<f64>() / times.len() as f64
}

fn worst(times: &[f64]) -> f64 {
    times.iter().copied().fold(0.0, f64::max)
}

/// Prints a row. Returns qisolve's worst time and the scalar table's mean.
fn compare(
    label: &str,
    positions: &[&Position],
    solver: &mut Solver,
    words: &mut [u64],
) -> (f64, f64) {
    let mut own = Vec::new();
    let mut table = Vec::new();
    let mut search = Vec::new();
    for (index, position) in positions.iter().enumerate() {
        let (played, seconds) = perfect_move(position, 0, solver);
        own.push(seconds.min(perfect_move(position, 0, solver).1));
        let free = position.free();
        if index % positions.len().div_ceil(PLAIN_POSITIONS) == 0 && free.len() <= 24 {
            let wins = played.best_play == position.to_move().map(Outcome::Winner);
            let deficit = position.total(Color::Black).abs_diff(position.total(Color::White));
            let (verdict, seconds) = timed(|| plain::scalar_table::<false>(&free, deficit, words));
            assert_eq!(verdict, wins);
            table.push(seconds);
            let (verdict, seconds) =
                timed(|| plain::memoised_search(&free, deficit, Instant::now() + SEARCH_LIMIT));
            assert!(verdict.is_none_or(|verdict| verdict == wins));
            search.push(seconds);
        }
    }
    let cells = [&own, &table, &search].map(|times| {
        let cut = if worst(times) >= SEARCH_LIMIT.as_secs_f64() { "over " } else { "" };
        if times.is_empty() {
            "–".into()
        } else {
            format!("{cut}{} / {cut}{}", duration(mean(times)), duration(worst(times)))
        }
    });
    println!("| {label} | {} |", cells.join(" | "));
    (worst(&own), mean(&table))
}

fn main() {
    let args = Args::parse();
    let positions = reference_positions();
    let with_left = |left: std::ops::RangeInclusive<usize>| -> Vec<_> {
        positions.iter().filter(|position| left.contains(&position.free().len())).collect()
    };
    // Touched now, so that the plain tables do not pay for fresh pages.
    let mut solver = Solver::default();
    let mut words = vec![1; 1 << 24];
    let (_, first) = perfect_move(with_left(24..=24)[0], 0, &mut solver);

    header(&["Numbers left", "qisolve, mean / worst", "Scalar table", "Memoised search"]);
    let mut slowest = 0.0_f64;
    let mut table_at_24 = 0.0;
    for (low, high) in
        [(29, 32), (25, 28), (24, 24), (23, 23), (22, 22), (20, 21), (16, 19), (1, 15)]
    {
        let label = if low == high { low.to_string() } else { format!("{low}–{high}") };
        let (own, table) = compare(&label, &with_left(low..=high), &mut solver, &mut words);
        slowest = slowest.max(own);
        table_at_24 = if low == 24 { table } else { table_at_24 };
    }

    let little_memory = &mut Solver::new(48 << 20);
    let in_a_ring = with_left(24..=24).into_iter().map(|position| {
        let (played, seconds) = perfect_move(position, 0, little_memory);
        assert!(played.is_proved());
        seconds
    });
    let in_a_ring = worst(&in_a_ring.collect::<Vec<_>>());
    let free = with_left(24..=24)[0].free();
    let (_, tuned) = timed(|| plain::scalar_table::<true>(&free, 0, &mut words));
    header(&["Move", "Time", "Against the scalar table with 24 left"]);
    for (name, seconds) in [
        ("The slowest position", slowest),
        ("24 left, in the 48 MiB of `--memory-mb 64`", in_a_ring),
        ("24 left, on fresh memory", first),
        ("For scale: a scalar table that reverses once for each set", tuned),
    ] {
        println!("| {name} | {} | {:.1}× |", duration(seconds), table_at_24 / seconds);
    }

    whole_games(args.games, &mut solver);
    catch_up();
}

/// Each game is a perfect player against itself, from a different opening.
fn whole_games(games: u64, solver: &mut Solver) {
    let mut turns = Vec::new();
    let mut reviews = Vec::new();
    let mut fresh_reviews = Vec::new();
    for (seed, opening) in (0..games).zip(position(None, vec![]).free().into_iter().cycle()) {
        let mut moves = vec![opening];
        let mut position = position(None, moves.clone());
        while position.result().is_none() {
            let (played, seconds) = perfect_move(&position, seed, solver);
            turns.push(seconds);
            moves.extend(played.turn);
            position = played.after;
        }
        let game = Game::new(Setup { moves, ..Setup::default() }).unwrap();
        let (reviewed, seconds) = timed(|| review(&game, &Unlimited));
        assert!(reviewed.picks[1..].iter().all(|pick| pick.better == Some(vec![])));
        fresh_reviews.push(seconds);
        let (again, seconds) = timed(|| solver.review(&game, &Unlimited));
        assert_eq!(again, reviewed);
        reviews.push(seconds);
    }
    header(&["Over whole games", "Mean / worst"]);
    for (name, times) in [
        ("A turn", turns),
        ("A game's review", reviews),
        ("The same, on fresh memory", fresh_reviews),
    ] {
        println!("| {name} | {} / {} |", duration(mean(&times)), duration(worst(&times)));
    }
}

fn catch_up() {
    header(&["Catch-Up board", "The slowest turn of a game at `medium`, unproved"]);
    for n in [22, 30, 64] {
        let mut position = position(Some((1..=n).collect()), vec![]);
        let mut turns = Vec::new();
        while position.result().is_none() {
            let (played, seconds) = timed(|| play_quickly(&position, Level::Medium, 0, &Unlimited));
            turns.push(seconds);
            position = played.after;
        }
        println!("| 1..{n} | {} |", duration(worst(&turns)));
    }

    header(&["Catch-Up board", "Time to prove"]);
    for n in 23..=28 {
        let (opening, seconds) = timed(|| {
            play(&position(Some((1..=n).collect()), vec![]), Level::Perfect, 0, &Unlimited)
        });
        assert!(opening.best_play.is_some());
        println!("| 1..{n} | {} |", duration(seconds));
    }
}
