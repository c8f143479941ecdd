//! Positions as they are posted.

use serde::{Deserialize, Deserializer};

use crate::api::{Error, Request, Whole};
use crate::zhangqi::{Board, Color, Setup};

pub type BoardNumber = Whole<1, { Board::MAX_NUMBER as u64 }>;
pub type CatchUpSize = Whole<1, { Board::MAX_LEN as u64 }>;

/// Any whole number. Which ones may be taken is checked once the board is known.
#[derive(Clone, Copy, Debug)]
pub struct TakenNumber(pub i64);

/// A request that has the fields of a position.
pub trait GameRequest: Request + Default {
    fn position(&mut self) -> PositionFields<'_>;
}

/// Those fields, not yet checked against each other.
pub struct PositionFields<'a> {
    pub numbers: &'a mut Option<Vec<BoardNumber>>,
    pub catch_up: &'a mut Option<CatchUpSize>,
    pub black: &'a mut Option<Vec<TakenNumber>>,
    pub white: &'a mut Option<Vec<TakenNumber>>,
    pub to_move: &'a mut Option<Color>,
    pub moves: &'a mut Option<Vec<TakenNumber>>,
}

impl PositionFields<'_> {
    pub(super) fn take(self) -> Result<Setup, Error> {
        let board = match (self.numbers.take(), *self.catch_up) {
            (None, None) => Board::standard(),
            (Some(numbers), None) => Board::new(numbers.iter().map(|it| it.0 as u16).collect())?,
            (None, Some(size)) => Board::new((1..=size.0 as u16).collect())?,
            (Some(_), Some(_)) => return Err(Error::Both("numbers", "catch_up")),
        };
        Ok(Setup {
            black: taken(&board, "black", self.black.take())?,
            white: taken(&board, "white", self.white.take())?,
            to_move: *self.to_move,
            moves: taken(&board, "moves", self.moves.take())?,
            numbers: Some(board.numbers().to_vec()),
        })
    }
}

/// A number that fits the engine's type is left to it, to report as not being on this board.
fn taken(board: &Board, list: &str, numbers: Option<Vec<TakenNumber>>) -> Result<Vec<u16>, Error> {
    let least = board.numbers()[0];
    let greatest = board.numbers()[board.numbers().len() - 1];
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
