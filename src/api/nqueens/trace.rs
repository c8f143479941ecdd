//! `POST /nqueens/trace`

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Legend;
use super::board::{BoardFields, BoardRequest};
use crate::api::{
    Computed, Error, GivenSquare, Grid, Limit, Needs, Question, Request, Resources, Size,
    TimeLimit, Whole,
};
use crate::nqueens::{self, Action, Attacks, Square, Trace};
use crate::{Checkpoint, Stopped};

const DEFAULT_LIMIT: usize = 1000;

/// A page of the textbook search of a board.
#[derive(Clone, Debug, Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"n": 4, "limit": 3}))]
#[non_exhaustive]
pub struct TraceRequest {
    /// The board's size. Required, unless another field shows it.
    #[schema(value_type = Option<u32>, minimum = 1, maximum = 16)]
    pub n: Option<Size>,
    /// Squares that must hold a queen.
    pub queens: Option<Vec<GivenSquare>>,
    /// Squares that may not. They do not stop an attack.
    pub blocked: Option<Vec<GivenSquare>>,
    pub grid: Option<Grid>,
    pub legend: Option<Legend>,
    /// In place of `n`: FEN with only queens, such as `1Q2/4/4/4`.
    pub fen: Option<String>,
    /// The most steps on the page. Default: 1000.
    #[schema(value_type = Option<u32>, minimum = 1, maximum = 10_000)]
    pub limit: Option<Whole<1, 10_000>>,
    /// The `next_cursor` of the page before, for the same board.
    pub cursor: Option<String>,
    pub time_limit_ms: Option<TimeLimit>,
}

impl BoardRequest for TraceRequest {
    const MAX_SIZE: u32 = 16;

    fn board(&mut self) -> BoardFields<'_> {
        let Self { n, queens, blocked, grid, legend, fen, .. } = self;
        BoardFields { n, queens, blocked, grid, legend, fen }
    }
}

/// Steps of textbook backtracking, row by row from column 0.
#[derive(Debug, Serialize, ToSchema)]
#[schema(example = json!({
    "steps": [
        {"action": "place", "row": 0, "column": 0, "columns": 1, "left": 0, "right": 0},
        {"action": "solution", "row": 0, "column": 0, "columns": 1, "left": 0, "right": 0},
        {"action": "remove", "row": 0, "column": 0, "columns": 0, "left": 0, "right": 0}
    ],
    "next_cursor": null, "limited_by": null, "memory_mb_needed": null
}))]
#[non_exhaustive]
pub struct TracePage {
    pub steps: Vec<TraceStep>,
    /// Where the search goes on, or null at its end.
    #[schema(required)]
    pub next_cursor: Option<String>,
    #[serde(flatten)]
    pub limit: Limit,
}

/// What happens to a queen, and the masks that the first empty row then sees. Bit c is column c.
#[derive(Debug, Serialize, ToSchema)]
#[schema(example = json!({"action": "place", "row": 0, "column": 1, "columns": 2, "left": 4, "right": 1}))]
#[non_exhaustive]
pub struct TraceStep {
    pub action: Action,
    pub row: u32,
    pub column: u32,
    /// The columns that have a queen.
    pub columns: u32,
    /// The diagonal attacks that are shifted left (`<< 1`) for each row.
    pub left: u32,
    /// The diagonal attacks that are shifted right (`>> 1`) for each row.
    pub right: u32,
}

impl From<nqueens::TraceStep> for TraceStep {
    fn from(step: nqueens::TraceStep) -> Self {
        let Square { row, column } = step.square;
        let Attacks { columns, left, right } = step.attacks;
        Self { action: step.action, row, column, columns, left, right }
    }
}

#[derive(Hash)]
pub struct TraceFrom {
    pub n: u32,
    trace: Trace,
    limit: usize,
}

impl Request for TraceRequest {
    type Answer = TracePage;
    type Question = TraceFrom;
    const PATH: &str = "/nqueens/trace";
    const SUMMARY: &str = "Trace the textbook search, a page at a time";
    const EXAMPLE: &str = r#"{"n": 8}"#;

    fn time_limit(&self) -> Option<TimeLimit> {
        self.time_limit_ms
    }

    fn validate(mut self, checkpoint: &dyn Checkpoint) -> Result<Self::Question, Error> {
        let board = self.take_small_board(checkpoint)?;
        let n = board.n();
        let mut trace = Trace::start(board);
        if let Some(text) = self.cursor {
            trace = trace.seek(text.trim())?;
        }
        let limit = self.limit.map_or(DEFAULT_LIMIT, |limit| limit.0 as usize);
        Ok(TraceFrom { n, trace, limit })
    }
}

impl TraceFrom {
    fn page(&self, steps: usize) -> TracePage {
        let mut trace = self.trace.clone();
        let page = trace.by_ref().take(steps).map(Into::into).collect();
        let next_cursor = trace.cursor();
        let limit = Limit::time_if(steps < self.limit && next_cursor.is_some());
        TracePage { steps: page, next_cursor, limit }
    }
}

impl Question for TraceFrom {
    type Answer = TracePage;

    fn needs(&self, _: usize) -> Needs {
        // A step, in memory and as text.
        Needs::heap(150 * self.limit)
    }

    /// The longest page takes less than the time between two checkpoints.
    fn compute(&self, _: Resources) -> Result<Computed<TracePage>, Stopped> {
        Ok(Computed::whole(self.page(self.limit)))
    }

    fn unknown(&self) -> Option<TracePage> {
        Some(self.page(0))
    }
}
