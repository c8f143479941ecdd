//! `POST /nqueens/check`

use serde::Serialize;
use utoipa::ToSchema;

use super::board::{BIG_BODY_BYTES, JsonBoard, board_bytes, board_request};
use super::square::{Coordinate, JsonSquare};
use crate::Stopped;
use crate::api::{Asked, Computed, Error, Needs, Question, Request, Resources, Whole};
use crate::nqueens::{self, Board, Line, SmallBoard, Square};

board_request! {
    /// A board to check: with its queens, or with a `solution`.
    #[schema(example = json!({"solution": [0, 2, 1, 3]}))]
    struct CheckRequest up to 1_000_000 {
        /// In place of `queens`: the column of each row's queen.
        #[schema(value_type = Option<Vec<u32>>)]
        pub solution: Option<Vec<Coordinate>>,
    }
}

/// What is wrong with a board.
#[derive(Debug, Serialize, ToSchema)]
#[schema(example = json!({
    "valid": false, "complete": false, "conflicts": [{"a": [0, 0], "b": [3, 3], "line": "diagonal"}],
    "misplaced": [], "truncated": false,
    "board": {"n": 4, "queens": [[0, 0], [3, 3]], "blocked": []}
}))]
#[non_exhaustive]
pub struct Report {
    /// No two queens attack, and none is on a blocked square.
    pub valid: bool,
    /// Valid, with n queens.
    pub complete: bool,
    /// The first 100 pairs of neighbours along a line, sorted.
    pub conflicts: Vec<Conflict>,
    /// The first 100 queens on blocked squares, sorted.
    pub misplaced: Vec<JsonSquare>,
    /// Whether either list was cut off.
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
    board: Board,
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
            return Ok(Asked::new(Check { board: self.take_board()? }));
        };
        let size = solution.len() as u32;
        if !(1..=Board::MAX_SIZE).contains(&size) {
            let detail = format!("a solution has 1 to {} entries, not {size}", Board::MAX_SIZE);
            return Err(Error::invalid("solution", detail));
        }
        if self.grid.is_none() && self.fen.is_none() {
            self.n.get_or_insert(Whole(size.into()));
        }
        let lists_queens = self.queens.is_some();
        let board: Board = self.take_board()?;
        if lists_queens || !board.queens().is_empty() {
            return Err(Error::Both("queens", "solution"));
        }
        if board.n() != size {
            return Err(Error::WrongSize { field: "solution", size, n: board.n() });
        }
        let board = Board::new(size, queens_of(&solution)?, board.blocked().to_vec())?;
        Ok(Asked::new(Check { board }))
    }
}

fn queens_of(solution: &[Coordinate]) -> Result<Vec<Square>, Error> {
    let n = solution.len() as u32;
    let queen = |(row, column): (u32, &Coordinate)| {
        let what = match column.get() {
            Some(column) if column < n => return Ok(Square::new(row, column)),
            _ if looks_one_based(solution) => return Err(Error::OneBased { row, n }),
            Some(column) => format!("column {column}"),
            None => format!("solution[{row}]"),
        };
        let detail = format!("{what} is off the board: columns count from 0 to {}", n - 1);
        Err(Error::invalid(format!("solution[{row}]"), detail))
    };
    (0..).zip(solution).map(queen).collect()
}

/// Whether n columns are a permutation of 1 to n.
fn looks_one_based(columns: &[Coordinate]) -> bool {
    let mut is_seen = vec![false; columns.len()];
    columns.iter().all(|column| {
        let slot = column.get().and_then(|column| is_seen.get_mut(column.checked_sub(1)? as usize));
        slot.is_some_and(|is_seen| !std::mem::replace(is_seen, true))
    })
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
        let conflicts = conflicts.into_iter().map(conflict).collect();
        let misplaced = misplaced.into_iter().map(JsonSquare::from).collect();
        let board = (self.board.n() <= SmallBoard::MAX_SIZE).then(|| (&self.board).into());
        Ok(Computed::whole(Report { valid, complete, conflicts, misplaced, truncated, board }))
    }

    fn own_bytes(&self) -> usize {
        board_bytes(&self.board)
    }
}
