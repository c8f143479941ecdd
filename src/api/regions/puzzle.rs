//! `POST /regions/puzzle`

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::board::{self, Stated};
use crate::api::puzzle::{HEAP_BYTES, Made, Recipe};
use crate::api::{
    Computed, Error, GivenDesign, JsonSquare, MakesPuzzles, Needs, PuzzleFacts, QueensBoard,
    Question, Request, Resources, Seed, Size, TimeLimit, Whole, Written,
};
use crate::deduce::{Difficulty, Notation};
use crate::regions::notation::{ReadDesign, read_design};
use crate::regions::{self, Design, DesignError, PuzzleError, Style};
use crate::{Checkpoint, Stopped};

/// A puzzle to make.
#[derive(Clone, Debug, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = RegionsPuzzleRequest, example = json!({"n": 9, "difficulty": "hard", "seed": 1}))]
#[non_exhaustive]
pub struct PuzzleRequest {
    /// The board's size: 5 to 20 with one star, 9 to 12 with two, and 13 or 14 with three. A `design` needs none.
    #[schema(value_type = Option<u32>, minimum = 4, maximum = 32)]
    pub n: Option<Size>,
    pub design: Option<GivenDesign>,
    pub style: Option<Style>,
    /// How many go in each row, column and region. Only a `design` may have over 3. Default: 1.
    #[schema(value_type = Option<u32>, minimum = 1, maximum = 6)]
    pub stars: Option<Whole<1, 6>>,
    /// In any letter case. Default: `medium`, or with a `design` any that needs no guess.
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
    "solution": [2, 5, 1, 4, 0, 3], "difficulty": "hard", "score": 2070, "effort": 70, "seed": 1,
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
    /// Null only if none was asked of a `design`, and time ran out.
    #[schema(required)]
    pub difficulty: Option<Difficulty>,
    #[serde(flatten)]
    pub facts: PuzzleFacts,
    /// Why no puzzle has the design. Such an answer is never given out.
    #[serde(skip)]
    fault: Option<DesignError>,
}

#[derive(Hash)]
pub struct MakePuzzle {
    start: Start,
    recipe: Recipe,
}

/// What a puzzle is made from.
#[derive(Hash)]
enum Start {
    Blank { n: u32, stars: u32, style: Style, difficulty: Difficulty },
    Design { design: Design, difficulty: Option<Difficulty> },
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

    fn validate(mut self, checkpoint: &dyn Checkpoint) -> Result<Self::Question, Error> {
        let start = match self.design.take() {
            Some(design) => self.start_from(design, checkpoint)?,
            None => self.blank_start()?,
        };
        Ok(MakePuzzle { start, recipe: Recipe::new(self.seed, self.steps, self.notation) })
    }
}

impl PuzzleRequest {
    fn blank_start(&self) -> Result<Start, Error> {
        let n = self.n.ok_or_else(|| Error::Missing("n".to_owned()))?;
        let stars = self.stars.map_or(1, |stars| stars.0 as u32);
        let style = self.style.unwrap_or_default();
        let n = match u32::try_from(n.0) {
            // These have sizes of their own, which the next check names.
            Ok(n) if stars > 1 || style != Style::Free => n,
            _ => n.within(regions::Puzzle::MIN_SIZE..=regions::Puzzle::MAX_SIZE)?,
        };
        let field = if style.sizes(stars).is_some() { "n" } else { "stars" };
        style.check_size(n, stars).map_err(|error| Error::invalid(field, error))?;
        Ok(Start::Blank { n, stars, style, difficulty: self.difficulty.unwrap_or_default() })
    }

    fn start_from(&self, given: GivenDesign, checkpoint: &dyn Checkpoint) -> Result<Start, Error> {
        if self.style.is_some_and(|style| style != Style::Free) {
            return Err(Error::Both("design", "style"));
        }
        let ReadDesign { mut design, states_stars } = match given.0 {
            Written::Read(design) => design,
            Written::Text(text) => {
                read_design(&text, checkpoint).map_err(|error| Error::notation("design", error))?
            }
        };
        let stated = Stated {
            field: "design",
            size: design.n(),
            stars: states_stars.then(|| design.stars()),
        };
        stated.check_size(self.n)?;
        if let Some(stars) = stated.stars_with(self.stars)? {
            design = design.with_stars(stars)?;
        }
        design.check().map_err(Error::Design)?;
        Ok(Start::Design { design, difficulty: self.difficulty })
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

impl MakePuzzle {
    fn make(&self, checkpoint: &dyn Checkpoint) -> Result<regions::Puzzle, PuzzleError> {
        let seed = self.recipe.seed;
        match self.start {
            Start::Blank { n, stars, style, difficulty } => {
                regions::puzzle_in_style(n, stars, difficulty, style, seed, checkpoint)
            }
            Start::Design { ref design, difficulty } => {
                regions::finish(design, difficulty, seed, checkpoint)
            }
        }
    }

    fn without_board(&self) -> Puzzle {
        let (n, stars, difficulty) = match self.start {
            Start::Blank { n, stars, difficulty, .. } => (n, stars, Some(difficulty)),
            Start::Design { ref design, difficulty } => (design.n(), design.stars(), difficulty),
        };
        let facts = self.recipe.unknown();
        Puzzle { n, regions: None, stars, solution_squares: None, difficulty, facts, fault: None }
    }
}

impl Question for MakePuzzle {
    type Answer = Puzzle;

    fn needs(&self, _: usize) -> Needs {
        match self.start {
            Start::Blank { .. } => Needs::heap(HEAP_BYTES),
            Start::Design { .. } => Needs::search(HEAP_BYTES),
        }
    }

    fn compute(&self, resources: Resources) -> Result<Computed<Puzzle>, Stopped> {
        let puzzle = match self.make(resources.checkpoint) {
            Ok(puzzle) => puzzle,
            Err(PuzzleError::Design(fault)) => {
                return Ok(Computed::whole(Puzzle { fault: Some(fault), ..self.without_board() }));
            }
            // The size is checked, so only the checkpoint is left.
            Err(_) => return Err(Stopped),
        };
        let regions::Puzzle { board, solution, difficulty, score, effort } = puzzle;
        Ok(Computed::whole(Puzzle {
            regions: Some(board.rows()),
            solution_squares: board::squares(&board, Some(&solution)),
            difficulty: Some(difficulty),
            facts: self.recipe.facts(
                Made { board: QueensBoard::Regions(board), solution, score, effort },
                resources.checkpoint,
            )?,
            ..self.without_board()
        }))
    }

    fn refusal(answer: &Puzzle) -> Option<Error> {
        answer.fault.map(Error::Design)
    }

    fn unknown(&self) -> Option<Puzzle> {
        Some(self.without_board())
    }
}
