//! The numbering of a board's splits.
//!
//! The plain idea: one split for each way to choose the top half's columns.
//!
//! Symmetry drops most of the work. Flipping the board over swaps the halves, so one chosen column
//! always goes to the top. Then:
//!
//! - On an even board, or an odd one with a queen in the centre, that column is the first, and
//!   [`Symmetry::LeftGreatest`] does the rest.
//! - On any other odd board, it is the middle column. The middle row's queen is placed first, left
//!   of the centre, and the middle column's queen must be farther from the centre than that one.
//!
//! On big boards a split also fixes each half's first queens, which keeps its lists and its running
//! time the same at any size.

use super::split::{Half, Split, Symmetry};
use crate::bits::{binomial, lowest, ones, reversed, subset_at};

/// The most rows of a half that a split leaves open.
pub(super) const MAX_OPEN_ROWS: usize = 11;

#[derive(Clone, Debug)]
pub(super) struct Splits {
    n: usize,
    /// Rows in a half.
    half: usize,
    open_rows: usize,
}

impl Splits {
    pub(super) fn new(n: usize) -> Self {
        Self::leaving_open(n, MAX_OPEN_ROWS)
    }

    pub(super) fn leaving_open(n: usize, open_rows: usize) -> Self {
        Self { n, half: n / 2, open_rows }
    }

    pub(super) fn len(&self) -> u128 {
        let fixed_queens: u128 = self.open_rows_when_fixing().map(|rows| rows as u128).product();
        u128::from(self.column_choices()) * self.middle_choices() as u128 * fixed_queens.pow(2)
    }

    /// Reads `index` as mixed-radix digits. `None` if symmetry or a clash rules that split out.
    pub(super) fn get(&self, mut index: u128) -> Option<Split> {
        let mut digit = |radix: usize| {
            let digit = index % radix as u128;
            index /= radix as u128;
            digit as usize
        };
        let others = subset_at(digit(self.column_choices() as usize) as u32, self.half - 1);
        let mut split = match digit(self.middle_choices()) {
            0 => self.with_greatest_left(others)?,
            offset => self.with_middle_queen(others, offset),
        };
        for rows in self.open_rows_when_fixing() {
            for half in [Half::Top, Half::Bottom] {
                let column = split.column_to_fix(half);
                let row = ones(split.rows(half)).nth(digit(rows))?;
                split =
                    (split.open[column] >> row & 1 == 1).then(|| split.with_queen(row, column))?;
            }
        }
        Some(split)
    }

    fn column_choices(&self) -> u32 {
        binomial(2 * self.half - 1, self.half - 1)
    }

    /// The middle row's queen is 0 to `half - 1` squares from the centre. At the edge, no square of
    /// the middle column would be farther.
    fn middle_choices(&self) -> usize {
        if self.n % 2 == 1 { self.half } else { 1 }
    }

    fn open_rows_when_fixing(&self) -> impl Iterator<Item = usize> {
        (self.open_rows + 1..=self.half).rev()
    }

    fn with_greatest_left(&self, others: u32) -> Option<Split> {
        let (n, half) = (self.n, self.half);
        let is_odd = n % 2 == 1;
        let top = others << 1 | 1;
        let top = if is_odd { insert_zero(top, half) } else { top };
        let left = Symmetry::pattern(top & lowest(half), half);
        let right = Symmetry::pattern(reversed(top, n) & lowest(half), half);
        let symmetry = (right <= left)
            .then_some(Symmetry::LeftGreatest { left, right_tied: right == left })?;
        let split = Split::new(n, top, symmetry);
        Some(if is_odd { split.with_queen(half, half) } else { split })
    }

    fn with_middle_queen(&self, others: u32, offset: usize) -> Split {
        let (middle, column) = (self.half, self.half - offset);
        let top = insert_zero(insert_zero(others, column), middle) | 1 << middle;
        let mut split = Split::new(self.n, top, Symmetry::Broken).with_queen(middle, column);
        split.open[middle] &= lowest(middle - offset);
        split
    }
}

fn insert_zero(mask: u32, position: usize) -> u32 {
    mask & lowest(position) | (mask & !lowest(position)) << 1
}
