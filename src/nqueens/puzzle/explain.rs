//! The shared deductions, in the terms of a board that has no regions.

use std::fmt;

use crate::checkpoint::{Checkpoint, Stopped};
use crate::deduce::{self, Explainer, Marks, Rules, Unit};
use crate::nqueens::{Board, SmallBoard, solve};

/// A deduction, a choice, or the reason that a board has no solution.
pub type Step = deduce::Step<RowOrColumn>;

/// A line that needs exactly one queen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum RowOrColumn {
    /// The row with this index.
    Row(u32),
    /// The column with this index.
    Column(u32),
}

impl From<RowOrColumn> for Unit {
    fn from(line: RowOrColumn) -> Self {
        match line {
            RowOrColumn::Row(row) => Self::Row(row),
            RowOrColumn::Column(column) => Self::Column(column),
        }
    }
}

impl fmt::Display for RowOrColumn {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        Unit::from(*self).fmt(formatter)
    }
}

/// The hardest kind of deduction that a puzzle needs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Difficulty {
    /// The last free square of a row or column holds its queen.
    Easy,
    /// A queen cannot stand where it would attack every free square of a row or column.
    #[default]
    Medium,
    /// A queen cannot stand where the queens that it forces would do that.
    Hard,
}

impl Difficulty {
    /// The deductions that it allows.
    pub(super) fn limit(self) -> deduce::Difficulty {
        match self {
            Self::Easy => deduce::Difficulty::Easy,
            Self::Medium => deduce::Difficulty::Medium,
            Self::Hard => deduce::Difficulty::Expert,
        }
    }
}

/// What N-Queens calls the difficulty of a [`Grade`](deduce::Grade).
impl From<deduce::Difficulty> for Difficulty {
    fn from(difficulty: deduce::Difficulty) -> Self {
        match difficulty {
            deduce::Difficulty::Easy => Self::Easy,
            deduce::Difficulty::Medium => Self::Medium,
            deduce::Difficulty::Hard | deduce::Difficulty::Expert => Self::Hard,
        }
    }
}

/// Gives hints to a player, every step to the end, and the board's grade.
pub fn explainer(board: &SmallBoard) -> Explainer {
    let clues = Marks::new(board.queens().to_vec(), board.blocked().to_vec());
    Explainer::new(
        Rules::of_nqueens(board.n() as usize),
        clues,
        |rules, marks, seed, checkpoint| {
            let board = Board::new(rules.n() as u32, marks.queens.clone(), marks.blocked.clone());
            solve(&board.expect("the marks are on the board"), seed, checkpoint)
        },
    )
}

/// Finds the simplest next step. `None` if the board is solved. [`explainer`] can do more.
///
/// Adding each step's squares to the board, as queens or as blocked squares, always reaches a
/// solution if there is one. The seed varies which square a choice offers.
///
/// ```
/// use qisolve::Unlimited;
/// use qisolve::nqueens::{SmallBoard, Square, StepKind, explain};
///
/// let board = SmallBoard::new(4, vec![Square::new(0, 1)], vec![])?;
/// let step = explain(&board, 0, &Unlimited)?.unwrap();
/// assert_eq!((step.kind(), step.squares), (StepKind::Place, vec![Square::new(1, 3)]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// If the checkpoint stops it first.
pub fn explain(
    board: &SmallBoard,
    seed: u64,
    checkpoint: &dyn Checkpoint,
) -> Result<Option<Step>, Stopped> {
    let line = |unit| match unit {
        Unit::Row(row) => RowOrColumn::Row(row),
        Unit::Column(column) => RowOrColumn::Column(column),
        Unit::Region(_) => unreachable!("N-Queens has no regions"),
    };
    Ok(explainer(board).seed(seed).step(checkpoint)?.map(|step| step.map_units(line)))
}
