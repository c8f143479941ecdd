//! A step of an explanation, in either kind of queens puzzle.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::claim::{StepClaim, converted};
use super::line::StepLine;
use super::square::{JsonSquare, json_squares};
use crate::deduce::{self, Reason, StepKind, Unit};

/// Send each `place` and `choose` back in `queens`, and each `block` in `blocked`, to reach a solution.
#[derive(Clone, Debug, Deserialize, Serialize, ToSchema)]
#[schema(example = json!({
    "kind": "place", "squares": [[1, 3]], "reason": "last_free_square", "because": [[0, 1]],
    "line": {"kind": "row", "index": 1}, "units": [{"kind": "row", "index": 1}],
    "within": [], "forced_by": [],
    "text": "The only free square in row 1 is [1, 3], so a queen must go there."
}))]
#[non_exhaustive]
pub struct Step {
    pub kind: StepKind,
    /// With `mistake`, the played marks to take back. With another `impossible`, the queens at fault, if any are.
    pub squares: Vec<JsonSquare>,
    pub reason: StepReason,
    /// What it follows from. `last_free_square`: the clues that take the rest of the line.
    /// `confined`, `crowded` and `would_empty_line`: the free squares of `units`.
    /// `forced_chain`: the forced queens, in order. `empty_line`: the blocked squares that it needs.
    /// With a `claim`: the free squares that it is about. `supposition`: the stars that follow.
    pub because: Vec<JsonSquare>,
    /// The row, column or region that the reason speaks of, if it is just one.
    #[schema(required)]
    pub line: Option<StepLine>,
    /// The units that it reasons from: `line`, or those that are `crowded`.
    pub units: Vec<StepLine>,
    /// With `confined` and `crowded`: the units that hold all the free squares of `units`.
    pub within: Vec<StepLine>,
    /// With `forced_chain`: for each queen in `because`, the unit that forces her.
    pub forced_by: Vec<StepLine>,
    /// With several stars: what the step reasons from, and how. Otherwise it is left out.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub claim: Option<StepClaim>,
    /// With several stars, in a `forced_chain` or a `supposition`: what follows from a star on
    /// `squares`. The last step is the dead end. Otherwise it is left out.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub steps: Vec<SupposedStep>,
    /// The step in English.
    pub text: String,
}

/// A step that follows from a supposed star. Its fields mean what they do in any step.
#[derive(Clone, Debug, Deserialize, Serialize, ToSchema)]
#[non_exhaustive]
pub struct SupposedStep {
    pub kind: StepKind,
    pub squares: Vec<JsonSquare>,
    pub reason: StepReason,
    pub because: Vec<JsonSquare>,
    pub units: Vec<StepLine>,
    pub within: Vec<StepLine>,
    pub claim: StepClaim,
    pub text: String,
}

impl From<deduce::Step> for SupposedStep {
    fn from(step: deduce::Step) -> Self {
        let Step { kind, squares, reason, because, units, within, claim, text, .. } = step.into();
        let claim = claim.expect("all that follows from a supposed star has a claim");
        Self { kind, squares, reason, because, units, within, claim, text }
    }
}

/// Why a step holds. `no_completion` means that only a search shows it. Later releases may add reasons.
#[derive(Clone, Copy, Debug, Deserialize, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum StepReason {
    LastFreeSquare,
    WouldEmptyLine,
    ForcedChain,
    NoCompletion,
    SeveralSolutions,
    QueensAttack,
    QueenOnBlockedSquare,
    EmptyLine,
    Confined,
    Crowded,
    Mistake,
    OneUnit,
    TwoLines,
    Band,
    BandRoom,
    Supposition,
    NoRoom,
    TooManyStars,
}

impl From<deduce::Step> for Step {
    fn from(step: deduce::Step) -> Self {
        let reason = match step.reason {
            Reason::LastFreeSquare => StepReason::LastFreeSquare,
            Reason::Confined => StepReason::Confined,
            Reason::WouldEmptyLine => StepReason::WouldEmptyLine,
            Reason::Crowded => StepReason::Crowded,
            Reason::ForcedChain => StepReason::ForcedChain,
            Reason::RuledOutBySearch | Reason::NoCompletion => StepReason::NoCompletion,
            Reason::SeveralSolutions => StepReason::SeveralSolutions,
            Reason::QueensAttack => StepReason::QueensAttack,
            Reason::QueenOnBlockedSquare => StepReason::QueenOnBlockedSquare,
            Reason::EmptyLine => StepReason::EmptyLine,
            Reason::Mistake => StepReason::Mistake,
            Reason::OneUnit => StepReason::OneUnit,
            Reason::TwoLines => StepReason::TwoLines,
            Reason::Band => StepReason::Band,
            Reason::BandRoom => StepReason::BandRoom,
            Reason::Supposition => StepReason::Supposition,
            Reason::NoRoom => StepReason::NoRoom,
            Reason::TooManyStars => StepReason::TooManyStars,
        };
        let lines = |units: &[Unit]| units.iter().map(|&unit| unit.into()).collect();
        Self {
            kind: step.kind(),
            squares: json_squares(&step.squares),
            reason,
            because: json_squares(&step.because),
            line: step.line.map(StepLine::from),
            units: lines(&step.units),
            within: lines(&step.within),
            forced_by: lines(&step.forced_by),
            claim: step.claim.map(StepClaim::from),
            steps: converted(step.steps),
            text: step.text,
        }
    }
}
