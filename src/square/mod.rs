//! Squares, as both kinds of queens puzzle name them.

mod chess;
pub(crate) mod symmetry;

use std::fmt;
use std::str::FromStr;

pub use self::chess::ChessSquare;

/// A square. Rows and columns count from 0, and squares sort row by row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    /// From the top.
    pub row: u32,
    /// From the left.
    pub column: u32,
}

impl Square {
    /// The square at `row` and `column`.
    pub const fn new(row: u32, column: u32) -> Self {
        Self { row, column }
    }

    /// Every square of an `n`×`n` board, row by row.
    pub(crate) fn all(n: u32) -> impl Iterator<Item = Self> {
        (0..n).flat_map(move |row| (0..n).map(move |column| Self::new(row, column)))
    }

    /// Whether the two share a side or a corner.
    pub(crate) fn touches(self, other: Self) -> bool {
        self.row.abs_diff(other.row).max(self.column.abs_diff(other.column)) == 1
    }

    /// The index of its `\` diagonal on a board of size `n`, below `2 * n`.
    pub(crate) fn falling(self, n: u32) -> usize {
        (n + self.column - self.row) as usize
    }

    /// The index of its `/` diagonal, below twice the board's size.
    pub(crate) fn rising(self) -> usize {
        (self.row + self.column) as usize
    }

    /// Both of its diagonals, in one numbering below `4 * n`.
    #[inline]
    pub(crate) fn diagonals(self, n: u32) -> [usize; 2] {
        [self.falling(n), 2 * n as usize + self.rising()]
    }
}

impl From<[u32; 2]> for Square {
    fn from([row, column]: [u32; 2]) -> Self {
        Self { row, column }
    }
}

impl From<Square> for [u32; 2] {
    fn from(square: Square) -> Self {
        [square.row, square.column]
    }
}

/// The column of each row's queen. With several stars in a row, it has each row's columns in turn.
pub type Solution = Vec<u32>;

/// The squares of a solution's queens.
pub(crate) fn queens_of(solution: &[u32]) -> impl Iterator<Item = Square> + Clone {
    (0..).zip(solution).map(|(row, &column)| Square::new(row, column))
}

/// The squares of a solution that has so many columns for each row.
pub(crate) fn squares_of(solution: &[u32], per_row: usize) -> impl Iterator<Item = Square> + Clone {
    let square = move |(index, &column)| Square::new((index / per_row) as u32, column);
    solution.iter().enumerate().map(square)
}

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
