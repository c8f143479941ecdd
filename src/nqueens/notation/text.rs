//! `Display` and `FromStr`, for squares and boards.

use std::fmt;
use std::str::FromStr;

use super::{ChessSquare, Legend, NotationError, read_grid, write_grid};
use crate::nqueens::{Board, SmallBoard, Square};

/// The text is not a square in the notation that was asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("this is no square; write 0-3 for row 0, column 3, or d1 for a square of chess")]
pub struct InvalidSquare;

/// As `[row, column]`.
impl fmt::Display for Square {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "[{}, {}]", self.row, self.column)
    }
}

/// Reads `[0, 3]`, `0,3` or `0-3`.
impl FromStr for Square {
    type Err = InvalidSquare;

    fn from_str(text: &str) -> Result<Self, InvalidSquare> {
        let pair = text.trim().trim_start_matches('[').trim_end_matches(']');
        let (row, column) = pair.split_once([',', '-']).ok_or(InvalidSquare)?;
        let number = |text: &str| text.trim().parse().map_err(|_| InvalidSquare);
        Ok(Self::new(number(row)?, number(column)?))
    }
}

impl FromStr for ChessSquare {
    type Err = InvalidSquare;

    fn from_str(text: &str) -> Result<Self, InvalidSquare> {
        Self::parse(text).ok_or(InvalidSquare)
    }
}

/// As a grid, with a row on each line.
impl fmt::Display for Board {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&write_grid(self).join("\n"))
    }
}

impl fmt::Display for SmallBoard {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        Board::fmt(self, formatter)
    }
}

/// Reads whatever [`read_grid`] does, FEN included.
impl FromStr for Board {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        read_grid(text, &Legend::new(), Self::MAX_SIZE)
    }
}

impl FromStr for SmallBoard {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        Ok(read_grid(text, &Legend::new(), Self::MAX_SIZE)?
            .try_into()
            .expect("the size was checked"))
    }
}
