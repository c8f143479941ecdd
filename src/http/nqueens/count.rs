//! `POST /nqueens`

use std::sync::Arc;
use std::time::Duration;

use axum::extract::State;
use serde::Deserialize;
use utoipa::ToSchema;

use super::board::{JsonSquare, SmallSize, small_board};
use crate::http::App;
use crate::http::body::{ApiRequest, Valid};
use crate::http::jobs::{self, JsonJob};
use crate::http::problem::Problem;
use crate::http::reply::{self, Reply, Stamped};
use crate::http::values::Whole;
use crate::nqueens::SmallBoard;
use crate::service::{CountReply, Counted};

/// A board to count.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"n": 8}))]
pub(super) struct CountRequest {
    /// The board's size.
    #[schema(value_type = u32, minimum = 1, maximum = 32)]
    n: SmallSize,
    /// Squares that must hold a queen.
    queens: Option<Vec<JsonSquare>>,
    /// Squares that may not. They do not stop an attack.
    blocked: Option<Vec<JsonSquare>>,
    /// A count that is not done by then goes on as a job. Without it, the request waits.
    #[schema(value_type = Option<u32>, maximum = 120_000)]
    wait_ms: Option<Whole<0, 120_000>>,
}

impl ApiRequest for CountRequest {
    type Question = (SmallBoard, Option<Duration>);
    const EXAMPLE: &str = r#"{"n": 8}"#;

    fn validate(self) -> Result<Self::Question, Problem> {
        let patience = self.wait_ms.map(|wait| Duration::from_millis(wait.0));
        Ok((small_board(self.n, self.queens, self.blocked)?, patience))
    }
}

/// Count the solutions
///
/// A count that would take longer than the server's `--max-job-seconds` is refused as `too_expensive`.
#[utoipa::path(post, path = "/nqueens", tag = "N-Queens", request_body = CountRequest, responses(
    (status = 200, description = "The count", body = Stamped<Counted>),
    (status = 202, description = "Not done within `wait_ms`; it goes on as a job", body = JsonJob,
        headers(("Location" = String, description = "The job's path"))),
))]
pub(super) async fn count(State(app): State<Arc<App>>, request: Valid<CountRequest>) -> Reply {
    let (board, patience) = request.question;
    match app.service.count(board, patience).await? {
        CountReply::Done(answer) => reply::stamped(&app, &answer, request.asked),
        CountReply::Accepted(job) => Ok(jobs::accepted(job)),
    }
}
