//! One step of an explanation.

use super::{Claim, Unit};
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
    /// With several stars: the stars that one unit needs fit there only so.
    OneUnit,
    /// The same, for two lines that lie side by side.
    TwoLines,
    /// The same, for the stars that a region must have in some lines, or outside them, since the
    /// other regions need only so many.
    Band,
    /// The same, where some of the other regions have room for fewer than they need.
    BandRoom,
    /// A star there leads to a dead end, by deductions of any kind that supposes nothing.
    Supposition,
    /// The stars of a claim do not fit on its squares.
    NoRoom,
    /// A unit has more stars than it may.
    TooManyStars,
}

impl Reason {
    /// Whether it supposes a queen, and follows what she leads to.
    pub(super) fn is_supposition(self) -> bool {
        matches!(self, Self::ForcedChain | Self::Supposition)
    }

    /// A claim mostly blocks squares. Its step says so itself if it places stars.
    fn usual_kind(self) -> StepKind {
        use Reason::*;
        match self {
            LastFreeSquare => StepKind::Place,
            Confined | WouldEmptyLine | Crowded | OneUnit | TwoLines | Band | BandRoom
            | ForcedChain | Supposition | RuledOutBySearch => StepKind::Block,
            SeveralSolutions => StepKind::Choose,
            QueensAttack | QueenOnBlockedSquare | TooManyStars | EmptyLine | NoRoom
            | NoCompletion | Mistake => StepKind::Impossible,
        }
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
    /// With several stars: what is claimed of the squares in `because`, and how the step follows.
    pub claim: Option<Claim>,
    /// With several stars: the steps that follow from a supposed star. The last is the dead end.
    pub steps: Vec<Step>,
    /// The step in English.
    pub text: String,
    pub(super) kind: StepKind,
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
            claim: None,
            steps: Vec::new(),
            text: String::new(),
            kind: reason.usual_kind(),
        }
    }

    /// What it says of its squares.
    pub fn kind(&self) -> StepKind {
        self.kind
    }
}
