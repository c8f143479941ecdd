//! The search tree of a reduced board: its open rows in order, and a node's children.

use crate::bits::ones;

/// An open row.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Row {
    pub(crate) number: u32,
    pub(crate) free: u32,
    /// How far down the next open row is.
    pub(super) gap: u32,
    /// Columns with no free square further down, which must be taken by now.
    pub(super) due: u32,
}

/// `free` has the free columns of each row, and 0 for a row that already has its queen.
pub(crate) fn open_rows(free: &[u32]) -> Vec<Row> {
    let union = |rows: &[u32]| rows.iter().fold(0, |all, row| all | row);
    let open = free.iter().enumerate().filter(|&(_, &mask)| mask != 0);
    let rows = open.map(|(index, &mask)| {
        let below = &free[index + 1..];
        let gap = below.iter().position(|&row| row != 0).unwrap_or(0) as u32 + 1;
        Row { number: index as u32, free: mask, gap, due: union(free) & !union(below) }
    });
    rows.collect()
}

/// What the queens above attack in one row.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Node {
    pub(crate) columns: u32,
    pub(super) falling: u32,
    pub(super) rising: u32,
}

impl Node {
    /// With no queen above.
    pub(crate) const ROOT: Self = Self { columns: 0, falling: 0, rising: 0 };

    /// The squares of its row that are free and not attacked.
    pub(crate) fn safe(self, row: Row) -> u32 {
        row.free & !(self.columns | self.falling | self.rising)
    }

    /// The node of the next row, once its own has a queen in this column.
    pub(crate) fn child(self, row: Row, column: u32) -> Self {
        Self {
            columns: self.columns | 1 << column,
            falling: (self.falling | 1 << column) << row.gap,
            rising: (self.rising | 1 << column) >> row.gap,
        }
    }

    /// Each column that its row can take, with the node that follows.
    pub(crate) fn children(self, row: Row) -> impl Iterator<Item = (u32, Self)> {
        let columns = ones(self.safe(row)).map(|column| column as u32);
        let children = columns.map(move |column| (column, self.child(row, column)));
        children.filter(move |(_, child)| row.due & !child.columns == 0)
    }
}

/// The last rows of a board, and what is attacked in the first of them.
#[derive(Clone, Copy)]
pub(crate) struct Subtree<'a> {
    pub(crate) rows: &'a [Row],
    pub(crate) node: Node,
}
