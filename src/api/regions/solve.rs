//! `POST /regions/solve`

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::board::{self, BoardFields, BoardRequest, Clues};
use crate::api::nqueens::SolveOutcome;
use crate::api::{
    Computed, Error, GivenSquare, Limit, Needs, Question, Regions, Request, Resources, Seed, Size,
    TimeLimit, Whole,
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
    /// How many go in each row, column and region. Only 1 is supported.
    #[schema(value_type = Option<u32>, minimum = 1, maximum = 1)]
    pub stars: Option<Whole<1, 6>>,
    /// Squares that must hold a queen.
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
    "regions": ["ABBCC", "ABCCD", "ADDDD", "EEDDD", "EEEDD"], "limited_by": null, "memory_mb_needed": null
}))]
#[non_exhaustive]
pub struct Completion {
    pub outcome: SolveOutcome,
    /// The column of each row's queen. Null unless it is solved.
    #[schema(required)]
    pub solution: Option<Vec<u32>>,
    /// Whether there is exactly one solution. Null if time ran out.
    #[schema(required)]
    pub unique: Option<bool>,
    /// A second solution, if there is one.
    #[schema(required)]
    pub other: Option<Vec<u32>>,
    /// The regions as they were read, lettered in order of first appearance.
    pub regions: Vec<String>,
    #[serde(flatten)]
    pub clues: Clues,
    #[serde(flatten)]
    pub limit: Limit,
}

#[derive(Hash)]
pub struct Solve {
    pub board: Board,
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
        let board = self.take_board(checkpoint)?;
        let seed = self.seed.unwrap_or_default().0;
        Ok(Solve { board, seed })
    }
}

impl Solve {
    fn answer(
        &self,
        solution: Option<Vec<u32>>,
        other: Result<Option<Vec<u32>>, Stopped>,
    ) -> Completion {
        let limit = Limit::time_if(other.is_err());
        Completion {
            outcome: SolveOutcome::of(solution.is_some(), limit),
            unique: other.as_ref().ok().map(|other| solution.is_some() && other.is_none()),
            solution,
            other: other.ok().flatten(),
            regions: self.board.rows(),
            clues: Clues::of(&self.board),
            limit,
        }
    }
}

impl Question for Solve {
    type Answer = Completion;

    fn needs(&self, _: usize) -> Needs {
        Needs::search(0)
    }

    fn compute(&self, resources: Resources) -> Result<Computed<Completion>, Stopped> {
        let checkpoint = resources.checkpoint;
        let solution = regions::solve(&self.board, self.seed, checkpoint)?;
        let find_other = |first: &Vec<u32>| regions::other_solution(&self.board, first, checkpoint);
        let other = solution.as_ref().map_or(Ok(None), find_other);
        Ok(Computed { cut_short: other.is_err(), answer: self.answer(solution, other) })
    }

    fn unknown(&self) -> Option<Completion> {
        Some(self.answer(None, Err(Stopped)))
    }
}
