//! A seed gives for ever the puzzle that it gave in release 0.1.0.
//!
//! That release's program wrote `tests/data/released-puzzles.txt`:
//!
//! ```text
//! for kind in regions nqueens; do for n in {5..20}; do
//!   for level in easy medium hard expert; do for seed in 0 7 20261226; do
//!     qisolve ${kind/nqueens} puzzle $n --difficulty $level --seed $seed --json | jq -r --arg kind $kind \
//!       '[$kind, .n, .difficulty, .seed, .score, (.regions // .grid | join("/"))] | join(" ")'
//!   done; done
//! done; done
//! ```

use qisolve::deduce::Difficulty;
use qisolve::{Unlimited, nqueens, regions};

/// Asserts that `make` gives the score and the rows of each puzzle of a kind, and returns how many there were.
fn check_puzzles(kind: &str, make: impl Fn(u32, Difficulty, u64) -> (u32, String)) -> usize {
    let all = include_str!("../data/released-puzzles.txt").lines();
    let lines: Vec<_> = all.filter(|line| line.starts_with(kind)).collect();
    for line in &lines {
        let [_, n, level, seed, score, rows] = Vec::from_iter(line.split(' '))[..] else {
            panic!("{line}");
        };
        let is_named = |it: &Difficulty| format!("{it:?}").eq_ignore_ascii_case(level);
        let difficulty = Difficulty::ALL.into_iter().find(is_named).unwrap();
        let made = make(n.parse().unwrap(), difficulty, seed.parse().unwrap());
        assert_eq!(made, (score.parse().unwrap(), rows.replace('/', "\n")), "{line}");
    }
    lines.len()
}

#[test]
fn region_puzzles_are_the_released_ones() {
    let make = |n, difficulty, seed| {
        let made = regions::puzzle(n, difficulty, seed, &Unlimited).unwrap();
        (made.score, made.board.to_string())
    };
    assert_eq!(check_puzzles("regions", make), 16 * 4 * 3);
}

#[test]
fn nqueens_puzzles_are_the_released_ones() {
    let make = |n, difficulty, seed| {
        let made = nqueens::puzzle(n, difficulty, seed, &Unlimited).unwrap();
        (made.score, made.board.to_string())
    };
    assert_eq!(check_puzzles("nqueens", make), 13 * 3 * 3);
}
