//! `POST /regions/repair`

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::board::{self, BoardFields, BoardRequest, Clues};
use crate::api::nqueens::SolveOutcome;
use crate::api::square::json_squares;
use crate::api::{
    Computed, Error, GivenSquare, JsonSquare, Limit, Needs, Question, Regions, Request, Resources,
    Seed, Size, TimeLimit, Whole,
};
use crate::regions::{self, Board};
use crate::{Checkpoint, Stopped};

/// A region board that should have exactly one solution.
#[derive(Clone, Debug, Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"regions": ["AABBB", "AABBB", "CCDDD", "CCEEE", "CCEEE"]}))]
#[non_exhaustive]
pub struct RepairRequest {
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

impl BoardRequest for RepairRequest {
    fn board(&mut self) -> BoardFields<'_> {
        let Self { regions, n, stars, queens, blocked, .. } = self;
        BoardFields { regions, n, stars, queens, blocked }
    }
}

/// The board with a few squares repainted. With `limited_by`, more time might have found fewer.
#[derive(Debug, Serialize, ToSchema)]
#[schema(example = json!({
    "outcome": "solved", "regions": ["ABBCC", "ABCCD", "ADDDD", "EEDDD", "EEEDD"], "solution": [1, 3, 0, 4, 2],
    "solution_squares": [[0, 1], [1, 3], [2, 0], [3, 4], [4, 2]], "stars": 1, "likely_stars": null,
    "changed": [[1, 2]], "limited_by": null, "memory_mb_needed": null
}))]
#[non_exhaustive]
pub struct Repair {
    /// `impossible` if `stars`, `queens` and `blocked` allow no solution, however the board is painted.
    pub outcome: SolveOutcome,
    /// They have exactly one solution, and are lettered afresh. No region is in more pieces than it was.
    #[schema(required)]
    pub regions: Option<Vec<String>>,
    /// How many go in each row, column and region.
    pub stars: u32,
    /// If no number of stars was stated, and the board is a puzzle with 2 or 3 but not with one: that number.
    /// Nothing is then repainted, and `outcome` is `unknown`: ask again with `stars`.
    #[schema(required)]
    pub likely_stars: Option<u32>,
    #[serde(flatten)]
    pub clues: Clues,
    /// The column of each row's queen. Null with several stars.
    #[schema(required)]
    pub solution: Option<Vec<u32>>,
    /// The square of each queen or star, row by row.
    #[schema(required)]
    pub solution_squares: Option<Vec<JsonSquare>>,
    /// The squares that went to another region, sorted.
    #[schema(required)]
    pub changed: Option<Vec<JsonSquare>>,
    #[serde(skip)]
    pub(crate) board: Option<Board>,
    #[serde(flatten)]
    pub limit: Limit,
}

impl RepairBoard {
    fn answer(&self, repair: Option<regions::Repair>, cut_short: bool) -> Repair {
        let limit = Limit::time_if(cut_short);
        let changed = repair.as_ref().map(|repair| json_squares(&repair.changed));
        let (board, solution) = repair.map(|repair| (repair.board, repair.solution)).unzip();
        Repair {
            outcome: SolveOutcome::of(board.is_some(), limit),
            regions: board.as_ref().map(Board::rows),
            clues: board.as_ref().map(Clues::of).unwrap_or_default(),
            stars: self.board.stars(),
            likely_stars: None,
            solution: board::columns(&self.board, solution.as_deref()),
            solution_squares: board::squares(&self.board, solution.as_deref()),
            changed,
            board,
            limit,
        }
    }
}

#[derive(Hash)]
pub struct RepairBoard {
    board: Board,
    may_guess_stars: bool,
    seed: u64,
}

impl Request for RepairRequest {
    type Answer = Repair;
    type Question = RepairBoard;
    const PATH: &str = "/regions/repair";
    const SUMMARY: &str = "Repaint a few squares, to leave exactly one solution";
    const EXAMPLE: &str = board::EXAMPLE;

    fn time_limit(&self) -> Option<TimeLimit> {
        self.time_limit_ms
    }

    fn validate(mut self, checkpoint: &dyn Checkpoint) -> Result<Self::Question, Error> {
        let saved = self.board().take(checkpoint)?;
        let seed = self.seed.unwrap_or_default().0;
        Ok(RepairBoard { may_guess_stars: saved.may_guess_stars(), board: saved.board, seed })
    }
}

impl Question for RepairBoard {
    type Answer = Repair;

    fn needs(&self, _: usize) -> Needs {
        Needs::search(regions::REPAIR_BYTES)
    }

    fn compute(&self, resources: Resources) -> Result<Computed<Repair>, Stopped> {
        let likely_stars =
            board::likely_stars(&self.board, self.may_guess_stars, resources.checkpoint)?;
        if likely_stars.is_some() {
            let unrepaired = self.answer(None, false);
            let answer = Repair { outcome: SolveOutcome::Unknown, likely_stars, ..unrepaired };
            return Ok(Computed::whole(answer));
        }
        let repair = regions::repair(&self.board, self.seed, resources.checkpoint)?;
        let cut_short = repair.as_ref().is_some_and(|repair| repair.cut_short);
        Ok(Computed { answer: self.answer(repair, cut_short), cut_short })
    }

    fn unknown(&self) -> Option<Repair> {
        Some(self.answer(None, true))
    }
}
