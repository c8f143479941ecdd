//! `POST /nqueens/estimate`

use std::time::Duration;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Legend;
use super::board::{BoardFields, BoardRequest};
use super::count::Cost;
use crate::api::{
    Computed, Error, GivenSquare, Grid, Needs, Question, Request, Resources, Seed, Size, TimeLimit,
};
use crate::nqueens::{self, Plan, SmallBoard};
use crate::{Checkpoint, Stopped};

/// The real count is timed for this long at most.
const MAX_TIMING: Duration = Duration::from_millis(400);

/// A board to estimate.
#[derive(Clone, Debug, Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"n": 27}))]
#[non_exhaustive]
pub struct EstimateRequest {
    /// The board's size. Required, unless another field shows it.
    #[schema(value_type = Option<u32>, minimum = 1, maximum = 32)]
    pub n: Option<Size>,
    /// Squares that must hold a queen.
    pub queens: Option<Vec<GivenSquare>>,
    /// Squares that may not. They do not stop an attack.
    pub blocked: Option<Vec<GivenSquare>>,
    pub grid: Option<Grid>,
    pub legend: Option<Legend>,
    /// In place of `n`: FEN with only queens, such as `1Q2/4/4/4`.
    pub fen: Option<String>,
    pub seed: Option<Seed>,
    pub time_limit_ms: Option<TimeLimit>,
}

impl BoardRequest for EstimateRequest {
    const MAX_SIZE: u32 = SmallBoard::MAX_SIZE;

    fn board(&mut self) -> BoardFields<'_> {
        let Self { n, queens, blocked, grid, legend, fen, .. } = self;
        BoardFields { n, queens, blocked, grid, legend, fen }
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

    fn time_limit(&self) -> Option<TimeLimit> {
        self.time_limit_ms
    }

    fn validate(mut self, checkpoint: &dyn Checkpoint) -> Result<Self::Question, Error> {
        let board = self.take_small_board(checkpoint)?;
        Ok(Sample { board, seed: self.seed.unwrap_or_default().0 })
    }
}

impl Question for Sample {
    type Answer = Estimate;
    const DEFAULT_TIME_LIMIT: Duration = Duration::from_mins(1);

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
