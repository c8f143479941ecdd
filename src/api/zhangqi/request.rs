//! Positions as they are posted.

use serde::{Deserialize, Deserializer};

use crate::api::{Error, Whole};
use crate::zhangqi::{Board, Color, Setup};

pub type BoardNumber = Whole<1, { Board::MAX_NUMBER as u64 }>;
pub type CatchUpSize = Whole<1, { Board::MAX_LEN as u64 }>;

/// Any whole number. Which ones may be taken is checked once the board is known.
#[derive(Clone, Copy, Debug)]
pub struct TakenNumber(pub i64);

/// Declares a request with the fields of a position, and any others.
///
/// `#[serde(flatten)]` would do the same, but it buffers the body and loses an error's field path.
macro_rules! position_request {
    ($(#[$attribute:meta])* struct $name:ident { $($fields:tt)* }) => {
        #[derive(Clone, Debug, Default, serde::Deserialize, utoipa::ToSchema)]
        #[non_exhaustive]
        #[serde(deny_unknown_fields)]
        $(#[$attribute])*
        pub struct $name {
            /// The whole board, taken numbers included. Default: the standard 32.
            #[schema(value_type = Option<Vec<u16>>, min_items = 1, max_items = 64)]
            pub numbers: Option<Vec<super::request::BoardNumber>>,
            /// In place of `numbers`: the Catch-Up board, with each number from 1 to this.
            #[schema(value_type = Option<u32>, minimum = 1, maximum = 64)]
            pub catch_up: Option<super::request::CatchUpSize>,
            /// What Black holds, in any order.
            #[schema(value_type = Option<Vec<u16>>)]
            pub black: Option<Vec<super::request::TakenNumber>>,
            /// What White holds, in any order.
            #[schema(value_type = Option<Vec<u16>>)]
            pub white: Option<Vec<super::request::TakenNumber>>,
            /// Who moves, given those holdings, in any letter case. Needed only where they leave it open.
            pub to_move: Option<crate::zhangqi::Color>,
            /// Numbers taken after that, in order. The rules say by whom.
            #[schema(value_type = Option<Vec<u16>>)]
            pub moves: Option<Vec<super::request::TakenNumber>>,
            $($fields)*
        }

        impl $name {
            fn setup(self) -> Result<crate::zhangqi::Setup, Error> {
                let Self { numbers, catch_up, black, white, to_move, moves, .. } = self;
                super::GivenPosition { numbers, catch_up, black, white, to_move, moves }.setup()
            }
        }

        /// The request with this position, and no other field.
        impl From<super::GivenPosition> for $name {
            #[allow(clippy::needless_update, reason = "one request has no other field")]
            fn from(position: super::GivenPosition) -> Self {
                let super::GivenPosition { numbers, catch_up, black, white, to_move, moves } = position;
                Self { numbers, catch_up, black, white, to_move, moves, ..Self::default() }
            }
        }
    };
}
pub(super) use position_request;

/// The fields that every request about a position has, not yet checked against each other.
#[derive(Clone, Debug, Default)]
pub struct GivenPosition {
    pub numbers: Option<Vec<BoardNumber>>,
    pub catch_up: Option<CatchUpSize>,
    pub black: Option<Vec<TakenNumber>>,
    pub white: Option<Vec<TakenNumber>>,
    pub to_move: Option<Color>,
    pub moves: Option<Vec<TakenNumber>>,
}

impl GivenPosition {
    pub(super) fn setup(self) -> Result<Setup, Error> {
        let board = match (self.numbers, self.catch_up) {
            (None, None) => Board::standard(),
            (Some(numbers), None) => Board::new(numbers.iter().map(|it| it.0 as u16).collect())?,
            (None, Some(size)) => Board::new((1..=size.0 as u16).collect())?,
            (Some(_), Some(_)) => return Err(Error::Both("numbers", "catch_up")),
        };
        Ok(Setup {
            black: taken(&board, "black", self.black)?,
            white: taken(&board, "white", self.white)?,
            to_move: self.to_move,
            moves: taken(&board, "moves", self.moves)?,
            numbers: Some(board.numbers().to_vec()),
        })
    }
}

/// A number that fits the engine's type is left to it, to report as not being on this board.
fn taken(board: &Board, list: &str, numbers: Option<Vec<TakenNumber>>) -> Result<Vec<u16>, Error> {
    let (least, greatest) = (board.numbers()[0], board.numbers()[board.numbers().len() - 1]);
    let fitted = |(index, &TakenNumber(number))| {
        u16::try_from(number).map_err(|_| {
            let detail = format!(
                "{number} is not on the board, whose numbers run from {least} to {greatest}"
            );
            Error::invalid(format!("{list}[{index}]"), detail)
        })
    };
    numbers.unwrap_or_default().iter().enumerate().map(fitted).collect()
}

impl<'de> Deserialize<'de> for TakenNumber {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        crate::api::values::integer(deserializer, "one of the board's numbers").map(Self)
    }
}
