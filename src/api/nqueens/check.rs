//! `POST /nqueens/check`

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::board::{BIG_BODY_BYTES, Coordinate, JsonSquare, Size, board_bytes, squares};
use crate::Stopped;
use crate::api::json;
use crate::api::problem::{Code, Problem};
use crate::api::{Answer, Asked, Computed, Needs, Question, Request, Resources};
use crate::nqueens::{self, Board, Line, Square};

/// A board to check: `n` with `queens`, or a `solution`.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"solution": [0, 2, 1, 3]}))]
pub struct CheckRequest {
    /// The board's size. It defaults to the length of `solution`.
    #[schema(value_type = Option<u32>, minimum = 1, maximum = 1_000_000)]
    n: Option<Size>,
    /// The queens on the board.
    queens: Option<Vec<JsonSquare>>,
    /// In place of `queens`: the column of each row's queen.
    #[schema(value_type = Option<Vec<u32>>)]
    solution: Option<Vec<Coordinate>>,
    /// Squares that may not hold a queen.
    blocked: Option<Vec<JsonSquare>>,
}

/// What is wrong with a board.
#[derive(Serialize, ToSchema)]
#[schema(example = json!({
    "valid": false, "complete": false, "conflicts": [{"a": [0, 0], "b": [3, 3], "line": "diagonal"}],
    "misplaced": [], "truncated": false
}))]
pub struct Report {
    /// No two queens attack, and none is on a blocked square.
    valid: bool,
    /// Valid, with n queens.
    complete: bool,
    /// The first 100 pairs of neighbours along a line, sorted.
    conflicts: Vec<Conflict>,
    /// The first 100 queens on blocked squares, sorted.
    misplaced: Vec<JsonSquare>,
    /// Whether either list was cut off.
    truncated: bool,
}

/// Two queens with no other between them on a line.
#[derive(Serialize, ToSchema)]
struct Conflict {
    a: JsonSquare,
    b: JsonSquare,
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

    fn validate(self) -> Result<Self::Valid, Problem> {
        let n = self.n.map(|n| n.0 as u32);
        let (n, queens) = match self.solution {
            Some(_) if self.queens.is_some() => {
                return Err(Problem::new(
                    Code::InvalidValue,
                    "give `queens` or `solution`, not both",
                )
                .at("solution"));
            }
            Some(solution) => (solution.len() as u32, queens_of(&solution, n)?),
            None => (n.ok_or_else(|| json::missing("n"))?, squares(self.queens)),
        };
        let board = Board::new(n, queens, squares(self.blocked))?;
        Ok(Asked::new(Check { board }))
    }
}

fn queens_of(solution: &[Coordinate], n: Option<u32>) -> Result<Vec<Square>, Problem> {
    let refuse =
        |field: &str, detail: String| Err(Problem::new(Code::InvalidValue, detail).at(field));
    let len = solution.len() as u32;
    if let Some(n) = n.filter(|&n| n != len) {
        return refuse(
            "solution",
            format!(
                "`solution` has {len} entries, but n is {n}; for part of a board, use `queens`"
            ),
        );
    }
    if !(1..=Board::MAX_SIZE).contains(&len) {
        return refuse(
            "solution",
            format!("`solution` must have 1 to {} entries, not {len}", Board::MAX_SIZE),
        );
    }
    if let Some(row) = solution.iter().position(|column| column.0 >= len) {
        let detail = format!(
            "column {} is off the board: columns count from 0 to {}",
            solution[row].0,
            len - 1
        );
        return refuse(&format!("solution[{row}]"), detail);
    }
    Ok((0..).zip(solution).map(|(row, column)| Square::new(row, column.0)).collect())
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
        Ok(Computed::whole(Report { valid, complete, conflicts, misplaced, truncated }))
    }

    fn own_bytes(&self) -> usize {
        board_bytes(&self.board)
    }
}
