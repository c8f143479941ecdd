//! Squares by file and rank.

use std::fmt;
use std::str::FromStr;

use super::{InvalidSquare, Square};

/// A square as chess names it, such as `d1`. Rank 1 is the bottom row, so its row depends on the board's size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ChessSquare {
    /// From 0, for `a`.
    file: u8,
    /// From 1.
    rank: u8,
}

impl ChessSquare {
    /// The largest board that has a letter for every file.
    pub const MAX_SIZE: u32 = 26;

    /// Reads a letter in either case, and then a number.
    pub fn parse(text: &str) -> Option<Self> {
        let (letter, digits) = text.trim().split_at_checked(1)?;
        let letter = letter.bytes().next().filter(u8::is_ascii_alphabetic)?;
        let rank = digits.parse().ok().filter(|_| !digits.starts_with('+'))?;
        Some(Self { file: letter.to_ascii_lowercase() - b'a', rank })
    }

    /// The name of a square of an `n`×`n` board. `None` if it is off the board, or `n` is too large.
    pub fn of(square: Square, n: u32) -> Option<Self> {
        let has_name = n <= Self::MAX_SIZE && square.row.max(square.column) < n;
        has_name.then(|| Self { file: square.column as u8, rank: (n - square.row) as u8 })
    }

    /// Its place on an `n`×`n` board. `None` if it is off the board, or `n` is too large.
    pub fn on(self, n: u32) -> Option<Square> {
        let square = Square::new(n.checked_sub(self.rank.into())?, self.file.into());
        Self::of(square, n).map(|_| square)
    }
}

impl fmt::Display for ChessSquare {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}{}", char::from(b'a' + self.file), self.rank)
    }
}

impl FromStr for ChessSquare {
    type Err = InvalidSquare;

    fn from_str(text: &str) -> Result<Self, InvalidSquare> {
        Self::parse(text).ok_or(InvalidSquare)
    }
}
