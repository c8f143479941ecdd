//! Why a setup is not a position, or a move is not legal.

use super::{Color, MAX_LEN, MAX_NUMBER};

/// Why a [`Setup`](super::Setup) is not a position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PositionError {
    /// The board has too few or too many numbers.
    #[error("a board has 1 to {MAX_LEN} numbers, not {len}")]
    BoardSize {
        /// How many it has.
        len: usize,
    },
    /// One of the board's numbers is out of range.
    #[error("a board's numbers are from 1 to {MAX_NUMBER}, not {number}")]
    NumberRange {
        /// Its place in the list.
        index: usize,
        /// The number.
        number: u16,
    },
    /// A board's text has something other than numbers, commas and spaces.
    #[error("a board is a list of whole numbers from 1 to {MAX_NUMBER}, such as 2,5,7")]
    NotNumbers,
    /// A number was taken that the board does not have.
    #[error("{number} is not on the board")]
    NotOnBoard {
        /// `"black"`, `"white"` or `"moves"`.
        list: &'static str,
        /// Its place in that list.
        index: usize,
        /// The number.
        number: u16,
    },
    /// A number was taken more often than the board has it.
    #[error("{number} is taken too often: the board has only {copies} of it")]
    TakenTooOften {
        /// `"black"`, `"white"` or `"moves"`.
        list: &'static str,
        /// Its place in that list.
        index: usize,
        /// The number.
        number: u16,
        /// How often the board has it.
        copies: usize,
    },
    /// No legal game leads to these holdings.
    #[error(
        "no legal game reaches these holdings: {offender} cannot have taken all its numbers, \
         since black starts and a turn ends as soon as the mover has caught up"
    )]
    Unreachable {
        /// The side that holds too much.
        offender: Color,
    },
    /// `to_move` names the wrong side.
    #[error("with these holdings it is {to_move}'s turn")]
    WrongTurn {
        /// The side that is on move.
        to_move: Color,
    },
    /// `to_move` is needed.
    #[error("the totals are level and either side could be on move")]
    AmbiguousTurn,
}

/// Why a pick or a turn cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// Nobody is on move.
    #[error("the game is decided")]
    Decided,
    /// The number is taken, or is not on the board.
    #[error("{0} is not among the free numbers")]
    NotFree(u16),
    /// The turn has a number after the mover has caught up.
    #[error("the turn has passed before {0} is taken")]
    TurnTooLong(u16),
    /// The turn ends while the mover is still behind.
    #[error("the turn is not over, since the mover has not caught up")]
    TurnTooShort,
}
