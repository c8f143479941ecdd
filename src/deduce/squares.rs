//! A set of squares, as a mask for each row.
//!
//! Every operation goes over all the rows without a branch, which compiles to a few vector instructions.
//! Hot loops choose the fewest rows that hold their board, through [`with_rows_for`].

use std::ops::{BitAnd, BitOr, Sub};

use super::MAX_SIZE;
use crate::bits::{lowest, ones};
use crate::square::Square;

/// Bit c of mask r is the square in row r and column c.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Squares<const ROWS: usize = MAX_SIZE>(pub [u32; ROWS]);

/// Calls a function whose parameter `ROWS` must be at least `n`.
macro_rules! with_rows_for {
    ($n:expr, $function:ident($($argument:expr),*)) => {
        match $n {
            ..=8 => $function::<8>($($argument),*),
            9..=12 => $function::<12>($($argument),*),
            13..=20 => $function::<20>($($argument),*),
            _ => $function::<32>($($argument),*),
        }
    };
}
pub(crate) use with_rows_for;

/// Masking with a row's bit vectorises on every CPU, where shifting by its number does not.
const ROW_BITS: [u32; MAX_SIZE] = {
    let mut bits = [0; MAX_SIZE];
    let mut row = 0;
    while row < MAX_SIZE {
        bits[row] = 1 << row;
        row += 1;
    }
    bits
};

impl<const ROWS: usize> Default for Squares<ROWS> {
    fn default() -> Self {
        Self([0; ROWS])
    }
}

impl<const ROWS: usize> Squares<ROWS> {
    #[inline(always)]
    pub fn first_of(rows: &[u32]) -> Self {
        Self(*rows.first_chunk().expect("there are enough rows"))
    }

    #[inline(always)]
    fn zip_rows(mut self, other: Self, combine: impl Fn(u32, u32) -> u32) -> Self {
        for row in 0..ROWS {
            self.0[row] = combine(self.0[row], other.0[row]);
        }
        self
    }

    #[inline(always)]
    pub fn map_rows(self, map: impl Fn(u32) -> u32) -> Self {
        self.zip_rows(self, |row, _| map(row))
    }

    pub fn whole_board(n: usize) -> Self {
        Self::rectangle(lowest(n), lowest(n))
    }

    /// Where these rows and these columns cross.
    #[inline(always)]
    pub fn rectangle(rows: u32, columns: u32) -> Self {
        Self::first_of(&ROW_BITS).map_rows(|bit| if rows & bit == 0 { 0 } else { columns })
    }

    #[inline(always)]
    pub fn contains(&self, square: Square) -> bool {
        self.0[square.row as usize] >> square.column & 1 == 1
    }

    #[inline(always)]
    pub fn insert(&mut self, square: Square) {
        self.0[square.row as usize] |= 1 << square.column;
    }

    #[inline(always)]
    pub fn remove(&mut self, square: Square) {
        self.0[square.row as usize] &= !(1 << square.column);
    }

    /// The rows that it has squares in.
    #[inline(always)]
    pub fn rows(&self) -> u32 {
        let bit_if_any = |row: u32, bit: u32| bit & u32::from(row != 0).wrapping_neg();
        self.zip_rows(Self::first_of(&ROW_BITS), bit_if_any).columns()
    }

    /// The columns that it has squares in.
    #[inline(always)]
    pub fn columns(&self) -> u32 {
        let mut columns = 0;
        for row in &self.0 {
            columns |= row;
        }
        columns
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.columns() == 0
    }

    #[inline(always)]
    pub fn len(&self) -> u32 {
        let mut len = 0;
        for row in &self.0 {
            len += row.count_ones();
        }
        len
    }

    /// Row by row.
    #[inline(always)]
    pub fn iter(self) -> impl Iterator<Item = Square> + Clone {
        let mut rows = ones(self.rows());
        let mut row = 0;
        let mut columns = 0_u32;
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
    #[inline(always)]
    pub fn grown(&self) -> Self {
        let mut grown = self.map_rows(|row| row << 1 | row | row >> 1);
        for row in 1..ROWS {
            grown.0[row] |= self.0[row - 1];
            grown.0[row - 1] |= self.0[row];
        }
        grown
    }

    /// Its squares that can be reached from `start` without leaving it.
    pub fn piece_at(self, start: Square) -> Self {
        let mut piece = Self::from_iter([start]);
        loop {
            let next = piece.grown() & self;
            if (next - piece).is_empty() {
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

impl<const ROWS: usize> FromIterator<Square> for Squares<ROWS> {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        let mut set = Self::default();
        squares.into_iter().for_each(|square| set.insert(square));
        set
    }
}

impl<const ROWS: usize> BitAnd for Squares<ROWS> {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        self.zip_rows(other, |own, other| own & other)
    }
}

impl<const ROWS: usize> BitOr for Squares<ROWS> {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        self.zip_rows(other, |own, other| own | other)
    }
}

impl<const ROWS: usize> Sub for Squares<ROWS> {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        self.zip_rows(other, |own, other| own & !other)
    }
}
