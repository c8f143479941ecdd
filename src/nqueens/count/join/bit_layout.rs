//! What the bits of a mask stand for.
//!
//! The plain idea: a bit for every diagonal. That takes up to 126 bits, and most are wasted.
//!
//! Within one split, a diagonal matters only between the quarters that have an open square on it.
//! So bits are dealt out afresh for each split:
//!
//! ```text
//!   63, 62 | 61 .. 51  | 50 ..                                shared - 1 .. 0
//!   marks  | open rows | in one quarter | in one half | in both halves, busiest highest
//! ```
//!
//! Diagonals that never meet in a quarter reuse each other's bits. A bit is cleared once it has
//! served, and the join of the halves sees only the shared ones.

use super::split::{Half, Split};
use super::splits::MAX_OPEN_ROWS;
use crate::bits::ones;

/// One is set in every placement of a left quarter and one in those of a right, so no mask is 0.
pub(super) const MARKS: [u64; 2] = [1 << 62, 1 << 63];
const FIRST_ROW_BIT: u32 = 62 - MAX_OPEN_ROWS as u32;

const DIAGONALS: usize = 128;

pub(super) struct BitLayout {
    bit: [u8; DIAGONALS],
    /// How many diagonals have open squares in both halves.
    pub(super) shared: u32,
    /// For each half and each of its quarters, the bits that matter outside that quarter.
    outward: [[u64; 2]; 2],
}

impl BitLayout {
    /// `None` if there are not enough bits, which can happen from n=27 up.
    pub(super) fn new(split: &Split) -> Option<Self> {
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
        let needed =
            touched.map(|[left, right]| [left, right, shared | left & right].map(u128::count_ones));
        if needed.as_flattened().iter().any(|&bits| bits > FIRST_ROW_BIT) {
            return None;
        }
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
        Some(Self { bit, shared: shared.count_ones(), outward })
    }

    /// The mask of one queen, whose row has this `place` among its half's open rows.
    #[inline(always)]
    pub(super) fn queen(&self, row: usize, column: usize, place: usize) -> u64 {
        let [falling, rising] = through(row, column);
        1 << FIRST_ROW_BIT << place | 1 << self.bit[falling] | 1 << self.bit[rising]
    }

    /// The bits that a finished placement of a quarter keeps.
    pub(super) fn outward(&self, half: Half, side: usize) -> u64 {
        self.outward[half as usize][side] | u64::MAX << FIRST_ROW_BIT
    }
}

/// The set of open rows that a quarter's placement uses.
#[inline(always)]
pub(super) fn rows_of(mask: u64) -> usize {
    (mask >> FIRST_ROW_BIT) as usize % (1 << MAX_OPEN_ROWS)
}

#[inline(always)]
fn through(row: usize, column: usize) -> [usize; 2] {
    [31 + row - column, 64 + row + column]
}

fn members(set: u128) -> impl Iterator<Item = usize> {
    ones(set as u64).chain(ones((set >> 64) as u64).map(|diagonal| 64 + diagonal))
}
