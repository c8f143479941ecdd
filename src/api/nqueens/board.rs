//! Boards as JSON.

use std::fmt;

use serde::de::{self, IgnoredAny, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};
use utoipa::ToSchema;

use crate::api::problem::{Code, Problem};
use crate::api::values::Whole;
use crate::nqueens::{Board, BoardError, SmallBoard, Square};

pub type SmallSize = Whole<1, { SmallBoard::MAX_SIZE as u64 }>;
pub type Size = Whole<1, { Board::MAX_SIZE as u64 }>;
pub type Squares = Option<Vec<JsonSquare>>;

/// The limit of the routes that take a million queens.
pub const BIG_BODY_BYTES: usize = 32 << 20;

/// A row or a column. Whether it is on the board is checked once `n` is known.
#[derive(Clone, Copy, Deserialize)]
#[serde(from = "Whole<0, 999_999>")]
pub struct Coordinate(pub u32);

impl From<Whole<0, 999_999>> for Coordinate {
    fn from(whole: Whole<0, 999_999>) -> Self {
        Self(whole.0 as u32)
    }
}

/// `[row, column]`, both counted from 0.
#[derive(Clone, Copy, Debug, Serialize, ToSchema)]
#[schema(as = Square, example = json!([0, 3]))]
pub struct JsonSquare([u32; 2]);

impl From<Square> for JsonSquare {
    fn from(square: Square) -> Self {
        Self(square.into())
    }
}

impl<'de> Deserialize<'de> for JsonSquare {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Pair;

        impl<'de> Visitor<'de> for Pair {
            type Value = JsonSquare;

            fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
                formatter.write_str("a square as [row, column]")
            }

            fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<JsonSquare, A::Error> {
                let mut square = [0; 2];
                for (index, slot) in square.iter_mut().enumerate() {
                    let item: Option<Coordinate> = items.next_element()?;
                    *slot = item.ok_or_else(|| de::Error::invalid_length(index, &self))?.0;
                }
                match items.next_element::<IgnoredAny>()? {
                    None => Ok(JsonSquare(square)),
                    Some(_) => Err(de::Error::custom(
                        "too many numbers, expected a square as [row, column]",
                    )),
                }
            }
        }

        deserializer.deserialize_seq(Pair)
    }
}

pub fn squares(list: Squares) -> Vec<Square> {
    list.unwrap_or_default().into_iter().map(|square| square.0.into()).collect()
}

pub fn board_bytes(board: &Board) -> usize {
    size_of_val(board.queens()) + size_of_val(board.blocked())
}

pub fn small_board(n: SmallSize, queens: Squares, blocked: Squares) -> Result<SmallBoard, Problem> {
    Ok(SmallBoard::new(n.0 as u32, squares(queens), squares(blocked))?)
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
