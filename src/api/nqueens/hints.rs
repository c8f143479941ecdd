//! `POST /nqueens/hints`

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::board::{JsonSquare, SmallSize, small_board};
use crate::Stopped;
use crate::api::problem::Problem;
use crate::api::values::TimeLimit;
use crate::api::{Answer, Asked, Computed, Needs, Question, Request, Resources};
use crate::nqueens::{self, SmallBoard};

/// A board to give hints on.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"n": 6, "queens": [[0, 1]]}))]
pub struct HintsRequest {
    /// The board's size.
    #[schema(value_type = u32, minimum = 1, maximum = 32)]
    n: SmallSize,
    /// Squares that must hold a queen.
    queens: Option<Vec<JsonSquare>>,
    /// Squares that may not. They do not stop an attack.
    blocked: Option<Vec<JsonSquare>>,
    time_limit_ms: Option<TimeLimit>,
}

/// Which squares lead to a solution. Null marks what was not settled in time.
#[derive(Serialize, ToSchema)]
#[schema(example = json!({"solvable": true, "squares": [[true]]}))]
pub struct Hints {
    /// Whether the board has a solution.
    #[schema(required)]
    solvable: Option<bool>,
    /// By row and column: whether some solution has a queen there.
    squares: Vec<Vec<Option<bool>>>,
}

impl From<nqueens::Hints> for Hints {
    fn from(hints: nqueens::Hints) -> Self {
        Self { solvable: hints.solvable, squares: hints.squares }
    }
}

#[derive(Hash)]
pub struct Hint {
    board: SmallBoard,
}

impl Request for HintsRequest {
    type Valid = Asked<Hint>;
    const EXAMPLE: &str = r#"{"n": 8, "queens": [[0, 3]]}"#;

    fn validate(self) -> Result<Self::Valid, Problem> {
        let board = small_board(self.n, self.queens, self.blocked)?;
        Ok(Asked::within(Hint { board }, self.time_limit_ms))
    }
}

impl Answer for Hints {
    fn allocations(&self) -> usize {
        self.squares.len() + 1
    }
}

impl Question for Hint {
    type Answer = Hints;

    fn needs(&self, _: usize) -> Needs {
        Needs::default()
    }

    fn compute(&self, resources: Resources) -> Result<Computed<Self::Answer>, Stopped> {
        let hints = nqueens::hints(&self.board, resources.checkpoint);
        let cut_short = !hints.is_complete();
        Ok(Computed { answer: hints.into(), cut_short })
    }

    fn unknown(&self) -> Option<Self::Answer> {
        Some(nqueens::Hints::unknown(self.board.n()).into())
    }
}
