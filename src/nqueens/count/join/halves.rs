//! Listing every way to fill a half.
//!
//! The plain idea: a half is a placement of its left quarter, together with one of its right
//! quarter that uses the other rows and shares no diagonal with it.
//!
//! The quarters come grouped by their rows, so each pair of groups is one [`List::combine`]. The
//! left rows also give the half's pattern, so groups that symmetry rules out are never touched.

use std::cmp::Ordering;

use fearless_simd::prelude::*;
use fearless_simd_macros::simd;

use super::bit_layout::{BitLayout, MARKS};
use super::list::{GROUP, List};
use super::quarter::{self, Column, Quarter};
use super::split::{Half, Split};
use super::splits::MAX_OPEN_ROWS;
use crate::bits::{lowest, ones, subsets};

/// A half's placements: those whose pattern is below the left side's, and those that tie with it.
pub(super) struct Lists<'a>([List<'a>; 2]);

impl<'a> Lists<'a> {
    pub(super) fn new(below: &'a mut [u64], tied: &'a mut [u64]) -> Self {
        Self([below, tied].map(List::new))
    }

    pub(super) fn len(&self) -> usize {
        self.0.iter().map(|list| list.len).sum()
    }

    pub(super) fn masks(&mut self, tied: bool) -> &mut [u64] {
        let list = &mut self.0[usize::from(tied)];
        &mut list.buffer[..list.len]
    }

    /// Lists `half` afresh. `None` if a buffer is too small.
    #[simd]
    pub(super) fn fill<S: Simd>(
        &mut self,
        simd: S,
        split: &Split,
        half: Half,
        layout: &BitLayout,
        quarters: &mut [Quarter; 2],
    ) -> Option<()> {
        // From here on, a set of rows is a mask over their places in this list.
        let mut rows = [0; MAX_OPEN_ROWS];
        rows.iter_mut().zip(ones(split.rows(half))).for_each(|(slot, row)| *slot = row);
        let rows = &rows[..split.rows(half).count_ones() as usize];
        let sides = split.quarters(half);

        for (side, quarter) in quarters.iter_mut().enumerate() {
            let mut columns = [Column::EMPTY; MAX_OPEN_ROWS];
            for (queens, column) in columns.iter_mut().zip(ones(sides[side])) {
                let open =
                    rows.iter().enumerate().filter(|&(_, row)| split.open[column] >> row & 1 == 1);
                open.for_each(|(place, &row)| queens.push(layout.queen(row, column, place)));
            }
            let columns = &columns[..sides[side].count_ones() as usize];
            // The half's own buffer is not needed yet.
            let spare = &mut *self.0[0].buffer;
            let placements =
                quarter::place(simd, spare, MARKS[side], columns, layout.outward(half, side))?;
            quarter.store::<S>(&spare[placements], subsets(rows.len(), columns.len()))?;
        }

        // The quarter with more columns has the longer groups, so it gets the vectors.
        let left_size = sides[0].count_ones() as usize;
        let long = usize::from(2 * left_size <= rows.len());
        self.0.iter_mut().for_each(|list| list.len = 0);
        for left_rows in subsets(rows.len(), left_size) {
            let on_board = ones(left_rows).fold(0, |mask, place| mask | 1 << rows[place]);
            let list = match split.compare_pattern(half, on_board) {
                Ordering::Less => &mut self.0[0],
                Ordering::Equal => &mut self.0[1],
                Ordering::Greater => continue,
            };
            let rows = [left_rows, left_rows ^ lowest(rows.len())];
            let few = quarters[1 - long].on(rows[1 - long], GROUP);
            list.combine(
                simd,
                few,
                quarters[long].on(rows[long], S::u64s::LEN),
                (1 << layout.shared) - 1,
            )?;
        }
        Some(())
    }
}
