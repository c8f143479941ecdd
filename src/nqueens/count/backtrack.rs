//! Counting by [`backtrack`]ing: the method for small or constrained boards.
//!
//! The board is turned so that its tightest rows come early, and one that equals its mirror image
//! is searched on one side only. The top of the tree is expanded breadth first, and each node of
//! that frontier is one task.

use std::collections::VecDeque;

use fearless_simd::Level;

use super::heat::Heat;
use crate::bits::reversed;
use crate::checkpoint::{Pacer, Stopped};
use crate::nqueens::Square;
use crate::nqueens::backtrack::{self, Node, Path, Row, Subtree};
use crate::square::symmetry::moved;

pub(super) const SCRATCH_BYTES: usize = backtrack::bytes_to_count(32);
pub(super) const HEAT_SCRATCH_BYTES: usize = backtrack::bytes_to_visit(32);

/// A heat map gets at least this many tasks, unless they would have fewer rows than this.
const HEAT_TASKS: usize = 512;
const HEAT_TASK_ROWS: usize = 12;

/// The symmetries that take the top of a board to its top, bottom, right and left.
const SIDES: [u8; 4] = [0, 1, 5, 4];

#[derive(Clone, Debug)]
pub(super) struct Backtrack {
    /// The open rows of the turned board.
    rows: Vec<Row>,
    /// The symmetry that takes its squares back to where they were.
    side: u8,
    n: u32,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Start {
    node: Node,
    depth: u8,
    /// 2 when it also stands for its mirror image.
    weight: u8,
}

impl Start {
    const ROOT: Self = Self { node: Node::ROOT, depth: 0, weight: 1 };
}

/// A node, with the queens above it.
#[derive(Clone, Copy)]
pub(super) struct Traced {
    start: Start,
    path: Path,
}

impl Backtrack {
    /// `free` has the free columns of each row, and 0 for a row that already has its queen.
    ///
    /// The search starts from whichever side has the fewest choices early on.
    pub(super) fn new(free: &[u32]) -> Self {
        let n = free.len() as u32;
        let seen_from = |side: u8| {
            let is_free = |row: u32, column: u32| {
                let square = moved(Square::new(row, column), n, side);
                free[square.row as usize] >> square.column & 1
            };
            let mask = |row| (0..n).fold(0, |mask, column| mask | is_free(row, column) << column);
            let turned: Vec<u32> = (0..n).map(mask).collect();
            Self { rows: backtrack::open_rows(&turned), side, n }
        };
        let early_choices = |turned: &Self| -> u32 {
            let upwards = turned.rows.iter().rev();
            upwards.zip(1..).map(|(row, height)| row.free.count_ones() * height).sum()
        };
        SIDES.into_iter().map(seen_from).min_by_key(early_choices).expect("a board has sides")
    }

    /// The top of the tree, or of its left half if the board equals its mirror image.
    pub(super) fn roots(&self) -> Vec<Start> {
        let is_mirrored = |row: &Row| row.free == reversed(row.free, self.n as usize);
        if self.rows.len() < 2 || !self.rows.iter().all(is_mirrored) {
            return vec![Start::ROOT];
        }
        let column = |start: &Start| start.node.columns.trailing_zeros();
        let left = self.children(Start::ROOT).filter(|start| column(start) < self.n.div_ceil(2));
        let weight = |start: &Start| if column(start) < self.n / 2 { 2 } else { 1 };
        left.map(|start| Start { weight: weight(&start), ..start }).collect()
    }

    /// Nodes whose subtrees make up the whole tree.
    pub(super) fn frontier(&self) -> Vec<Start> {
        let rows = self.rows.len();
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

    /// The same for a heat map, whose tasks cost more to add up and so are fewer.
    pub(super) fn traced_frontier(&self) -> Vec<Traced> {
        let trace = |parent: Traced, start: Start| {
            let column = (start.node.columns ^ parent.start.node.columns).trailing_zeros();
            let height = self.rows.len() - usize::from(start.depth);
            Traced { start, path: parent.path.with(height, column) }
        };
        let top = Traced { start: Start::ROOT, path: Path::default() };
        let roots = self.roots().into_iter();
        let mut level: Vec<_> =
            roots.map(|start| if start.depth == 0 { top } else { trace(top, start) }).collect();
        while level.len() < HEAT_TASKS
            && level
                .first()
                .is_some_and(|first| self.subtree(first.start).rows.len() > HEAT_TASK_ROWS)
        {
            let children =
                |parent: Traced| self.children(parent.start).map(move |it| trace(parent, it));
            level = level.into_iter().flat_map(children).collect();
        }
        level
    }

    pub(super) fn children(&self, start: Start) -> impl Iterator<Item = Start> {
        let nodes = self.rows.get(usize::from(start.depth)).map(|&row| start.node.children(row));
        nodes.into_iter().flatten().map(move |(_, node)| Start {
            node,
            depth: start.depth + 1,
            ..start
        })
    }

    /// The solutions that a node stands for.
    pub(super) fn count(
        &self,
        level: Level,
        start: Start,
        scratch: &mut [u64],
        pacer: &mut Pacer,
    ) -> Result<u128, Stopped> {
        let solutions = backtrack::count(level, self.subtree(start), scratch, pacer)?;
        Ok(solutions * u128::from(start.weight))
    }

    /// The same, by plain recursion.
    pub(super) fn recount(&self, start: Start) -> u128 {
        backtrack::count_plainly(self.subtree(start)) * u128::from(start.weight)
    }

    /// Adds each of those solutions to its squares.
    pub(super) fn add_heat(
        &self,
        level: Level,
        Traced { start, path: above }: Traced,
        heat: &mut Heat,
        scratch: &mut [u64],
        pacer: &mut Pacer,
    ) -> Result<(), Stopped> {
        let subtree = self.subtree(start);
        let mut solutions = 0_u64;
        let mut by_height = [[0_u64; 32]; 32];
        backtrack::visit(level, subtree, scratch, pacer, |path| {
            solutions += 1;
            for (height, counts) in by_height[..subtree.rows.len()].iter_mut().enumerate() {
                counts[path.column(height) as usize] += 1;
            }
        })?;
        // All of them go through the queens above the node.
        for height in subtree.rows.len()..self.rows.len() {
            by_height[height][above.column(height) as usize] = solutions;
        }

        let weight = u128::from(start.weight);
        heat.solutions += u128::from(solutions) * weight;
        for (row, counts) in self.rows.iter().rev().zip(&by_height) {
            for (column, &count) in (0..self.n).zip(counts) {
                let square = moved(Square::new(row.number, column), self.n, self.side);
                heat[square] += u128::from(count) * weight;
            }
        }
        Ok(())
    }

    fn subtree(&self, start: Start) -> Subtree<'_> {
        Subtree { rows: &self.rows[start.depth.into()..], node: start.node }
    }
}
