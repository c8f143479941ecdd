//! `POST /regions/solve`

use serde::Serialize;
use utoipa::ToSchema;

use super::board::{self, board_request};
use crate::Stopped;
use crate::api::limit::{self, LimitedBy, MemoryMbNeeded};
use crate::api::nqueens::SolveOutcome;
use crate::api::{Asked, Computed, Error, Needs, Question, Request, Resources, Seed, TimeLimit};
use crate::regions::{self, Board};

board_request! {
    /// A region board to solve.
    #[schema(as = RegionsSolveRequest, example = json!({"regions": ["ABBCC", "ABCCD", "ADDDD", "EEDDD", "EEEDD"]}))]
    struct SolveRequest {
        pub seed: Option<Seed>,
        pub time_limit_ms: Option<TimeLimit>,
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
    #[schema(required)]
    pub limited_by: Option<LimitedBy>,
    pub memory_mb_needed: MemoryMbNeeded,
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

    fn validate(mut self) -> Result<Asked<Self::Question>, Error> {
        let (board, seed) = (self.take_board()?, self.seed.unwrap_or_default().0);
        Ok(Asked::within(Solve { board, seed }, self.time_limit_ms))
    }
}

impl Solve {
    fn answer(
        &self,
        solution: Option<Vec<u32>>,
        other: Result<Option<Vec<u32>>, Stopped>,
    ) -> Completion {
        let (limited_by, memory_mb_needed) = limit::time_if(other.is_err());
        let outcome = SolveOutcome::of(solution.is_some(), limited_by);
        let unique = other.as_ref().ok().map(|other| solution.is_some() && other.is_none());
        let (other, regions) = (other.ok().flatten(), self.board.rows());
        Completion { outcome, solution, unique, other, regions, limited_by, memory_mb_needed }
    }
}

impl Question for Solve {
    type Answer = Completion;

    fn needs(&self, _: usize) -> Needs {
        Needs::search(0)
    }

    fn compute(
        &self,
        Resources { checkpoint, .. }: Resources,
    ) -> Result<Computed<Completion>, Stopped> {
        let solution = regions::solve(&self.board, self.seed, checkpoint)?;
        let find_other = |first: &Vec<u32>| regions::other_solution(&self.board, first, checkpoint);
        let other = solution.as_ref().map_or(Ok(None), find_other);
        Ok(Computed { cut_short: other.is_err(), answer: self.answer(solution, other) })
    }

    fn unknown(&self) -> Option<Completion> {
        Some(self.answer(None, Err(Stopped)))
    }
}
