//! `POST /nqueens/estimate`

use std::time::Duration;

use serde::Serialize;
use utoipa::ToSchema;

use super::board::board_request;
use super::count::Cost;
use crate::Stopped;
use crate::api::{Asked, Computed, Error, Needs, Question, Request, Resources, Seed};
use crate::nqueens::{self, Plan, SmallBoard};

/// The real count is timed for this long at most.
const MAX_TIMING: Duration = Duration::from_millis(400);

board_request! {
    /// A board to estimate.
    #[schema(example = json!({"n": 27}))]
    struct EstimateRequest up to 32 {
        pub seed: Option<Seed>,
    }
}

/// A sampled count.
#[derive(Debug, Clone, Copy, Serialize, ToSchema)]
#[schema(example = json!({"estimate": 2.35e17, "low": 2.32e17, "high": 2.38e17, "seconds": 1.1e9}))]
#[non_exhaustive]
pub struct Estimate {
    /// The number of solutions, roughly.
    pub estimate: f64,
    /// The lower end of its 95% interval.
    pub low: f64,
    /// The upper end. Null if no sample reached a solution, though none is ruled out.
    #[schema(required)]
    pub high: Option<f64>,
    /// What the exact count would take on this server. It is measured, so it varies a little.
    pub seconds: f64,
    /// Whoever runs the count works `seconds` out from this. Until then that is for one core.
    #[serde(skip)]
    pub(crate) cost: Cost,
}

#[derive(Hash)]
pub struct Sample {
    board: SmallBoard,
    seed: u64,
}

impl Request for EstimateRequest {
    type Answer = Estimate;
    type Question = Sample;
    const PATH: &str = "/nqueens/estimate";
    const SUMMARY: &str = "Estimate the count, and its cost";
    const EXAMPLE: &str = r#"{"n": 27}"#;

    fn validate(mut self) -> Result<Asked<Self::Question>, Error> {
        let board = self.take_board()?;
        Ok(Asked::new(Sample { board, seed: self.seed.unwrap_or_default().0 }))
    }
}

impl Question for Sample {
    type Answer = Estimate;

    fn needs(&self, max_bytes: usize) -> Needs {
        Needs {
            workspace_bytes: Plan::scratch_bytes_for(&self.board, max_bytes),
            ..Needs::heap(nqueens::Estimate::BYTES)
        }
    }

    fn compute(&self, resources: Resources) -> Result<Computed<Self::Answer>, Stopped> {
        let nqueens::Estimate { solutions, low, high } =
            nqueens::estimate(&self.board, self.seed, resources.checkpoint)?;
        let is_enough = |spent: Duration, estimate: f64| {
            spent > MAX_TIMING || spent.as_secs_f64() > 0.05 + estimate / 4.0
        };
        let Resources { workspace, checkpoint, max_bytes } = resources;
        let plan = Plan::new(&self.board);
        let seconds = plan.core_seconds_in(workspace, is_enough, checkpoint)?;
        let cost = Cost::of(&plan, seconds, max_bytes);
        Ok(Computed::whole(Estimate { estimate: solutions, low, high, seconds, cost }))
    }
}
