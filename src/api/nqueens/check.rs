//! `POST /nqueens/check`

use serde::Serialize;
use utoipa::ToSchema;

use super::board::{BIG_BODY_BYTES, JsonBoard, board_bytes, board_request};
use super::square::{Coordinate, JsonSquare};
use crate::Stopped;
use crate::api::problem::{Code, Problem};
use crate::api::{Answer, Asked, Computed, Needs, Question, Request, Resources};
use crate::nqueens::{self, Board, Line, SmallBoard, Square};

board_request! {
    /// A board to check: with its queens, or with a `solution`.
    #[schema(example = json!({"solution": [0, 2, 1, 3]}))]
    struct CheckRequest up to 1_000_000 {
        /// In place of `queens`: the column of each row's queen.
        #[schema(value_type = Option<Vec<u32>>)]
        solution: Option<Vec<Coordinate>>,
    }
}

/// What is wrong with a board.
#[derive(Serialize, ToSchema)]
#[schema(example = json!({
    "valid": false, "complete": false, "conflicts": [{"a": [0, 0], "b": [3, 3], "line": "diagonal"}],
    "misplaced": [], "truncated": false,
    "board": {"n": 4, "queens": [[0, 0], [3, 3]], "blocked": []}
}))]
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
    board: Option<JsonBoard>,
}

/// Two queens with no other between them on a line.
#[derive(Serialize, ToSchema)]
pub struct Conflict {
    pub a: JsonSquare,
    pub b: JsonSquare,
    #[schema(inline)]
    line: Line,
}

#[derive(Hash)]
pub struct Check {
    board: Board,
}

impl Request for CheckRequest {
    type Valid = Asked<Check>;
    const EXAMPLE: &str = r#"{"solution": [1, 3, 0, 2]}"#;
    const MAX_BYTES: usize = BIG_BODY_BYTES;

    fn validate(mut self) -> Result<Self::Valid, Problem> {
        let mut given = self.take_board();
        let Some(solution) = self.solution else {
            return Ok(Asked::new(Check { board: given.checked()? }));
        };
        let refuse = |detail: String| Err(Problem::new(Code::InvalidValue, detail).at("solution"));
        let len = solution.len() as u32;
        if !(1..=Board::MAX_SIZE).contains(&len) {
            return refuse(format!(
                "`solution` must have 1 to {} entries, not {len}",
                Board::MAX_SIZE
            ));
        }
        if given.grid.is_none() && given.fen.is_none() {
            given.n.get_or_insert(len);
        }
        let lists_queens = given.queens.is_some();
        let board = given.checked()?;
        if lists_queens || !board.queens().is_empty() {
            return refuse("give `queens` or `solution`, not both".to_owned());
        }
        if board.n() != len {
            let n = board.n();
            return refuse(format!(
                "`solution` has {len} entries, but n is {n}; for part of a board, use `queens`"
            ));
        }
        let board = Board::new(len, queens_of(&solution)?, board.blocked().to_vec())?;
        Ok(Asked::new(Check { board }))
    }
}

fn queens_of(solution: &[Coordinate]) -> Result<Vec<Square>, Problem> {
    let n = solution.len() as u32;
    let queen = |(row, column): (u32, &Coordinate)| {
        column.get().filter(|&column| column < n).map(|column| Square::new(row, column)).ok_or_else(
            || {
                let range = format!("columns count from 0 to {}", n - 1);
                let detail = match column.get() {
                    _ if looks_one_based(solution.iter().map(|column| column.get())) => {
                        format!("`solution` looks 1-based, but {range}; subtract 1 from each")
                    }
                    Some(column) => format!("column {column} is off the board: {range}"),
                    None => format!("solution[{row}] is off the board: {range}"),
                };
                Problem::new(Code::InvalidValue, detail).at(format!("solution[{row}]"))
            },
        )
    };
    (0..).zip(solution).map(queen).collect()
}

/// Whether n columns are a permutation of 1 to n.
pub fn looks_one_based(mut columns: impl ExactSizeIterator<Item = Option<u32>>) -> bool {
    let mut is_seen = vec![false; columns.len()];
    !is_seen.is_empty()
        && columns.all(|column| {
            let slot = column.and_then(|column| is_seen.get_mut(column.checked_sub(1)? as usize));
            slot.is_some_and(|is_seen| !std::mem::replace(is_seen, true))
        })
}

impl Answer for Report {}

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
