//! `POST /nqueens/puzzle`

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::square::JsonSquare;
use crate::Stopped;
use crate::api::limit::{self, LimitedBy, MemoryMbNeeded};
use crate::api::{
    Asked, Computed, Error, Needs, Question, Request, Resources, Seed, TimeLimit, Whole,
};
use crate::nqueens::notation::write_grid;
use crate::nqueens::{self, Difficulty, Square};

type PuzzleSize = Whole<{ nqueens::Puzzle::MIN_SIZE as u64 }, { nqueens::Puzzle::MAX_SIZE as u64 }>;

/// The solutions of a small board, or one search of a larger one.
const HEAP_BYTES: usize = 1 << 20;

/// A puzzle to make.
#[derive(Debug, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"n": 8, "difficulty": "medium", "seed": 1}))]
#[non_exhaustive]
pub struct PuzzleRequest {
    /// The board's size.
    #[schema(value_type = u32, minimum = 8, maximum = 20)]
    pub n: PuzzleSize,
    /// In any letter case. Default: `medium`.
    pub difficulty: Option<Difficulty>,
    pub seed: Option<Seed>,
    pub time_limit_ms: Option<TimeLimit>,
}

impl PuzzleRequest {
    /// With no other field.
    pub fn new(n: PuzzleSize) -> Self {
        Self { n, difficulty: None, seed: None, time_limit_ms: None }
    }
}

/// A board with exactly one solution. The board and its solution are null if time ran out.
#[derive(Debug, Serialize, ToSchema)]
#[schema(example = json!({
    "n": 8, "queens": [[1, 6], [7, 7]], "blocked": [[3, 0], [3, 2], [6, 2]],
    "grid": [
        "........", "......Q.", "........", "#.#.....", "........", "........", "..#.....", ".......Q"
    ],
    "solution": [4, 6, 1, 5, 2, 0, 3, 7], "difficulty": "medium",
    "limited_by": null, "memory_mb_needed": null
}))]
#[non_exhaustive]
pub struct Puzzle {
    pub n: u32,
    /// The given queens.
    #[schema(required)]
    pub queens: Option<Vec<JsonSquare>>,
    /// Squares that may not hold a queen.
    #[schema(required)]
    pub blocked: Option<Vec<JsonSquare>>,
    /// The same clues, a string for each row: `Q` is a queen, `#` is blocked and `.` is empty.
    #[schema(required)]
    pub grid: Option<Vec<String>>,
    /// The column of each row's queen.
    #[schema(required)]
    pub solution: Option<Vec<u32>>,
    pub difficulty: Difficulty,
    #[schema(required)]
    pub limited_by: Option<LimitedBy>,
    pub memory_mb_needed: MemoryMbNeeded,
}

#[derive(Hash)]
pub struct MakePuzzle {
    n: u32,
    difficulty: Difficulty,
    seed: u64,
}

impl Request for PuzzleRequest {
    type Answer = Puzzle;
    type Question = MakePuzzle;
    const PATH: &str = "/nqueens/puzzle";
    const SUMMARY: &str = "Make a puzzle with one solution";
    const EXAMPLE: &str = r#"{"n": 8, "difficulty": "easy", "seed": 1}"#;

    fn validate(self) -> Result<Asked<Self::Question>, Error> {
        let (difficulty, seed) =
            (self.difficulty.unwrap_or_default(), self.seed.unwrap_or_default().0);
        Ok(Asked::within(MakePuzzle { n: self.n.0 as u32, difficulty, seed }, self.time_limit_ms))
    }
}

impl MakePuzzle {
    fn answer(&self, made: Option<nqueens::Puzzle>) -> Puzzle {
        let json = |squares: &[Square]| squares.iter().map(|&square| square.into()).collect();
        let (limited_by, memory_mb_needed) = limit::time_if(made.is_none());
        let board = made.as_ref().map(|made| &made.board);
        Puzzle {
            n: self.n,
            queens: board.map(|board| json(board.queens())),
            blocked: board.map(|board| json(board.blocked())),
            grid: board.map(|board| write_grid(board)),
            solution: made.map(|made| made.solution),
            difficulty: self.difficulty,
            limited_by,
            memory_mb_needed,
        }
    }
}

impl Question for MakePuzzle {
    type Answer = Puzzle;

    fn needs(&self, _: usize) -> Needs {
        Needs::heap(HEAP_BYTES)
    }

    fn compute(&self, resources: Resources) -> Result<Computed<Puzzle>, Stopped> {
        // The size is checked, so only the checkpoint can fail it.
        let made = nqueens::puzzle(self.n, self.difficulty, self.seed, resources.checkpoint);
        Ok(Computed::whole(self.answer(Some(made.map_err(|_| Stopped)?))))
    }

    fn unknown(&self) -> Option<Puzzle> {
        Some(self.answer(None))
    }
}
