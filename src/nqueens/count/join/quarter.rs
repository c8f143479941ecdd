//! Listing every way to place a quarter's queens.
//!
//! The plain idea: backtrack over its columns.
//!
//! That mispredicts a branch at nearly every queen. Instead the whole list of placements grows by a
//! column at a time, through [`List::combine`]; a mask has bits for its rows, so those clash too.
//! The last list is then sorted by its sets of rows.

use std::ops::Range;

use fearless_simd::prelude::*;

use super::bit_layout::rows_of;
use super::list::{FILLER, GROUP, List};
use super::splits::MAX_OPEN_ROWS;

/// The sets of open rows.
pub(super) const ROW_SETS: usize = 1 << MAX_OPEN_ROWS;

/// A quarter's placements, grouped by the rows that they use.
pub(super) struct Quarter<'a> {
    masks: &'a mut [u64],
    /// For each set of rows, where its placements start and end. Filler follows the end.
    groups: &'a mut [[u32; 2]; ROW_SETS],
}

impl<'a> Quarter<'a> {
    pub(super) fn new(masks: &'a mut [u64], groups: &'a mut [u64]) -> Self {
        Self { masks, groups: bytemuck::from_bytes_mut(bytemuck::cast_slice_mut(groups)) }
    }

    /// The placements on these rows, with filler up to a `multiple` of at most a vector.
    #[inline(always)]
    pub(super) fn on(&self, rows: u32, multiple: usize) -> &[u64] {
        let [start, end] = self.groups[rows as usize];
        &self.masks[start as usize..(end as usize).next_multiple_of(multiple)]
    }

    /// Sorts `placements` into groups, with a counting sort. `row_sets` has every set that they use.
    #[inline(always)]
    pub(super) fn store<S: Simd>(
        &mut self,
        placements: &[u64],
        row_sets: impl Iterator<Item = u32> + Clone,
    ) -> Option<()> {
        let lanes = S::u64s::LEN.max(GROUP);
        row_sets.clone().for_each(|rows| self.groups[rows as usize] = [0, 0]);
        in_batches(placements, |mask| self.groups[rows_of(mask)][1] += 1);
        let mut start = 0;
        for rows in row_sets {
            let end = start + self.groups[rows as usize][1] as usize;
            self.groups[rows as usize] = [start as u32; 2];
            self.masks.get_mut(end..end + lanes)?.fill(FILLER);
            start = end.next_multiple_of(lanes);
        }
        in_batches(placements, |mask| {
            let [_, end] = &mut self.groups[rows_of(mask)];
            self.masks[*end as usize] = mask;
            *end += 1;
        });
        Some(())
    }
}

/// Loads several masks before acting on any, so that no load waits for a store's address.
#[inline(always)]
fn in_batches(masks: &[u64], mut act: impl FnMut(u64)) {
    let (batches, rest) = masks.as_chunks::<4>();
    for &batch in batches {
        batch.into_iter().for_each(&mut act);
    }
    rest.iter().copied().for_each(act);
}

/// Lists the placements in `buffer`, and says where. `None` if it is too small.
///
/// Each of `columns` has the masks of one column's queens, then filler. `seed` is the placement of
/// no queens, and only the bits of `keep` outlast the last column.
#[inline(always)]
pub(super) fn place<S: Simd>(
    simd: S,
    buffer: &mut [u64],
    seed: u64,
    columns: &[Column],
    keep: u64,
) -> Option<Range<usize>> {
    let lanes = S::u64s::LEN;
    buffer[0] = seed;
    let mut placements = 0..1;
    for (placed, column) in (1..).zip(columns) {
        buffer.get_mut(placements.end..placements.end + lanes)?.fill(FILLER);
        let next = placements.end.next_multiple_of(lanes);
        let (earlier, rest) = buffer.split_at_mut(next);
        let mut list = List::new(rest);
        let keep = if placed == columns.len() { keep } else { u64::MAX };
        list.combine(
            simd,
            &column.queens[..column.len.next_multiple_of(GROUP)],
            &earlier[placements.start..],
            keep,
        )?;
        placements = next..next + list.len;
    }
    Some(placements)
}

/// The masks of the queens that one column can have.
#[derive(Clone, Copy)]
pub(super) struct Column {
    queens: [u64; MAX_OPEN_ROWS.next_multiple_of(GROUP)],
    len: usize,
}

impl Column {
    pub(super) const EMPTY: Self = Self { queens: [FILLER; _], len: 0 };

    pub(super) fn push(&mut self, queen: u64) {
        self.queens[self.len] = queen;
        self.len += 1;
    }
}
