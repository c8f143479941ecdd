//! `POST /nqueens/explain`

use serde::Serialize;
use utoipa::ToSchema;

use super::board::board_request;
use super::square::JsonSquare;
use crate::Stopped;
use crate::api::limit::{self, LimitedBy, MemoryMbNeeded};
use crate::api::problem::Problem;
use crate::api::values::{self, Seed, TimeLimit};
use crate::api::{Answer, Asked, Computed, Needs, Question, Request, Resources};
use crate::nqueens::{self, Limits, Reason, RowOrColumn, SmallBoard, Square, StepKind};

board_request! {
    /// A board to take one step on.
    #[schema(example = json!({"n": 4, "queens": [[0, 1]]}))]
    struct ExplainRequest up to 32 {
        seed: Option<Seed>,
        time_limit_ms: Option<TimeLimit>,
    }
}

/// The simplest next step.
#[derive(Serialize, ToSchema)]
#[schema(example = json!({
    "solved": false,
    "step": {
        "kind": "place", "squares": [[1, 3]], "reason": "last_free_square", "because": [[0, 1]],
        "line": {"kind": "row", "index": 1},
        "text": "The only free square in row 1 is [1, 3], so a queen must go there."
    },
    "limited_by": null, "memory_mb_needed": null
}))]
pub struct Explanation {
    /// Whether the board's queens are a whole solution.
    pub solved: bool,
    /// Null if the board is solved, or time ran out.
    #[schema(required)]
    pub step: Option<Step>,
    #[schema(required)]
    pub limited_by: Option<LimitedBy>,
    pub memory_mb_needed: MemoryMbNeeded,
}

/// Send each `place` and `choose` back in `queens`, and each `block` in `blocked`, to reach a solution.
#[derive(Serialize, ToSchema)]
#[schema(example = json!({
    "kind": "place", "squares": [[1, 3]], "reason": "last_free_square", "because": [[0, 1]],
    "line": {"kind": "row", "index": 1},
    "text": "The only free square in row 1 is [1, 3], so a queen must go there."
}))]
pub struct Step {
    pub kind: StepKind,
    /// With `impossible`, empty if the blocked squares or the size are the cause.
    pub squares: Vec<JsonSquare>,
    pub reason: StepReason,
    /// What it follows from. `last_free_square`: the clues that take the rest of the line.
    /// `would_empty_line`: the line's free squares. `forced_chain`: the forced queens, in order.
    /// `empty_line`: the blocked squares that it needs.
    pub because: Vec<JsonSquare>,
    /// The line that the reason speaks of, if any.
    #[schema(required)]
    pub line: Option<StepLine>,
    /// The step in English.
    pub text: String,
}

/// Why a step holds. `no_completion` means that only a search shows it. Later releases may add reasons.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum StepReason {
    LastFreeSquare,
    WouldEmptyLine,
    ForcedChain,
    NoCompletion,
    SeveralSolutions,
    QueensAttack,
    QueenOnBlockedSquare,
    EmptyLine,
}

/// A row or a column.
#[derive(Serialize, ToSchema)]
#[schema(example = json!({"kind": "row", "index": 1}))]
pub struct StepLine {
    kind: StepLineKind,
    index: u32,
}

/// Which way a line runs.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum StepLineKind {
    Row,
    Column,
}

impl From<nqueens::Step> for Step {
    fn from(step: nqueens::Step) -> Self {
        let json = |squares: Vec<Square>| squares.into_iter().map(Into::into).collect();
        Self {
            kind: step.kind(),
            squares: json(step.squares),
            reason: match step.reason {
                Reason::LastFreeSquare => StepReason::LastFreeSquare,
                Reason::WouldEmptyLine => StepReason::WouldEmptyLine,
                Reason::ForcedChain => StepReason::ForcedChain,
                Reason::RuledOutBySearch | Reason::NoCompletion => StepReason::NoCompletion,
                Reason::SeveralSolutions => StepReason::SeveralSolutions,
                Reason::QueensAttack => StepReason::QueensAttack,
                Reason::QueenOnBlockedSquare => StepReason::QueenOnBlockedSquare,
                Reason::EmptyLine => StepReason::EmptyLine,
            },
            because: json(step.because),
            line: step.line.map(|line| match line {
                RowOrColumn::Row(index) => StepLine { kind: StepLineKind::Row, index },
                RowOrColumn::Column(index) => StepLine { kind: StepLineKind::Column, index },
            }),
            text: step.text,
        }
    }
}

impl Explanation {
    fn new(found: Result<Option<nqueens::Step>, Stopped>) -> Self {
        let (limited_by, memory_mb_needed) = limit::time_if(found.is_err());
        let solved = found == Ok(None);
        Self { solved, step: found.ok().flatten().map(Into::into), limited_by, memory_mb_needed }
    }
}

impl Answer for Explanation {}

#[derive(Hash)]
pub struct Explain {
    pub board: SmallBoard,
    seed: u64,
}

impl Request for ExplainRequest {
    type Valid = Asked<Explain>;
    const EXAMPLE: &str = r#"{"n": 8, "queens": [[0, 3]]}"#;

    fn validate(mut self) -> Result<Self::Valid, Problem> {
        let board = self.take_board().small()?;
        Ok(Asked::within(Explain { board, seed: values::seed(self.seed) }, self.time_limit_ms))
    }
}

impl Question for Explain {
    type Answer = Explanation;

    fn needs(&self, _: usize) -> Needs {
        Needs::heap(Limits::default().bytes(&self.board))
    }

    fn compute(&self, resources: Resources) -> Result<Computed<Explanation>, Stopped> {
        let step = nqueens::explain(&self.board, self.seed, resources.checkpoint)?;
        Ok(Computed::whole(Explanation::new(Ok(step))))
    }

    fn unknown(&self) -> Option<Explanation> {
        Some(Explanation::new(Err(Stopped)))
    }
}
