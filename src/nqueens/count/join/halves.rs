//! Listing every way to fill a half, as masks of diagonals.
//!
//! The plain idea: backtrack over the half's columns.
//!
//! That mispredicts a branch at nearly every queen. Instead, placements are kept in lists, one for
//! each set of rows that they use, and whole lists are extended at once by a single branch-free
//! operation, [`List::extend`]. A quarter grows by a column at a time. A half is then every left
//! placement joined to every right one on the remaining rows. Sets of rows that symmetry rules out
//! are never built.

use std::cmp::Ordering;

use fearless_simd::prelude::*;
use fearless_simd_macros::simd;

use super::diagonals::{Diagonals, PADDING};
use super::split::{Half, Split};
use super::splits::MAX_OPEN_ROWS;
use crate::bits::{lowest, ones, subsets};
use crate::checkpoint::{Pacer, Stopped};

/// A quarter's index has an entry for each set of open rows.
pub(super) const INDEX_WORDS: usize = 1 << MAX_OPEN_ROWS;

/// Masks in a buffer of a fixed size.
struct List<'a> {
    buffer: &'a mut [u64],
    len: usize,
}

impl List<'_> {
    /// Appends `(mask | other) & keep` for each of `others` that shares no bit with `mask`.
    /// `others` is a whole number of vectors. `None` if the buffer might overflow.
    #[inline(always)]
    fn extend<S: Simd>(&mut self, simd: S, mask: u64, others: &[u64], keep: u64) -> Option<()> {
        let room = self.buffer.get_mut(self.len..self.len + others.len())?;
        let clashes = S::u64s::splat(simd, mask | PADDING);
        let mut added = 0;
        for others in others.chunks_exact(S::u64s::LEN) {
            let others = S::u64s::from_slice(simd, others);
            let fits = (others & clashes).simd_eq(0);
            let joined = ((others | mask) & keep).compress(fits);
            joined.store_slice(&mut room[added..added + S::u64s::LEN]);
            added += fits.to_bitmask().count_ones() as usize;
        }
        self.len += added;
        Some(())
    }

    /// Fills up to a whole number of vectors.
    #[inline(always)]
    fn pad<S: Simd>(&mut self) -> Option<()> {
        self.buffer.get_mut(self.len..self.len + S::u64s::LEN)?.fill(PADDING);
        self.len = self.len.next_multiple_of(S::u64s::LEN);
        Some(())
    }
}

/// A half's open rows. A set of them is a mask over their places in this list.
struct OpenRows {
    rows: [usize; MAX_OPEN_ROWS],
    count: usize,
}

impl OpenRows {
    fn new(mask: u32) -> Self {
        let mut open = ones(mask);
        Self { rows: [(); _].map(|()| open.next().unwrap_or(0)), count: mask.count_ones() as usize }
    }
}

/// The placements of a quarter's queens, grouped by the rows that they use.
pub(super) struct Quarter<'a> {
    masks: &'a mut [u64],
    /// For each set of rows, where its placements start and end, padding aside.
    index: &'a mut [[u32; 2]],
}

impl<'a> Quarter<'a> {
    pub(super) fn new(masks: &'a mut [u64], index: &'a mut [u64]) -> Self {
        Self { masks, index: bytemuck::cast_slice_mut(index) }
    }

    #[inline(always)]
    fn range(index: &[[u32; 2]], rows: u32, multiple: usize) -> std::ops::Range<usize> {
        let [start, end] = index[rows as usize];
        start as usize..(end as usize).next_multiple_of(multiple)
    }

