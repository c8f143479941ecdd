//! A piece of the sum: a run of rows that share tables, with a table's worth of column sets.

use fearless_simd::prelude::*;
use fearless_simd_macros::simd;

use super::grid::Class;
use super::sampler::Sampler;
use super::table::{SATURATED, Table};
use super::tree::{self, Kernel};
use super::{Colours, plain, spread};
use crate::checkpoint::{Pacer, Stopped};

pub(super) struct Piece<'a> {
    pub(super) board: &'a Colours,
    /// White's rows in each term of the run.
    pub(super) run: Vec<u32>,
    /// How many runs this one stands for.
    pub(super) weight: u32,
    /// The sets of columns that white may have in the first term: the tree's, and the listed ones.
    pub(super) columns: [Vec<Columns>; 2],
}

/// A set of columns, and its share in the weight of a term.
#[derive(Clone, Copy)]
pub(super) struct Columns {
    pub(super) set: u32,
    pub(super) transpose_weight: u32,
    pub(super) mirror_weight: u32,
}

impl Piece<'_> {
    /// The solutions in all its terms, times their weights.
    #[simd]
    pub(super) fn count<S: Simd>(
        &self,
        simd: S,
        scratch: &mut [u64],
        sampler: &mut Sampler,
        pacer: &mut Pacer,
    ) -> Result<u128, Stopped> {
        let Colours { grid, layout, .. } = self.board;
        let (mut buffers, tables) = layout.divide(scratch);
        let [rows, lanes] = self.columns.each_ref().map(Vec::len);
        let mut tables = tables.map(|cells| Table::new(cells, rows, lanes, S::u8s::LEN));
        // For each table that holds for the present term, its highest cell.
        let mut highest = [None; 2];
        let mut total = 0;
        let steps = sampler.choose_step(self.run.len());
        if let Some(before) = steps.start.checked_sub(1) {
            highest = [0, 1].map(|side| self.keeps(before, side).then_some(1));
        }
        for step in steps {
            let rows = [0, 1].map(|side| self.rows(step, side));
            // The crowded colour goes first: its table is often empty, and then the other is not needed.
            let crowded = usize::from(rows[1].count_ones() > rows[0].count_ones());
            let mut has_solutions = spread::may_fit(rows[crowded], grid.n());
            for side in [crowded, 1 - crowded] {
                if has_solutions && highest[side].is_none() {
                    let (kernel, table) = (Kernel::suiting(rows[side], grid), &mut tables[side]);
                    let classes = self.classes(step, side);
                    tree::fill(simd, kernel, &classes, table, &mut buffers, sampler, pacer)?;
                    highest[side] = Some(table.highest());
                }
                has_solutions &= highest[side] != Some(0) || sampler.is_partial();
            }
            if has_solutions {
                pacer.spend(tables[0].cells.len())?;
                total += if highest.contains(&Some(SATURATED)) {
                    self.product_with_recounts(step, &tables, pacer)?
                } else {
                    self.product(&tables)
                };
            }
            highest = [0, 1].map(|side| highest[side].filter(|_| self.keeps(step, side)));
        }
        Ok(total * u128::from(self.weight))
    }

    /// Side 0 starts as white (0) and side 1 as black (1). A side has the same columns throughout.
    fn colour(&self, step: usize, side: usize) -> usize {
        if self.board.slide.swaps_colours() { (side + step) % 2 } else { side }
    }

    fn rows(&self, step: usize, side: usize) -> u32 {
        let white = self.run[step];
        [white, white ^ self.board.grid.open_rows][self.colour(step, side)]
    }

    fn keeps(&self, step: usize, side: usize) -> bool {
        self.board.slide.keeps(self.run[step])[self.colour(step, side)]
    }

    /// A side's two classes: the tree's, and the listed one.
    pub(super) fn classes(&self, step: usize, side: usize) -> [Class<'_>; 2] {
        let grid = &self.board.grid;
        [0, 1].map(|class| {
            let parity = [1 - grid.listed_parity(), grid.listed_parity()][class];
            let others = [0, grid.open_columns[parity]][side];
            Class {
                rows: grid.class(self.rows(step, side), self.colour(step, side), parity),
                sets: self.columns[class].iter().map(|columns| columns.set ^ others).collect(),
            }
        })
    }

    /// A lane's sum stays below 2^46: it has at most 12,870 products of two 16-bit cells.
    #[inline(always)]
    pub(super) fn product(&self, [one, other]: &[Table; 2]) -> u128 {
        let [tree, listed] = &self.columns;
        let mut sums =
            [1, 2].map(|weight| (weight, vec![0_u64; listed.len().next_multiple_of(16)]));
        for ((one, other), tree) in one.rows().zip(other.rows()).zip(tree) {
            let (_, sums) = &mut sums[tree.transpose_weight as usize - 1];
            for ((sum, &one), &other) in sums.iter_mut().zip(one).zip(other) {
                *sum += u64::from(one) * u64::from(other);
            }
        }
        let lanes = sums.iter().flat_map(|(weight, sums)| {
            sums.iter()
                .zip(listed)
                .map(|(&sum, listed)| u128::from(sum * listed.weight_with(*weight)))
        });
        lanes.sum()
    }

    /// The same, cell by cell, with the true count in place of any that is saturated.
    #[cold]
    fn product_with_recounts(
        &self,
        step: usize,
        tables: &[Table; 2],
        pacer: &mut Pacer,
    ) -> Result<u128, Stopped> {
        let classes = [0, 1].map(|side| self.classes(step, side));
        let mut total = 0;
        for (row, tree) in self.columns[0].iter().enumerate() {
            pacer.spend(4 * self.columns[1].len())?;
            for (lane, listed) in self.columns[1].iter().enumerate() {
                let cells = tables.each_ref().map(|table| table.cells[row * table.stride + lane]);
                let mut product = u128::from(listed.weight_with(tree.transpose_weight));
                for (cell, [tree, listed]) in cells.into_iter().zip(&classes) {
                    product *= if cell == SATURATED && !cells.contains(&0) {
                        let classes =
                            [(&*tree.rows, tree.sets[row]), (&*listed.rows, listed.sets[lane])];
                        plain::placements(classes, 0, pacer)?.into()
                    } else {
                        u128::from(cell)
                    };
                }
                total += product;
            }
        }
        Ok(total)
    }
}

impl Columns {
    /// The weight of the term that these listed columns make with others of that transpose weight.
    pub(super) fn weight_with(self, transpose_weight: u32) -> u64 {
        (self.transpose_weight.min(transpose_weight) * self.mirror_weight).into()
    }
}
