//! `POST /nqueens/puzzle`

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::api::puzzle::{HEAP_BYTES, Made, Recipe};
use crate::api::square::json_squares;
use crate::api::{
    Computed, Error, JsonSquare, MakesPuzzles, Needs, PuzzleFacts, QueensBoard, Question, Request,
    Resources, Seed, Size, TimeLimit,
};
use crate::deduce::{Difficulty, Notation};
use crate::nqueens;
use crate::nqueens::notation::write_grid;
use crate::{Checkpoint, Stopped};

/// A puzzle to make.
#[derive(Clone, Debug, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"n": 8, "difficulty": "medium", "seed": 1}))]
#[non_exhaustive]
pub struct PuzzleRequest {
    /// The board's size.
    #[schema(value_type = u32, minimum = 8, maximum = 20)]
    pub n: Size,
    /// In any letter case. Default: `medium`.
    #[schema(value_type = Option<NQueensDifficulty>)]
    pub difficulty: Option<Difficulty>,
    pub seed: Option<Seed>,
    /// Also give the steps that solve it. Default: false.
    pub steps: Option<bool>,
    pub notation: Option<Notation>,
    pub time_limit_ms: Option<TimeLimit>,
}

/// The hardest kind of deduction that a puzzle needs.
#[derive(ToSchema)]
#[schema(as = Difficulty, rename_all = "lowercase")]
#[expect(dead_code, reason = "it only tells the OpenAPI document that N-Queens has no `expert`")]
enum NQueensDifficulty {
    Easy,
    Medium,
    Hard,
}

/// A board with exactly one solution. What describes the board is null if time ran out.
#[derive(Debug, Serialize, ToSchema)]
#[schema(example = json!({
    "n": 8, "queens": [[1, 6], [7, 7]], "blocked": [[3, 0], [3, 2], [6, 2]],
    "grid": [
        "........", "......Q.", "........", "#.#.....", "........", "........", "..#.....", ".......Q"
    ],
    "solution": [4, 6, 1, 5, 2, 0, 3, 7], "difficulty": "medium", "score": 1026, "effort": 26, "seed": 1,
    "fingerprint": "8ccb2d5e25d63cb028e21905dc7ad0a9", "steps": null,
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
    #[schema(value_type = NQueensDifficulty)]
    pub difficulty: Difficulty,
    #[serde(flatten)]
    pub facts: PuzzleFacts,
}

#[derive(Hash)]
pub struct MakePuzzle {
    n: u32,
    difficulty: Difficulty,
    recipe: Recipe,
}

impl Request for PuzzleRequest {
    type Answer = Puzzle;
    type Question = MakePuzzle;
    const PATH: &str = "/nqueens/puzzle";
    const SUMMARY: &str = "Make a puzzle with one solution";
    const EXAMPLE: &str = r#"{"n": 8, "difficulty": "easy", "seed": 1}"#;

    fn time_limit(&self) -> Option<TimeLimit> {
        self.time_limit_ms
    }

    fn validate(self, _: &dyn Checkpoint) -> Result<Self::Question, Error> {
        let difficulty = self.difficulty.unwrap_or_default();
        if difficulty == Difficulty::Expert {
            let detail = "N-Queens has no expert puzzles; ask for easy, medium or hard";
            return Err(Error::invalid("difficulty", detail));
        }
        let n = self.n.within(nqueens::Puzzle::MIN_SIZE..=nqueens::Puzzle::MAX_SIZE)?;
        Ok(MakePuzzle { n, difficulty, recipe: Recipe::new(self.seed, self.steps, self.notation) })
    }
}

impl MakesPuzzles for PuzzleRequest {
    fn seed(&mut self) -> &mut Option<Seed> {
        &mut self.seed
    }

    fn facts(answer: &Puzzle) -> &PuzzleFacts {
        &answer.facts
    }
}

impl Question for MakePuzzle {
    type Answer = Puzzle;

    fn needs(&self, _: usize) -> Needs {
        Needs::heap(HEAP_BYTES)
    }

    fn compute(&self, resources: Resources) -> Result<Computed<Puzzle>, Stopped> {
        let Self { n, difficulty, recipe } = *self;
        // The size and the difficulty are checked, so only the checkpoint can fail it.
        let nqueens::Puzzle { board, solution, score, effort, .. } =
            nqueens::puzzle(n, difficulty, recipe.seed, resources.checkpoint)
                .map_err(|_| Stopped)?;
        Ok(Computed::whole(Puzzle {
            n,
            queens: Some(json_squares(board.queens())),
            blocked: Some(json_squares(board.blocked())),
            grid: Some(write_grid(&board)),
            difficulty,
            facts: recipe.facts(
                Made { board: QueensBoard::NQueens(board), solution, score, effort },
                resources.checkpoint,
            )?,
        }))
    }

    fn unknown(&self) -> Option<Puzzle> {
        let Self { n, difficulty, recipe } = *self;
        let facts = recipe.unknown();
        Some(Puzzle { n, queens: None, blocked: None, grid: None, difficulty, facts })
    }
}
