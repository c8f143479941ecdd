//! Counting by bitmask backtracking: the method for small or constrained boards.
//!
//! The plain idea: go row by row with three masks, for the columns and the two kinds of diagonal
//! under attack. Try each free bit of the row, shift the diagonal masks by one, and recurse.
//!
//! The optimisations:
//!
//! - The board is reduced first, and turned so that its tightest rows come early ([`tree`]).
//! - A board that equals its mirror image is searched on one side only.
//! - Recursion spends its time on mispredicted branches, so nodes are handled in batches, a vector
//!   at a time, with no branch per node ([`batch`]).
//!
//! The top of the tree is expanded breadth first, and each node of that frontier is one task.

mod batch;
mod tree;

use std::collections::VecDeque;

use fearless_simd::{Level, dispatch};

use self::tree::{Node, Tree};
use crate::bits::{lowest, reversed};
use crate::checkpoint::{Pacer, Stopped};

pub(super) const SCRATCH_BYTES: usize = batch::SCRATCH_BYTES;

#[derive(Clone, Debug)]
pub(super) struct Backtrack {
    tree: Tree,
    n: usize,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Start {
    node: Node,
    depth: u8,
    /// 2 when it also stands for its mirror image.
    weight: u8,
}

impl Backtrack {
    /// `free` has the free columns of each row, and 0 for a row that already has its queen.
    pub(super) fn new(free: &[u32]) -> Self {
        Self { tree: Tree::new(free), n: free.len() }
    }

    /// The top of the tree, or of its left half if the board equals its mirror image.
    pub(super) fn roots(&self) -> Vec<Start> {
        let Self { tree, n } = self;
        let root = Start { node: Node::default(), depth: 0, weight: 1 };
        if tree.rows.len() < 2 || tree.rows.iter().any(|row| row.free != reversed(row.free, *n)) {
            return vec![root];
        }
        let left = tree.children(0, root.node).filter(|node| node.columns < 1 << n.div_ceil(2));
        let weight = |node: Node| if node.columns <= lowest(n / 2) { 2 } else { 1 };
        left.map(|node| Start { node, depth: 1, weight: weight(node) }).collect()
    }

    /// Nodes whose subtrees make up the whole tree.
    pub(super) fn frontier(&self) -> Vec<Start> {
        let rows = self.tree.rows.len();
        // Each row multiplies the work by about seven. This keeps tasks short up to 20 open rows.
        let wanted = 1 << (2 * rows).saturating_sub(24).min(16);
        let mut queue = VecDeque::from(self.roots());
        while queue.len() < wanted
            && let Some(start) = queue.pop_front_if(|start| usize::from(start.depth) < rows)
        {
            queue.extend(self.children(start));
        }
        queue.into()
    }

    pub(super) fn children(&self, start: Start) -> impl Iterator<Item = Start> {
        let depth = usize::from(start.depth);
        let nodes = (depth < self.tree.rows.len()).then(|| self.tree.children(depth, start.node));
        nodes.into_iter().flatten().map(move |node| Start { node, depth: start.depth + 1, ..start })
    }

    /// The solutions below a node.
    pub(super) fn count(
        &self,
        level: Level,
        start: Start,
        scratch: &mut [u64],
        pacer: &mut Pacer,
    ) -> Result<u128, Stopped> {
        let depth = usize::from(start.depth);
        let solutions = if self.tree.rows.len() - depth < batch::MIN_ROWS {
            self.count_plainly(depth, start.node)
        } else {
            let rows = &self.tree.rows[depth..];
            dispatch!(level, simd => batch::count(simd, rows, start.node, scratch, pacer))?
        };
        Ok(solutions * u128::from(start.weight))
    }

    /// The same, by plain recursion.
    pub(super) fn recount(&self, start: Start) -> u128 {
        self.count_plainly(start.depth.into(), start.node) * u128::from(start.weight)
    }

    fn count_plainly(&self, depth: usize, node: Node) -> u128 {
        if depth == self.tree.rows.len() {
            return 1;
        }
        self.tree.children(depth, node).map(|child| self.count_plainly(depth + 1, child)).sum()
    }
}
