//! Random boards and slow, obvious answers. The unit tests in `src` use these too.

use std::cell::Cell;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use qisolve::nqueens::{Board, SmallBoard, Solution, Square};
use qisolve::{Checkpoint, Stopped};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

/// Property tests try the same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(8), failure_persistence: None, ..Config::default() }
}

/// Stops at a given call, so that tests cut work short without a clock.
pub struct StopAfter(Cell<u32>);

impl StopAfter {
    pub fn checks(count: u32) -> Self {
        Self(count.into())
    }
}

impl Checkpoint for StopAfter {
    fn check(&self) -> Result<(), Stopped> {
        self.0.set(self.0.get().checked_sub(1).ok_or(Stopped)?);
        Ok(())
    }
}

pub fn attack(a: Square, b: Square) -> bool {
    a.row == b.row || a.column == b.column || a.row.abs_diff(b.row) == a.column.abs_diff(b.column)
}

/// Every solution, in order, straight from the rules.
pub fn enumerate(board: &Board) -> Vec<Solution> {
    (0..board.n()).fold(vec![Vec::new()], |partial, row| {
        let allowed = |square: &Square| {
            !board.blocked().contains(square)
                && board.queens().iter().all(|given| given.row != row || given == square)
        };
        let squares: Vec<_> =
            (0..board.n()).map(|column| Square::new(row, column)).filter(allowed).collect();
        let extended = partial.iter().flat_map(|above: &Solution| {
            let is_safe = move |square: &&Square| {
                (0..).zip(above).all(|(r, &c)| !attack(Square::new(r, c), **square))
            };
            squares.iter().filter(is_safe).map(move |square| [above, &[square.column][..]].concat())
        });
        extended.collect()
    })
}

pub fn squares(
    n: u32,
    count: std::ops::RangeInclusive<usize>,
) -> impl Strategy<Value = Vec<Square>> {
    vec([0..n, 0..n].prop_map(Square::from), count)
}

pub fn small_boards(max: u32) -> impl Strategy<Value = SmallBoard> {
    (1..=max)
        .prop_flat_map(|n| {
            (Just(n), squares(n, 0..=2), squares(n, 0..=(n * n / 3) as usize), any::<bool>())
        })
        .prop_map(|(n, mut queens, mut blocked, mirrored)| {
            if mirrored {
                queens.clear();
                blocked.extend(
                    blocked.clone().iter().map(|at| Square::new(at.row, n - 1 - at.column)),
                );
            }
            SmallBoard::new(n, queens, blocked).unwrap()
        })
}

pub fn board(n: u32, queens: &[[u32; 2]], is_blocked: impl Fn(u32, u32) -> bool) -> Board {
    let all = (0..n).flat_map(|row| (0..n).map(move |column| Square::new(row, column)));
    let blocked = all.filter(|at| is_blocked(at.row, at.column)).collect();
    Board::new(n, queens.iter().copied().map(Square::from).collect(), blocked).unwrap()
}

/// A board on which each row has about `per_row` free squares.
pub fn sparse(n: u32, per_row: u32, seed: u64) -> Board {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let is_free: Vec<_> = (0..n * n).map(|_| random.random_ratio(per_row, n)).collect();
    board(n, &[], |row, column| !is_free[(row * n + column) as usize])
}

pub fn small(board: &Board) -> SmallBoard {
    SmallBoard::new(board.n(), board.queens().to_vec(), board.blocked().to_vec()).unwrap()
}
