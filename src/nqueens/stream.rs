//! Every solution in lexicographic order, in constant memory.
//!
//! The upper rows are walked as for a page of the [`list`](super::list()). Backtracking over the last
//! few would spend its time on mispredicted branches, so those are searched a whole row at a time,
//! with no branch per node, and the few solutions that come out are sorted.

use super::cover::Cover;
use super::crowding::is_overcrowded;
use super::list::is_smallest_image;
use super::reduced::Reduced;
use super::walk::Walk;
use super::{Cursor, SmallBoard, Solution, Square};
use crate::checkpoint::{Checkpoint, Pacer, Stopped};

const LAST_ROWS: usize = 9;
const COLUMN_BITS: usize = 5;

/// Shows `visit` each solution, or with `unique_only` the smallest of each symmetry class of an empty board.
///
/// # Errors
///
/// If the checkpoint or `visit` stops it.
pub fn for_each_solution(
    board: &SmallBoard,
    unique_only: bool,
    checkpoint: &dyn Checkpoint,
    mut visit: impl FnMut(&Solution) -> Result<(), Stopped>,
) -> Result<(), Stopped> {
    let pacer = &mut Pacer::new(checkpoint);
    let Some(reduced) = Reduced::tight(board, pacer)? else { return Ok(()) };
    let cover = Cover::of_small(&reduced, pacer)?;
    if is_overcrowded(&cover, pacer)? {
        return Ok(());
    }
    let upper_rows = reduced.rows.len().saturating_sub(LAST_ROWS);
    let mut last_rows = LastRows::new(&reduced, upper_rows);
    let mut solution = reduced.solution([]);
    let mut complete = |queens: &mut dyn Iterator<Item = Square>, pacer: &mut Pacer| {
        let mut start = Node::default();
        for queen in queens {
            solution[queen.row as usize] = queen.column;
            start = start.under_attack_by(queen, reduced.rows[upper_rows]);
        }
        for &Node { mut path, .. } in last_rows.solutions(start) {
            for &row in reduced.rows[upper_rows..].iter().rev() {
                solution[row as usize] = path as u32 % (1 << COLUMN_BITS);
                path >>= COLUMN_BITS;
            }
            if !unique_only || is_smallest_image(&solution) {
                visit(&solution)?;
            }
        }
        pacer.spend(2000)
    };
    if upper_rows == 0 {
        return complete(&mut std::iter::empty(), pacer);
    }
    let mut walk = Walk::resume(&reduced, &cover, &Cursor::start(board.clone(), unique_only));
    while let Some(column) = walk.next_column() {
        walk.enter(column, true, pacer)?;
        if walk.queens().count() == upper_rows {
            complete(&mut walk.queens(), pacer)?;
            walk.leave_branch();
        }
    }
    Ok(())
}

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
        let (bit, distance) = (1 << queen.column, row - queen.row);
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

struct LastRows {
    /// Each open row's free columns, and how far down it is from the one before.
    rows: Vec<(u32, u32)>,
    nodes: Vec<Node>,
    children: Vec<Node>,
}

impl LastRows {
    fn new(reduced: &Reduced, first: usize) -> Self {
        let rows = &reduced.rows[first..];
        let describe =
            |(at, &row): (usize, &u32)| (reduced.free_mask(row), row - rows[at.saturating_sub(1)]);
        let rows = rows.iter().enumerate().map(describe).collect();
        Self { rows, nodes: vec![Node::default()], children: vec![Node::default()] }
    }

    fn solutions(&mut self, start: Node) -> &[Node] {
        let Some(&(first_free, _)) = self.rows.first() else { return &self.nodes[..1] };
        self.nodes[0] = start.with_choices_among(first_free);
        let mut len = usize::from(self.nodes[0].untried != 0);
        for below in 1..=self.rows.len() {
            len = match self.rows.get(below) {
                Some(&(free, gap)) => self.expand(len, gap, |child| child.with_choices_among(free)),
                None => self.expand(len, 0, |child| Node { untried: 1, ..child }),
            };
        }
        self.nodes[..len].sort_unstable_by_key(|node| node.path);
        &self.nodes[..len]
    }

    /// Replaces the first `len` nodes by those of their children that have a choice, and counts those.
    #[inline]
    fn expand(&mut self, mut len: usize, gap: u32, with_choices: impl Fn(Node) -> Node) -> usize {
        let mut born = 0;
        // Each pass tries one square of every node. Both lists are always written, and grow only if it counts.
        while len > 0 {
            self.children.resize(self.children.len().max(born + len), Node::default());
            let (nodes, children, mut kept) = (&mut self.nodes[..len], &mut self.children[..], 0);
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
