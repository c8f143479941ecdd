//! Free squares as a flag for each cell and a count for each line.
//!
//! A queen costs only as much as the squares that she attacks, so this suits any size.

use fearless_simd::Simd;

use super::{FILLED, FreeSquares, ONE_SQUARE};
use crate::nqueens::search::cover::{Cell, Cover};

pub(super) struct Counts<'a> {
    cover: &'a Cover,
    rank: Vec<u32>,
    is_free: Vec<bool>,
    /// The cells that the queens attack, in the order that they were lost.
    lost: Vec<Cell>,
    lost_len: usize,
    /// `lost_len` before each queen.
    marks: Vec<usize>,
}

impl<'a> Counts<'a> {
    pub(super) fn new(cover: &'a Cover, tie_breaks: impl Iterator<Item = u32>) -> Self {
        let rank = |(line, tie_break)| cover.cells_on(line).len() as u32 * ONE_SQUARE + tie_break;
        Self {
            cover,
            rank: (0..).zip(tie_breaks).map(rank).collect(),
            is_free: vec![true; cover.lines.len()],
            lost: vec![0; cover.lines.len() + 1],
            lost_len: 0,
            marks: Vec::new(),
        }
    }

    #[inline(always)]
    fn toggle_filled(&mut self, queen: Cell) {
        for line in self.cover.crossing(queen) {
            self.rank[line as usize] ^= FILLED;
        }
    }
}

impl FreeSquares for Counts<'_> {
    /// The compiler vectorises both scans, for whichever instruction set it is given.
    #[inline(always)]
    fn tightest(&self, _: impl Simd) -> (u32, u32) {
        let least = self.rank.iter().fold(FILLED, |least, &rank| least.min(rank));
        let lines =
            (0..).zip(&self.rank).map(|(line, &rank)| if rank == least { line } else { u32::MAX });
        (lines.fold(u32::MAX, u32::min), least / ONE_SQUARE)
    }

    #[inline(always)]
    fn blame(&mut self, line: u32) {
        self.rank[line as usize] = self.rank[line as usize].saturating_sub(1);
    }

    #[inline(always)]
    fn next_free(&self, line: u32, from: u32) -> u32 {
        let cells = self.cover.cells_on(line);
        let mut places = (from..cells.len() as u32).chain(0..from);
        places.find(|&place| self.is_free[cells[place as usize] as usize]).expect("a free square")
    }

    #[inline(always)]
    fn place(&mut self, _: impl Simd, queen: Cell) {
        let before = self.lost_len;
        let mut len = self.lost_len;
        for line in self.cover.lines[queen as usize] {
            for &cell in self.cover.cells_on(line) {
                // Always written and only sometimes kept, since a branch here is unpredictable.
                self.lost[len] = cell;
                len += usize::from(std::mem::take(&mut self.is_free[cell as usize]));
            }
        }
        for &cell in &self.lost[before..len] {
            for line in self.cover.crossing(cell) {
                self.rank[line as usize] -= ONE_SQUARE;
            }
        }
        self.lost_len = len;
        self.marks.push(before);
        self.toggle_filled(queen);
    }

    #[inline(always)]
    fn lift(&mut self, queen: Cell) {
        let before = self.marks.pop().expect("a queen to lift");
        for &cell in &self.lost[before..self.lost_len] {
            self.is_free[cell as usize] = true;
            for line in self.cover.crossing(cell) {
                self.rank[line as usize] += ONE_SQUARE;
            }
        }
        self.lost_len = before;
        self.toggle_filled(queen);
    }
}
