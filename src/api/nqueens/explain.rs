//! `POST /nqueens/explain`

use serde::Serialize;
use utoipa::ToSchema;

use super::board::board_request;
use super::square::JsonSquare;
use crate::Stopped;
use crate::api::limit::{self, LimitedBy, MemoryMbNeeded};
use crate::api::{Asked, Computed, Error, Needs, Question, Request, Resources, Seed, TimeLimit};
use crate::nqueens::{self, Effort, Reason, RowOrColumn, SmallBoard, Square, StepKind};

board_request! {
    /// A board to take one step on.
    #[schema(example = json!({"n": 4, "queens": [[0, 1]]}))]
    struct ExplainRequest up to 32 {
        pub seed: Option<Seed>,
        pub time_limit_ms: Option<TimeLimit>,
    }
}

/// The simplest next step.
#[derive(Debug, Serialize, ToSchema)]
#[schema(example = json!({
    "solved": false,
    "step": {
        "kind": "place", "squares": [[1, 3]], "reason": "last_free_square", "because": [[0, 1]],
        "line": {"kind": "row", "index": 1},
        "text": "The only free square in row 1 is [1, 3], so a queen must go there."
    },
    "limited_by": null, "memory_mb_needed": null
}))]
#[non_exhaustive]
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
#[derive(Debug, Serialize, ToSchema)]
#[schema(example = json!({
    "kind": "place", "squares": [[1, 3]], "reason": "last_free_square", "because": [[0, 1]],
    "line": {"kind": "row", "index": 1},
    "text": "The only free square in row 1 is [1, 3], so a queen must go there."
}))]
#[non_exhaustive]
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
#[derive(Debug, Serialize, ToSchema)]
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
}

/// A row or a column.
#[derive(Debug, Serialize, ToSchema)]
#[schema(example = json!({"kind": "row", "index": 1}))]
#[non_exhaustive]
pub struct StepLine {
    pub kind: StepLineKind,
    pub index: u32,
}

/// Which way a line runs.
#[derive(Debug, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum StepLineKind {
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

#[derive(Hash)]
pub struct Explain {
    pub board: SmallBoard,
    seed: u64,
}

impl Request for ExplainRequest {
    type Answer = Explanation;
    type Question = Explain;
    const PATH: &str = "/nqueens/explain";
    const SUMMARY: &str = "Explain the simplest next step";
    const EXAMPLE: &str = r#"{"n": 8, "queens": [[0, 3]]}"#;

    fn validate(mut self) -> Result<Asked<Self::Question>, Error> {
        let board = self.take_board()?;
        Ok(Asked::within(
            Explain { board, seed: self.seed.unwrap_or_default().0 },
            self.time_limit_ms,
        ))
    }
}

impl Question for Explain {
    type Answer = Explanation;

    fn needs(&self, _: usize) -> Needs {
        Needs::search(Effort::default().bytes(&self.board))
    }

    fn compute(&self, resources: Resources) -> Result<Computed<Explanation>, Stopped> {
        let step = nqueens::explain(&self.board, self.seed, resources.checkpoint)?;
        Ok(Computed::whole(Explanation::new(Ok(step))))
    }

    fn unknown(&self) -> Option<Explanation> {
        Some(Explanation::new(Err(Stopped)))
    }
}
