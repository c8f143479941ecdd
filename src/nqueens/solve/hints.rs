//! Where the next queen may go.
//!
//! The plain idea: search the board once for each square, with a queen there.
//!
//! One solution answers n squares at once, so most squares never get a search of their own. The
//! rest are searched in rounds of growing budgets, so that one hard square cannot hold up the others.

use crate::checkpoint::{Checkpoint, Pacer, Stopped};
use crate::nqueens::search::{Cell, Cover, ExactSearch, Progress, Reduced, has_shortage_with};
use crate::nqueens::{SmallBoard, Square, solve};
use crate::random;

/// Years of search, and far from overflow.
const MAX_BUDGET: u64 = 1 << 56;

/// Which squares lead to a solution. `None` marks what was not settled in time.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hints {
    /// Whether the board has a solution.
    pub solvable: Option<bool>,
    /// By row and column: whether some solution has a queen there.
    pub squares: Vec<Vec<Option<bool>>>,
}

impl Hints {
    /// Nothing settled.
    pub(crate) fn unknown(n: u32) -> Self {
        Self { solvable: None, squares: vec![vec![None; n as usize]; n as usize] }
    }

    /// Whether everything was settled.
    pub fn is_complete(&self) -> bool {
        self.squares.iter().flatten().all(Option::is_some)
    }

    fn at(&mut self, square: Square) -> &mut Option<bool> {
        &mut self.squares[square.row as usize][square.column as usize]
    }

    fn rule_out(&mut self, is_ruled_out: impl Fn(Square) -> bool) {
        let n = self.squares.len() as u32;
        for square in Square::all(n).filter(|&square| is_ruled_out(square)) {
            self.at(square).get_or_insert(false);
        }
    }

    fn settle(&mut self, board: &SmallBoard, checkpoint: &dyn Checkpoint) -> Result<(), Stopped> {
        if let Some(reduced) = Reduced::new(board) {
            self.rule_out(|square| !reduced.is_free(square) && !board.queens().contains(&square));
            if let Some(solution) = solve(board, 0, checkpoint)? {
                self.solvable = Some(true);
                for (row, column) in (0..).zip(solution) {
                    *self.at(Square::new(row, column)) = Some(true);
                }
                return self.settle_free_squares(&reduced, &mut Pacer::new(checkpoint));
            }
        }
        self.solvable = Some(false);
        self.rule_out(|_| true);
        Ok(())
    }

    fn settle_free_squares(&mut self, reduced: &Reduced, pacer: &mut Pacer) -> Result<(), Stopped> {
        let cover = Cover::of_small(reduced, pacer)?;
        let mut search = ExactSearch::new(&cover, random::seeded(0));
        let mut budget = 256_u64;
        while !self.is_complete() {
            for (cell, &square) in (0 as Cell..).zip(cover.squares()) {
                if self.at(square).is_some() {
                    continue;
                }
                search.restart(&[cell]);
                match search.run(budget, pacer)? {
                    Progress::Solved => {
                        search.queens().for_each(|queen| *self.at(queen) = Some(true))
                    }
                    Progress::Impossible => *self.at(square) = Some(false),
                    Progress::OutOfBudget => {
                        if has_shortage_with(reduced, [square], 10 * budget, pacer)? {
                            *self.at(square) = Some(false);
                        }
                    }
                }
            }
            budget = MAX_BUDGET.min(4 * budget);
        }
        Ok(())
    }
}

/// Finds the squares on which some solution has a queen. When stopped, it gives what it has.
pub fn hints(board: &SmallBoard, checkpoint: &dyn Checkpoint) -> Hints {
    let mut hints = Hints::unknown(board.n());
    let (Ok(()) | Err(Stopped)) = hints.settle(board, checkpoint);
    hints
}
