//! For any two queens in a pair of leaf rows, the listed placements that fit beside both.
//!
//! A leaf has up to five rows, so the placements that fit it are the AND of two or three bitsets.

use fearless_simd::prelude::*;

use super::grid::{MAX_LEAF_ROWS, MAX_LINES, Row, SPARE_BIT};
use super::leaves::Leaf;
use super::transpose::Plane;
use crate::bits::ones;

const MAX_PAIRS: usize = MAX_LEAF_ROWS.div_ceil(2);
const SQUARES: usize = 2 * MAX_PAIRS * MAX_LINES;
const ENTRIES: usize = MAX_LINES * MAX_LINES;

/// For a row past the last, which every placement leaves free.
const NO_DIAGONALS: [[u8; 2]; MAX_LINES] = [[SPARE_BIT as u8; 2]; MAX_LINES];

/// The longest bitset. With more, those in use would not stay in the first-level cache.
pub(super) const MAX_WORDS: usize = 32;
pub(super) const BUFFER_WORDS: usize = (SQUARES + MAX_PAIRS * ENTRIES) * MAX_WORDS;

pub(super) struct Bitsets<'a> {
    /// For each square of the leaf rows, the placements that leave it free.
    squares: &'a mut [u64],
    pairs: &'a mut [u64],
    /// The columns that each leaf row can take. A row past the last has only column 0.
    safe: [u32; 2 * MAX_PAIRS],
    rows: &'a [&'a Row],
}

impl<'a> Bitsets<'a> {
    pub(super) fn new(rows: &'a [&'a Row], buffer: &'a mut [u64]) -> Self {
        let (squares, pairs) = buffer.split_at_mut(SQUARES * MAX_WORDS);
        Self { squares, pairs, safe: [1; 2 * MAX_PAIRS], rows }
    }

    /// How many bitsets a leaf needs: 2 or 3.
    pub(super) fn per_leaf(&self) -> usize {
        self.rows.len().div_ceil(2).max(2)
    }

    /// Leaves out the squares that the queens above the leaves rule out.
    pub(super) fn restrict(&mut self, columns: u32, attacked: u64) {
        for (safe, row) in self.safe.iter_mut().zip(self.rows) {
            *safe = row.safe(columns, attacked);
        }
    }

    /// Takes in plane `index` of the next bitsets.
    #[inline(always)]
    pub(super) fn add_plane<S: Simd>(&mut self, index: usize, plane: &Plane<S>) {
        let words = S::u64s::LEN;
        let squares = &mut self.squares[index * words * SQUARES..][..words * SQUARES];
        let present = !plane[SPARE_BIT];
        for (row, &safe) in self.safe.iter().enumerate() {
            let bits = self.rows.get(row).map_or(&NO_DIAGONALS, |row| &row.diagonal_bits);
            for column in ones(safe).map(|column| column % MAX_LINES) {
                let square = row * MAX_LINES + column;
                let [one, other] = bits[column].map(|bit| plane[usize::from(bit % 64)]);
                (present & !(one | other)).store_slice(&mut squares[square * words..][..words]);
            }
        }
    }

    /// Makes the bitsets of `PAIRS` pairs of rows, from the first `PLANES` planes.
    #[inline(always)]
    pub(super) fn pair_up<S: Simd, const PLANES: usize, const PAIRS: usize>(
        &mut self,
        simd: S,
    ) -> Paired<'_, PLANES, PAIRS> {
        let words = S::u64s::LEN;
        let squares = &self.squares[..PLANES * words * SQUARES];
        let pairs = &mut self.pairs[..PAIRS * ENTRIES * PLANES * words];
        for pair in 0..PAIRS {
            for high in ones(self.safe[2 * pair + 1]).map(|column| column % MAX_LINES) {
                let square = |row: usize, column: usize, plane: usize| {
                    &squares[(plane * SQUARES + row * MAX_LINES + column) * words..][..words]
                };
                let mut second = [S::u64s::splat(simd, 0); PLANES];
                for (plane, second) in second.iter_mut().enumerate() {
                    *second = S::u64s::from_slice(simd, square(2 * pair + 1, high, plane));
                }
                for low in ones(self.safe[2 * pair]).map(|column| column % MAX_LINES) {
                    let entry = pair * ENTRIES + high * MAX_LINES + low;
                    for (plane, &second) in second.iter().enumerate() {
                        let both = S::u64s::from_slice(simd, square(2 * pair, low, plane)) & second;
                        both.store_slice(&mut pairs[(entry * PLANES + plane) * words..][..words]);
                    }
                }
            }
        }
        Paired(pairs)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Paired<'a, const PLANES: usize, const PAIRS: usize>(&'a [u64]);

impl<const PLANES: usize, const PAIRS: usize> Paired<'_, PLANES, PAIRS> {
    /// The placements of one plane that fit beside a leaf.
    #[inline(always)]
    pub(super) fn fitting<S: Simd>(self, simd: S, leaf: Leaf, plane: usize) -> S::u64s {
        let words = S::u64s::LEN;
        let mut fitting = S::u64s::splat(simd, u64::MAX);
        for pair in 0..PAIRS {
            let at = ((pair * ENTRIES + leaf.columns(pair)) * PLANES + plane) * words;
            fitting &= S::u64s::from_slice(simd, &self.0[at..at + words]);
        }
        fitting
    }
}
