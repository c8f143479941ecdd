//! Positions as they are posted.

use std::fmt;

use serde::de::{self, Unexpected, Visitor};
use serde::{Deserialize, Deserializer};

use crate::api::problem::{Code, Problem};
use crate::api::values::{Whole, one_of};
use crate::zhangqi::{Board, Color, Level, PositionError};

pub type BoardNumber = Whole<1, { Board::MAX_NUMBER as u64 }>;
pub type CatchUpSize = Whole<1, { Board::MAX_LEN as u64 }>;

/// Any whole number. Which ones may be taken is checked once the board is known.
#[derive(Clone, Copy)]
pub struct TakenNumber(i64);

/// Declares a request with the fields of a position, and any others.
///
/// `#[serde(flatten)]` would do the same, but it buffers the body and loses an error's field path.
macro_rules! position_request {
    ($(#[$attribute:meta])* struct $name:ident { $($fields:tt)* }) => {
        #[derive(serde::Deserialize, utoipa::ToSchema)]
        #[serde(deny_unknown_fields)]
        $(#[$attribute])*
        pub struct $name {
            /// The whole board, taken numbers included. Default: the standard 32.
            #[schema(value_type = Option<Vec<u16>>, min_items = 1, max_items = 64)]
            numbers: Option<Vec<super::request::BoardNumber>>,
            /// In place of `numbers`: the Catch-Up board, with each number from 1 to this.
            #[schema(value_type = Option<u32>, minimum = 1, maximum = 64)]
            catch_up: Option<super::request::CatchUpSize>,
            /// What Black holds, in any order.
            #[schema(value_type = Option<Vec<u16>>)]
            black: Option<Vec<super::request::TakenNumber>>,
            /// What White holds, in any order.
            #[schema(value_type = Option<Vec<u16>>)]
            white: Option<Vec<super::request::TakenNumber>>,
            /// Who moves, given those holdings, in any letter case. Needed only where they leave it open.
            to_move: Option<crate::zhangqi::Color>,
            /// Numbers taken after that, in order. The rules say by whom.
            #[schema(value_type = Option<Vec<u16>>)]
            moves: Option<Vec<super::request::TakenNumber>>,
            $($fields)*
        }

        impl $name {
            fn setup(&self) -> Result<crate::zhangqi::Setup, Problem> {
                use super::request::{board, taken};
                let board = board(self.numbers.as_deref(), self.catch_up)?;
                Ok(crate::zhangqi::Setup {
                    black: taken(&board, "black", self.black.as_deref())?,
                    white: taken(&board, "white", self.white.as_deref())?,
                    to_move: self.to_move,
                    moves: taken(&board, "moves", self.moves.as_deref())?,
                    numbers: Some(board.numbers().to_vec()),
                })
            }
        }
    };
}
pub(super) use position_request;

pub fn board(
    numbers: Option<&[BoardNumber]>,
    catch_up: Option<CatchUpSize>,
) -> Result<Board, Problem> {
    match (numbers, catch_up) {
        (None, None) => Ok(Board::standard()),
        (Some(numbers), None) => {
            Ok(Board::new(numbers.iter().map(|number| number.0 as u16).collect())?)
        }
        (None, Some(size)) => Ok(Board::new((1..=size.0 as u16).collect())?),
        (Some(_), Some(_)) => {
            let detail = "`catch_up` and `numbers` each give the board; leave one of them out";
            Err(Problem::new(Code::InvalidValue, detail).at("catch_up"))
        }
    }
}

/// A number that fits the engine's type is left to it, to report as not being on this board.
pub fn taken(
    board: &Board,
    list: &str,
    numbers: Option<&[TakenNumber]>,
) -> Result<Vec<u16>, Problem> {
    let (least, greatest) = (board.numbers()[0], board.numbers()[board.numbers().len() - 1]);
    let fitted = |(index, &TakenNumber(number))| {
        u16::try_from(number).map_err(|_| {
            let detail = format!(
                "{number} is not on the board, whose numbers run from {least} to {greatest}"
            );
            Problem::new(Code::InvalidValue, detail).at(format!("{list}[{index}]"))
        })
    };
    numbers.unwrap_or_default().iter().enumerate().map(fitted).collect()
}

impl<'de> Deserialize<'de> for TakenNumber {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_i64(Self(0))
    }
}

impl Visitor<'_> for TakenNumber {
    type Value = Self;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("one of the board's numbers")
    }

    fn visit_i64<E: de::Error>(self, value: i64) -> Result<Self, E> {
        Ok(Self(value))
    }

    fn visit_u64<E: de::Error>(self, value: u64) -> Result<Self, E> {
        value.try_into().map(Self).map_err(|_| E::invalid_value(Unexpected::Unsigned(value), &self))
    }

    fn visit_f64<E: de::Error>(self, value: f64) -> Result<Self, E> {
        if value.fract() == 0.0 && value.abs() <= u32::MAX.into() {
            Ok(Self(value as i64))
        } else {
            Err(E::invalid_value(Unexpected::Float(value), &self))
        }
    }
}

impl<'de> Deserialize<'de> for Color {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        one_of(deserializer, &[("black", Self::Black), ("white", Self::White)])
    }
}

impl<'de> Deserialize<'de> for Level {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        use Level::{Easy, Hard, Medium, Perfect};
        one_of(
            deserializer,
            &[("perfect", Perfect), ("hard", Hard), ("medium", Medium), ("easy", Easy)],
        )
    }
}

impl From<PositionError> for Problem {
    fn from(error: PositionError) -> Self {
        let (code, field) = match error {
            PositionError::BoardSize { .. } => (Code::InvalidValue, "numbers".to_owned()),
            PositionError::NumberRange { index, .. } => {
                (Code::InvalidValue, format!("numbers[{index}]"))
            }
            PositionError::NotOnBoard { list, index, .. } => {
                (Code::NotOnBoard, format!("{list}[{index}]"))
            }
            PositionError::TakenTooOften { list, index, .. } => {
                (Code::TakenTooOften, format!("{list}[{index}]"))
            }
            PositionError::Unreachable { offender } => {
                (Code::UnreachablePosition, offender.to_string())
            }
            PositionError::WrongTurn { .. } => (Code::WrongTurn, "to_move".to_owned()),
            PositionError::AmbiguousTurn => (Code::AmbiguousTurn, "to_move".to_owned()),
        };
        Self::new(code, error).at(field)
    }
}
