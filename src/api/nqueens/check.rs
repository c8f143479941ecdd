//! `POST /nqueens/check`

use serde::Serialize;
use utoipa::ToSchema;

use super::board::{BIG_BODY_BYTES, JsonBoard, board_bytes, board_request};
use crate::Stopped;
use crate::api::solution::queens_and_missing;
use crate::api::square::{Coordinate, JsonSquare, json_squares};
use crate::api::{Asked, Computed, Error, Needs, Question, Request, Resources, Whole};
use crate::nqueens::{self, Board, Line, SmallBoard, Square};

board_request! {
    /// A board to check, or a `solution` to check against a puzzle.
    #[schema(example = json!({"solution": [0, 2, 1, 3]}))]
    struct CheckRequest up to 1_000_000 {
        /// The column of each row's queen. It is checked in place of `queens`, and must include them.
        #[schema(value_type = Option<Vec<u32>>)]
        pub solution: Option<Vec<Coordinate>>,
    }
}

/// What is wrong with a board.
#[derive(Debug, Serialize, ToSchema)]
#[schema(example = json!({
    "valid": false, "complete": false, "conflicts": [{"a": [0, 0], "b": [3, 3], "line": "diagonal"}],
    "misplaced": [], "missing": [], "truncated": false,
    "board": {"n": 4, "queens": [[0, 0], [3, 3]], "blocked": []}
}))]
#[non_exhaustive]
pub struct Report {
    /// No two queens attack, none is on a blocked square, and none is missing.
    pub valid: bool,
    /// Valid, with n queens.
    pub complete: bool,
    /// The first 100 pairs of neighbours along a line, sorted.
    pub conflicts: Vec<Conflict>,
    /// The first 100 queens on blocked squares, sorted.
    pub misplaced: Vec<JsonSquare>,
    /// The first 100 given queens that the `solution` leaves out, sorted.
    pub missing: Vec<JsonSquare>,
    /// Whether any list was cut off.
    pub truncated: bool,
    /// The board as it was read, whatever its notation. Null above n=32.
    #[schema(required)]
    pub board: Option<JsonBoard>,
}

/// Two queens with no other between them on a line.
#[derive(Debug, Serialize, ToSchema)]
#[non_exhaustive]
pub struct Conflict {
    pub a: JsonSquare,
    pub b: JsonSquare,
    #[schema(inline)]
    pub line: Line,
}

#[derive(Hash)]
pub struct Check {
    pub board: Board,
    missing: Vec<Square>,
}

impl Request for CheckRequest {
    type Answer = Report;
    type Question = Check;
    const PATH: &str = "/nqueens/check";
    const SUMMARY: &str = "Check a board";
    const EXAMPLE: &str = r#"{"solution": [1, 3, 0, 2]}"#;
    const MAX_BYTES: usize = BIG_BODY_BYTES;

    fn validate(mut self) -> Result<Asked<Self::Question>, Error> {
        let Some(solution) = self.solution.take() else {
            return Ok(Asked::new(Check { board: self.take_board()?, missing: Vec::new() }));
        };
        let size = solution.len() as u32;
        if !(1..=Board::MAX_SIZE).contains(&size) {
            let detail = format!("a solution has 1 to {} entries, not {size}", Board::MAX_SIZE);
            return Err(Error::invalid("solution", detail));
        }
        if self.grid.is_none() && self.fen.is_none() {
            self.n.get_or_insert(Whole(size.into()));
        }
        let puzzle: Board = self.take_board()?;
        let (queens, missing) = queens_and_missing(&solution, puzzle.n(), puzzle.queens())?;
        let board = Board::new(size, queens, puzzle.blocked().to_vec())?;
        Ok(Asked::new(Check { board, missing }))
    }
}

impl Question for Check {
    type Answer = Report;

    fn needs(&self, _: usize) -> Needs {
        Needs::heap(nqueens::check_bytes(self.board.n()))
    }

    fn compute(&self, _: Resources) -> Result<Computed<Self::Answer>, Stopped> {
        let nqueens::Report { valid, complete, conflicts, misplaced, truncated } =
            nqueens::check(&self.board);
        let conflict =
            |nqueens::Conflict { a, b, line }| Conflict { a: a.into(), b: b.into(), line };
        let listed = self.missing.len().min(nqueens::Report::MAX_LISTED);
        Ok(Computed::whole(Report {
            valid: valid && listed == 0,
            complete: complete && listed == 0,
            conflicts: conflicts.into_iter().map(conflict).collect(),
            misplaced: json_squares(&misplaced),
            missing: json_squares(&self.missing[..listed]),
            truncated: truncated || listed < self.missing.len(),
            board: (self.board.n() <= SmallBoard::MAX_SIZE).then(|| (&self.board).into()),
        }))
    }

    fn own_bytes(&self) -> usize {
        board_bytes(&self.board) + size_of_val(&self.missing[..])
    }
}
