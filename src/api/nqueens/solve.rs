//! `POST /nqueens/solve`

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Legend;
use super::board::{BIG_BODY_BYTES, BoardFields, BoardRequest, board_bytes, reading_bytes};
use crate::api::{
    Computed, Error, GivenSquare, Grid, Limit, Needs, Question, Request, Resources, Seed, Size,
    TimeLimit,
};
use crate::nqueens::notation::write_grid;
use crate::nqueens::{self, Board, Effort};
use crate::{Checkpoint, Stopped};

/// The largest solution that is also drawn.
pub const MAX_GRID_SIZE: u32 = 64;

/// A board to complete.
#[derive(Clone, Debug, Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"n": 8, "queens": [[0, 3]], "blocked": [[1, 0]]}))]
#[non_exhaustive]
pub struct SolveRequest {
    /// The board's size. Required, unless another field shows it.
    #[schema(value_type = Option<u32>, minimum = 1, maximum = 1_000_000)]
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

impl BoardRequest for SolveRequest {
    const MAX_SIZE: u32 = Board::MAX_SIZE;

    fn board(&mut self) -> BoardFields<'_> {
        let Self { n, queens, blocked, grid, legend, fen, .. } = self;
        BoardFields { n, queens, blocked, grid, legend, fen }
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
    pub(crate) fn of(is_solved: bool, limit: Limit) -> Self {
        if is_solved {
            Self::Solved
        } else if limit.was_reached() {
            Self::Unknown
        } else {
            Self::Impossible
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
    #[serde(flatten)]
    pub limit: Limit,
}

impl Completion {
    fn new(solution: Option<Vec<u32>>, limit: Limit) -> Self {
        let outcome = SolveOutcome::of(solution.is_some(), limit);
        let drawn = solution.as_deref().filter(|columns| columns.len() <= MAX_GRID_SIZE as usize);
        let grid = drawn
            .and_then(|columns| Board::of_solution(columns).ok())
            .map(|board| write_grid(&board));
        Self { outcome, solution, grid, limit }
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

    fn time_limit(&self) -> Option<TimeLimit> {
        self.time_limit_ms
    }

    fn reading_bytes(&self) -> usize {
        reading_bytes(self.grid.as_ref(), self.fen.as_ref())
    }

    fn unread() -> Option<Completion> {
        Some(Completion::new(None, Limit::TIME))
    }

    fn validate(mut self, checkpoint: &dyn Checkpoint) -> Result<Self::Question, Error> {
        let board = self.take_board(checkpoint)?;
        let seed = self.seed.unwrap_or_default().0;
        Ok(Solve { board, seed })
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
        let exact_bytes = effort.bytes_for_exact_search(&self.board, checkpoint)?;
        let Ok(solution) = nqueens::solve_within(&self.board, self.seed, effort, checkpoint) else {
            // If exact search had its memory, only time was lacking.
            let Some(exact_bytes) = exact_bytes else { return Err(Stopped) };
            let limit = Limit::memory(Some((exact_bytes + self.own_bytes()) as u64));
            let answer = Completion::new(None, limit);
            return Ok(Computed { answer, cut_short: true });
        };
        Ok(Computed::whole(Completion::new(solution, Limit::NONE)))
    }

    fn unknown(&self) -> Option<Self::Answer> {
        Some(Completion::new(None, Limit::TIME))
    }

    fn own_bytes(&self) -> usize {
        board_bytes(&self.board)
    }
}
