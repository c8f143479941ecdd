//! One way to share the columns between the halves, perhaps with some queens already fixed.

use std::cmp::Ordering;

use crate::bits::{lowest, ones, reversed};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Half {
    Top,
    Bottom,
}

/// Which of a solution's eight images are counted, and for how many.
///
/// Each side of the board has a *pattern*. That of the left side says, for each column from the
/// edge to the middle, whether its queen is in the same half as the edge column's; the other sides
/// likewise. Symmetries only move the four patterns around, so it is enough to count solutions
/// whose greatest pattern is on the left. The split itself decides the left and right patterns, a
/// top half decides the top one, and a bottom half the bottom one. So each list is filtered alone.
#[derive(Clone, Copy, Debug)]
pub(super) enum Symmetry {
    /// The queens of the middle row and column already pick one image in eight.
    Broken,
    /// No pattern may exceed the left one.
    LeftGreatest { left: u32, right_tied: bool },
}

impl Symmetry {
    /// The pattern of a side, from the members of one group among its `lines`, edge first.
    pub(super) fn pattern(members: u32, lines: usize) -> u32 {
        if members & 1 == 1 { members } else { members ^ lowest(lines) }
    }

    /// How many solutions a pair stands for, given which of its patterns equal the left one.
    ///
    /// A solution with several greatest sides is met once for each, so their weights add up to 8:
    /// 4 + 4, or 3 + 2 + 3 around three sides, or 2 + 2 + 2 + 2.
    pub(super) fn weight(self, top_tied: bool, bottom_tied: bool) -> u64 {
        let right_tied = matches!(self, Self::LeftGreatest { right_tied: true, .. });
        match (right_tied, u8::from(top_tied) + u8::from(bottom_tied)) {
            (false, 0) => 8,
            (false, 1) | (true, 0) => 4,
            (true, 1) => 3,
            _ => 2,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Split {
    pub(super) n: usize,
    pub(super) symmetry: Symmetry,
    /// For each column, the rows where its queen may stand: all in one half, or none once fixed.
    pub(super) open: [u32; 32],
    /// For each half, the columns that still need a queen.
    columns: [u32; 2],
    /// The rows that still need a queen.
    rows: u32,
    /// The rows whose fixed queen is on the left.
    fixed_left: u32,
}

impl Split {
    pub(super) fn new(n: usize, top_columns: u32, symmetry: Symmetry) -> Self {
        let columns = [top_columns, lowest(n) & !top_columns];
        let mut split =
            Self { n, symmetry, open: [0; 32], columns, rows: lowest(n), fixed_left: 0 };
        for half in [Half::Top, Half::Bottom] {
            for column in ones(columns[half as usize]) {
                split.open[column] = split.rows(half);
            }
        }
        split
    }

    /// The rows of a half that still need a queen.
    pub(super) fn rows(&self, half: Half) -> u32 {
        let top = lowest(self.n / 2);
        self.rows & if half == Half::Top { top } else { top << self.n.div_ceil(2) }
    }

    /// The half with more open rows.
    pub(super) fn fuller_half(&self) -> Half {
        if self.rows(Half::Top).count_ones() >= self.rows(Half::Bottom).count_ones() {
            Half::Top
        } else {
            Half::Bottom
        }
    }

    /// The open columns of a half's left and right quarters. A middle column goes with the right.
    pub(super) fn quarters(&self, half: Half) -> [u32; 2] {
        let (columns, left) = (self.columns[half as usize], lowest(self.n / 2));
        [columns & left, columns & !left]
    }

    /// How a half's pattern compares with the left one, when these open rows go to its left quarter.
    pub(super) fn compare_pattern(&self, half: Half, left_rows: u32) -> Ordering {
        let Symmetry::LeftGreatest { left, .. } = self.symmetry else { return Ordering::Less };
        let rows = left_rows | self.fixed_left;
        let from_edge = if half == Half::Top { rows } else { reversed(rows, self.n) };
        Symmetry::pattern(from_edge & lowest(self.n / 2), self.n / 2).cmp(&left)
    }

    pub(super) fn with_queen(mut self, row: usize, column: usize) -> Self {
        let queen = 1_u32 << row;
        for (other, open) in self.open.iter_mut().enumerate() {
            let distance = other.abs_diff(column);
            *open &= !(queen | queen << distance | queen >> distance);
        }
        self.open[column] = 0;
        self.columns = self.columns.map(|columns| columns & !(1 << column));
        self.rows &= !queen;
        self.fixed_left |= if column < self.n / 2 { queen } else { 0 };
        self
    }

    /// The column to fix next: the innermost of the half's fuller quarter, which attacks the most.
    pub(super) fn column_to_fix(&self, half: Half) -> usize {
        let [left, right] = self.quarters(half);
        if left.count_ones() > right.count_ones() {
            left.ilog2() as usize
        } else {
            right.trailing_zeros() as usize
        }
    }

    /// Smaller splits that add up to this one.
    pub(super) fn cut(&self, half: Half) -> impl Iterator<Item = Self> {
        let column = self.column_to_fix(half);
        ones(self.open[column]).map(move |row| self.with_queen(row, column))
    }
}
