//! A piece of the sum: some sets of rows, with a table's worth of sets of columns.
//!
//! Moving down the board can swap the colours, so a piece has two *sides* instead. Side 0 starts as
//! white, and a side has the same columns throughout.

use fearless_simd::prelude::*;
use fearless_simd_macros::simd;

use super::grid::Class;
use super::mirror::Mirror;
use super::sampler::Sampler;
use super::table::{SATURATED, Table};
use super::tree::{self, Kernel};
use super::{Colours, plain, spread};
use crate::checkpoint::{Pacer, Stopped};

pub(super) struct Piece<'a> {
    pub(super) board: &'a Colours,
    pub(super) terms: Vec<Term>,
    /// The sets of columns that side 0 may have: the tree's, and the listed ones.
    pub(super) columns: [Vec<Columns>; 2],
    /// The same for each side, as bare sets.
    sets: [[Vec<u32>; 2]; 2],
    mirror: Mirror,
}

/// The terms that have the same rows. Each array is by side.
#[derive(Clone, Copy)]
pub(super) struct Term {
    pub(super) rows: [u32; 2],
    /// White is 0.
    pub(super) colours: [usize; 2],
    /// Whether the side's table also holds for the piece's next rows.
    pub(super) keeps: [bool; 2],
    /// How many sets of rows it stands for.
    pub(super) weight: u32,
}

/// A set of columns, and its share in the weight of a term.
#[derive(Clone, Copy)]
pub(super) struct Columns {
    pub(super) set: u32,
    pub(super) transpose_weight: u32,
    pub(super) mirror_weight: u32,
}

impl<'a> Piece<'a> {
    pub(super) fn new(
        board: &'a Colours,
        terms: Vec<Term>,
        mut columns: [Vec<Columns>; 2],
    ) -> Self {
        let grid = &board.grid;
        let mirror = match board.is_mirrored {
            true => Mirror::arranging(&mut columns, grid.n()),
            false => Mirror::default(),
        };
        let sets = [0, 1].map(|side| {
            [0, 1].map(|class| {
                let others = [0, grid.open_columns[grid.parities()[class]]][side];
                columns[class].iter().map(|columns| columns.set ^ others).collect()
            })
        });
        Self { board, terms, columns, sets, mirror }
    }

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
        let (mut buffers, tables, mut memos) = layout.divide(scratch, self.board.has_necklaces());
        let [rows, lanes] = self.columns.each_ref().map(Vec::len);
        let mut tables = tables.map(|cells| Table::new(cells, rows, lanes, S::u8s::LEN));
        // For each table that holds for the present term, its highest cell.
        let mut highest = [None; 2];
        let mut total = 0;
        let steps = sampler.choose_step(self.terms.len());
        if let Some(before) = steps.start.checked_sub(1) {
            highest = self.terms[before].keeps.map(|keeps| keeps.then_some(1));
        }
        for term in &self.terms[steps] {
            // The crowded colour goes first: its table is often empty, and then the other is not needed.
            let crowded = usize::from(term.rows[1].count_ones() > term.rows[0].count_ones());
            let mut has_solutions = spread::may_fit(term.rows[crowded], grid.n());
            for side in [crowded, 1 - crowded] {
                if has_solutions && highest[side].is_none() {
                    let kernel = Kernel::suiting(term.rows[side], grid);
                    let table = &mut tables[side];
                    let counted = self.mirror.counted(side, lanes);
                    let mut classes = self.classes(term, side);
                    classes[1].sets = &classes[1].sets[counted.clone()];
                    let part = &mut table.cleared_from(counted.start);
                    let memory = (&mut buffers, &mut memos[side]);
                    tree::fill(simd, kernel, &classes, part, memory, sampler, pacer)?;
                    self.mirror.complete(side, lanes, table);
                    highest[side] = Some(table.highest());
                }
                has_solutions &= highest[side] != Some(0) || sampler.is_partial();
            }
            if has_solutions {
                pacer.spend(tables[0].cells.len())?;
                let product = if highest.contains(&Some(SATURATED)) {
                    self.product_with_recounts(term, &tables, pacer)?
                } else {
                    self.product(&tables)
                };
                total += product * u128::from(term.weight);
            }
            highest = [0, 1].map(|side| highest[side].filter(|_| term.keeps[side]));
        }
        Ok(total)
    }

    /// A side's two classes: the tree's, and the listed one.
    pub(super) fn classes(&self, term: &Term, side: usize) -> [Class<'_>; 2] {
        let grid = &self.board.grid;
        [0, 1].map(|class| Class {
            rows: grid.class(term.rows[side], term.colours[side], grid.parities()[class]),
            sets: &self.sets[side][class],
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
        term: &Term,
        tables: &[Table; 2],
        pacer: &mut Pacer,
    ) -> Result<u128, Stopped> {
        let classes = [0, 1].map(|side| self.classes(term, side));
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
