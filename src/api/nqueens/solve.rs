//! `POST /nqueens/solve`

use serde::Serialize;
use utoipa::ToSchema;

use super::board::{BIG_BODY_BYTES, board_bytes, board_request};
use crate::Stopped;
use crate::api::limit::{self, Limit, LimitedBy, MemoryMbNeeded};
use crate::api::problem::Problem;
use crate::api::values::{self, Seed, TimeLimit};
use crate::api::{Answer, Asked, Computed, Needs, Question, Request, Resources};
use crate::nqueens::notation::write_grid;
use crate::nqueens::{self, Board, Limits};

/// The largest solution that is also drawn.
pub const MAX_GRID_SIZE: u32 = 64;

board_request! {
    /// A board to complete.
    #[schema(example = json!({"n": 8, "queens": [[0, 3]], "blocked": [[1, 0]]}))]
    struct SolveRequest up to 1_000_000 {
        seed: Option<Seed>,
        time_limit_ms: Option<TimeLimit>,
    }
}

/// `impossible` is proved. `unknown` means that time ran out, and `limited_by` says what would help.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum SolveOutcome {
    Solved,
    Impossible,
    Unknown,
}

/// A completion, if there is one.
#[derive(Serialize, ToSchema)]
#[schema(example = json!({
    "outcome": "solved", "solution": [1, 3, 0, 2], "grid": [".Q..", "...Q", "Q...", "..Q."],
    "limited_by": null, "memory_mb_needed": null
}))]
pub struct Completion {
    outcome: SolveOutcome,
    /// The column of each row's queen. Null unless it is solved.
    #[schema(required)]
    pub solution: Option<Vec<u32>>,
    /// The same, as a string for each row. Null above n=64.
    #[schema(required)]
    grid: Option<Vec<String>>,
    #[schema(required)]
    pub limited_by: Option<LimitedBy>,
    pub memory_mb_needed: MemoryMbNeeded,
}

impl Completion {
    fn new(outcome: SolveOutcome, solution: Option<Vec<u32>>, limit: Limit) -> Self {
        let drawn = solution.as_deref().filter(|columns| columns.len() <= MAX_GRID_SIZE as usize);
        let grid = drawn
            .and_then(|columns| Board::of_solution(columns).ok())
            .map(|board| write_grid(&board));
        Self { outcome, solution, grid, limited_by: limit.0, memory_mb_needed: limit.1 }
    }
}

#[derive(Hash)]
pub struct Solve {
    pub board: Board,
    seed: u64,
}

impl Request for SolveRequest {
    type Valid = Asked<Solve>;
    const EXAMPLE: &str = r#"{"n": 8, "queens": [[0, 3]]}"#;
    const MAX_BYTES: usize = BIG_BODY_BYTES;

    fn validate(mut self) -> Result<Self::Valid, Problem> {
        let board = self.take_board().checked()?;
        let seed = values::seed(self.seed);
        Ok(Asked::within(Solve { board, seed }, self.time_limit_ms))
    }
}

impl Answer for Completion {
    fn allocations(&self) -> usize {
        self.grid.as_ref().map_or(0, Vec::len) + 4
    }
}

impl Question for Solve {
    type Answer = Completion;

    fn needs(&self, max_bytes: usize) -> Needs {
        let bytes = Limits::fitting(&self.board, max_bytes).bytes(&self.board);
        Needs { open_ended: true, ..Needs::heap(bytes) }
    }

    fn compute(&self, resources: Resources) -> Result<Computed<Self::Answer>, Stopped> {
        let Resources { max_bytes, checkpoint, .. } = resources;
        let limits = Limits::fitting(&self.board, max_bytes);
        // Asked first, since no time will be left when it is wanted.
        let lacking = limits.bytes_for_exact_search(&self.board, checkpoint)?;
        let Ok(solution) = nqueens::solve_within(&self.board, self.seed, limits, checkpoint) else {
            let limit = limit::memory(Some(lacking.ok_or(Stopped)? + self.own_bytes()));
            let answer = Completion::new(SolveOutcome::Unknown, None, limit);
            return Ok(Computed { answer, cut_short: true });
        };
        let outcome =
            if solution.is_some() { SolveOutcome::Solved } else { SolveOutcome::Impossible };
        Ok(Computed::whole(Completion::new(outcome, solution, limit::time_if(false))))
    }

    fn unknown(&self) -> Option<Self::Answer> {
        Some(Completion::new(SolveOutcome::Unknown, None, limit::time_if(true)))
    }

    fn own_bytes(&self) -> usize {
        board_bytes(&self.board)
    }
}
