//! Exact search: it finds a solution, or proves that there is none.
//!
//! The plain idea: take a line that needs a queen, try each of its free squares, and backtrack.
//!
//! - It always takes the row *or column* with the fewest free squares, so forced queens come at
//!   once and dead ends show early. Of equals, it takes the one that has been a dead end most often.
//! - It keeps its own stack. No board overflows the thread's, and a search can pause and resume.

use fearless_simd::{Level, Simd, dispatch};
use rand::RngExt;

use super::cover::{Cell, Cover};
use crate::checkpoint::{Pacer, Stopped};
use crate::nqueens::Square;
use crate::random::Random;

/// A line's *rank* packs three fields, so that the least is the line to branch on:
/// `filled (1 bit) | free squares (13 bits) | tie-break (18 bits)`.
const FILLED: u32 = 1 << 31;
const ONE_SQUARE: u32 = 1 << 18;
pub(super) const MAX_SIZE: usize = (FILLED / ONE_SQUARE) as usize - 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::nqueens) enum Progress {
    Solved,
    Impossible,
    OutOfBudget,
}

/// A line being branched on.
struct Choice {
    line: u32,
    /// Where its next square to try is. The first is random, and the rest follow in a circle.
    next: u32,
    untried: u32,
}

pub(in crate::nqueens) struct Search<'a> {
    cover: &'a Cover,
    random: Random,
    rank: Vec<u32>,
    is_free: Vec<bool>,
    /// The cells that the queens attack, in the order that they were lost.
    lost: Vec<Cell>,
    lost_len: usize,
    /// Each queen, with `lost_len` before it.
    queens: Vec<(Cell, usize)>,
    choices: Vec<Choice>,
}

impl<'a> Search<'a> {
    pub(in crate::nqueens) fn new(cover: &'a Cover, mut random: Random) -> Self {
        let rank = |line| {
            let squares = cover.cells_on(line).len() as u32;
            (squares + 1) * ONE_SQUARE - random.random_range(1..8)
        };
        Self {
            cover,
            rank: (0..2 * cover.size as u32).map(rank).collect(),
            random,
            is_free: vec![true; cover.lines.len()],
            lost: vec![0; cover.lines.len() + 1],
            lost_len: 0,
            queens: Vec::new(),
            choices: Vec::new(),
        }
    }

    /// Starts afresh, with queens on these cells. They must not attack each other.
    pub(in crate::nqueens) fn restart(&mut self, given: &[Cell]) {
        let kept =
            given.iter().zip(&self.queens).take_while(|(cell, queen)| **cell == queen.0).count();
        self.choices.clear();
        while self.queens.len() > kept {
            self.lift();
        }
        given[kept..].iter().for_each(|&cell| self.place(cell));
    }

    /// The queens placed so far: all of them, once it is solved.
    pub(in crate::nqueens) fn queens(&self) -> impl Iterator<Item = Square> {
        self.queens.iter().map(|&(cell, _)| self.cover.squares()[cell as usize])
    }

    /// Goes on for at most `budget` queens.
    pub(in crate::nqueens) fn run(
        &mut self,
        budget: u64,
        pacer: &mut Pacer,
    ) -> Result<Progress, Stopped> {
        dispatch!(Level::new(), simd => self.run_with(simd, budget, pacer))
    }

    /// The compiler vectorises the scans of `rank`, for whichever instruction set it is given.
    #[inline(always)]
    fn run_with(
        &mut self,
        _: impl Simd,
        budget: u64,
        pacer: &mut Pacer,
    ) -> Result<Progress, Stopped> {
        for _ in 0..budget {
            pacer.spend(50 + 4 * self.cover.size)?;
            let least = self.rank.iter().fold(FILLED, |least, &rank| least.min(rank));
            if least == FILLED {
                return Ok(Progress::Solved);
            }
            let lines = (0..).zip(&self.rank);
            let line =
                lines.fold(0, |last, (line, &rank)| last.max(if rank == least { line } else { 0 }));
            if least < ONE_SQUARE {
                self.rank[line as usize] = least.saturating_sub(1);
            }
            let squares = self.cover.cells_on(line).len() as u32;
            let next = self.random.random_range(0..squares.max(1));
            self.choices.push(Choice { line, next, untried: least / ONE_SQUARE });
            if !self.advance() {
                return Ok(Progress::Impossible);
            }
        }
        Ok(Progress::OutOfBudget)
    }

    /// Places the next untried queen, backtracking as far as needed. False if there is none.
    #[inline(always)]
    fn advance(&mut self) -> bool {
        while let Some(choice) = self.choices.last_mut() {
            if choice.untried > 0 {
                let cells = self.cover.cells_on(choice.line);
                let cell = loop {
                    let cell = cells[choice.next as usize];
                    choice.next =
                        if choice.next as usize + 1 < cells.len() { choice.next + 1 } else { 0 };
                    if self.is_free[cell as usize] {
                        break cell;
                    }
                };
                choice.untried -= 1;
                self.place(cell);
                return true;
            }
            self.choices.pop();
            if !self.choices.is_empty() {
                self.lift();
            }
        }
        false
    }

    #[inline(always)]
    fn place(&mut self, queen: Cell) {
        let lines = self.cover.lines[queen as usize];
        let (before, mut len) = (self.lost_len, self.lost_len);
        for line in lines {
            for &cell in self.cover.cells_on(line) {
                // Always written and only sometimes kept, since a branch here is unpredictable.
                self.lost[len] = cell;
                len += usize::from(std::mem::take(&mut self.is_free[cell as usize]));
            }
        }
        for &cell in &self.lost[before..len] {
            let [row, column, ..] = self.cover.lines[cell as usize];
            self.rank[row as usize] -= ONE_SQUARE;
            self.rank[column as usize] -= ONE_SQUARE;
        }
        self.lost_len = len;
        self.queens.push((queen, before));
        self.toggle_filled(queen);
    }

    #[inline(always)]
    fn lift(&mut self) {
        let (queen, before) = self.queens.pop().expect("a queen to lift");
        for &cell in &self.lost[before..self.lost_len] {
            let [row, column, ..] = self.cover.lines[cell as usize];
            self.is_free[cell as usize] = true;
            self.rank[row as usize] += ONE_SQUARE;
            self.rank[column as usize] += ONE_SQUARE;
        }
        self.lost_len = before;
        self.toggle_filled(queen);
    }

    #[inline(always)]
    fn toggle_filled(&mut self, queen: Cell) {
        for line in &self.cover.lines[queen as usize][..2] {
            self.rank[*line as usize] ^= FILLED;
        }
    }
}
