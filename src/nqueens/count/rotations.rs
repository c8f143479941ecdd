//! Solutions of the empty board that a rotation leaves unchanged, for the unique count.
//!
//! A half turn fixes a solution when each queen in the top half has a partner opposite it, so
//! this backtracks over the top half only, placing pairs. The few solutions that a quarter turn
//! fixes are among those, and are recognised at the leaves.
//!
//! The mirror halves the work. The first rows' columns, read as digits, number the pieces that a
//! plan shares out among its tasks.

use super::Tally;
use crate::bits::{lowest, ones};
use crate::checkpoint::{Pacer, Stopped};
use crate::nqueens::Square;
use crate::nqueens::search::Taken;

#[derive(Clone, Debug)]
pub(super) struct Rotations {
    n: usize,
    /// How many rows a piece's number fixes.
    digits: usize,
}

impl Rotations {
    /// Cuts the search into at most `max_pieces`.
    pub(super) fn new(n: usize, max_pieces: u64) -> Self {
        Self { n, digits: (max_pieces.ilog(n.max(2) as u64) as usize).min(n / 2) }
    }

    pub(super) fn in_one_piece(&self) -> Self {
        Self::new(self.n, 1)
    }

    /// A piece beyond the last is empty.
    pub(super) fn count(&self, piece: u64, pacer: &mut Pacer) -> Result<Tally, Stopped> {
        let n = self.n;
        let mut tally = Tally::default();
        let mut allowed = [lowest(n); 16];
        let mut rest = piece;
        for row in &mut allowed[..self.digits] {
            *row = 1 << (rest % n as u64);
            rest /= n as u64;
        }
        if rest == 0 {
            allowed[0] &= lowest(n / 2);
            // A pair on a long diagonal, or in the middle column, would attack each other.
            let middle = if n % 2 == 1 { 1 << (n / 2) } else { 0 };
            for (row, allowed) in allowed[..n / 2].iter_mut().enumerate() {
                *allowed &= !(1 << row | 1 << (n - 1 - row) | middle);
            }
            self.place(0, Taken::default(), &allowed, &mut [n / 2; 32], &mut tally, pacer)?;
        }
        Ok(tally)
    }

    /// The tally of [`Self::count`], straight from the rules.
    pub(super) fn recount(&self, piece: u64) -> Tally {
        let n = self.n as u64;
        let mut tally = Tally::default();
        if piece < n.pow(self.digits as u32) {
            let digit = |row| (piece / n.pow(row) % n) as usize;
            let first_columns: Vec<_> = (0..self.digits as u32).map(digit).collect();
            let mut queens = Vec::from_iter((self.n % 2 == 1).then_some((self.n / 2, self.n / 2)));
            self.place_plainly(&first_columns, &mut queens, &mut tally);
        }
        tally
    }

    fn place_plainly(
        &self,
        first_columns: &[usize],
        queens: &mut Vec<(usize, usize)>,
        tally: &mut Tally,
    ) {
        let row = queens.len() / 2;
        let last = self.n - 1;
        if queens.len() == self.n {
            let with_mirror = if self.n == 1 { 1 } else { 2 };
            let is_fixed =
                queens.iter().all(|&(row, column)| queens.contains(&(column, last - row)));
            tally.half_turn += with_mirror;
            tally.quarter_turn += with_mirror * u128::from(is_fixed);
            return;
        }
        let attacks = |a: (usize, usize), b: (usize, usize)| {
            a.1 == b.1 || a.0.abs_diff(b.0) == a.1.abs_diff(b.1)
        };
        for column in 0..if row == 0 { self.n / 2 } else { self.n } {
            let queen = (row, column);
            let partner = (last - row, last - column);
            // The others come in pairs, so whatever attacks the partner has a partner that attacks the queen.
            if first_columns.get(row).is_none_or(|&fixed| fixed == column)
                && !queens.iter().chain([&partner]).any(|&other| attacks(queen, other))
            {
                queens.extend([queen, partner]);
                self.place_plainly(first_columns, queens, tally);
                queens.truncate(queens.len() - 2);
            }
        }
    }

    fn place(
        &self,
        row: usize,
        taken: Taken,
        allowed: &[u32; 16],
        solution: &mut [usize; 32],
        tally: &mut Tally,
        pacer: &mut Pacer,
    ) -> Result<(), Stopped> {
        let last = self.n - 1;
        if row == self.n / 2 {
            let with_mirror = if self.n == 1 { 1 } else { 2 };
            tally.half_turn += with_mirror;
            if (0..self.n).all(|row| solution[solution[row]] == last - row) {
                tally.quarter_turn += with_mirror;
            }
            return Ok(());
        }
        pacer.spend(10)?;
        let n = self.n as u32;
        for column in ones(allowed[row] & taken.safe_in(row as u32, n)) {
            solution[row] = column;
            solution[last - row] = last - column;
            let queen = |row: usize| Square::new(row as u32, solution[row] as u32);
            let taken = taken.with(queen(row), n).with(queen(last - row), n);
            self.place(row + 1, taken, allowed, solution, tally, pacer)?;
        }
        Ok(())
    }
}
