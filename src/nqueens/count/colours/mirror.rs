//! Copying a quarter of a table instead of counting it.
//!
//! An even board's own mirror swaps the colours. But a colour that lacks the last column lies on a
//! board of odd width, whose mirror keeps them. So such a cell equals its image there:
//!
//! ```text
//!   column    0 1 2 3 4 5 6 7
//!   a cell    x x . x x . . |
//!   its image . . x x . x x |
//! ```
//!
//! Of two lanes that are each other's images, one is counted and the other is copied from it.

use std::ops::Range;

use super::grid::ByClass;
use super::table::Table;
use super::term::Columns;
use crate::bits::{lowest, reversed};

/// Whether the board is even, and its own mirror image but for the last column.
pub(super) fn holds(free: &[u32]) -> bool {
    let width = free.len().saturating_sub(1);
    width % 2 == 1 && free.iter().all(|&row| row & lowest(width) == reversed(row, width))
}

/// The image of a set of odd columns. The last column stays, so this serves either colour.
pub(super) fn of_listed(set: u32, n: usize) -> u32 {
    let others = lowest(n / 2 - 1);
    reversed(set & others, n / 2 - 1) | set & !others
}

/// The lanes are in this order: side 1's copies, their originals, those that both sides count,
/// side 0's originals, and their copies.
#[derive(Default)]
pub(super) struct Mirror {
    /// For each side, how many lanes it copies.
    copies: [usize; 2],
    /// For each row of a table, that of its image.
    rows: Vec<usize>,
}

impl Mirror {
    /// Puts the listed sets in order. Nothing is copied unless every set of the tree has its image.
    pub(super) fn arranging(columns: &mut ByClass<Vec<Columns>>, n: usize) -> Self {
        let ByClass { tree, listed } = columns;
        let find = |sets: &[Columns], set| sets.binary_search_by_key(&set, |it| it.set).ok();
        let rows = tree.iter().map(|columns| find(tree, reversed(columns.set, n / 2)));
        let Some(rows) = rows.collect() else { return Self::default() };
        listed.sort_by_key(|columns| columns.set);
        let mut originals = [vec![], vec![]];
        let mut copies = [vec![], vec![]];
        let mut single = vec![];
        for (lane, &columns) in listed.iter().enumerate() {
            // Side 1 has the columns that are not in the set.
            let side = (columns.set >> (n / 2 - 1)) as usize;
            match find(listed, of_listed(columns.set, n)).filter(|&image| image != lane) {
                None => single.push(columns),
                Some(image) if image > lane => {
                    originals[side].push(columns);
                    copies[side].push(listed[image]);
                }
                Some(_) => {}
            }
        }
        *listed = [&copies[1], &originals[1], &single, &originals[0], &copies[0]]
            .map(Vec::as_slice)
            .concat();
        Self { copies: copies.map(|copies| copies.len()), rows }
    }

    /// Those of a table's lanes that a side has to count.
    pub(super) fn counted(&self, side: usize, lanes: usize) -> Range<usize> {
        [0..lanes - self.copies[0], self.copies[1]..lanes][side].clone()
    }

    /// Fills in the others.
    #[inline(always)]
    pub(super) fn complete(&self, side: usize, lanes: usize, table: &mut Table) {
        let copies = self.copies[side];
        let (from, to) = if side == 0 { (lanes - 2 * copies, lanes - copies) } else { (copies, 0) };
        for (row, &image) in self.rows.iter().enumerate().take_while(|_| copies > 0) {
            let from = image * table.stride + from;
            table.cells.copy_within(from..from + copies, row * table.stride + to);
        }
    }
}
