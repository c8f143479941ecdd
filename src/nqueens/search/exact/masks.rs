//! Free squares as a mask for each row and column: for small boards, with at most 32 on a line.
//!
//! Bit k of a line's mask stands for its k-th cell, so a sparse board fits even if it is wider.
//! Placing a queen is a few vector ANDs into the next layer, and lifting her is free.

use fearless_simd::prelude::*;
use fearless_simd::u32x8;

use super::{FILLED, FreeSquares};
use crate::nqueens::search::cover::{Cell, Cover};

/// Beyond this the tables leave the cache, and counts are quicker.
pub(super) const MAX_BYTES: usize = 256 << 10;
const MAX_SIZE: usize = 64;
const LANES: usize = 8;

type Lanes = [u32; LANES];

/// A *layer* has a mask for each row and column, in `width` vectors.
pub(super) struct Masks<'a> {
    cover: &'a Cover,
    width: usize,
    /// For each line, diagonals too: a layer with its squares.
    squares_on: Vec<Lanes>,
    /// For each number of queens: a layer with the free squares.
    free: Vec<Lanes>,
    /// Where the latest of those starts.
    top: usize,
    /// Ranks, without their number of free squares.
    rank: Vec<Lanes>,
}

impl<'a> Masks<'a> {
    pub(super) fn fits(cover: &Cover) -> bool {
        let layers = cover.line_count() + cover.size + 2;
        cover.size <= MAX_SIZE
            && layers * Self::width(cover) * size_of::<Lanes>() <= MAX_BYTES
            && (0..2 * cover.size as u32).all(|line| cover.cells_on(line).len() <= 32)
    }

    fn width(cover: &Cover) -> usize {
        (2 * cover.size).div_ceil(LANES)
    }

    pub(super) fn new(cover: &'a Cover, tie_breaks: impl Iterator<Item = u32>) -> Self {
        let width = Self::width(cover);
        let mut squares_on = vec![[0; LANES]; cover.line_count() * width];
        let mut free = vec![[0; LANES]; (cover.size + 1) * width];
        let mut rank = vec![[FILLED; LANES]; width];
        for (line, tie_break) in tie_breaks.enumerate() {
            rank.as_flattened_mut()[line] = tie_break;
            for (bit, &cell) in cover.cells_on(line as u32).iter().enumerate() {
                free.as_flattened_mut()[line] |= 1 << bit;
                for through in cover.lines[cell as usize] {
                    squares_on[through as usize * width..].as_flattened_mut()[line] |= 1 << bit;
                }
            }
        }
        Self { cover, width, squares_on, free, top: 0, rank }
    }

    #[inline(always)]
    fn toggle_filled(&mut self, queen: Cell) {
        for line in self.cover.crossing(queen) {
            self.rank.as_flattened_mut()[line as usize] ^= FILLED;
        }
    }
}

impl FreeSquares for Masks<'_> {
    #[inline(always)]
    fn tightest(&self, simd: impl Simd) -> (u32, u32) {
        // A rank is repacked to hold its line: `filled | squares (6) | tie-break (18) | line (7)`.
        let mut lines = u32x8::from_slice(simd, &[0, 1, 2, 3, 4, 5, 6, 7]);
        let mut least = u32x8::splat(simd, u32::MAX);
        for (free, rank) in self.free[self.top..].iter().zip(&self.rank) {
            let rank = u32x8::from_slice(simd, rank);
            let squares = u32x8::from_slice(simd, free).count_ones();
            least = least.min(rank & FILLED | squares << 25 | rank << 7 | lines);
            lines += LANES as u32;
        }
        let least = least.reduce_min();
        (least & 127, least >> 25)
    }

    #[inline(always)]
    fn blame(&mut self, line: u32) {
        let rank = &mut self.rank.as_flattened_mut()[line as usize];
        *rank = rank.saturating_sub(1);
    }

    #[inline(always)]
    fn next_free(&self, line: u32, from: u32) -> u32 {
        let free = self.free[self.top..].as_flattened()[line as usize];
        (from + free.rotate_right(from).trailing_zeros()) % 32
    }

    #[inline(always)]
    fn place(&mut self, simd: impl Simd, queen: Cell) {
        let width = self.width;
        let [a, b, c, d] = self.cover.lines[queen as usize];
        let on = |line: u32| &self.squares_on[line as usize * width..][..width];
        let [a, b, c, d] = [on(a), on(b), on(c), on(d)];
        let (before, after) = self.free[self.top..][..2 * width].split_at_mut(width);
        let load = |lanes: &Lanes| u32x8::from_slice(simd, lanes);
        for at in 0..width {
            let attacked = load(&a[at]) | load(&b[at]) | load(&c[at]) | load(&d[at]);
            (load(&before[at]) & !attacked).store_slice(&mut after[at]);
        }
        self.top += width;
        self.toggle_filled(queen);
    }

    #[inline(always)]
    fn lift(&mut self, queen: Cell) {
        self.top -= self.width;
        self.toggle_filled(queen);
    }
}
