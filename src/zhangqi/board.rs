//! The numbers that a game is played with.

use std::fmt;
use std::str::FromStr;

use super::PositionError;
use crate::bits::ones;

/// The numbers of a game, taken or not.
///
/// A set of them is a `u64` with a bit for each, smallest number first. Of equal numbers the lowest
/// bit is always taken first, so that a multiset has one mask only.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    numbers: Vec<u16>,
    /// The numbers that equal the one before.
    repeats: u64,
}

const STANDARD: [u16; 32] = [
    2, 5, 7, 10, 11, 14, 15, 17, 20, 23, 25, 31, 33, 37, 39, 40, 44, 46, 49, 50, 53, 59, 60, 61,
    62, 68, 71, 73, 74, 78, 79, 83,
];

impl Board {
    /// The most numbers on a board: 64.
    pub const MAX_LEN: usize = super::MAX_LEN;
    /// The greatest number: 1000.
    pub const MAX_NUMBER: u16 = super::MAX_NUMBER;

    /// Validates a board. The order does not matter, and numbers may repeat.
    ///
    /// # Errors
    ///
    /// Unless there are 1 to 64 numbers, each from 1 to 1000.
    pub fn new(mut numbers: Vec<u16>) -> Result<Self, PositionError> {
        if !(1..=Self::MAX_LEN).contains(&numbers.len()) {
            return Err(PositionError::BoardSize { len: numbers.len() });
        }
        if let Some(index) = numbers.iter().position(|n| !(1..=Self::MAX_NUMBER).contains(n)) {
            return Err(PositionError::NumberRange { index, number: numbers[index] });
        }
        numbers.sort_unstable();
        let repeated = (1..numbers.len()).filter(|&at| numbers[at] == numbers[at - 1]);
        Ok(Self { repeats: repeated.fold(0, |mask, at| mask | 1 << at), numbers })
    }

    /// The 32 numbers of Zhangqi.
    pub fn standard() -> Self {
        Self { numbers: STANDARD.to_vec(), repeats: 0 }
    }

    /// Whether it has the standard numbers.
    pub fn is_standard(&self) -> bool {
        self.numbers == STANDARD
    }

    /// The numbers, ascending.
    pub fn numbers(&self) -> &[u16] {
        &self.numbers
    }

    pub(super) fn all(&self) -> u64 {
        u64::MAX >> (64 - self.numbers.len())
    }

    /// The members of a set, ascending.
    pub(super) fn members(&self, set: u64) -> impl Iterator<Item = u16> + Clone {
        ones(set).map(|place| self.numbers[place])
    }

    pub(super) fn sum(&self, set: u64) -> u32 {
        self.members(set).map(u32::from).sum()
    }

    /// The places that can be taken next from `free`: one for each distinct number, ascending.
    pub(super) fn picks(&self, free: u64) -> impl Iterator<Item = usize> + Clone + use<> {
        ones(free & !(free << 1 & self.repeats))
    }
}

/// Its numbers, with commas between them.
impl fmt::Display for Board {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.numbers.iter().map(u16::to_string).collect::<Vec<_>>().join(","))
    }
}

/// Reads numbers with commas or spaces between them.
impl FromStr for Board {
    type Err = PositionError;

    fn from_str(text: &str) -> Result<Self, PositionError> {
        let words = text.split(',').flat_map(str::split_whitespace);
        let numbers: Result<_, _> = words.map(str::parse::<u16>).collect();
        Self::new(numbers.map_err(|_| PositionError::NotNumbers)?)
    }
}
