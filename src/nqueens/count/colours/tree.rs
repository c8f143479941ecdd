//! Filling one colour's table.
//!
//! The plain idea: take every placement of one class with every placement of the other. If they
//! share no diagonal, add one to the cell for their two sets of columns.
//!
//! Only one pair in hundreds or thousands fits, so most are ruled out in bulk. One class is listed
//! ([`Lister`]), and the other is searched as a tree. Each queen near the root filters the list,
//! which leaves a third of it. The last rows are not searched at all: their placements are the
//! [`Leaves`], and a kernel tests each against hundreds of listed placements in one step.
//!
//! ```text
//!   tree                          list          leaves
//!   root                          ############  ########
//!   `- a queen in the first row   ####          ###
//!      `- one in the second       #             #          -> kernel -> table
//! ```

use fearless_simd::prelude::*;
use fearless_simd_macros::simd;

use super::bitsets::Bitsets;
use super::filter::keep_fitting_by_lane;
use super::grid::{ByClass, Class, Grid, Row};
use super::leaves::{self, Leaf, Leaves, UNWANTED};
use super::lister::Lister;
use super::lists::{LIST_PADDING, List};
use super::memo::Memo;
use super::sampler::Sampler;
use super::scratch::Buffers;
use super::sparse::{Hits, Labelled};
use super::table::Table;
use super::{dense, sparse};
use crate::bits::ones;
use crate::checkpoint::{Pacer, Stopped};

/// Both give the same table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kernel {
    Dense,
    /// A listed mask has its lane from this bit up.
    Sparse {
        label_shift: u32,
    },
}

impl Kernel {
    /// The quicker one for a colour with these rows.
    pub(super) fn suiting(rows: u32, grid: &Grid) -> Self {
        let open_rows = grid.open_rows.count_ones();
        let is_much_fuller = 2 * rows.count_ones() >= open_rows + 4;
        let sparse = Self::Sparse { label_shift: grid.diagonals() };
        // From n=29 there is room for few labels. A few lanes make a long enough list only if
        // nearly all the board is open.
        let has_long_rounds = sparse.most_lanes() >= 256 || open_rows >= 29;
        if is_much_fuller && has_long_rounds { sparse } else { Self::Dense }
    }

    /// How many lanes the kernel can tell apart in one round.
    fn most_lanes(self) -> usize {
        match self {
            Self::Dense => usize::MAX,
            Self::Sparse { label_shift } => 1 << (u64::BITS - label_shift).min(16),
        }
    }

    fn label(self, lane: usize) -> u64 {
        match self {
            Self::Dense => 0,
            Self::Sparse { label_shift } => (lane as u64) << label_shift,
        }
    }
}

/// What one thread searches with.
pub(super) struct Searcher<'a, 'sampler, 'pacer> {
    pub(super) buffers: Buffers<'a>,
    pub(super) sampler: &'a mut Sampler<'sampler>,
    pub(super) pacer: &'a mut Pacer<'pacer>,
}

impl Searcher<'_, '_, '_> {
    /// The table has a row for each set of the tree's class, and a lane for each of the listed one's.
    pub(super) fn search<S: Simd>(
        &mut self,
        simd: S,
        kernel: Kernel,
        ByClass { tree, listed }: &ByClass<Class>,
        memos: &mut ByClass<Memo>,
        table: &mut Table,
    ) -> Result<(), Stopped> {
        let Self { buffers, sampler, pacer } = self;
        pacer.spend(10_000 + table.cells.len() / 4)?;
        let columns = tree.columns();
        buffers.first_cells[..=columns as usize].fill(UNWANTED);
        for (row, &set) in tree.sets.iter().enumerate() {
            buffers.first_cells[set as usize] = (row * table.stride) as u32;
        }
        let leaf_rows =
            leaves::best_rows(tree.rows.len(), columns.count_ones() as usize, listed.rows.len());
        let mut rows = tree.rows.clone();
        let (top_rows, leaf_rows) = rows.split_at_mut(tree.rows.len() - leaf_rows);
        // Kept leaves must mean the same whatever the other class is.
        leaf_rows.sort_by_key(|row| row.number);
        let mut walk = TreeWalk {
            kernel,
            top_rows,
            leaf_rows,
            row_mask: tree.row_mask(),
            columns,
            first_cells: buffers.first_cells,
            bitsets: Bitsets::new(leaf_rows, buffers.bitsets),
            hits: buffers.hits,
            blocks: buffers.blocks,
            table,
            sampler,
            pacer,
        };
        if let Some(list) = memos.listed.get(listed.row_mask()) {
            return walk.beside(simd, list, buffers.lists, buffers.leaves, &mut memos.tree);
        }

        let mut lister = Lister::new(simd, listed, buffers.endings, buffers.spans);
        walk.sampler.end_round(1.0);
        let lanes = listed.sets.len();
        while lister.lanes_done() < lanes {
            let first_lane = lister.lanes_done();
            let is_first_round = lister.is_fresh();
            let end_lane = lanes.min(first_lane.saturating_add(kernel.most_lanes()));
            // The other two thirds are for filtering.
            let third = buffers.lists.len() / 3 - LIST_PADDING;
            let label = |lane| kernel.label(lane - first_lane);
            let out = &mut buffers.lists[..third];
            let mut bounds = lister.next_round(simd, end_lane, label, out, walk.pacer)?;
            if kernel != Kernel::Dense {
                bounds.drain(1..bounds.len() - 1);
            }
            let len = bounds[bounds.len() - 1];
            let (masks, room) = buffers.lists.split_at_mut(len + LIST_PADDING);
            if is_first_round && lister.lanes_done() == lanes {
                memos.listed.keep(listed.row_mask(), &masks[..len], &bounds);
            }
            let list = List { masks, bounds: &bounds, first_lane };
            walk.beside(simd, list, room, buffers.leaves, &mut memos.tree)?;
            if walk.sampler.is_partial() {
                walk.sampler.end_round(lanes as f64 / lister.lanes_done().max(1) as f64);
                break;
            }
        }
        Ok(())
    }
}

