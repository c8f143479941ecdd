//! One step of an explanation.

use super::Unit;
use crate::square::Square;

/// What a step says of its squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StepKind {
    /// They must hold a queen.
    Place,
    /// They cannot hold a queen.
    Block,
    /// There are several solutions and no simple deduction. This square is in one of them.
    Choose,
    /// There is no solution. These given queens or played marks cause that, and none of them is spare.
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
    /// A unit's free squares all lie within one other, whose rest is out. It follows from those squares.
    Confined,
    /// The same, for several units that lie within as many others.
    Crowded,
    /// The puzzle has a solution, and these marks of the player's must be taken back to reach it.
    Mistake,
}

impl Reason {
    /// Whether it supposes a queen, and follows what she leads to.
    pub(super) fn is_supposition(self) -> bool {
        self == Self::ForcedChain
    }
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
    /// The row, column or region that the reason speaks of, if it is just one.
    pub line: Option<Unit>,
    /// The units that it reasons from: the line, or those that are crowded.
    pub units: Vec<Unit>,
    /// The units that confined or crowded ones lie within.
    pub within: Vec<Unit>,
    /// In a chain, the unit that forces each queen.
    pub forced_by: Vec<Unit>,
    /// The step in English.
    pub text: String,
}

impl Step {
    /// It has no text yet.
    pub(super) fn new(
        reason: Reason,
        squares: impl IntoIterator<Item = Square>,
        units: impl IntoIterator<Item = Unit>,
    ) -> Self {
        let units = Vec::from_iter(units);
        Self {
            squares: Vec::from_iter(squares),
            reason,
            because: Vec::new(),
            line: if let [only] = units[..] { Some(only) } else { None },
            units,
            within: Vec::new(),
            forced_by: Vec::new(),
            text: String::new(),
        }
    }

    /// What it says of its squares.
    pub fn kind(&self) -> StepKind {
        use Reason::*;
        match self.reason {
            LastFreeSquare => StepKind::Place,
            Confined | WouldEmptyLine | Crowded | ForcedChain | RuledOutBySearch => StepKind::Block,
            SeveralSolutions => StepKind::Choose,
            QueensAttack | QueenOnBlockedSquare | EmptyLine | NoCompletion | Mistake => {
                StepKind::Impossible
            }
        }
    }
}
