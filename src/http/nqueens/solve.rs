//! `POST /nqueens/solve`

use std::sync::Arc;
use std::time::Duration;

use axum::extract::State;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::board::{BIG_BODY_BYTES, JsonSquare, Size, squares};
use crate::http::App;
use crate::http::body::{ApiRequest, Valid};
use crate::http::problem::Problem;
use crate::http::reply::{self, Reply, Stamped};
use crate::http::values::{self, Seed, TimeLimit};
use crate::nqueens::{self, Board, Limits};
use crate::service::{Answer, Computed, Demand, Gate, Key, Question, ServiceError};
use crate::{Checkpoint, Stopped};

/// A board to complete.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"n": 8, "queens": [[0, 3]], "blocked": [[1, 0]]}))]
pub(super) struct SolveRequest {
    /// The board's size.
    #[schema(value_type = u32, minimum = 1, maximum = 1_000_000)]
    n: Size,
    /// Squares that must hold a queen.
    queens: Option<Vec<JsonSquare>>,
    /// Squares that may not. They do not stop an attack.
    blocked: Option<Vec<JsonSquare>>,
    seed: Option<Seed>,
    time_limit_ms: Option<TimeLimit>,
}

/// `impossible` is proved. `unknown` means that time ran out.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum SolveOutcome {
    Solved,
    Impossible,
    Unknown,
}

/// A completion, if there is one.
#[derive(Serialize, ToSchema)]
#[schema(example = json!({"outcome": "solved", "solution": [3, 1, 6, 2, 5, 7, 0, 4]}))]
struct Completion {
    outcome: SolveOutcome,
    /// The column of each row's queen. Null unless it is solved.
    #[schema(required)]
    solution: Option<Vec<u32>>,
}

pub(super) struct Solve {
    board: Board,
    seed: u64,
    time_limit: Duration,
    /// Worked out with the parsing, since a big board takes a while to hash.
    key: Key,
}

impl ApiRequest for SolveRequest {
    type Question = Solve;
    const EXAMPLE: &str = r#"{"n": 8, "queens": [[0, 3]]}"#;
    const MAX_BYTES: usize = BIG_BODY_BYTES;

    fn validate(self) -> Result<Solve, Problem> {
        let board = Board::new(self.n.0 as u32, squares(self.queens), squares(self.blocked))?;
        let seed = values::seed(self.seed);
        let key = Key::new("solve", (board.fingerprint(), seed));
        Ok(Solve { board, seed, time_limit: values::time_limit(self.time_limit_ms), key })
    }
}

impl Question for Solve {
    fn key(&self) -> Key {
        self.key
    }

    fn time_limit(&self) -> Duration {
        self.time_limit
    }

    fn demand(&self, gate: &Gate) -> Demand {
        let bytes = Limits::fitting(&self.board, gate.largest_grant()).bytes(&self.board);
        Demand { open_ended: true, ..Demand::heap(bytes) }
    }

    fn compute_blocking(
        &self,
        gate: &Gate,
        _: &mut [u64],
        checkpoint: &dyn Checkpoint,
    ) -> Result<Computed, Stopped> {
        let limits = Limits::fitting(&self.board, gate.largest_grant());
        let solution = nqueens::solve_within(&self.board, self.seed, limits, checkpoint)?;
        let outcome =
            if solution.is_some() { SolveOutcome::Solved } else { SolveOutcome::Impossible };
        Ok(Computed::new(&Completion { outcome, solution }, false))
    }

    fn unknown(&self) -> Result<Answer, ServiceError> {
        Ok(Answer::new(&Completion { outcome: SolveOutcome::Unknown, solution: None }))
    }
}

/// Complete a board
///
/// Finds one solution that keeps the given queens and avoids the blocked squares, or proves that there is none.
#[utoipa::path(post, path = "/nqueens/solve", tag = "N-Queens", request_body = SolveRequest,
    responses((status = 200, description = "The outcome", body = Stamped<Completion>)))]
pub(super) async fn solve(State(app): State<Arc<App>>, request: Valid<SolveRequest>) -> Reply {
    reply::ask(&app, request).await
}
