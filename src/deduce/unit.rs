//! Rows, columns and regions.

use std::fmt;

use crate::bits::ones;

/// A row, a column or a region. Each needs exactly one queen, or the same number of stars.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Unit {
    /// Regions count from 0 in order of first appearance, so 0 is `A`.
    Region(u32),
    /// From the top.
    Row(u32),
    /// From the left.
    Column(u32),
}

impl fmt::Display for Unit {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Region(region) => write!(formatter, "region {}", region_letter(region as usize)),
            Self::Row(row) => write!(formatter, "row {row}"),
            Self::Column(column) => write!(formatter, "column {column}"),
        }
    }
}

/// `A` to `Z`, and then small letters.
pub(crate) fn region_letter(region: usize) -> char {
    ('A'..='Z').chain('a'..='z').nth(region).unwrap_or('?')
}

/// A set of units, as three masks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Units {
    pub regions: u32,
    pub rows: u32,
    pub columns: u32,
}

impl Units {
    /// Regions come first, since people look at them first.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Unit> + Clone {
        let mut lines = ones(u64::from(self.rows) | u64::from(self.columns) << 32);
        let mut regions = ones(self.regions);
        std::iter::from_fn(move || match regions.next() {
            Some(region) => Some(Unit::Region(region as u32)),
            None => lines.next().map(|line| match line as u32 {
                row @ ..32 => Unit::Row(row),
                column => Unit::Column(column - 32),
            }),
        })
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self == Self::default()
    }
}
