//! A set of squares with no gaps between its rows, so that a 10×10 board takes two words.
//!
//! [`Squares`](crate::deduce::Squares) suits one star, whose deductions look at all rows at once.
//! Those for several stars mostly take a set's first square, again and again, which is quicker here.

use std::array;
use std::ops::{BitAnd, BitOr, Sub};

/// On a board of size n, the square in row r and column c is cell `r * n + c`.
pub(crate) type Cell = usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Bitboard<const WORDS: usize>([u64; WORDS]);

/// Calls a function whose parameter `WORDS` must hold a board of size `n`.
macro_rules! with_words_for {
    ($n:expr, $function:ident($($argument:expr),*)) => {
        match $n {
            ..=11 => $function::<2>($($argument),*),
            12..=16 => $function::<4>($($argument),*),
            _ => $function::<16>($($argument),*),
        }
    };
}
pub(crate) use with_words_for;

impl<const WORDS: usize> Bitboard<WORDS> {
    pub const EMPTY: Self = Self([0; WORDS]);

    #[inline(always)]
    pub fn contains(&self, cell: Cell) -> bool {
        self.0[cell / 64] >> (cell % 64) & 1 == 1
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    #[inline(always)]
    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    #[inline(always)]
    pub fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    #[inline(always)]
    pub fn first(self) -> Option<Cell> {
        let index = self.0.iter().position(|&word| word != 0)?;
        Some(64 * index + self.0[index].trailing_zeros() as usize)
    }

    #[inline(always)]
    pub fn last(self) -> Option<Cell> {
        let index = self.0.iter().rposition(|&word| word != 0)?;
        Some(64 * index + self.0[index].ilog2() as usize)
    }

    /// Row by row.
    #[inline(always)]
    pub fn iter(self) -> impl Iterator<Item = Cell> + Clone {
        let mut index = 0;
        let mut word = self.0[0];
        std::iter::from_fn(move || {
            while word == 0 {
                index += 1;
                word = *self.0.get(index)?;
            }
            let bit = word.trailing_zeros() as usize;
            word &= word - 1;
            Some(64 * index + bit)
        })
    }
}

impl<const WORDS: usize> FromIterator<Cell> for Bitboard<WORDS> {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut set = Self::EMPTY;
        for cell in cells {
            set.0[cell / 64] |= 1 << (cell % 64);
        }
        set
    }
}

impl<const WORDS: usize> BitAnd for Bitboard<WORDS> {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(array::from_fn(|index| self.0[index] & other.0[index]))
    }
}

impl<const WORDS: usize> BitOr for Bitboard<WORDS> {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(array::from_fn(|index| self.0[index] | other.0[index]))
    }
}

impl<const WORDS: usize> Sub for Bitboard<WORDS> {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self(array::from_fn(|index| self.0[index] & !other.0[index]))
    }
}