    /// `queens` gives each column's mask for a queen in each open row, or 0 where none may stand.
    /// Only the `wanted` sets of rows are built for the last column.
    #[inline(always)]
    fn fill<S: Simd>(
        &mut self,
        simd: S,
        queens: &[[u64; MAX_OPEN_ROWS]],
        open_rows: usize,
        outward: u64,
        wanted: impl Fn(u32) -> bool,
    ) -> Option<()> {
        let lanes = S::u64s::LEN;
        self.masks[..lanes].fill(PADDING);
        self.masks[0] = 0;
        self.index[0] = [0, 1];
        let mut end = lanes;
        for (placed, column) in (1..).zip(queens) {
            let is_last = placed == queens.len();
            let keep = if is_last { outward } else { u64::MAX };
            let possible = (0..)
                .zip(column)
                .fold(0, |rows, (row, &queen)| rows | u32::from(queen != 0) << row);
            let (earlier, buffer) = self.masks.split_at_mut(end);
            let mut list = List { buffer, len: 0 };
            for rows in subsets(open_rows, placed) {
                if is_last && !wanted(rows) {
                    continue;
                }
                let start = end + list.len;
                for row in ones(rows & possible) {
                    let others = &earlier[Self::range(self.index, rows ^ 1 << row, lanes)];
                    list.extend(simd, column[row], others, keep)?;
                }
                self.index[rows as usize] = [start as u32, (end + list.len) as u32];
                list.pad::<S>()?;
            }
            end += list.len;
        }
        Some(())
    }
}

/// A half's placements: those whose pattern is below the left side's, and those that tie with it.
pub(super) struct Lists<'a>([List<'a>; 2]);

impl<'a> Lists<'a> {
    pub(super) fn new(below: &'a mut [u64], tied: &'a mut [u64]) -> Self {
        Self([below, tied].map(|buffer| List { buffer, len: 0 }))
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.iter().all(|list| list.len == 0)
    }

    pub(super) fn masks(&mut self, tied: bool) -> &mut [u64] {
        let list = &mut self.0[usize::from(tied)];
        &mut list.buffer[..list.len]
    }

    /// Lists `half` afresh. False if a buffer is too small.
    #[simd]
    pub(super) fn fill<S: Simd>(
        &mut self,
        simd: S,
        split: &Split,
        half: Half,
        diagonals: &Diagonals,
        quarters: &mut [Quarter; 2],
        pacer: &mut Pacer,
    ) -> Result<bool, Stopped> {
        let open = OpenRows::new(split.rows(half));
        let all_rows = lowest(open.count);
        let columns = split.quarters(half);
        let left_size = columns[0].count_ones() as usize;

        let mut pattern = [Ordering::Greater; INDEX_WORDS];
        for rows in subsets(open.count, left_size) {
            let on_board = ones(rows).fold(0, |mask, row| mask | 1 << open.rows[row]);
            pattern[rows as usize] = split.compare_pattern(half, on_board);
        }

        for (side, quarter) in quarters.iter_mut().enumerate() {
            let mut queens = [[0; MAX_OPEN_ROWS]; MAX_OPEN_ROWS];
            for (queens, column) in queens.iter_mut().zip(ones(columns[side])) {
                for (queen, &row) in queens.iter_mut().zip(&open.rows[..open.count]) {
                    *queen = diagonals.of(row, column) * u64::from(split.open[column] >> row & 1);
                }
            }
            let queens = &queens[..columns[side].count_ones() as usize];
            let to_left = if side == 0 { 0 } else { all_rows };
            let wanted = |rows: u32| pattern[(rows ^ to_left) as usize].is_le();
            let outward = diagonals.outward[half as usize][side];
            if quarter.fill(simd, queens, open.count, outward, wanted).is_none() {
                return Ok(false);
            }
        }

        // The quarter with fewer columns has the shorter lists, so it makes the outer loop.
        let outer = usize::from(2 * left_size > open.count);
        let (short, long) = (&quarters[outer], &quarters[1 - outer]);
        let shared = (1 << diagonals.shared) - 1;
        self.0.iter_mut().for_each(|list| list.len = 0);
        for left_rows in subsets(open.count, left_size) {
            let list = match pattern[left_rows as usize] {
                Ordering::Less => &mut self.0[0],
                Ordering::Equal => &mut self.0[1],
                Ordering::Greater => continue,
            };
            let rows = if outer == 0 { left_rows } else { left_rows ^ all_rows };
            let masks = &short.masks[Quarter::range(short.index, rows, 1)];
            let others = &long.masks[Quarter::range(long.index, rows ^ all_rows, S::u64s::LEN)];
            pacer.spend(50 + masks.len() * others.len() / 2)?;
            for &mask in masks {
                if list.extend(simd, mask, others, shared).is_none() {
                    return Ok(false);
                }
            }
        }
        Ok(true)
    }
}
