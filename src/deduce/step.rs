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

/// A deduction, a choice, or the reason that a board has no solution. `U` names its units.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step<U = Unit> {
    /// The squares that it is about.
    pub squares: Vec<Square>,
    /// Why it holds.
    pub reason: Reason,
    /// The squares that it follows from.
    pub because: Vec<Square>,
    /// The row, column or region that the reason speaks of, if it is just one.
    pub line: Option<U>,
    /// The units that it reasons from: the line, or those that are crowded.
    pub units: Vec<U>,
    /// The units that confined or crowded ones lie within.
    pub within: Vec<U>,
    /// In a chain, the unit that forces each queen.
    pub forced_by: Vec<U>,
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
        let (squares, units) = (Vec::from_iter(squares), Vec::from_iter(units));
        let line = units.first().copied().filter(|_| units.len() == 1);
        let (because, within, forced_by, text) = Default::default();
        Self { squares, reason, because, line, units, within, forced_by, text }
    }

    pub(crate) fn map_units<U>(self, map: fn(Unit) -> U) -> Step<U> {
        let Self { squares, reason, because, line, units, within, forced_by, text } = self;
        let [units, within, forced_by] =
            [units, within, forced_by].map(|units| units.into_iter().map(map).collect());
        Step { squares, reason, because, line: line.map(map), units, within, forced_by, text }
    }
}

impl<U> Step<U> {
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
