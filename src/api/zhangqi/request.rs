//! Positions as they are posted.

use serde::{Deserialize, Deserializer};

use crate::api::problem::{Code, Problem};
use crate::api::values::{Whole, one_of};
use crate::zhangqi::{Board, Color, Level, PositionError};

pub type BoardNumber = Whole<1, { Board::MAX_NUMBER as u64 }>;
/// Wider than any board, so that a wrong number is reported as not being on this one.
pub type TakenNumber = Whole<0, { u16::MAX as u64 }>;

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
            fn position(&self) -> Result<Position, Problem> {
                use super::request::numbers;
                Ok(Position::new(crate::zhangqi::Setup {
                    numbers: numbers(self.numbers.as_deref()),
                    black: numbers(self.black.as_deref()).unwrap_or_default(),
                    white: numbers(self.white.as_deref()).unwrap_or_default(),
                    to_move: self.to_move,
                    moves: numbers(self.moves.as_deref()).unwrap_or_default(),
                })?)
            }
        }
    };
}
pub(super) use position_request;

pub fn numbers<const MIN: u64, const MAX: u64>(
    list: Option<&[Whole<MIN, MAX>]>,
) -> Option<Vec<u16>> {
    list.map(|list| list.iter().map(|number| number.0 as u16).collect())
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
