//! `Display` and `FromStr` for boards.

use std::fmt;
use std::str::FromStr;

use super::{Legend, NotationError, read_grid, write_grid};
use crate::nqueens::{Board, SmallBoard};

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
