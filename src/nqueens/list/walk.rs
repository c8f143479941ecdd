//! A search that meets solutions in lexicographic order.
//!
//! The plain idea: backtrack row by row, lowest column first. The path of columns is the whole
//! state of that search, so it makes the cursor, and no page repeats another's work.
//!
//! On a big board this order can wander for hours below a doomed start. So while many rows remain,
//! a short exact search, which chooses its own order, is asked first whether the branch is dead.

use crate::bits::lowest;
use crate::checkpoint::{Pacer, Stopped};
use crate::nqueens::Square;
use crate::nqueens::search::{
    Cover, ExactSearch, Progress, Reduced, Relaxation, Taken, has_shortage,
};
use crate::random;

/// With this few rows left, plain backtracking is quicker than asking.
const PLAIN_ROWS: usize = 14;
/// A branch that this many queens do not decide is tested for a shortage, for about as long.
const FIRST_BUDGET: u64 = 5000;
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
    pub(super) reduced: Reduced<'a>,
    /// For each open row.
    free: Vec<u32>,
    /// The rows that have a queen.
    path: Vec<Step>,
    /// The row below them.
    current: Step,
}

impl<'a> Walk<'a> {
    /// Starts at the first branch that does not come before `path`, which leaves the last row open.
    pub(super) fn resume(reduced: Reduced<'a>, unique_only: bool, path: &[u8]) -> Self {
        let free: Vec<u32> = reduced.rows.iter().map(|&row| reduced.free_mask(row)).collect();
        let mut untried = free.first().copied().unwrap_or(0);
        if unique_only {
            // Further right, the mirror image is smaller.
            untried &= lowest(reduced.n().div_ceil(2) as usize);
        }
        let current = Step { untried, ..Step::default() };
        let mut walk = Self { reduced, free, path: Vec::new(), current };
        for (depth, &column) in path.iter().enumerate() {
            walk.current.untried &= !lowest(column.into());
            if depth + 1 == path.len() || walk.current.untried >> column & 1 == 0 {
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

    /// Takes the step even if it is then stopped, so that every page gets somewhere.
    pub(super) fn enter(
        &mut self,
        column: u32,
        may_look_ahead: bool,
        pacer: &mut Pacer,
    ) -> Result<(), Stopped> {
        self.descend(column);
        let rows_below = self.free.len() - self.path.len();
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
    fn is_dead(&self, pacer: &mut Pacer) -> Result<bool, Stopped> {
        let cover = Cover::of_small(&self.reduced.with(self.queens()), pacer)?;
        let mut search = ExactSearch::new(&cover, random::seeded(0));
        let mut progress = search.run(FIRST_BUDGET, pacer)?;
        if progress == Progress::OutOfBudget {
            if has_shortage(&cover, pacer)?
                || Relaxation::new(&cover).refutes(RELAXATION_NANOSECONDS, pacer)?
            {
                return Ok(true);
            }
            progress = search.run(LOOKAHEAD_BUDGET, pacer)?;
        }
        Ok(progress == Progress::Impossible)
    }

    fn descend(&mut self, column: u32) {
        let n = self.reduced.n();
        let rows = &self.reduced.rows;
        let depth = self.path.len();
        let above = self.current;
        let queen = Square::new(rows[depth], column);
        self.path.push(Step { column, untried: above.untried ^ 1 << column, ..above });

        let taken = above.taken.with(queen, n);
        let untried = self.free[depth + 1] & taken.safe_in(rows[depth + 1], n);
        self.current = Step { column: 0, untried, taken };
    }

    pub(super) fn queens(&self) -> impl ExactSizeIterator<Item = Square> {
        self.reduced.rows.iter().zip(&self.path).map(|(&row, step)| Square::new(row, step.column))
    }
}
