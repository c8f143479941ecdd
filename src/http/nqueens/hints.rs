//! `POST /nqueens/hints`

use std::sync::Arc;
use std::time::Duration;

use axum::extract::State;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::board::{JsonSquare, SmallSize, small_board};
use crate::http::App;
use crate::http::body::{ApiRequest, Valid};
use crate::http::problem::Problem;
use crate::http::reply::{self, Reply, Stamped};
use crate::http::values::{self, TimeLimit};
use crate::nqueens::{self, SmallBoard};
use crate::service::{Answer, Computed, Demand, Gate, Key, Question, ServiceError};
use crate::{Checkpoint, Stopped};

/// A board to give hints on.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"n": 6, "queens": [[0, 1]]}))]
pub(super) struct HintsRequest {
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
struct Hints {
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

pub(super) struct Hint {
    board: SmallBoard,
    time_limit: Duration,
}

impl ApiRequest for HintsRequest {
    type Question = Hint;
    const EXAMPLE: &str = r#"{"n": 8, "queens": [[0, 3]]}"#;

    fn validate(self) -> Result<Hint, Problem> {
        let board = small_board(self.n, self.queens, self.blocked)?;
        Ok(Hint { board, time_limit: values::time_limit(self.time_limit_ms) })
    }
}

impl Question for Hint {
    fn key(&self) -> Key {
        Key::new("hints", &self.board)
    }

    fn time_limit(&self) -> Duration {
        self.time_limit
    }

    fn demand(&self, _: &Gate) -> Demand {
        Demand::default()
    }

    fn compute_blocking(
        &self,
        _: &Gate,
        _: &mut [u64],
        checkpoint: &dyn Checkpoint,
    ) -> Result<Computed, Stopped> {
        let hints = nqueens::hints(&self.board, checkpoint);
        let cut_short = !hints.is_complete();
        Ok(Computed::new(&Hints::from(hints), cut_short))
    }

    fn unknown(&self) -> Result<Answer, ServiceError> {
        Ok(Answer::new(&Hints::from(nqueens::Hints::unknown(self.board.n()))))
    }
}

/// Find where the next queen may go
#[utoipa::path(post, path = "/nqueens/hints", tag = "N-Queens", request_body = HintsRequest,
    responses((status = 200, description = "The hints", body = Stamped<Hints>)))]
pub(super) async fn hints(State(app): State<Arc<App>>, request: Valid<HintsRequest>) -> Reply {
    reply::ask(&app, request).await
}
