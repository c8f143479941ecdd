//! Completing boards: a file of hard ones beside another solver, then big ones, hints and pages.

#[path = "common/mod.rs"]
mod common;

use std::collections::BTreeMap;
use std::io::{BufRead, BufReader, Write};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use clap::Parser;
use common::{CargoFlags, duration, header, timed};
use qisolve::Unlimited;
use qisolve::nqueens::{Board, Cursor, SmallBoard, Square, check, hints, list, solve};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use serde::Deserialize;

const TIME_LIMIT: Duration = Duration::from_mins(1);

#[derive(Parser)]
struct Args {
    /// JSON lines with family, solvable, n, queens and blocked
    #[arg(long)]
    boards: Option<PathBuf>,
    /// A shell command that answers each such line with {"solvable": true, false or null, "seconds": S}
    #[arg(long, requires = "boards")]
    peer: Option<String>,
    #[command(flatten)]
    cargo: CargoFlags,
}

#[derive(Deserialize)]
struct Case {
    family: String,
    solvable: bool,
    n: u32,
    queens: Vec<[u32; 2]>,
    blocked: Vec<[u32; 2]>,
}

#[derive(Clone, Copy, Default, Deserialize)]
struct Verdict {
    solvable: Option<bool>,
    seconds: f64,
}

impl Case {
    fn group(&self) -> String {
        let sizes = match (&*self.family, self.n) {
            ("diagonals", ..=18) => ", n≤18",
            ("diagonals", _) => ", n=21",
            ("blocked", ..=28) => ", n=28",
            ("blocked", _) => ", n=48–56",
            _ => "",
        };
        format!("`{}`{sizes}", self.family)
    }

    fn solve(&self) -> Verdict {
        let squares = |pairs: &[[u32; 2]]| pairs.iter().copied().map(Square::from).collect();
        let (solution, seconds) = timed(|| {
            let board = Board::new(self.n, squares(&self.queens), squares(&self.blocked)).unwrap();
            solve(&board, 0, &(Instant::now() + TIME_LIMIT))
        });
        Verdict { solvable: solution.ok().map(|solution| solution.is_some()), seconds }
    }
}

fn hard_boards(lines: &str, peer: Option<&str>) {
    let spawn = |line| {
        Command::new("sh")
            .args(["-c", line])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap()
    };
    let mut peer = peer.map(spawn);
    let mut groups = BTreeMap::<_, Vec<[Verdict; 2]>>::new();
    for line in lines.lines() {
        let case: Case = serde_json::from_str(line).unwrap();
        let theirs = peer.as_mut().map(|peer| {
            writeln!(peer.stdin.as_ref().unwrap(), "{line}").unwrap();
            serde_json::from_str(
                &BufReader::new(peer.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap(),
            )
            .unwrap()
        });
        let verdicts = [case.solve(), theirs.unwrap_or_default()];
        assert!(
            verdicts.iter().all(|verdict| verdict.solvable != Some(!case.solvable)),
            "a wrong answer: {line}"
        );
        groups.entry(case.group()).or_default().push(verdicts);
    }
    peer.into_iter().for_each(|mut peer| assert!(peer.wait().unwrap().success()));

    header(&[
        "Family",
        "Boards",
        "qisolve decides",
        "Total time",
        "Peer decides",
        "Total time",
        "Lead where both decide",
    ]);
    for (group, verdicts) in groups {
        let [own, theirs] = [0, 1].map(|solver| {
            let decided = verdicts.iter().filter(|pair| pair[solver].solvable.is_some()).count();
            format!(
                "{decided} | {}",
                duration(verdicts.iter().map(|pair| pair[solver].seconds).sum())
            )
        });
        let both =
            verdicts.iter().filter(|pair| pair.iter().all(|verdict| verdict.solvable.is_some()));
        let seconds = |solver: usize| both.clone().map(|pair| pair[solver].seconds).sum::<f64>();
        println!(
            "| {group} | {} | {own} | {theirs} | {:.0}× |",
            verdicts.len(),
            seconds(1) / seconds(0)
        );
    }
}

fn best_of_three<T>(work: impl Fn() -> T) -> String {
    duration((0..3).map(|_| timed(&work).1).fold(f64::INFINITY, f64::min))
}

fn big_boards() {
    header(&["n", "Queens given", "Solve", "Check the whole solution"]);
    for (n, given) in
        [(100_000, &[0, 50_000, 99_000][..]), (300_000, &[0]), (1_000_000, &[0, 1000])]
    {
        let solution =
            solve(&Board::new(n, vec![], vec![]).unwrap(), 1, &Unlimited).unwrap().unwrap();
        let mut queens: Vec<_> =
            (0..).zip(solution).map(|(row, column)| Square::new(row, column)).collect();
        let whole = Board::new(n, queens.clone(), vec![]).unwrap();
        queens.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(0));
        for &given in given {
            let board = Board::new(n, queens[..given].to_vec(), vec![]).unwrap();
            let solving = best_of_three(|| solve(&board, 0, &Unlimited).unwrap().unwrap());
            println!(
                "| {n} | {given} | {solving} | {} |",
                best_of_three(|| assert!(check(&whole).complete))
            );
        }
    }
}

