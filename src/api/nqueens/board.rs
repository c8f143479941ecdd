//! A board as it is posted, in any notation.

use serde::Serialize;
use utoipa::ToSchema;

use super::Legend;
use crate::api::square::{json_squares, placed};
use crate::api::{Error, GivenSquare, Grid, JsonSquare};
use crate::nqueens::notation::read_fen;
use crate::nqueens::{Board, BoardError, Square};
use crate::text;

/// The limit of the routes that take a million queens.
pub const BIG_BODY_BYTES: usize = 32 << 20;

/// Declares a request with the fields of a board of size `$max` at most, and any others.
///
/// `#[serde(flatten)]` would do the same, but it buffers the body and loses an error's field path.
macro_rules! board_request {
    ($(#[$attribute:meta])* struct $name:ident up to $max:tt { $($fields:tt)* }) => {
        #[derive(Clone, Debug, Default, serde::Deserialize, utoipa::ToSchema)]
        #[serde(deny_unknown_fields)]
        #[non_exhaustive]
        $(#[$attribute])*
        pub struct $name {
            /// The board's size. Required, unless another field shows it.
            #[schema(value_type = Option<u32>, minimum = 1, maximum = $max)]
            pub n: Option<crate::api::Whole<1, $max>>,
            /// Squares that must hold a queen.
            pub queens: Option<Vec<crate::api::GivenSquare>>,
            /// Squares that may not. They do not stop an attack.
            pub blocked: Option<Vec<crate::api::GivenSquare>>,
            pub grid: Option<crate::api::Grid>,
            pub legend: Option<super::Legend>,
            /// In place of `n` and `queens`: FEN with only queens, such as `1Q2/4/4/4`.
            pub fen: Option<String>,
            $($fields)*
        }

        /// The request with this board, and no other field.
        impl TryFrom<super::GivenBoard> for $name {
            type Error = Error;

            fn try_from(board: super::GivenBoard) -> Result<Self, Error> {
                let super::GivenBoard { n, queens, blocked, grid, legend, fen } = board;
                let n = n.map(|n| crate::api::Whole::new("n", n)).transpose()?;
                Ok(Self { n, queens, blocked, grid, legend, fen, ..Self::default() })
            }
        }

        impl $name {
            fn take_board<B: TryFrom<crate::nqueens::Board>>(&mut self) -> Result<B, Error> {
                let given = super::GivenBoard {
                    n: self.n.map(|n| n.0 as i64),
                    queens: self.queens.take(),
                    blocked: self.blocked.take(),
                    grid: self.grid.take(),
                    legend: self.legend.take(),
                    fen: self.fen.take(),
                };
                Ok(given.checked($max)?.try_into().ok().expect("the size was checked"))
            }
        }
    };
}
pub(super) use board_request;

/// The fields that every request about a board has, not yet checked against each other.
#[derive(Clone, Debug, Default)]
pub struct GivenBoard {
    pub n: Option<i64>,
    pub queens: Option<Vec<GivenSquare>>,
    pub blocked: Option<Vec<GivenSquare>>,
    pub grid: Option<Grid>,
    pub legend: Option<Legend>,
    pub fen: Option<String>,
}

impl From<&Board> for GivenBoard {
    fn from(board: &Board) -> Self {
        let given = |list: &[Square]| Some(list.iter().map(|&square| square.into()).collect());
        let (queens, blocked) = (given(board.queens()), given(board.blocked()));
        Self { n: Some(board.n().into()), queens, blocked, ..Self::default() }
    }
}

impl GivenBoard {
    pub(crate) fn checked(self, max: u32) -> Result<Board, Error> {
        let (queens, blocked) = (self.queens, self.blocked);
        let (n, legend) = (self.n.map(|n| n as u32), self.legend.unwrap_or_default());
        if !legend.0.is_empty() && self.grid.is_none() {
            return Err(Error::Needs("legend", "grid"));
        }
        let (field, read) = match (self.grid, self.fen) {
            (Some(_), Some(_)) => return Err(Error::Both("grid", "fen")),
            (Some(grid), None) => ("grid", text::only(grid.boards(&legend, max)?)),
            (None, Some(text)) => ("fen", read_fen(&text, max)),
            (None, None) => {
                let n = n.ok_or_else(|| Error::Missing("n".to_owned()))?;
                if !(1..=max).contains(&n) {
                    return Err(BoardError::Size { n, max }.into());
                }
                let queens = placed(n, "queens", queens)?;
                return Ok(Board::new(n, queens, placed(n, "blocked", blocked)?)?);
            }
        };
        for (list, squares) in [("queens", queens), ("blocked", blocked)] {
            if squares.is_some_and(|squares| !squares.is_empty()) {
                return Err(Error::Both(field, list));
            }
        }
        let board = read.map_err(|error| Error::Notation(field, error))?;
        match (n, board.n()) {
            (Some(n), size) if n != size => Err(Error::WrongSize { field, size, n }),
            _ => Ok(board),
        }
    }
}

/// A board as `n` and lists of squares.
#[derive(Debug, Serialize, ToSchema)]
#[schema(as = Board, example = json!({"n": 4, "queens": [[0, 1]], "blocked": []}))]
#[non_exhaustive]
pub struct JsonBoard {
    pub n: u32,
    pub queens: Vec<JsonSquare>,
    pub blocked: Vec<JsonSquare>,
}

impl From<&Board> for JsonBoard {
    fn from(board: &Board) -> Self {
        let (queens, blocked) = (json_squares(board.queens()), json_squares(board.blocked()));
        Self { n: board.n(), queens, blocked }
    }
}

pub fn board_bytes(board: &Board) -> usize {
    size_of_val(board.queens()) + size_of_val(board.blocked())
}
