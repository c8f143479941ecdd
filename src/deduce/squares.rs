//! A set of squares, as a mask for each row.
//!
//! Every operation goes over all 32 rows without a branch, which compiles to a few vector instructions.

use std::array::from_fn;
use std::ops::{BitAnd, BitOr, Sub};

use super::MAX_SIZE;
use crate::bits::{lowest, ones};
use crate::square::Square;

/// Bit c of mask r is the square in row r and column c.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Squares(pub [u32; MAX_SIZE]);

/// Masking with a row's bit vectorises on every CPU, where shifting by its number does not.
const ROW_BITS: [u32; MAX_SIZE] = {
    let (mut bits, mut row) = ([0; MAX_SIZE], 0);
    while row < MAX_SIZE {
        bits[row] = 1 << row;
        row += 1;
    }
    bits
};

impl Squares {
    pub fn whole_board(n: usize) -> Self {
        Self::rectangle(lowest(n), lowest(n))
    }

    /// Where these rows and these columns cross.
    #[inline]
    pub fn rectangle(rows: u32, columns: u32) -> Self {
        Self(ROW_BITS.map(|bit| if rows & bit == 0 { 0 } else { columns }))
    }

    #[inline]
    pub fn contains(&self, square: Square) -> bool {
        self.0[square.row as usize] >> square.column & 1 == 1
    }

    #[inline]
    pub fn insert(&mut self, square: Square) {
        self.0[square.row as usize] |= 1 << square.column;
    }

    #[inline]
    pub fn remove(&mut self, square: Square) {
        self.0[square.row as usize] &= !(1 << square.column);
    }

    /// The rows that it has squares in.
    #[inline]
    pub fn rows(&self) -> u32 {
        let bit = |row: usize| if self.0[row] == 0 { 0 } else { ROW_BITS[row] };
        (0..MAX_SIZE).fold(0, |rows, row| rows | bit(row))
    }

    /// The columns that it has squares in.
    #[inline]
    pub fn columns(&self) -> u32 {
        self.0.iter().fold(0, |columns, row| columns | row)
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.columns() == 0
    }

    #[inline]
    pub fn len(&self) -> u32 {
        self.0.iter().map(|row| row.count_ones()).sum()
    }

    /// Row by row.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Square> + Clone {
        let (mut rows, mut row, mut columns) = (ones(self.rows()), 0, 0_u32);
        std::iter::from_fn(move || {
            if columns == 0 {
                row = rows.next()?;
                columns = self.0[row];
            }
            let column = columns.trailing_zeros();
            columns &= columns - 1;
            Some(Square::new(row as u32, column))
        })
    }

    /// With every square that shares a side with one of them. Some may be off the board.
    #[inline]
    pub fn grown(&self) -> Self {
        let mut padded = [0; MAX_SIZE + 2];
        padded[1..=MAX_SIZE].copy_from_slice(&self.0);
        Self(from_fn(|row| {
            let [above, own, below] = [padded[row], padded[row + 1], padded[row + 2]];
            above | own << 1 | own | own >> 1 | below
        }))
    }

    /// Its squares that can be reached from `start` without leaving it.
    pub fn piece_at(self, start: Square) -> Self {
        let mut piece = Self::from_iter([start]);
        loop {
            let next = piece.grown() & self;
            if next == piece {
                return piece;
            }
            piece = next;
        }
    }

    /// Its connected pieces.
    pub fn pieces(mut self) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || {
            let piece = self.piece_at(self.iter().next()?);
            self = self - piece;
            Some(piece)
        })
    }
}

impl FromIterator<Square> for Squares {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        let mut set = Self::default();
        squares.into_iter().for_each(|square| set.insert(square));
        set
    }
}

impl BitAnd for Squares {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(from_fn(|row| self.0[row] & other.0[row]))
    }
}

impl BitOr for Squares {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(from_fn(|row| self.0[row] | other.0[row]))
    }
}

impl Sub for Squares {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(from_fn(|row| self.0[row] & !other.0[row]))
    }
}
