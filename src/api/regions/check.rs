//! `POST /regions/check`

use serde::Serialize;
use utoipa::ToSchema;

use super::board::{self, board_request};
use crate::Stopped;
use crate::api::names::names;
use crate::api::solution::queens_and_missing;
use crate::api::square::{Coordinate, JsonSquare, json_squares};
use crate::api::{Asked, Computed, Error, Question, Request, Resources};
use crate::deduce::{Marks, Unit};
use crate::regions::{self, Board};
use crate::square::Square;

const MAX_LISTED: usize = crate::nqueens::Report::MAX_LISTED;

board_request! {
    /// A region board to check, or a `solution` to check against it.
    #[schema(as = RegionsCheckRequest, example = json!({
        "regions": ["ABBCC", "ABCCD", "ADDDD", "EEDDD", "EEEDD"], "solution": [1, 3, 0, 4, 2]
    }))]
    struct CheckRequest {
        /// The column of each row's queen. It is checked in place of `queens`, and must include them.
        #[schema(value_type = Option<Vec<u32>>)]
        pub solution: Option<Vec<Coordinate>>,
    }
}

/// What is wrong with a region board's queens.
#[derive(Debug, Serialize, ToSchema)]
#[schema(as = RegionsReport, example = json!({
    "valid": false, "complete": false, "conflicts": [{"a": [0, 0], "b": [1, 1], "line": "touching"}],
    "misplaced": [], "missing": [], "truncated": false, "regions": ["ABBCC", "ABCCD", "ADDDD", "EEDDD", "EEEDD"]
}))]
#[non_exhaustive]
pub struct Report {
    /// No two queens conflict, none is on a blocked square, and none is missing.
    pub valid: bool,
    /// Valid, with n queens.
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
}

/// Two queens that touch, or that share a unit with no other between them.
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
    pub board: Board,
    missing: Vec<Square>,
}

impl Request for CheckRequest {
    type Answer = Report;
    type Question = Check;
    const PATH: &str = "/regions/check";
    const SUMMARY: &str = "Check the queens on a region puzzle";
    const EXAMPLE: &str = board::EXAMPLE;

    fn validate(mut self) -> Result<Asked<Self::Question>, Error> {
        let board = self.take_board()?;
        let Some(solution) = self.solution else {
            return Ok(Asked::new(Check { board, missing: Vec::new() }));
        };
        let (queens, missing) = queens_and_missing(&solution, board.n(), board.clues().queens())?;
        let marks = Marks::new(queens, board.clues().blocked().to_vec());
        Ok(Asked::new(Check { board: board.with_clues(marks)?, missing }))
    }
}

impl Question for Check {
    type Answer = Report;

    fn compute(&self, _: Resources) -> Result<Computed<Report>, Stopped> {
        let regions::Report { valid, complete, conflicts, misplaced } = regions::check(&self.board);
        let listed = |squares: &[Square]| json_squares(&squares[..squares.len().min(MAX_LISTED)]);
        Ok(Computed::whole(Report {
            valid: valid && self.missing.is_empty(),
            complete: complete && self.missing.is_empty(),
            conflicts: conflicts.iter().take(MAX_LISTED).map(Conflict::from).collect(),
            misplaced: listed(&misplaced),
            missing: listed(&self.missing),
            truncated: conflicts.len().max(misplaced.len()).max(self.missing.len()) > MAX_LISTED,
            regions: self.board.rows(),
        }))
    }
}
