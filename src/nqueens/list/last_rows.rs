//! Every way to fill the last few rows of a board, in order.
//!
//! Backtracking there would spend its time on mispredicted branches. So they are searched a whole
//! row at a time, with no branch per node, and the few solutions that come out are sorted.

use crate::nqueens::search::Reduced;
use crate::nqueens::{Solution, Square};

const MAX_ROWS: usize = 9;
const COLUMN_BITS: usize = 5;

/// The queens above a row, as what they attack in it.
#[derive(Clone, Copy, Default)]
struct Node {
    columns: u32,
    falling: u32,
    rising: u32,
    untried: u32,
    /// Their columns, as digits.
    path: u64,
}

impl Node {
    fn under_attack_by(self, queen: Square, row: u32) -> Self {
        let bit = 1 << queen.column;
        let distance = row - queen.row;
        Self {
            columns: self.columns | bit,
            falling: self.falling | bit << distance,
            rising: self.rising | bit >> distance,
            ..self
        }
    }

    fn with_choices_among(self, free: u32) -> Self {
        Self { untried: free & !(self.columns | self.falling | self.rising), ..self }
    }
}

pub(super) struct LastRows {
    /// How many open rows are above them.
    pub(super) first: usize,
    /// Each open row's free columns, and how far down it is from the one before.
    rows: Vec<(u32, u32)>,
    nodes: Vec<Node>,
    children: Vec<Node>,
    solution: Solution,
}

impl LastRows {
    pub(super) fn new(reduced: &Reduced) -> Self {
        let first = reduced.rows.len().saturating_sub(MAX_ROWS);
        let rows = &reduced.rows[first..];
        let describe =
            |(at, &row): (usize, &u32)| (reduced.free_mask(row), row - rows[at.saturating_sub(1)]);
        let rows = rows.iter().enumerate().map(describe).collect();
        let nodes = vec![Node::default()];
        let children = vec![Node::default()];
        Self { first, rows, nodes, children, solution: reduced.solution([]) }
    }

    /// Shows `visit` each solution that has these queens in the open rows above.
    pub(super) fn complete(
        &mut self,
        reduced: &Reduced,
        queens: impl Iterator<Item = Square>,
        mut visit: impl FnMut(&Solution),
    ) {
        let rows = &reduced.rows[self.first..];
        let mut start = Node::default();
        for queen in queens {
            self.solution[queen.row as usize] = queen.column;
            start = start.under_attack_by(queen, rows[0]);
        }
        let found = self.search(start);
        for &Node { mut path, .. } in &self.nodes[..found] {
            for &row in rows.iter().rev() {
                self.solution[row as usize] = path as u32 % (1 << COLUMN_BITS);
                path >>= COLUMN_BITS;
            }
            visit(&self.solution);
        }
    }

    /// Leaves the solutions at the start of `nodes`, and counts them.
    fn search(&mut self, start: Node) -> usize {
        let Some(&(first_free, _)) = self.rows.first() else { return 1 };
        self.nodes[0] = start.with_choices_among(first_free);
        let mut len = usize::from(self.nodes[0].untried != 0);
        for below in 1..=self.rows.len() {
            len = match self.rows.get(below) {
                Some(&(free, gap)) => self.expand(len, gap, |child| child.with_choices_among(free)),
                None => self.expand(len, 0, |child| Node { untried: 1, ..child }),
            };
        }
        self.nodes[..len].sort_unstable_by_key(|node| node.path);
        len
    }

    /// Replaces the first `len` nodes by those of their children that have a choice, and counts those.
    #[inline]
    fn expand(&mut self, mut len: usize, gap: u32, with_choices: impl Fn(Node) -> Node) -> usize {
        let mut born = 0;
        // Each pass tries one square of every node. Both lists are always written, and grow only if it counts.
        while len > 0 {
            self.children.resize(self.children.len().max(born + len), Node::default());
            let nodes = &mut self.nodes[..len];
            let children = &mut self.children[..];
            let mut kept = 0;
            for at in 0..len {
                let node = nodes[at];
                let queen = node.untried & node.untried.wrapping_neg();
                let child = with_choices(Node {
                    columns: node.columns | queen,
                    falling: (node.falling | queen) << gap,
                    rising: (node.rising | queen) >> gap,
                    untried: 0,
                    path: node.path << COLUMN_BITS | u64::from(queen.trailing_zeros()),
                });
                children[born] = child;
                born += usize::from(child.untried != 0);
                nodes[kept] = Node { untried: node.untried ^ queen, ..node };
                kept += usize::from(node.untried != queen);
            }
            len = kept;
        }
        std::mem::swap(&mut self.nodes, &mut self.children);
        born
    }
}
