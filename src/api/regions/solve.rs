//! `POST /regions/solve`

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::board::{self, BoardFields, BoardRequest, Clues};
use crate::api::nqueens::SolveOutcome;
use crate::api::{
    Computed, Error, GivenSquare, JsonSquare, Limit, Needs, QueensBoard, Question, Regions,
    Request, Resources, Seed, Size, TimeLimit, Whole,
};
use crate::regions::{self, Board};
use crate::{Checkpoint, Stopped};

/// A region board to solve.
#[derive(Clone, Debug, Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = RegionsSolveRequest, example = json!({"regions": ["ABBCC", "ABCCD", "ADDDD", "EEDDD", "EEEDD"]}))]
#[non_exhaustive]
pub struct SolveRequest {
    #[schema(required, nullable = false)]
    pub regions: Option<Regions>,
    /// The board's size. It need not be given.
    #[schema(value_type = Option<u32>, minimum = 4, maximum = 32)]
    pub n: Option<Size>,
    /// How many go in each row, column and region. Default: what the text of `regions` states, or else 1.
    #[schema(value_type = Option<u32>, minimum = 1, maximum = 6)]
    pub stars: Option<Whole<1, 6>>,
    /// Squares that must hold a queen, or a star.
    pub queens: Option<Vec<GivenSquare>>,
    /// Squares that may not.
    pub blocked: Option<Vec<GivenSquare>>,
    pub seed: Option<Seed>,
    pub time_limit_ms: Option<TimeLimit>,
}

impl BoardRequest for SolveRequest {
    fn board(&mut self) -> BoardFields<'_> {
        let Self { regions, n, stars, queens, blocked, .. } = self;
        BoardFields { regions, n, stars, queens, blocked }
    }
}

/// A solution, if there is one, and whether it is the only one.
#[derive(Debug, Serialize, ToSchema)]
#[schema(as = RegionsCompletion, example = json!({
    "outcome": "solved", "solution": [1, 3, 0, 4, 2], "unique": true, "other": null,
    "solution_squares": [[0, 1], [1, 3], [2, 0], [3, 4], [4, 2]], "other_squares": null,
    "stars": 1, "likely_stars": null, "fingerprint": "3db0fc39ee61060d95a2f5165f6dda27",
    "regions": ["ABBCC", "ABCCD", "ADDDD", "EEDDD", "EEEDD"], "limited_by": null, "memory_mb_needed": null
}))]
#[non_exhaustive]
pub struct Completion {
    pub outcome: SolveOutcome,
    /// The column of each row's queen. Null unless it is solved, and with several stars.
    #[schema(required)]
    pub solution: Option<Vec<u32>>,
    /// The square of each queen or star, row by row.
    #[schema(required)]
    pub solution_squares: Option<Vec<JsonSquare>>,
    /// Whether there is exactly one solution. Null if time ran out.
    #[schema(required)]
    pub unique: Option<bool>,
    /// A second solution, if there is one.
    #[schema(required)]
    pub other: Option<Vec<u32>>,
    /// The same, as squares. Only this has it if there are several stars.
    #[schema(required)]
    pub other_squares: Option<Vec<JsonSquare>>,
    /// The regions as they were read, lettered in order of first appearance.
    pub regions: Vec<String>,
    /// How many go in each row, column and region.
    pub stars: u32,
    /// If no number of stars was stated, and the board is a puzzle with 2 or 3 but not with one: that number.
    #[schema(required)]
    pub likely_stars: Option<u32>,
    /// The same for boards that differ only by rotation, reflection or their regions' letters, in every release.
    pub fingerprint: String,
    #[serde(flatten)]
    pub clues: Clues,
    #[serde(flatten)]
    pub limit: Limit,
}

#[derive(Hash)]
pub struct Solve {
    pub board: Board,
    may_guess_stars: bool,
    seed: u64,
}

impl Request for SolveRequest {
    type Answer = Completion;
    type Question = Solve;
    const PATH: &str = "/regions/solve";
    const SUMMARY: &str = "Solve a region puzzle, and find whether its solution is unique";
    const EXAMPLE: &str = board::EXAMPLE;

    fn time_limit(&self) -> Option<TimeLimit> {
        self.time_limit_ms
    }

    fn validate(mut self, checkpoint: &dyn Checkpoint) -> Result<Self::Question, Error> {
        let saved = self.board().take(checkpoint)?;
        let seed = self.seed.unwrap_or_default().0;
        Ok(Solve { may_guess_stars: saved.may_guess_stars(), board: saved.board, seed })
    }
}

impl Solve {
    /// `other` is what came of the search for a second solution.
    fn answer(
        &self,
        solution: Option<Vec<u32>>,
        other: Result<Option<Vec<u32>>, Stopped>,
    ) -> Completion {
        let limit = Limit::time_if(other.is_err());
        let unique = other.as_ref().ok().map(|other| solution.is_some() && other.is_none());
        let other = other.ok().flatten();
        Completion {
            outcome: SolveOutcome::of(solution.is_some(), limit),
            solution: board::columns(&self.board, solution.as_deref()),
            solution_squares: board::squares(&self.board, solution.as_deref()),
            unique,
            other: board::columns(&self.board, other.as_deref()),
            other_squares: board::squares(&self.board, other.as_deref()),
            regions: self.board.rows(),
            stars: self.board.stars(),
            likely_stars: None,
            fingerprint: QueensBoard::Regions(self.board.clone()).fingerprint(),
            clues: Clues::of(&self.board),
            limit,
        }
    }
}

impl Question for Solve {
    type Answer = Completion;

    fn needs(&self, _: usize) -> Needs {
        Needs::search(board::search_bytes(&self.board))
    }

    fn compute(&self, resources: Resources) -> Result<Computed<Completion>, Stopped> {
        let checkpoint = resources.checkpoint;
        let solution = regions::solve(&self.board, self.seed, checkpoint)?;
        let other = match &solution {
            Some(first) => regions::other_solution(&self.board, first, checkpoint),
            None => Ok(None),
        };
        let mut answer = self.answer(solution, other);
        let likely_stars = match answer.unique {
            Some(true) => Ok(None),
            Some(false) => board::likely_stars(&self.board, self.may_guess_stars, checkpoint),
            None => Err(Stopped),
        };
        answer.likely_stars = likely_stars.unwrap_or_default();
        Ok(Computed { answer, cut_short: likely_stars.is_err() })
    }

    fn unknown(&self) -> Option<Completion> {
        Some(self.answer(None, Err(Stopped)))
    }
}