fn tight_boards() {
    let with_blocked = |n, is_blocked: &mut dyn FnMut(u32, u32) -> bool| {
        let all = (0..n * n).map(|index| Square::new(index / n, index % n));
        Board::new(n, vec![], all.filter(|at| is_blocked(at.row, at.column)).collect()).unwrap()
    };
    let sparse = |n, per_row| {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(0);
        with_blocked(n, &mut |_, _| !random.random_ratio(per_row, n))
    };
    let crossed = |width| {
        with_blocked(300, &mut |row, column| {
            row.abs_diff(column).min((row + column).abs_diff(299)) < width
        })
    };
    let staircase = (0..50_000).map(|row| Square::new(row, 2 * row + 1)).collect();
    let boards = [
        (
            "n=100000, the top half of a textbook solution",
            Board::new(100_000, staircase, vec![]).unwrap(),
        ),
        ("n=300, 12 random free squares a row", sparse(300, 12)),
        ("n=1000, 16 of them", sparse(1000, 16)),
        ("n=1000, 9 of them", sparse(1000, 9)),
        ("n=300, blocked within 30 of a long diagonal", crossed(30)),
        ("n=300, within 45", crossed(45)),
    ];
    header(&["Board", "Outcome in 10 s", "Time"]);
    for (name, board) in boards {
        let (found, seconds) =
            timed(|| solve(&board, 0, &(Instant::now() + Duration::from_secs(10))));
        let outcome = found.map_or("unknown", |found| found.map_or("impossible", |_| "solved"));
        println!("| {name} | `{outcome}` | {} |", duration(seconds));
    }
}

fn page_times() {
    header(&["The first page of the empty board", "Time"]);
    for (n, limit) in [(14, 10_000), (20, 10_000), (24, 100), (32, 100)] {
        let start = Cursor::start(SmallBoard::empty(n).unwrap(), false);
        let time =
            best_of_three(|| assert_eq!(list(&start, limit, &Unlimited).solutions.len(), limit));
        println!("| n={n}, {limit} solutions | {time} |");
    }
}

fn hint_times() {
    let squares = || (0..144).map(|index| Square::new(index / 12, index % 12));
    let pairs = squares().flat_map(|a| squares().filter(move |&b| a < b).map(move |b| vec![a, b]));
    let time = |board: &SmallBoard| {
        (0..2)
            .map(|_| timed(|| assert!(hints(board, &Unlimited).is_complete())).1)
            .fold(f64::INFINITY, f64::min)
    };
    let slowest = pairs
        .step_by(7)
        .map(|queens| time(&SmallBoard::new(12, queens, vec![]).unwrap()))
        .fold(0.0, f64::max);
    header(&["Hints", "Time"]);
    println!("| 12×12, the slowest of every seventh pair of queens | {} |", duration(slowest));
    println!("| 32×32, empty | {} |", duration(time(&SmallBoard::empty(32).unwrap())));
}

fn main() {
    let args = Args::parse();
    if let Some(path) = args.boards {
        hard_boards(&std::fs::read_to_string(path).unwrap(), args.peer.as_deref());
    }
    big_boards();
    tight_boards();
    hint_times();
    page_times();
}
