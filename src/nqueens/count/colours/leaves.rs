//! The placements of a tree's last rows: listed once, and filtered by each queen above them.

use fearless_simd::prelude::*;
use fearless_simd_macros::simd;

use super::filter::{BLOCK, Filter, keep_fitting};
use super::grid::{MAX_LEAF_ROWS, Row};
use super::lists::Masks;
use crate::bits::ones;

/// How many of a tree's rows the leaves should place.
///
/// Each row above them cuts the kernel's work to a third, but makes it transpose three times as
/// much. That pays while some hundreds of leaves are left, or fewer beside the long list of a class
/// with more rows. Five rows of 14 columns are too many.
pub(super) fn best_rows(rows: usize, columns: usize, listed_rows: usize) -> usize {
    let are_many = columns + usize::from(listed_rows > rows) >= rows + 5 || columns >= 14;
    rows.min(if are_many { MAX_LEAF_ROWS - 1 } else { MAX_LEAF_ROWS })
}

/// Marks a set of columns that has no row in the table.
pub(super) const UNWANTED: u32 = 1 << 31;

/// Where a path keeps its set of columns. Below that it has each row's column, in four bits.
const SET_SHIFT: usize = 32;

/// Placements in two parallel buffers. What lies past the list is room for the lists made from it.
pub(super) struct Leaves<'a> {
    diagonals: &'a mut [u64],
    paths: &'a mut [u64],
    pub(super) len: usize,
}

/// One placement, as the kernel reads it.
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(transparent)]
pub(super) struct Leaf(u64);

impl Leaf {
    /// The columns of rows `2 * pair` and `2 * pair + 1`, in the low and high four bits.
    #[inline(always)]
    pub(super) fn columns(self, pair: usize) -> usize {
        usize::from((self.0 >> (8 * pair)) as u8)
    }

    /// Where the table's row for its set of columns begins.
    #[inline(always)]
    pub(super) fn first_cell(self) -> usize {
        (self.0 >> SET_SHIFT) as usize
    }
}

/// What a filter asks of a placement's diagonals and path, and what it adds to them.
#[derive(Clone, Copy)]
struct Extension {
    avoid: [u64; 2],
    add: [u64; 2],
}

impl<'a> Leaves<'a> {
    /// Every placement of `rows` in `columns`.
    pub(super) fn new<S: Simd>(
        simd: S,
        rows: &[&Row],
        columns: u32,
        buffer: &'a mut [u64],
    ) -> Self {
        let (diagonals, paths) = buffer.split_at_mut(buffer.len() / 2);
        diagonals[0] = 0;
        paths[0] = 0;
        let mut leaves = Self { diagonals, paths, len: 1 };
        for (index, row) in rows.iter().enumerate() {
            let (list, mut longer) = leaves.into_parts();
            for column in ones(row.free & columns) {
                let avoid = [row.diagonals[column], 1 << (SET_SHIFT + column)];
                let add = [avoid[0], avoid[1] | (column as u64) << (4 * index)];
                longer.append(simd, &list, Extension { avoid, add });
            }
            leaves = longer;
        }
        leaves
    }

    /// Those that fit beside a queen.
    pub(super) fn beside<S: Simd>(&mut self, simd: S, row: &Row, column: usize) -> Leaves<'_> {
        let this = Leaves { diagonals: self.diagonals, paths: self.paths, len: self.len };
        let (list, mut fitting) = this.into_parts();
        let avoid = [row.diagonals[column], 1 << (SET_SHIFT + column)];
        fitting.append(simd, &list, Extension { avoid, add: [0, 0] });
        fitting
    }

    /// Those whose columns, with `columns` taken above them, make a set that the table has.
    #[inline(always)]
    pub(super) fn into_wanted<S: Simd>(
        self,
        simd: S,
        columns: u32,
        first_cells: &[u32],
    ) -> &'a [Leaf] {
        let leaves = self.paths;
        let wanted = self.diagonals;
        for leaf in &mut leaves[..self.len] {
            let first_cell = first_cells[(*leaf >> SET_SHIFT) as usize | columns as usize];
            *leaf = *leaf & u64::from(u32::MAX) | u64::from(first_cell) << SET_SHIFT;
        }
        let unwanted = u64::from(UNWANTED) << SET_SHIFT;
        let leaves = Masks { padded: leaves, len: self.len };
        let len = keep_fitting(simd, leaves, Filter { avoid: unwanted, add: 0 }, wanted);
        bytemuck::cast_slice(&wanted[..len])
    }

    /// The list, padded with placements that fit nothing, and an empty one in the room past it.
    fn into_parts(self) -> (Self, Self) {
        let padded = self.len.next_multiple_of(BLOCK);
        let (diagonals, more_diagonals) = self.diagonals.split_at_mut(padded);
        let (paths, more_paths) = self.paths.split_at_mut(padded);
        diagonals[self.len..].fill(u64::MAX);
        (
            Self { diagonals, paths, len: self.len },
            Self { diagonals: more_diagonals, paths: more_paths, len: 0 },
        )
    }

    #[simd]
    fn append<S: Simd>(&mut self, simd: S, list: &Leaves, Extension { avoid, add }: Extension) {
        let width = S::u64s::LEN;
        let blocks = list.diagonals.chunks_exact(BLOCK).zip(list.paths.chunks_exact(BLOCK));
        let mut len = self.len;
        for (diagonals, paths) in blocks.take(list.len.div_ceil(BLOCK)) {
            let zero = S::u64s::splat(simd, 0);
            let mut packed = [(zero, zero, 0); BLOCK];
            let mut added = 0;
            for (packed, at) in packed[..BLOCK / width].iter_mut().zip((0..).step_by(width)) {
                let diagonals = S::u64s::from_slice(simd, &diagonals[at..at + width]);
                let paths = S::u64s::from_slice(simd, &paths[at..at + width]);
                let fits = (diagonals & avoid[0] | paths & avoid[1]).simd_eq(0);
                *packed =
                    ((diagonals | add[0]).compress(fits), (paths | add[1]).compress(fits), added);
                added += fits.to_bitmask().count_ones() as usize;
            }
            let new_diagonals = &mut self.diagonals[len..len + BLOCK];
            let new_paths = &mut self.paths[len..len + BLOCK];
            for &(diagonals, paths, at) in &packed[..BLOCK / width] {
                diagonals.store_slice(&mut new_diagonals[at..at + width]);
                paths.store_slice(&mut new_paths[at..at + width]);
            }
            len += added;
        }
        self.len = len;
    }
}
