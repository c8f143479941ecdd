//! Which bit of a mask stands for which diagonal.
//!
//! The plain idea: a bit for every diagonal. That takes up to 126 bits, and most are wasted.
//!
//! Within one split, a diagonal matters only between the quarters that have an open square on it.
//! So bits are dealt out afresh for each split:
//!
//! ```text
//!   63        62 ..                                   shared - 1 .. 0
//!   padding | within one quarter | within one half | in both halves, busiest highest
//! ```
//!
//! Diagonals that never meet in a quarter reuse each other's bits. A quarter has at most 62
//! diagonals, so 64 bits always do. A bit is cleared once it has served, and the join sees only the
//! shared ones.

use super::split::{Half, Split};
use crate::bits::ones;

/// Set in the filler that rounds a list up to whole vectors, and in no real mask.
pub(super) const PADDING: u64 = 1 << 63;

const DIAGONALS: usize = 128;

pub(super) struct Diagonals {
    bit: [u8; DIAGONALS],
    /// How many diagonals have open squares in both halves.
    pub(super) shared: u32,
    /// For each half and each of its quarters, the bits that matter outside that quarter.
    pub(super) outward: [[u64; 2]; 2],
}

impl Diagonals {
    pub(super) fn new(split: &Split) -> Self {
        // For each quarter the diagonals that it touches, and for each half the chance of a queen.
        let mut touched = [[0_u128; 2]; 2];
        let mut chance = [[0_u32; DIAGONALS]; 2];
        for half in [Half::Top, Half::Bottom] {
            for (quarter, columns) in split.quarters(half).into_iter().enumerate() {
                for column in ones(columns) {
                    let share = 1024 / split.open[column].count_ones().max(1);
                    for row in ones(split.open[column]) {
                        for diagonal in through(row, column) {
                            chance[half as usize][diagonal] += share;
                        }
                    }
                    let [falling, rising] = through(0, column);
                    let rows = u128::from(split.open[column]);
                    touched[half as usize][quarter] |= rows << falling | rows << rising;
                }
            }
        }

        let [top, bottom] = touched.map(|[left, right]| left | right);
        let shared = top & bottom;
        let mut by_traffic = [0_u64; 64];
        let by_traffic = &mut by_traffic[..shared.count_ones() as usize];
        for (slot, diagonal) in by_traffic.iter_mut().zip(members(shared)) {
            *slot = u64::from(chance[0][diagonal] * chance[1][diagonal]) << 8 | diagonal as u64;
        }
        by_traffic.sort_unstable();

        let mut bit = [0; DIAGONALS];
        for (rank, &entry) in (0..).zip(&*by_traffic) {
            bit[usize::from(entry as u8)] = rank;
        }
        let outward = touched.map(|[left, right]| {
            for (next, diagonal) in
                (shared.count_ones() as u8..).zip(members(left & right & !shared))
            {
                bit[diagonal] = next;
            }
            [left, right].map(|quarter| {
                let leaving = quarter & (shared | left & right);
                let outward =
                    members(leaving).fold(0, |bits, diagonal| bits | 1_u64 << bit[diagonal]);
                for (diagonal, unused) in members(quarter & !leaving).zip(ones(!outward)) {
                    bit[diagonal] = unused as u8;
                }
                outward
            })
        });
        Self { bit, shared: shared.count_ones(), outward }
    }

    /// The mask of one queen.
    #[inline(always)]
    pub(super) fn of(&self, row: usize, column: usize) -> u64 {
        let [falling, rising] = through(row, column);
        1 << self.bit[falling % DIAGONALS] | 1 << self.bit[rising % DIAGONALS]
    }
}

#[inline(always)]
fn through(row: usize, column: usize) -> [usize; 2] {
    [31 + row - column, 64 + row + column]
}

fn members(set: u128) -> impl Iterator<Item = usize> {
    ones(set as u64).chain(ones((set >> 64) as u64).map(|diagonal| 64 + diagonal))
}
