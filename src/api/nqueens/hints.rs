//! `POST /nqueens/hints`

use serde::Serialize;
use utoipa::ToSchema;

use super::board::board_request;
use crate::Stopped;
use crate::api::limit::{self, LimitedBy, MemoryMbNeeded};
use crate::api::{Asked, Computed, Error, Needs, Question, Request, Resources, TimeLimit};
use crate::nqueens::{self, Plan, SmallBoard};

board_request! {
    /// A board to give hints on.
    #[schema(example = json!({"n": 6, "queens": [[0, 1]]}))]
    struct HintsRequest up to 32 {
        /// Also count the solutions through each square. Default: false.
        pub counts: Option<bool>,
        pub time_limit_ms: Option<TimeLimit>,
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
    #[schema(required)]
    pub limited_by: Option<LimitedBy>,
    pub memory_mb_needed: MemoryMbNeeded,
}

impl Hints {
    fn new(hints: nqueens::Hints, counts: Option<Vec<Vec<Option<u64>>>>) -> Self {
        let is_counted = counts.iter().flatten().flatten().all(Option::is_some);
        let (limited_by, memory_mb_needed) = limit::time_if(!(hints.is_complete() && is_counted));
        let nqueens::Hints { solvable, squares } = hints;
        Self { solvable, squares, counts, limited_by, memory_mb_needed }
    }
}

#[derive(Hash)]
pub struct Hint {
    pub board: SmallBoard,
    counts: bool,
}

impl Request for HintsRequest {
    type Answer = Hints;
    type Question = Hint;
    const PATH: &str = "/nqueens/hints";
    const SUMMARY: &str = "Find where the next queen may go";
    const EXAMPLE: &str = r#"{"n": 8, "queens": [[0, 3]]}"#;

    fn validate(mut self) -> Result<Asked<Self::Question>, Error> {
        let board = self.take_board()?;
        let counts = self.counts.unwrap_or_default();
        Ok(Asked::within(Hint { board, counts }, self.time_limit_ms))
    }
}

impl Question for Hint {
    type Answer = Hints;

    fn needs(&self, max_bytes: usize) -> Needs {
        let bytes = if self.counts { Plan::scratch_bytes_for(&self.board, max_bytes) } else { 0 };
        Needs { workspace_bytes: bytes.min(max_bytes), ..Needs::search(0) }
    }

    fn compute(&self, resources: Resources) -> Result<Computed<Self::Answer>, Stopped> {
        let Resources { workspace, checkpoint, .. } = resources;
        let answer = if self.counts {
            let map = nqueens::heat_map_in(&self.board, workspace, checkpoint);
            // No count that ends within a time limit comes near 2^63.
            let narrowed = |count: &Option<u128>| count.map(|count| count as u64);
            let counts = map.counts.iter().map(|row| row.iter().map(narrowed).collect());
            Hints::new(map.hints, Some(counts.collect()))
        } else {
            Hints::new(nqueens::hints(&self.board, checkpoint), None)
        };
        Ok(Computed { cut_short: answer.limited_by.is_some(), answer })
    }

    fn unknown(&self) -> Option<Self::Answer> {
        let n = self.board.n();
        let counts = self.counts.then(|| vec![vec![None; n as usize]; n as usize]);
        Some(Hints::new(nqueens::Hints::unknown(n), counts))
    }
}
