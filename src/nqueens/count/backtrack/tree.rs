//! The search tree of a reduced board: its open rows in order, and a node's children.

use crate::bits::ones;

/// An open row.
#[derive(Clone, Copy, Debug)]
pub(super) struct Row {
    pub(super) free: u32,
    /// How far down the next open row is.
    pub(super) gap: u32,
    /// Columns with no free square further down, which must be taken by now.
    pub(super) due: u32,
}

/// What the queens above attack in one row.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Node {
    pub(super) columns: u32,
    pub(super) falling: u32,
    pub(super) rising: u32,
}

impl Node {
    pub(super) fn free(self, row: Row) -> u32 {
        row.free & !(self.columns | self.falling | self.rising)
    }
}

#[derive(Clone, Debug)]
pub(super) struct Tree {
    pub(super) rows: Vec<Row>,
}

impl Tree {
    /// Takes whichever side of the board has the fewest choices early on. The count is the same.
    pub(super) fn new(free: &[u32]) -> Self {
        let column =
            |at| (0..).zip(free).fold(0, |mask, (row, free)| mask | (free >> at & 1) << row);
        let transposed: Vec<u32> = (0..free.len()).map(column).collect();
        let flipped = |rows: &[u32]| rows.iter().rev().copied().collect();
        let early_choices = |rows: &Vec<u32>| -> u32 {
            let open = rows.iter().rev().filter(|&&row| row != 0);
            open.zip(1..).map(|(row, height)| row.count_ones() * height).sum()
        };
        let sides = [free.to_vec(), flipped(free), flipped(&transposed), transposed];
        Self::from_the_top(&sides.into_iter().min_by_key(early_choices).unwrap_or_default())
    }

    fn from_the_top(free: &[u32]) -> Self {
        let union = |rows: &[u32]| rows.iter().fold(0, |all, row| all | row);
        let open = free.iter().enumerate().filter(|&(_, &mask)| mask != 0);
        let rows = open.map(|(index, &mask)| {
            let below = &free[index + 1..];
            let gap = below.iter().position(|&row| row != 0).unwrap_or(0) as u32 + 1;
            Row { free: mask, gap, due: union(free) & !union(below) }
        });
        Self { rows: rows.collect() }
    }

    /// A node for each queen that row `depth` can take.
    pub(super) fn children(&self, depth: usize, node: Node) -> impl Iterator<Item = Node> {
        let row = self.rows[depth];
        let child = move |column: usize| Node {
            columns: node.columns | 1 << column,
            falling: (node.falling | 1 << column) << row.gap,
            rising: (node.rising | 1 << column) >> row.gap,
        };
        ones(node.free(row)).map(child).filter(move |child| row.due & !child.columns == 0)
    }
}
