//! `POST /regions/check`

use std::time::Duration;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::board::{self, BoardFields, BoardRequest, Clues, SavedBoard};
use crate::api::names::names;
use crate::api::saved::{ChecksSolutions, Game};
use crate::api::solution::{ReadSolution, missing};
use crate::api::square::json_squares;
use crate::api::{
    Computed, Error, GivenSolution, GivenSquare, JsonSquare, Question, Regions, Request, Resources,
    Size, TimeLimit, Whole,
};
use crate::deduce::{Marks, Unit};
use crate::regions::{self, Board};
use crate::square::Square;
use crate::{Checkpoint, Stopped, Unlimited};

const MAX_LISTED: usize = crate::nqueens::Report::MAX_LISTED;

/// A region board to check, or a `solution` to check against it.
#[derive(Clone, Debug, Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = RegionsCheckRequest, example = json!({
    "regions": ["ABBCC", "ABCCD", "ADDDD", "EEDDD", "EEEDD"], "solution": [1, 3, 0, 4, 2]
}))]
#[non_exhaustive]
pub struct CheckRequest {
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
    pub solution: Option<GivenSolution>,
    /// Whether the solution's rows and columns count from 1. Default: false.
    pub one_based: Option<bool>,
    pub time_limit_ms: Option<TimeLimit>,
}

impl BoardRequest for CheckRequest {
    fn board(&mut self) -> BoardFields<'_> {
        let Self { regions, n, stars, queens, blocked, .. } = self;
        BoardFields { regions, n, stars, queens, blocked }
    }
}

/// What is wrong with a region board's queens.
#[derive(Debug, Serialize, ToSchema)]
#[schema(as = RegionsReport, example = json!({
    "valid": false, "complete": false, "conflicts": [{"a": [0, 0], "b": [1, 1], "line": "touching"}],
    "misplaced": [], "missing": [], "truncated": false, "stars": 1,
    "regions": ["ABBCC", "ABCCD", "ADDDD", "EEDDD", "EEEDD"]
}))]
#[non_exhaustive]
pub struct Report {
    /// No two queens conflict, none is on a blocked square, and none is missing.
    pub valid: bool,
    /// Valid, with all its queens or stars.
    pub complete: bool,
    /// The first 100 pairs, sorted.
    pub conflicts: Vec<Conflict>,
    /// The first 100 queens on blocked squares, sorted.
    pub misplaced: Vec<JsonSquare>,
    /// The first 100 given queens that the `solution` leaves out, sorted.
    pub missing: Vec<JsonSquare>,
    /// Whether any list was cut off.
    pub truncated: bool,
    /// The regions as they were read, lettered in order of first appearance.
    pub regions: Vec<String>,
    /// How many go in each row, column and region.
    pub stars: u32,
    #[serde(flatten)]
    pub clues: Clues,
}

/// Two queens that touch, or that follow each other in a unit that has too many.
#[derive(Debug, Serialize, ToSchema)]
#[schema(as = RegionsConflict)]
#[non_exhaustive]
pub struct Conflict {
    pub a: JsonSquare,
    pub b: JsonSquare,
    #[schema(inline)]
    pub line: ConflictLine,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ConflictLine {
    Row,
    Column,
    Region,
    Touching,
}

names!(ConflictLine, "The first of these rules that the two break.":
    Row = "row", Column = "column", Region = "region", Touching = "touching");

impl From<&regions::Conflict> for Conflict {
    fn from(&regions::Conflict { a, b, unit }: &regions::Conflict) -> Self {
        let line = match unit {
            Some(Unit::Row(_)) => ConflictLine::Row,
            Some(Unit::Column(_)) => ConflictLine::Column,
            Some(Unit::Region(_)) => ConflictLine::Region,
            None => ConflictLine::Touching,
        };
        Self { a: a.into(), b: b.into(), line }
    }
}

#[derive(Hash)]
pub struct Check {
    puzzle: Board,
    /// The same, with a solution's queens in place of its own.
    pub board: Board,
}

impl Request for CheckRequest {
    type Answer = Report;
    type Question = Check;
    const PATH: &str = "/regions/check";
    const SUMMARY: &str = "Check the queens on a region puzzle";
    const EXAMPLE: &str = board::EXAMPLE;

    fn time_limit(&self) -> Option<TimeLimit> {
        self.time_limit_ms
    }

    fn validate(self, checkpoint: &dyn Checkpoint) -> Result<Self::Question, Error> {
        let SavedBoard { board: puzzle, solution, .. } = self.take_puzzle(checkpoint)?;
        let mut board = puzzle.clone();
        if let Some(solution) = solution {
            let pieces = solution.pieces(puzzle.n(), puzzle.stars())?;
            let marks = Marks::new(pieces, puzzle.clues().blocked().to_vec());
            board = board.with_clues(marks)?;
        }
        Ok(Check { puzzle, board })
    }
}

impl CheckRequest {
    /// The board with its clues, and the solution to check on it.
    pub(super) fn take_puzzle(mut self, checkpoint: &dyn Checkpoint) -> Result<SavedBoard, Error> {
        let saved = self.board().take(checkpoint)?;
        let solution = ReadSolution::read(self.solution, self.one_based, checkpoint)?;
        Ok(SavedBoard { solution: solution.or(saved.solution), ..saved })
    }
}

impl ChecksSolutions for CheckRequest {
    const GAME: Game = Game::Regions;

    fn solution(&mut self) -> &mut Option<GivenSolution> {
        &mut self.solution
    }

    fn one_based(&mut self) -> &mut Option<bool> {
        &mut self.one_based
    }

    fn against(self, mut puzzle: Self) -> Result<Self, Error> {
        let board = puzzle.clone().take_board(&Unlimited)?;
        // What this request says of its board must agree with the puzzle.
        let mut own = Self {
            regions: self.regions.or(puzzle.regions.clone()),
            n: self.n,
            stars: self.stars,
            ..Self::default()
        };
        let own = own.board().take(&Unlimited)?;
        if own.board.rows() != board.rows() {
            return Err(Error::invalid("regions", "the solution was saved with other regions"));
        }
        if own.states_stars && own.board.stars() != board.stars() {
            let detail = format!(
                "the solution was saved with stars set to {}, but the board has {}",
                own.board.stars(),
                board.stars()
            );
            return Err(Error::invalid("stars", detail));
        }
        puzzle.board().add_clues(self.queens, self.blocked);
        Ok(Self { solution: self.solution, one_based: self.one_based, ..puzzle })
    }
}

impl Question for Check {
    type Answer = Report;
    const DEFAULT_TIME_LIMIT: Duration = Duration::from_mins(1);

    fn compute(&self, _: Resources) -> Result<Computed<Report>, Stopped> {
        let regions::Report { valid, complete, conflicts, misplaced } = regions::check(&self.board);
        let missing = missing(self.puzzle.clues().queens(), self.board.clues().queens());
        let listed = |squares: &[Square]| json_squares(&squares[..squares.len().min(MAX_LISTED)]);
        Ok(Computed::whole(Report {
            valid: valid && missing.is_empty(),
            complete: complete && missing.is_empty(),
            conflicts: conflicts.iter().take(MAX_LISTED).map(Conflict::from).collect(),
            misplaced: listed(&misplaced),
            missing: listed(&missing),
            truncated: conflicts.len().max(misplaced.len()).max(missing.len()) > MAX_LISTED,
            regions: self.puzzle.rows(),
            stars: self.puzzle.stars(),
            clues: Clues::of(&self.puzzle),
        }))
    }
}
