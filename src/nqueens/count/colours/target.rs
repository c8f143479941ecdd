//! What a search does with each pair of placements that fit together.
//!
//! A count adds one to the pair's cell of a table. A heat map reads the pair's weight from that
//! cell instead, and adds it to the square of each of the tree's queens.

use super::grid::{MAX_LINES, Row};
use super::leaves::{Leaf, MAX_PAIRS};
use super::table::Table;

pub(super) enum Target<'a> {
    Count(Table<'a>),
    /// Each weight is below 2^[`WEIGHT_BITS`].
    Weigh {
        weights: &'a Table<'a>,
        scale: &'a mut Scale,
    },
}

/// Vectors multiply signed 16-bit numbers quickest.
pub(super) const WEIGHT_BITS: u32 = 15;

impl Target<'_> {
    pub(super) fn table(&self) -> &Table<'_> {
        match self {
            Self::Count(table) => table,
            Self::Weigh { weights, .. } => weights,
        }
    }

    pub(super) fn scale(&mut self) -> Option<&mut Scale> {
        match self {
            Self::Count(_) => None,
            Self::Weigh { scale, .. } => Some(scale),
        }
    }
}

/// The weight on each square of a tree.
///
/// No sum is more than four times the solutions that share one choice of white rows.
pub(super) struct Scale {
    /// By row of the board, and then by column.
    squares: [[u64; MAX_LINES]; 2 * MAX_LINES],
    /// What is not yet on its squares: for each pair of leaf rows, by their [`Leaf::columns`].
    pairs: [[u64; MAX_LINES * MAX_LINES]; MAX_PAIRS],
    /// That of the leaves so far. What it gains below a queen is her weight.
    pub(super) total: u64,
}

impl Scale {
    pub(super) fn empty() -> Self {
        Self {
            squares: [[0; MAX_LINES]; 2 * MAX_LINES],
            pairs: [[0; MAX_LINES * MAX_LINES]; MAX_PAIRS],
            total: 0,
        }
    }

    #[inline(always)]
    pub(super) fn add_leaf<const PAIRS: usize>(&mut self, leaf: Leaf, weight: u64) {
        self.total += weight;
        for pair in 0..PAIRS {
            self.pairs[pair][leaf.columns(pair)] += weight;
        }
    }

    pub(super) fn add_queen(&mut self, row: &Row, column: usize, weight: u64) {
        self.squares[row.number][column] += weight;
    }

    /// Moves the weight of the leaves to their squares, which lie in the first `width` columns.
    pub(super) fn settle(&mut self, leaf_rows: &[&Row], width: usize) {
        self.total = 0;
        for (pair, weights) in self.pairs.iter_mut().enumerate() {
            // A row past the last has only column 0, and no squares.
            let [low, high] = [0, 1].map(|half| leaf_rows.get(2 * pair + half));
            let lines = weights.as_chunks_mut::<MAX_LINES>().0;
            for (column, line) in
                lines[..if high.is_some() { width } else { 1 }].iter_mut().enumerate()
            {
                let line = std::mem::take(line);
                if let Some(row) = high {
                    self.squares[row.number][column] += line.iter().sum::<u64>();
                }
                if let Some(row) = low {
                    self.squares[row.number].iter_mut().zip(line).for_each(|(sum, it)| *sum += it);
                }
            }
        }
    }

    /// The weights of a row's squares, which it then forgets.
    pub(super) fn take(&mut self, row: &Row) -> [u64; MAX_LINES] {
        std::mem::take(&mut self.squares[row.number])
    }
}
