//! `POST /nqueens/estimate`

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
use crate::http::values::{self, Seed};
use crate::nqueens::{self, Plan, SmallBoard};
use crate::service::{Computed, Cores, Demand, Gate, Key, Question};
use crate::{Checkpoint, Stopped};

/// The real count is timed for this long at most.
const MAX_TIMING: Duration = Duration::from_millis(400);

/// A board to estimate.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"n": 27}))]
pub(super) struct EstimateRequest {
    /// The board's size.
    #[schema(value_type = u32, minimum = 1, maximum = 32)]
    n: SmallSize,
    /// Squares that must hold a queen.
    queens: Option<Vec<JsonSquare>>,
    /// Squares that may not. They do not stop an attack.
    blocked: Option<Vec<JsonSquare>>,
    seed: Option<Seed>,
}

/// A sampled count.
#[derive(Serialize, ToSchema)]
#[schema(example = json!({"estimate": 2.35e17, "low": 2.32e17, "high": 2.38e17, "seconds": 1.1e9}))]
struct Estimate {
    /// The number of solutions, roughly.
    estimate: f64,
    /// The lower end of its 95% interval.
    low: f64,
    /// The upper end. Null if no sample reached a solution, though none is ruled out.
    #[schema(required)]
    high: Option<f64>,
    /// What the exact count would take on this server. It is measured, so it varies a little.
    seconds: f64,
}

#[derive(Hash)]
pub(super) struct Sample {
    board: SmallBoard,
    seed: u64,
    cores: Cores,
}

impl ApiRequest for EstimateRequest {
    type Question = (SmallBoard, u64);
    const EXAMPLE: &str = r#"{"n": 27}"#;

    fn validate(self) -> Result<Self::Question, Problem> {
        Ok((small_board(self.n, self.queens, self.blocked)?, values::seed(self.seed)))
    }
}

impl Question for Sample {
    fn key(&self) -> Key {
        Key::new("estimate", self)
    }

    fn demand(&self, _: &Gate) -> Demand {
        Demand {
            workspace_bytes: Plan::scratch_bytes_for(&self.board),
            ..Demand::heap(nqueens::Estimate::BYTES)
        }
    }

    fn compute_blocking(
        &self,
        _: &Gate,
        scratch: &mut [u64],
        checkpoint: &dyn Checkpoint,
    ) -> Result<Computed, Stopped> {
        let nqueens::Estimate { solutions, low, high } =
            nqueens::estimate(&self.board, self.seed, checkpoint)?;
        let is_enough = |spent: Duration, estimate: f64| {
            spent > MAX_TIMING || spent.as_secs_f64() > 0.05 + estimate / 4.0
        };
        // A board that is proved impossible is never counted.
        let core_seconds = match high {
            Some(0.0)
                if nqueens::solve_within(&self.board, 0, nqueens::Limits::SHORT, checkpoint)
                    .is_ok() =>
            {
                0.0
            }
            _ => Plan::new(&self.board).core_seconds(scratch, is_enough, checkpoint)?,
        };
        let seconds = self.cores.seconds(core_seconds);
        Ok(Computed::new(&Estimate { estimate: solutions, low, high, seconds }, false))
    }
}

/// Estimate the count, and its cost
#[utoipa::path(post, path = "/nqueens/estimate", tag = "N-Queens", request_body = EstimateRequest,
    responses((status = 200, description = "The estimate", body = Stamped<Estimate>)))]
pub(super) async fn estimate(
    State(app): State<Arc<App>>,
    request: Valid<EstimateRequest>,
) -> Reply {
    let (board, seed) = request.question;
    let answer = app
        .service
        .answer(Sample { board, seed, cores: app.service.cores().await }, request.asked)
        .await?;
    reply::stamped(&app, &answer, request.asked)
}
