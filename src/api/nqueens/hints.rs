//! `POST /nqueens/hints`

use std::num::NonZero;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Legend;
use super::board::{BoardFields, BoardRequest};

use crate::api::{
    Computed, Error, GivenSquare, Grid, Limit, Needs, Question, Request, Resources, Size, TimeLimit,
};
use crate::nqueens::{self, HeatMap, SmallBoard};
use crate::{Checkpoint, Stopped, threads};

/// A board to give hints on.
#[derive(Clone, Debug, Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"n": 6, "queens": [[0, 1]]}))]
#[non_exhaustive]
pub struct HintsRequest {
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
    /// Also count the solutions through each square. Default: false.
    pub counts: Option<bool>,
    pub time_limit_ms: Option<TimeLimit>,
}

impl BoardRequest for HintsRequest {
    const MAX_SIZE: u32 = SmallBoard::MAX_SIZE;

    fn board(&mut self) -> BoardFields<'_> {
        let Self { n, queens, blocked, grid, legend, fen, .. } = self;
        BoardFields { n, queens, blocked, grid, legend, fen }
    }
}

/// Which squares lead to a solution. Null marks what was not settled in time.
#[derive(Debug, Serialize, ToSchema)]
#[schema(example = json!({
    "solvable": true, "squares": [[true]], "counts": [[1]],
    "limited_by": null, "memory_mb_needed": null
}))]
#[non_exhaustive]
pub struct Hints {
    /// Whether the board has a solution.
    #[schema(required)]
    pub solvable: Option<bool>,
    /// By row and column: whether some solution has a queen there.
    pub squares: Vec<Vec<Option<bool>>>,
    /// By row and column: the exact number of solutions with a queen there. Null unless asked for.
    #[schema(required)]
    pub counts: Option<Vec<Vec<Option<u64>>>>,
    #[serde(flatten)]
    pub limit: Limit,
}

impl Hints {
    fn new(hints: nqueens::Hints, counts: Option<Vec<Vec<Option<u64>>>>) -> Self {
        let is_counted = counts.iter().flatten().flatten().all(Option::is_some);
        let limit = Limit::time_if(!(hints.is_complete() && is_counted));
        let nqueens::Hints { solvable, squares } = hints;
        Self { solvable, squares, counts, limit }
    }
}

impl From<HeatMap> for Hints {
    fn from(map: HeatMap) -> Self {
        // No map that ends within a time limit comes near 2^63.
        let narrowed = |count: &Option<u128>| count.map(|count| count as u64);
        let counts = map.counts.iter().map(|row| row.iter().map(narrowed).collect());
        Self::new(map.hints, Some(counts.collect()))
    }
}

#[derive(Hash)]
pub struct Hint {
    pub board: SmallBoard,
    counts: bool,
    /// The most threads for the counts. The answer does not depend on it, and a server uses one.
    pub threads: usize,
}

impl Hint {
    /// On as many of its threads as there is memory for.
    fn heat_map(&self, Resources { max_bytes, workspace, checkpoint }: Resources) -> HeatMap {
        let affordable = max_bytes / HeatMap::scratch_bytes_for(&self.board, usize::MAX);
        if let Some(count) = NonZero::new(self.threads.min(affordable))
            && count.get() > 1
            && let Some(map) = threads::watched(checkpoint, |stop| {
                nqueens::heat_map_in_parallel(&self.board, count, stop)
            })
        {
            return map;
        }
        nqueens::heat_map_in(&self.board, workspace, checkpoint)
    }
}

impl Request for HintsRequest {
    type Answer = Hints;
    type Question = Hint;
    const PATH: &str = "/nqueens/hints";
    const SUMMARY: &str = "Find where the next queen may go";
    const EXAMPLE: &str = r#"{"n": 8, "queens": [[0, 3]]}"#;

    fn time_limit(&self) -> Option<TimeLimit> {
        self.time_limit_ms
    }

    fn validate(mut self, checkpoint: &dyn Checkpoint) -> Result<Self::Question, Error> {
        let board = self.take_small_board(checkpoint)?;
        let counts = self.counts.unwrap_or_default();
        Ok(Hint { board, counts, threads: 1 })
    }
}

impl Question for Hint {
    type Answer = Hints;

    fn needs(&self, max_bytes: usize) -> Needs {
        let bytes =
            if self.counts { HeatMap::scratch_bytes_for(&self.board, max_bytes) } else { 0 };
        Needs { workspace_bytes: bytes.min(max_bytes), ..Needs::search(0) }
    }

    // Only a board too large to finish on a server would take more, and it would keep other searches out.
    fn offer(&self, max_bytes: usize) -> usize {
        max_bytes.min(48 << 20)
    }

    fn compute(&self, resources: Resources) -> Result<Computed<Self::Answer>, Stopped> {
        let answer = if self.counts {
            self.heat_map(resources).into()
        } else {
            Hints::new(nqueens::hints(&self.board, resources.checkpoint), None)
        };
        Ok(Computed { cut_short: answer.limit.was_reached(), answer })
    }

    fn unknown(&self) -> Option<Self::Answer> {
        let n = self.board.n();
        let counts = self.counts.then(|| vec![vec![None; n as usize]; n as usize]);
        Some(Hints::new(nqueens::Hints::unknown(n), counts))
    }
}
