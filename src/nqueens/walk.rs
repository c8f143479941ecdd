//! A search that meets solutions in lexicographic order.
//!
//! The plain idea: backtrack row by row, lowest column first. The path of columns is the whole
//! state of that search, so it makes the cursor, and no page repeats another's work.
//!
//! On a big board this order can wander for hours below a doomed start. So while many rows remain,
//! a short exact search, which chooses its own order, is asked first whether the branch is dead.

use super::cover::{Cell, Cover};
use super::crowding::is_overcrowded_by;
use super::exact::{ExactSearch, Progress};
use super::reduced::Reduced;
use super::taken::Taken;
use super::{Cursor, Solution, Square};
use crate::bits::lowest;
use crate::checkpoint::{Pacer, Stopped};
use crate::random;

/// With this few rows left, plain backtracking is quicker than asking.
const PLAIN_ROWS: usize = 14;
/// A branch that this many queens do not decide is tested for overcrowding, for about as long.
const GLANCE_BUDGET: u64 = 5000;
const RELAXATION_NANOSECONDS: u64 = 100_000;
/// A branch that this many more queens do not decide is simply entered.
const LOOKAHEAD_BUDGET: u64 = 300_000;

/// A row's state on the path.
#[derive(Clone, Copy, Default)]
struct Step {
    column: u32,
    untried: u32,
    /// By the queens above.
    taken: Taken,
}

pub(super) struct Walk<'a> {
    reduced: &'a Reduced<'a>,
    cover: &'a Cover,
    lookahead: ExactSearch<'a>,
    /// For each open row.
    free: Vec<u32>,
    /// The rows that have a queen.
    path: Vec<Step>,
    /// The row below them.
    current: Step,
}

impl<'a> Walk<'a> {
    pub(super) fn resume(reduced: &'a Reduced<'a>, cover: &'a Cover, cursor: &Cursor) -> Self {
        let mut free: Vec<u32> = reduced.rows.iter().map(|&row| reduced.free_mask(row)).collect();
        if cursor.unique_only && reduced.rows[0] == 0 {
            // Further right, the mirror image is smaller.
            free[0] &= lowest(reduced.n().div_ceil(2) as usize);
        }
        let current = Step { untried: free[0], ..Step::default() };
        let lookahead = ExactSearch::new(cover, random::seeded(0));
        let mut walk = Self { reduced, cover, lookahead, free, path: Vec::new(), current };
        for (depth, &column) in cursor.path.iter().enumerate() {
            walk.current.untried &= !lowest(column.into());
            let is_last = depth + 1 == cursor.path.len().min(walk.free.len());
            if is_last || walk.current.untried >> column & 1 == 0 {
                break;
            }
            walk.descend(column.into());
        }
        walk
    }

    /// The next square to try, after backtracking as far as needed.
    pub(super) fn next_column(&mut self) -> Option<u32> {
        while self.current.untried == 0 {
            self.current = self.path.pop()?;
        }
        Some(self.current.untried.trailing_zeros())
    }

    pub(super) fn solution_with(&self, column: u32) -> Option<Solution> {
        let is_last_row = self.path.len() + 1 == self.free.len();
        is_last_row.then(|| {
            let last = Square::new(self.reduced.rows[self.path.len()], column);
            self.reduced.solution(self.queens().chain([last]))
        })
    }

    /// Takes the step even if it is then stopped, so that every page gets somewhere.
    pub(super) fn enter(
        &mut self,
        column: u32,
        may_look_ahead: bool,
        pacer: &mut Pacer,
    ) -> Result<(), Stopped> {
        let rows_below = self.free.len() - self.path.len() - 1;
        if rows_below == 0 {
            self.current.untried ^= 1 << column;
            return pacer.spend(200);
        }
        self.descend(column);
        if may_look_ahead
            && rows_below > PLAIN_ROWS
            && self.current.untried != 0
            && self.is_dead(pacer)?
        {
            self.leave_branch();
        }
        pacer.spend(10)
    }

    /// Skips all that is below the queens on the path.
    pub(super) fn leave_branch(&mut self) {
        self.current.untried = 0;
    }

    /// Whether the path is proved to lead to no solution.
    fn is_dead(&mut self, pacer: &mut Pacer) -> Result<bool, Stopped> {
        let cell = |queen| self.cover.squares().partition_point(|&square| square < queen) as Cell;
        let cells: Vec<Cell> = self.queens().map(cell).collect();
        self.lookahead.restart(&cells);
        let mut progress = self.lookahead.run(GLANCE_BUDGET, pacer)?;
        if progress == Progress::OutOfBudget {
            if is_overcrowded_by(self.reduced, self.queens(), RELAXATION_NANOSECONDS, pacer)? {
                return Ok(true);
            }
            progress = self.lookahead.run(LOOKAHEAD_BUDGET, pacer)?;
        }
        Ok(progress == Progress::Impossible)
    }

    fn descend(&mut self, column: u32) {
        let (n, rows, depth) = (self.reduced.n(), &self.reduced.rows, self.path.len());
        let (above, queen) = (self.current, Square::new(rows[depth], column));
        self.path.push(Step { column, untried: above.untried ^ 1 << column, ..above });

        let taken = above.taken.with(queen, n);
        let untried = self.free[depth + 1] & taken.safe_in(rows[depth + 1], n);
        self.current = Step { column: 0, untried, taken };
    }

    pub(super) fn queens(&self) -> impl Iterator<Item = Square> {
        self.reduced.rows.iter().zip(&self.path).map(|(&row, step)| Square::new(row, step.column))
    }
}
