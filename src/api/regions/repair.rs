//! `POST /regions/repair`

use serde::Serialize;
use utoipa::ToSchema;

use super::board::{self, board_request};
use crate::Stopped;
use crate::api::limit::{self, LimitedBy, MemoryMbNeeded};
use crate::api::nqueens::SolveOutcome;
use crate::api::square::{JsonSquare, json_squares};
use crate::api::{Asked, Computed, Error, Needs, Question, Request, Resources, Seed, TimeLimit};
use crate::regions::{self, Board};

board_request! {
    /// A region board that should have exactly one solution.
    #[schema(example = json!({"regions": ["AABBB", "AABBB", "CCDDD", "CCEEE", "CCEEE"]}))]
    struct RepairRequest {
        pub seed: Option<Seed>,
        pub time_limit_ms: Option<TimeLimit>,
    }
}

/// The board with a few squares repainted. With `limited_by`, more time might have found fewer.
#[derive(Debug, Serialize, ToSchema)]
#[schema(example = json!({
    "outcome": "solved", "regions": ["ABBCC", "ABCCD", "ADDDD", "EEDDD", "EEEDD"], "solution": [1, 3, 0, 4, 2],
    "changed": [[1, 2]], "limited_by": null, "memory_mb_needed": null
}))]
#[non_exhaustive]
pub struct Repair {
    /// `impossible` if `queens` and `blocked` allow no solution, however the board is painted.
    pub outcome: SolveOutcome,
    /// They have exactly one solution, and are lettered afresh. No region is in more pieces than it was.
    #[schema(required)]
    pub regions: Option<Vec<String>>,
    /// The column of each row's queen.
    #[schema(required)]
    pub solution: Option<Vec<u32>>,
    /// The squares that went to another region, sorted.
    #[schema(required)]
    pub changed: Option<Vec<JsonSquare>>,
    #[serde(skip)]
    pub(crate) board: Option<Board>,
    #[schema(required)]
    pub limited_by: Option<LimitedBy>,
    pub memory_mb_needed: MemoryMbNeeded,
}

impl Repair {
    fn new(repair: Option<regions::Repair>, cut_short: bool) -> Self {
        let (limited_by, memory_mb_needed) = limit::time_if(cut_short);
        let (outcome, changed) = (
            SolveOutcome::of(repair.is_some(), limited_by),
            repair.as_ref().map(|it| json_squares(&it.changed)),
        );
        let (board, solution) = repair.map(|it| (it.board, it.solution)).unzip();
        let regions = board.as_ref().map(Board::rows);
        Self { outcome, regions, solution, changed, board, limited_by, memory_mb_needed }
    }
}

#[derive(Hash)]
pub struct RepairBoard {
    board: Board,
    seed: u64,
}

impl Request for RepairRequest {
    type Answer = Repair;
    type Question = RepairBoard;
    const PATH: &str = "/regions/repair";
    const SUMMARY: &str = "Repaint a few squares, to leave exactly one solution";
    const EXAMPLE: &str = board::EXAMPLE;

    fn validate(mut self) -> Result<Asked<Self::Question>, Error> {
        let (board, seed) = (self.take_board()?, self.seed.unwrap_or_default().0);
        Ok(Asked::within(RepairBoard { board, seed }, self.time_limit_ms))
    }
}

impl Question for RepairBoard {
    type Answer = Repair;

    fn needs(&self, _: usize) -> Needs {
        Needs::search(regions::REPAIR_BYTES)
    }

    fn compute(&self, resources: Resources) -> Result<Computed<Repair>, Stopped> {
        let repair = regions::repair(&self.board, self.seed, resources.checkpoint)?;
        let cut_short = repair.as_ref().is_some_and(|repair| repair.cut_short);
        Ok(Computed { answer: Repair::new(repair, cut_short), cut_short })
    }

    fn unknown(&self) -> Option<Repair> {
        Some(Repair::new(None, true))
    }
}
