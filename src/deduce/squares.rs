//! A set of squares, as a mask for each row.
//!
//! Every operation goes over all the rows without a branch, four to a vector. The vectors are written
//! out, since the compiler finds them in some builds and not in others, which then take twice as long.
//!
//! Hot loops choose the fewest rows that hold their board, through [`with_rows_for`].

use std::ops::{BitAnd, BitOr, Sub};

use wide::u32x4;

use super::MAX_SIZE;
use crate::bits::{lowest, ones};
use crate::square::Square;

/// Bit c of mask r is the square in row r and column c.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Squares<const ROWS: usize = MAX_SIZE>(pub [u32; ROWS]);

/// Calls a function whose parameter `ROWS` must be at least `n`, and a multiple of four.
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

/// Every CPU can mask each lane with its row's bit, but not all can shift each by its number.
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

    /// Four rows, from row `4 * index`.
    #[inline(always)]
    fn vector(&self, index: usize) -> u32x4 {
        u32x4::from_array(self.0.as_chunks().0[index])
    }

    #[inline(always)]
    fn zip_rows(mut self, other: Self, combine: impl Fn(u32x4, u32x4) -> u32x4) -> Self {
        const { assert!(ROWS.is_multiple_of(4)) };
        for index in 0..ROWS / 4 {
            let rows = combine(self.vector(index), other.vector(index));
            self.0.as_chunks_mut().0[index] = rows.to_array();
        }
        self
    }

    #[inline(always)]
    fn map_rows(self, map: impl Fn(u32x4) -> u32x4) -> Self {
        self.zip_rows(self, |rows, _| map(rows))
    }

    /// Each lane has the columns of every fourth row.
    #[inline(always)]
    fn folded(&self) -> u32x4 {
        let mut folded = u32x4::ZERO;
        for index in 0..ROWS / 4 {
            folded |= self.vector(index);
        }
        folded
    }

    pub fn whole_board(n: usize) -> Self {
        Self::rectangle(lowest(n), lowest(n))
    }

    /// Where these rows and these columns cross.
    #[inline(always)]
    pub fn rectangle(rows: u32, columns: u32) -> Self {
        Self::first_of(&ROW_BITS).map_rows(|bits| (bits & rows).simd_eq(bits) & columns)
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
        let mut empty_rows = 0;
        for index in 0..ROWS / 4 {
            empty_rows |= self.vector(index).simd_eq(u32x4::ZERO).to_bitmask() << (4 * index);
        }
        lowest(ROWS) ^ empty_rows
    }

    /// The rows that it has two or more squares in.
    #[inline(always)]
    pub fn rows_with_several(&self) -> u32 {
        self.map_rows(|rows| rows & (rows - 1)).rows()
    }

    /// The columns that it has squares in.
    #[inline(always)]
    pub fn columns(&self) -> u32 {
        let [a, b, c, d] = self.folded().to_array();
        a | b | c | d
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.folded().simd_eq(u32x4::ZERO).all()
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
        let mut above = Self::default();
        let mut below = Self::default();
        above.0[..ROWS - 1].copy_from_slice(&self.0[1..]);
        below.0[1..].copy_from_slice(&self.0[..ROWS - 1]);
        self.map_rows(|rows| rows << 1 | rows | rows >> 1) | above | below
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
