//! One step of an explanation.

use crate::nqueens::{RowOrColumn, Square};

/// What a step says of its squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StepKind {
    /// They must hold a queen.
    Place,
    /// They cannot hold a queen.
    Block,
    /// There are several solutions and no simple deduction. This square is in one of them.
    Choose,
    /// There is no solution. These given queens cause that, and none of them is spare.
    Impossible,
}

/// Why a step holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// The line has one free square. It follows from the queens and blocked squares that take the rest.
    LastFreeSquare,
    /// A queen there would attack every free square of the line. It follows from those squares.
    WouldEmptyLine,
    /// A queen there forces others, which empty the line. It follows from those, in order.
    ForcedChain,
    /// No solution has a queen on those squares of the line, and only a search shows it.
    RuledOutBySearch,
    /// More than one solution is left.
    SeveralSolutions,
    /// The two queens attack each other.
    QueensAttack,
    /// The queen stands on a blocked square.
    QueenOnBlockedSquare,
    /// The queens leave the line no free square. It also follows from any blocked squares listed.
    EmptyLine,
    /// A search shows that no solution has all of the queens.
    NoCompletion,
}

/// A deduction, a choice, or the reason that a board has no solution.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// The squares that it is about.
    pub squares: Vec<Square>,
    /// Why it holds.
    pub reason: Reason,
    /// The squares that it follows from.
    pub because: Vec<Square>,
    /// The line that the reason speaks of, if any.
    pub line: Option<RowOrColumn>,
    /// The step in English. Squares are `[row, column]`, counted from 0.
    pub text: String,
}

impl Step {
    pub(super) fn new(reason: Reason, squares: Vec<Square>, text: String) -> Self {
        Self { squares, reason, because: Vec::new(), line: None, text }
    }

    /// What it says of its squares.
    pub fn kind(&self) -> StepKind {
        match self.reason {
            Reason::LastFreeSquare => StepKind::Place,
            Reason::WouldEmptyLine | Reason::ForcedChain | Reason::RuledOutBySearch => {
                StepKind::Block
            }
            Reason::SeveralSolutions => StepKind::Choose,
            Reason::QueensAttack
            | Reason::QueenOnBlockedSquare
            | Reason::EmptyLine
            | Reason::NoCompletion => StepKind::Impossible,
        }
    }
}
