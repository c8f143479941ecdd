//! `POST /nqueens/solve`

use serde::Serialize;
use utoipa::ToSchema;

use super::board::{BIG_BODY_BYTES, board_bytes, board_request};
use crate::Stopped;
use crate::api::limit::{self, Limit, LimitedBy, MemoryMbNeeded};
use crate::api::{Asked, Computed, Error, Needs, Question, Request, Resources, Seed, TimeLimit};
use crate::nqueens::notation::write_grid;
use crate::nqueens::{self, Board, Effort};

/// The largest solution that is also drawn.
pub const MAX_GRID_SIZE: u32 = 64;

board_request! {
    /// A board to complete.
    #[schema(example = json!({"n": 8, "queens": [[0, 3]], "blocked": [[1, 0]]}))]
    struct SolveRequest up to 1_000_000 {
        pub seed: Option<Seed>,
        pub time_limit_ms: Option<TimeLimit>,
    }
}

/// `impossible` is proved. `unknown` means that time ran out, and `limited_by` says what would help.
#[derive(Debug, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum SolveOutcome {
    Solved,
    Impossible,
    Unknown,
}

impl SolveOutcome {
    pub(crate) fn of(is_solved: bool, limited_by: Option<LimitedBy>) -> Self {
        match (is_solved, limited_by) {
            (true, _) => Self::Solved,
            (false, None) => Self::Impossible,
            (false, Some(_)) => Self::Unknown,
        }
    }
}

/// A completion, if there is one.
#[derive(Debug, Serialize, ToSchema)]
#[schema(example = json!({
    "outcome": "solved", "solution": [1, 3, 0, 2], "grid": [".Q..", "...Q", "Q...", "..Q."],
    "limited_by": null, "memory_mb_needed": null
}))]
#[non_exhaustive]
pub struct Completion {
    pub outcome: SolveOutcome,
    /// The column of each row's queen. Null unless it is solved.
    #[schema(required)]
    pub solution: Option<Vec<u32>>,
    /// The same, as a string for each row. Null above n=64.
    #[schema(required)]
    pub grid: Option<Vec<String>>,
    #[schema(required)]
    pub limited_by: Option<LimitedBy>,
    pub memory_mb_needed: MemoryMbNeeded,
}

impl Completion {
    fn new(solution: Option<Vec<u32>>, limit: Limit) -> Self {
        let outcome = SolveOutcome::of(solution.is_some(), limit.0);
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
    type Answer = Completion;
    type Question = Solve;
    const PATH: &str = "/nqueens/solve";
    const SUMMARY: &str = "Complete a board, or prove that it has no solution";
    const EXAMPLE: &str = r#"{"n": 8, "queens": [[0, 3]]}"#;
    const MAX_BYTES: usize = BIG_BODY_BYTES;

    fn validate(mut self) -> Result<Asked<Self::Question>, Error> {
        let board = self.take_board()?;
        let seed = self.seed.unwrap_or_default().0;
        Ok(Asked::within(Solve { board, seed }, self.time_limit_ms))
    }
}

impl Question for Solve {
    type Answer = Completion;

    fn needs(&self, max_bytes: usize) -> Needs {
        Needs::search(Effort::fitting(&self.board, max_bytes).bytes(&self.board))
    }

    fn compute(&self, resources: Resources) -> Result<Computed<Self::Answer>, Stopped> {
        let Resources { max_bytes, checkpoint, .. } = resources;
        let effort = Effort::fitting(&self.board, max_bytes);
        // Asked first, since no time will be left when it is wanted.
        let lacking = effort.bytes_for_exact_search(&self.board, checkpoint)?;
        let Ok(solution) = nqueens::solve_within(&self.board, self.seed, effort, checkpoint) else {
            let limit = limit::memory(Some(lacking.ok_or(Stopped)? + self.own_bytes()));
            let answer = Completion::new(None, limit);
            return Ok(Computed { answer, cut_short: true });
        };
        Ok(Computed::whole(Completion::new(solution, limit::time_if(false))))
    }

    fn unknown(&self) -> Option<Self::Answer> {
        Some(Completion::new(None, limit::time_if(true)))
    }

    fn own_bytes(&self) -> usize {
        board_bytes(&self.board)
    }
}
