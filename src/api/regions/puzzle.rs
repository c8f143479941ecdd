//! `POST /regions/puzzle`

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::board;
use crate::api::puzzle::{HEAP_BYTES, Recipe};
use crate::api::{
    Computed, Error, JsonSquare, MakesPuzzles, Needs, PuzzleFacts, PuzzleFields, QueensBoard,
    Question, Request, Resources, Seed, Size, TimeLimit, Whole,
};
use crate::deduce::{Difficulty, Notation};
use crate::regions;
use crate::{Checkpoint, Stopped};

/// A puzzle to make.
#[derive(Clone, Debug, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = RegionsPuzzleRequest, example = json!({"n": 9, "difficulty": "hard", "seed": 1}))]
#[non_exhaustive]
pub struct PuzzleRequest {
    /// The board's size: 5 to 20 with one star, 9 to 12 with two, and 13 or 14 with three.
    #[schema(value_type = u32, minimum = 5, maximum = 20)]
    pub n: Size,
    /// How many go in each row, column and region. Default: 1.
    #[schema(value_type = Option<u32>, minimum = 1, maximum = 3)]
    pub stars: Option<Whole<1, 6>>,
    /// In any letter case. Default: `medium`.
    pub difficulty: Option<Difficulty>,
    pub seed: Option<Seed>,
    /// Also give the steps that solve it. Default: false.
    pub steps: Option<bool>,
    pub notation: Option<Notation>,
    pub time_limit_ms: Option<TimeLimit>,
}

/// A board with exactly one solution. What describes the board is null if time ran out.
#[derive(Debug, Serialize, ToSchema)]
#[schema(as = RegionsPuzzle, example = json!({
    "n": 6, "regions": ["AAABBB", "CAADDB", "CCADDD", "EEEDDD", "EFFFDD", "EFFFDD"],
    "solution": [2, 5, 1, 4, 0, 3], "difficulty": "hard", "score": 2070, "seed": 1,
    "stars": 1, "solution_squares": [[0, 2], [1, 5], [2, 1], [3, 4], [4, 0], [5, 3]],
    "fingerprint": "3bd07125a20aa48fe8d4a54cf05ba202", "steps": null,
    "limited_by": null, "memory_mb_needed": null
}))]
#[non_exhaustive]
pub struct Puzzle {
    pub n: u32,
    /// A string for each row, with a letter for each region.
    #[schema(required)]
    pub regions: Option<Vec<String>>,
    /// How many go in each row, column and region.
    pub stars: u32,
    /// The square of each queen or star, row by row.
    #[schema(required)]
    pub solution_squares: Option<Vec<JsonSquare>>,
    #[serde(flatten)]
    pub facts: PuzzleFacts,
}

#[derive(Hash)]
pub struct MakePuzzle {
    recipe: Recipe,
    stars: u32,
}

impl Request for PuzzleRequest {
    type Answer = Puzzle;
    type Question = MakePuzzle;
    const PATH: &str = "/regions/puzzle";
    const SUMMARY: &str = "Make a puzzle with one solution";
    const EXAMPLE: &str = r#"{"n": 8, "difficulty": "easy", "seed": 1}"#;

    fn time_limit(&self) -> Option<TimeLimit> {
        self.time_limit_ms
    }

    fn validate(self, _: &dyn Checkpoint) -> Result<Self::Question, Error> {
        let Self { n, stars, difficulty, seed, steps, notation, time_limit_ms } = self;
        let stars = stars.map_or(1, |stars| stars.0 as u32);
        let size = match u32::try_from(n.0) {
            Ok(size) if stars > 1 => size,
            _ => n.within(regions::Puzzle::MIN_SIZE..=regions::Puzzle::MAX_SIZE)?,
        };
        let field = if regions::Puzzle::sizes(stars).is_some() { "n" } else { "stars" };
        regions::Puzzle::check_size(size, stars).map_err(|error| Error::invalid(field, error))?;
        let fields = PuzzleFields { n, difficulty, seed, steps, notation, time_limit_ms };
        Ok(MakePuzzle { recipe: Recipe::new(size, fields), stars })
    }
}

impl MakesPuzzles for PuzzleRequest {
    fn with(fields: PuzzleFields) -> Self {
        let PuzzleFields { n, difficulty, seed, steps, notation, time_limit_ms } = fields;
        Self { n, stars: None, difficulty, seed, steps, notation, time_limit_ms }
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
        let Self { recipe, stars } = *self;
        let checkpoint = resources.checkpoint;
        // The recipe is checked, so only the checkpoint can fail it.
        let made =
            regions::puzzle_with_stars(recipe.n, stars, recipe.difficulty, recipe.seed, checkpoint)
                .map_err(|_| Stopped)?;
        Ok(Computed::whole(Puzzle {
            n: recipe.n,
            regions: Some(made.board.rows()),
            stars,
            solution_squares: board::squares(&made.board, Some(&made.solution)),
            facts: recipe.facts(
                QueensBoard::Regions(made.board),
                made.solution,
                made.score,
                checkpoint,
            )?,
        }))
    }

    fn unknown(&self) -> Option<Puzzle> {
        let Self { recipe, stars } = *self;
        Some(Puzzle {
            n: recipe.n,
            regions: None,
            stars,
            solution_squares: None,
            facts: recipe.unknown(),
        })
    }
}
