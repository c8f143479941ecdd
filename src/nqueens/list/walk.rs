//! A search of a board's upper rows, which meets its branches in lexicographic order.
//!
//! The plain idea: backtrack row by row, lowest column first. The path of columns is the whole
//! state of that search, so it makes the cursor, and no page repeats another's work.
//!
//! On a big board this order can wander for hours below a doomed start. So while many rows remain,
//! a short exact search, which chooses its own order, is asked first whether the branch is dead.

use crate::bits::lowest;
use crate::checkpoint::{Pacer, Stopped, Unlimited};
use crate::nqueens::backtrack::{self, Node, Path, Row};
use crate::nqueens::search::{Cover, ExactSearch, Progress, Reduced, Relaxation, has_shortage};
use crate::nqueens::{SmallBoard, Square};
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
    node: Node,
}

/// A queen in each of the upper rows.
pub(super) struct Branch {
    pub(super) columns: [u8; 32],
    pub(super) node: Node,
}

pub(super) struct Walk<'a> {
    pub(super) reduced: Reduced<'a>,
    /// The open rows, of which it fills the first `upper`.
    pub(super) rows: Vec<Row>,
    pub(super) upper: usize,
    /// The rows that have a queen.
    path: Vec<Step>,
    /// The row below them.
    current: Step,
}

impl<'a> Walk<'a> {
    /// Starts at the first branch that does not come wholly before `start`, which has columns for
    /// the first open rows. `None` if the board plainly has no solution.
    pub(super) fn resume(board: &'a SmallBoard, unique_only: bool, start: &[u8]) -> Option<Self> {
        // Setting up is quick, and unstoppable so that it cannot use up a short page's time.
        let pacer = &mut Pacer::new(&Unlimited);
        let reduced = Reduced::tight(board, pacer).ok()??;
        if has_shortage(&Cover::of_small(&reduced, pacer).ok()?, pacer).ok()? {
            return None;
        }
        let rows = backtrack::open_rows(&reduced.free_masks());
        // A board with no open row still has one branch.
        let mut untried = rows.first().map_or(1, |row| row.free);
        if unique_only {
            // Further right, the mirror image is smaller.
            untried &= lowest(board.n().div_ceil(2) as usize);
        }
        // A small board gets a row or two as well, so that a short page does not search all of it.
        let upper = rows.len().saturating_sub(Path::NUMBER_ROWS).max(rows.len() / 6);
        let current = Step { untried, ..Step::default() };
        let mut walk = Self { reduced, rows, upper, path: Vec::new(), current };
        let start = &start[..start.len().min(upper)];
        for (depth, &column) in start.iter().enumerate() {
            walk.current.untried &= !lowest(column.into());
            if depth + 1 == start.len() || walk.current.untried >> column & 1 == 0 {
                break;
            }
            walk.descend(column.into());
        }
        Some(walk)
    }

    /// The branch that it has come down to, if any. It must be asked at the start, and after each step.
    pub(super) fn take_branch(&mut self) -> Option<Branch> {
        if self.path.len() < self.upper || std::mem::take(&mut self.current.untried) == 0 {
            return None;
        }
        let mut columns = [0; 32];
        for (column, step) in columns.iter_mut().zip(&self.path) {
            *column = step.column as u8;
        }
        Some(Branch { columns, node: self.current.node })
    }

    /// Places one more queen, after backtracking as far as needed. False at the end.
    ///
    /// It takes the step even if it is then stopped, so that every page gets somewhere.
    pub(super) fn step(
        &mut self,
        may_look_ahead: bool,
        pacer: &mut Pacer,
    ) -> Result<bool, Stopped> {
        let Some(column) = self.next_column() else { return Ok(false) };
        let looks_ahead = may_look_ahead && self.will_look_ahead();
        self.descend(column);
        if looks_ahead && self.current.untried != 0 && self.is_dead(pacer)? {
            self.current.untried = 0;
        }
        Ok(true)
    }

    /// Whether the next step asks if its branch is dead, which can take milliseconds.
    pub(super) fn will_look_ahead(&mut self) -> bool {
        self.next_column().is_some() && self.rows.len() - self.path.len() - 1 > PLAIN_ROWS
    }

    /// The columns that the path will have after the next step. `None` at the end.
    pub(super) fn next_path(&mut self) -> Option<Vec<u8>> {
        let next = self.next_column()?;
        let columns = self.path.iter().map(|step| step.column).chain([next]);
        Some(columns.map(|column| column as u8).collect())
    }

    /// The next square to try, after backtracking as far as needed.
    fn next_column(&mut self) -> Option<u32> {
        while self.current.untried == 0 {
            self.current = self.path.pop()?;
        }
        Some(self.current.untried.trailing_zeros())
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
        let depth = self.path.len();
        let above = self.current;
        self.path.push(Step { column, untried: above.untried ^ 1 << column, ..above });

        let node = above.node.child(self.rows[depth], column);
        self.current = Step { column: 0, untried: node.safe(self.rows[depth + 1]), node };
    }

    fn queens(&self) -> impl Iterator<Item = Square> {
        self.rows.iter().zip(&self.path).map(|(row, step)| Square::new(row.number, step.column))
    }
}
