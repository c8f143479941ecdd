//! A board as it is posted, in any notation.

use serde::Serialize;
use utoipa::ToSchema;

use super::grid::{Grid, Legend};
use super::square::{GivenSquare, JsonSquare};
use crate::api::json;
use crate::api::problem::{Code, NotationFault, Problem};
use crate::nqueens::notation::{NotationError, read_fen, read_grid};
use crate::nqueens::{Board, BoardError, SmallBoard, Square};

/// The limit of the routes that take a million queens.
pub const BIG_BODY_BYTES: usize = 32 << 20;

/// Declares a request with the fields of a board of size `$max` at most, and any others.
///
/// `#[serde(flatten)]` would do the same, but it buffers the body and loses an error's field path.
macro_rules! board_request {
    ($(#[$attribute:meta])* struct $name:ident up to $max:tt { $($fields:tt)* }) => {
        #[derive(serde::Deserialize, utoipa::ToSchema)]
        #[serde(deny_unknown_fields)]
        $(#[$attribute])*
        pub struct $name {
            /// The board's size. Required, unless another field shows it.
            #[schema(value_type = Option<u32>, minimum = 1, maximum = $max)]
            n: Option<crate::api::values::Whole<1, $max>>,
            /// Squares that must hold a queen.
            queens: Option<Vec<super::square::GivenSquare>>,
            /// Squares that may not. They do not stop an attack.
            blocked: Option<Vec<super::square::GivenSquare>>,
            grid: Option<super::grid::Grid>,
            legend: Option<super::grid::Legend>,
            /// In place of `n` and `queens`: FEN with only queens, such as `1Q2/4/4/4`.
            fen: Option<String>,
            $($fields)*
        }

        impl $name {
            fn take_board(&mut self) -> super::board::GivenBoard {
                super::board::GivenBoard {
                    max: $max,
                    n: self.n.map(|n| n.0 as u32),
                    queens: self.queens.take(),
                    blocked: self.blocked.take(),
                    grid: self.grid.take(),
                    legend: self.legend.take(),
                    fen: self.fen.take(),
                }
            }
        }
    };
}
pub(super) use board_request;

/// A request's fields for a board, not yet checked against each other.
pub struct GivenBoard {
    pub max: u32,
    pub n: Option<u32>,
    pub queens: Option<Vec<GivenSquare>>,
    pub blocked: Option<Vec<GivenSquare>>,
    pub grid: Option<Grid>,
    pub legend: Option<Legend>,
    pub fen: Option<String>,
}

impl GivenBoard {
    pub fn small(self) -> Result<SmallBoard, Problem> {
        Ok(self.checked()?.try_into()?)
    }

    pub fn checked(self) -> Result<Board, Problem> {
        let refuse = |field, detail: &str| Err(Problem::new(Code::InvalidValue, detail).at(field));
        let [queens, blocked] = [self.queens, self.blocked].map(Option::unwrap_or_default);
        let legend = self.legend.map(|legend| legend.0).unwrap_or_default();
        if !legend.is_empty() && self.grid.is_none() {
            return refuse("legend", "`legend` is for a `grid`; add one, or leave it out");
        }
        let (field, read) = match (self.grid, self.fen) {
            (Some(_), Some(_)) => return refuse("fen", "give `grid` or `fen`, not both"),
            (Some(Grid(text)), None) => ("grid", read_grid(&text, &legend, self.max)),
            (None, Some(text)) => ("fen", read_fen(&text, self.max)),
            (None, None) => {
                let n = self.n.ok_or_else(|| json::missing("n"))?;
                return Ok(Board::new(
                    n,
                    placed(n, "queens", queens)?,
                    placed(n, "blocked", blocked)?,
                )?);
            }
        };
        for (list, squares) in [("queens", queens), ("blocked", blocked)] {
            if !squares.is_empty() {
                return refuse(list, &format!("give `{field}` or `{list}`, not both"));
            }
        }
        let board = read.map_err(|error| notation_problem(error).at(field))?;
        match (self.n, board.n()) {
            (Some(n), size) if n != size => {
                refuse("n", &format!("n is {n}, but `{field}` is {size}×{size}; leave n out"))
            }
            _ => Ok(board),
        }
    }
}

fn placed(n: u32, list: &'static str, squares: Vec<GivenSquare>) -> Result<Vec<Square>, Problem> {
    squares.into_iter().enumerate().map(|(index, square)| square.on(n, list, index)).collect()
}

/// A board as `n` and lists of squares.
#[derive(Serialize, ToSchema)]
#[schema(as = Board, example = json!({"n": 4, "queens": [[0, 1]], "blocked": []}))]
pub struct JsonBoard {
    n: u32,
    pub queens: Vec<JsonSquare>,
    pub blocked: Vec<JsonSquare>,
}

impl From<&Board> for JsonBoard {
    fn from(board: &Board) -> Self {
        let squares = |list: &[Square]| list.iter().map(|&square| square.into()).collect();
        Self { n: board.n(), queens: squares(board.queens()), blocked: squares(board.blocked()) }
    }
}

pub fn board_bytes(board: &Board) -> usize {
    size_of_val(board.queens()) + size_of_val(board.blocked())
}

impl From<BoardError> for Problem {
    fn from(error: BoardError) -> Self {
        let field = match error {
            BoardError::Size { .. } => "n".to_owned(),
            BoardError::OffBoard { list, index, square, n } => {
                format!("{list}[{index}][{}]", u8::from(square.row < n))
            }
        };
        Self::new(Code::InvalidValue, error).at(field)
    }
}

fn notation_problem(error: NotationError) -> Problem {
    use NotationError::*;
    let (fault, row, column, character) = match error {
        UnknownCharacter { character, row, column } | NotAQueen { character, row, column } => {
            ("unknown_character", Some(row), Some(column), Some(character))
        }
        AmbiguousHash { row, column } => ("ambiguous_hash", Some(row), Some(column), Some('#')),
        BlankCell { row, column } => ("blank_cell", Some(row), Some(column), None),
        Ragged { row, .. } => ("ragged", Some(row), None, None),
        TooLarge { row, .. } => ("too_large", Some(row), None, None),
        NotSquare { .. } => ("not_square", None, None, None),
        NoRows => ("no_rows", None, None, None),
    };
    let detail = match error.needs_legend_for() {
        Some(character) => {
            let example = serde_json::json!({character.to_string(): "blocked"});
            format!("{error}; say which in `legend`, such as {example}")
        }
        None => error.to_string(),
    };
    let mut problem = Problem::new(Code::InvalidValue, detail);
    problem.notation = Some(Box::new(NotationFault { fault, row, column, character, error }));
    problem
}
