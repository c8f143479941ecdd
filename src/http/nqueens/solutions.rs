//! `POST /nqueens/solutions`

use std::sync::Arc;
use std::time::Duration;

use axum::extract::State;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::board::{JsonSquare, SmallSize, small_board};
use crate::http::App;
use crate::http::body::{ApiRequest, Valid};
use crate::http::problem::{Code, Problem};
use crate::http::reply::{self, Reply, Stamped};
use crate::http::values::{self, TimeLimit, Whole};
use crate::nqueens::{self, Cursor};
use crate::service::{Answer, Computed, Demand, Gate, Key, Question, ServiceError};
use crate::{Checkpoint, Stopped};

/// A page of a board's solutions.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"n": 8, "limit": 3}))]
pub(super) struct SolutionsRequest {
    /// The board's size.
    #[schema(value_type = u32, minimum = 1, maximum = 32)]
    n: SmallSize,
    /// Squares that must hold a queen.
    queens: Option<Vec<JsonSquare>>,
    /// Squares that may not. They do not stop an attack.
    blocked: Option<Vec<JsonSquare>>,
    /// The most solutions on the page.
    #[schema(value_type = Option<u32>, minimum = 1, maximum = 10_000, default = 100)]
    limit: Option<Whole<1, 10_000>>,
    /// The `next_cursor` of the page before, for the same board and `unique_only`.
    cursor: Option<String>,
    /// Keep only the smallest solution of each symmetry class. For empty boards.
    unique_only: Option<bool>,
    time_limit_ms: Option<TimeLimit>,
}

/// Solutions, in lexicographic order.
#[derive(Serialize, ToSchema)]
#[schema(example = json!({"solutions": [[1, 3, 0, 2], [2, 0, 3, 1]], "next_cursor": null}))]
struct SolutionsPage {
    /// Each is the column of every row's queen.
    solutions: Vec<Vec<u32>>,
    /// Where the list goes on, or null at its end. A page may be short or empty and still have one.
    #[schema(required)]
    next_cursor: Option<String>,
}

pub(super) struct List {
    cursor: Cursor,
    limit: usize,
    time_limit: Duration,
}

impl ApiRequest for SolutionsRequest {
    type Question = List;
    const EXAMPLE: &str = r#"{"n": 8}"#;

    fn validate(self) -> Result<List, Problem> {
        let board = small_board(self.n, self.queens, self.blocked)?;
        let unique_only = self.unique_only.unwrap_or_default();
        if unique_only && !board.is_empty() {
            let detail =
                "`unique_only` needs an empty board; leave it out, or drop `queens` and `blocked`";
            return Err(Problem::new(Code::InvalidValue, detail).at("unique_only"));
        }
        let mut cursor = Cursor::start(board, unique_only);
        if let Some(text) = self.cursor {
            cursor = cursor
                .seek(text.trim())
                .map_err(|error| Problem::new(Code::InvalidCursor, error).at("cursor"))?;
        }
        let limit = self.limit.map_or(100, |limit| limit.0 as usize);
        Ok(List { cursor, limit, time_limit: values::time_limit(self.time_limit_ms) })
    }
}

impl Question for List {
    fn key(&self) -> Key {
        Key::new("solutions", (&self.cursor, self.limit))
    }

    fn time_limit(&self) -> Duration {
        self.time_limit
    }

    fn demand(&self, _: &Gate) -> Demand {
        // A solution of 32 columns, in memory and as text.
        Demand::heap(400 * self.limit)
    }

    fn compute_blocking(
        &self,
        _: &Gate,
        _: &mut [u64],
        checkpoint: &dyn Checkpoint,
    ) -> Result<Computed, Stopped> {
        let page = nqueens::list(&self.cursor, self.limit, checkpoint);
        let next_cursor = page.next.as_ref().map(Cursor::to_string);
        Ok(Computed::new(&SolutionsPage { solutions: page.solutions, next_cursor }, page.cut_short))
    }

    fn unknown(&self) -> Result<Answer, ServiceError> {
        Ok(Answer::new(&SolutionsPage {
            solutions: Vec::new(),
            next_cursor: Some(self.cursor.to_string()),
        }))
    }
}

/// List the solutions, a page at a time
#[utoipa::path(post, path = "/nqueens/solutions", tag = "N-Queens", request_body = SolutionsRequest,
    responses((status = 200, description = "A page", body = Stamped<SolutionsPage>)))]
pub(super) async fn solutions(
    State(app): State<Arc<App>>,
    request: Valid<SolutionsRequest>,
) -> Reply {
    reply::ask(&app, request).await
}