/// The queens on the way from the root.
#[derive(Clone, Copy, Default)]
struct Above {
    columns: u32,
    attacked: u64,
}

struct TreeWalk<'a, 'table, 'sampler, 'pacer> {
    kernel: Kernel,
    /// The rows above the leaves.
    top_rows: &'a [&'a Row],
    leaf_rows: &'a [&'a Row],
    /// All of those, with a bit for every row.
    row_mask: u32,
    columns: u32,
    first_cells: &'a [u32],
    bitsets: Bitsets<'a>,
    hits: &'a mut Hits,
    blocks: &'a mut [[u32; 2]],
    table: &'a mut Table<'table>,
    sampler: &'a mut Sampler<'sampler>,
    pacer: &'a mut Pacer<'pacer>,
}

impl TreeWalk<'_, '_, '_, '_> {
    /// Walks the whole tree beside one round's list. The filtered lists go in `room`.
    fn beside<S: Simd>(
        &mut self,
        simd: S,
        list: List,
        room: &mut [u64],
        room_for_leaves: &mut [u64],
        memo: &mut Memo,
    ) -> Result<(), Stopped> {
        let root = Above::default();
        if let Some(kept) = memo.get(self.row_mask) {
            let leaves = bytemuck::cast_slice(&kept.masks[..kept.len()]);
            return self.run_kernel(simd, root, list, leaves);
        }
        let leaves = Leaves::new(simd, self.leaf_rows, self.columns, room_for_leaves);
        if !self.top_rows.is_empty() {
            return self.descend(simd, self.top_rows, root, list, room, leaves);
        }
        let leaves = simd.vectorize(|| leaves.into_wanted(simd, 0, self.first_cells));
        memo.keep(self.row_mask, bytemuck::cast_slice(leaves), &[leaves.len()]);
        self.run_kernel(simd, root, list, leaves)
    }

    #[simd]
    fn descend<S: Simd>(
        &mut self,
        simd: S,
        rows: &[&Row],
        above: Above,
        list: List,
        room: &mut [u64],
        mut leaves: Leaves,
    ) -> Result<(), Stopped> {
        self.pacer.spend(200 + 2 * (list.len() + leaves.len))?;
        if list.len() == 0 || leaves.len == 0 {
            return Ok(());
        }
        let Some((row, below)) = rows.split_first() else {
            let leaves = leaves.into_wanted(simd, above.columns, self.first_cells);
            return self.run_kernel(simd, above, list, leaves);
        };
        let mut bounds = vec![0; list.bounds.len()];
        let safe = row.safe(self.columns & !above.columns, above.attacked);
        for column in ones(self.sampler.choose_column(safe)) {
            let above = Above {
                columns: above.columns | 1 << column,
                attacked: above.attacked | row.diagonals[column],
            };
            // The last filter must have room. One before it can be left out, as the next does its job.
            let is_filtered = below.is_empty() || room.len() >= 2 * (list.len() + LIST_PADDING);
            let (list, room) = if is_filtered {
                keep_fitting_by_lane(simd, list, above.attacked, room, &mut bounds, self.blocks);
                let (masks, room) = room.split_at_mut(bounds[bounds.len() - 1] + LIST_PADDING);
                (List { masks, bounds: &bounds, ..list }, room)
            } else {
                (list, &mut *room)
            };
            self.descend(simd, below, above, list, room, leaves.beside(simd, row, column))?;
        }
        Ok(())
    }

    fn run_kernel<S: Simd>(
        &mut self,
        simd: S,
        above: Above,
        list: List,
        leaves: &[Leaf],
    ) -> Result<(), Stopped> {
        if leaves.is_empty() {
            return Ok(());
        }
        self.bitsets.restrict(self.columns & !above.columns, above.attacked);
        let Self { bitsets, hits, table, pacer, .. } = self;
        match self.kernel {
            Kernel::Dense => dense::count(simd, list, leaves, bitsets, table, pacer),
            Kernel::Sparse { label_shift } => {
                let List { masks, first_lane, .. } = list;
                let list = Labelled { masks, len: list.len(), label_shift, first_lane };
                sparse::count(simd, list, leaves, bitsets, hits, table, pacer)
            }
        }
    }
}
