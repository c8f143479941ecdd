//! A board with its given and forced queens taken out: what every search starts from.

use fixedbitset::FixedBitSet;

use super::taken::Diagonals;
use crate::checkpoint::{Pacer, Stopped};
use crate::nqueens::{Board, Solution, Square};

/// The rows and columns that still need a queen, and which of their squares are free.
///
/// Memory is linear in n: squares are tested on demand, never listed.
#[derive(Clone)]
pub(crate) struct Reduced<'a> {
    board: &'a Board,
    /// Ascending.
    pub(crate) rows: Vec<u32>,
    /// Ascending.
    pub(crate) columns: Vec<u32>,
    /// The column of each row's fixed queen.
    fixed: Vec<u32>,
    column_taken: FixedBitSet,
    diagonals: Diagonals,
    /// Where each row begins among the board's blocked squares.
    blocked_from: Vec<u32>,
}

/// In place of a column, for a row that has no queen yet.
pub(crate) const OPEN: u32 = u32::MAX;

impl<'a> Reduced<'a> {
    /// The most memory that one takes, for each row of the board.
    pub(crate) const BYTES_PER_ROW: usize = 17;

    /// Takes out the given queens. `None` if they attack each other or stand on blocked squares.
    pub(crate) fn new(board: &'a Board) -> Option<Self> {
        let n = board.n() as usize;
        let mut blocked_from = vec![0; n + 1];
        for square in board.blocked() {
            blocked_from[square.row as usize + 1] += 1;
        }
        for row in 0..n {
            blocked_from[row + 1] += blocked_from[row];
        }
        let mut reduced = Self {
            board,
            rows: (0..board.n()).collect(),
            columns: (0..board.n()).collect(),
            fixed: vec![OPEN; n],
            column_taken: FixedBitSet::with_capacity(n),
            diagonals: Diagonals::none(board.n()),
            blocked_from,
        };
        for &queen in board.queens() {
            reduced.is_free(queen).then(|| reduced.fix(queen))?;
        }
        reduced.drop_filled_lines();
        Some(reduced)
    }

    /// Takes out the given queens and then the forced ones. `None` if that proves it impossible.
    pub(crate) fn tight(board: &'a Board, pacer: &mut Pacer) -> Result<Option<Self>, Stopped> {
        let Some(mut reduced) = Self::new(board) else { return Ok(None) };
        Ok(reduced.fix_forced_queens(pacer)?.then_some(reduced))
    }

    /// Takes out more queens too. They must be on free squares, and not attack each other.
    pub(crate) fn with(&self, queens: impl IntoIterator<Item = Square>) -> Self {
        let mut reduced = self.clone();
        queens.into_iter().for_each(|queen| reduced.fix(queen));
        reduced.drop_filled_lines();
        reduced
    }

    pub(crate) fn n(&self) -> u32 {
        self.board.n()
    }

    /// Whether no fixed queen attacks the square, and it is not blocked.
    #[inline]
    pub(crate) fn is_free(&self, square: Square) -> bool {
        let attacked = (self.fixed[square.row as usize] != OPEN)
            | self.column_taken[square.column as usize]
            | self.diagonals.cross(square);
        !attacked && !self.is_blocked(square)
    }

    #[inline]
    pub(crate) fn is_blocked(&self, square: Square) -> bool {
        let row = square.row as usize;
        let blocked = self.blocked_from[row] as usize..self.blocked_from[row + 1] as usize;
        self.board.blocked()[blocked].binary_search(&square).is_ok()
    }

    /// Those of the fixed queens.
    pub(crate) fn diagonals(&self) -> &Diagonals {
        &self.diagonals
    }

    /// The free squares of a row, from left to right.
    pub(crate) fn free_in_row(&self, row: u32) -> impl Iterator<Item = Square> {
        let squares = self.columns.iter().map(move |&column| Square::new(row, column));
        squares.filter(|&square| self.is_free(square))
    }

    /// The free columns of a row as a mask, on a board of size 32 at most.
    pub(crate) fn free_mask(&self, row: u32) -> u32 {
        self.free_in_row(row).fold(0, |mask, square| mask | 1 << square.column)
    }

    /// The same for every row, with 0 for one that has its queen.
    pub(crate) fn free_masks(&self) -> Vec<u32> {
        (0..self.n()).map(|row| self.free_mask(row)).collect()
    }

    /// The fixed queens together with one in each open row.
    pub(crate) fn solution(&self, queens: impl IntoIterator<Item = Square>) -> Solution {
        let mut solution = self.fixed.clone();
        for queen in queens {
            solution[queen.row as usize] = queen.column;
        }
        solution
    }

    /// Fixes a queen wherever a row or column has one free square. False if one has none.
    pub(crate) fn fix_forced_queens(&mut self, pacer: &mut Pacer) -> Result<bool, Stopped> {
        loop {
            let open = self.rows.len();
            for (line, is_row) in (0..open).flat_map(|line| [(line, true), (line, false)]) {
                let filled = if is_row {
                    self.fixed[self.rows[line] as usize] != OPEN
                } else {
                    self.column_taken[self.columns[line] as usize]
                };
                if filled {
                    continue;
                }
                match self.two_free_squares(line, is_row, pacer)? {
                    [None, _] => return Ok(false),
                    [Some(only), None] => self.fix(only),
                    _ => {}
                }
            }
            self.drop_filled_lines();
            if self.rows.len() == open {
                return Ok(true);
            }
        }
    }

    fn two_free_squares(
        &self,
        line: usize,
        is_row: bool,
        pacer: &mut Pacer,
    ) -> Result<[Option<Square>; 2], Stopped> {
        // Attacked squares can come in long runs. A prime stride above the largest size hops out
        // of them, and still visits every square.
        let open = self.rows.len();
        let stride = 2_654_435_761 % open;
        let mut across = line;
        let mut first = None;
        for _ in 0..open {
            pacer.spend(5)?;
            across += stride;
            across -= if across >= open { open } else { 0 };
            let (row, column) = if is_row { (line, across) } else { (across, line) };
            let square = Square::new(self.rows[row], self.columns[column]);
            if self.is_free(square) && *first.get_or_insert(square) != square {
                return Ok([first, Some(square)]);
            }
        }
        Ok([first, None])
    }

    fn fix(&mut self, queen: Square) {
        self.fixed[queen.row as usize] = queen.column;
        self.column_taken.insert(queen.column as usize);
        self.diagonals.toggle(queen);
    }

    fn drop_filled_lines(&mut self) {
        self.rows.retain(|&row| self.fixed[row as usize] == OPEN);
        self.columns.retain(|&column| !self.column_taken[column as usize]);
    }
}
