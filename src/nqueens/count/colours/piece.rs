//! A piece of the sum: some sets of rows, with a table's worth of sets of columns.
//!
//! Moving down the board can swap the colours, so a piece has two *sides* instead. Side 0 starts as
//! white, and a side has the same columns throughout.

use fearless_simd::prelude::*;
use fearless_simd_macros::simd;

use super::chequerboard::Chequerboard;
use super::grid::{ByClass, Class};
use super::memo::Memo;
use super::mirror::Mirror;
use super::plain;
use super::sampler::Sampler;
use super::scratch::{Purpose, Scratch};
use super::spread;
use super::table::{SATURATED, Table};
use super::target::Target;
use super::term::{Columns, Term};
use super::tree::{Kernel, Searcher};
use crate::checkpoint::{Pacer, Stopped};

pub(super) struct Piece<'a> {
    pub(super) board: &'a Chequerboard,
    pub(super) terms: Vec<Term>,
    /// The sets of columns that side 0 may have.
    pub(super) columns: ByClass<Vec<Columns>>,
    /// The same for each side, as bare sets.
    sets: [ByClass<Vec<u32>>; 2],
    mirror: Mirror,
}

/// Both sides' tables, on their way through a piece's terms.
pub(super) struct Sides<'a> {
    pub(super) tables: [Table<'a>; 2],
    /// For each table that holds for the present term, its highest cell.
    highest: [Option<u16>; 2],
    memos: [ByClass<Memo<'a>>; 2],
}

impl Sides<'_> {
    /// Forgets the tables that do not hold for the term after this one.
    pub(super) fn slide_past(&mut self, term: &Term) {
        self.highest = [0, 1].map(|side| self.highest[side].filter(|_| term.keeps[side]));
    }

    pub(super) fn is_saturated(&self) -> bool {
        self.highest.contains(&Some(SATURATED))
    }
}

impl<'a> Piece<'a> {
    pub(super) fn new(
        board: &'a Chequerboard,
        terms: Vec<Term>,
        mut columns: ByClass<Vec<Columns>>,
    ) -> Self {
        let grid = &board.grid;
        let mirror = if board.is_mirrored {
            Mirror::arranging(&mut columns, grid.n())
        } else {
            Mirror::default()
        };
        let sets = [0, 1].map(|side| {
            let bare = |columns: &[Columns], parity: usize| {
                let others = if side == 0 { 0 } else { grid.open_columns[parity] };
                columns.iter().map(|columns| columns.set ^ others).collect()
            };
            ByClass {
                tree: bare(&columns.tree, grid.parities().tree),
                listed: bare(&columns.listed, grid.parities().listed),
            }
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
        let Scratch { buffers, tables, memos } =
            self.board.divider(Purpose::Count, scratch).for_count();
        let mut sides = self.sides::<S>(tables, memos);
        let steps = sampler.choose_step(self.terms.len());
        if let Some(before) = steps.start.checked_sub(1) {
            sides.highest = self.terms[before].keeps.map(|keeps| keeps.then_some(1));
        }
        let mut searcher = Searcher { buffers, sampler, pacer };
        let mut total = 0;
        for term in &self.terms[steps] {
            total += self.count_term(simd, term, &mut sides, &mut searcher)?;
            sides.slide_past(term);
        }
        Ok(total)
    }

    /// With tables that are yet to be filled.
    pub(super) fn sides<'s, S: Simd>(
        &self,
        cells: [&'s mut [u16]; 2],
        memos: [ByClass<Memo<'s>>; 2],
    ) -> Sides<'s> {
        let ByClass { tree, listed } = &self.columns;
        let tables = cells.map(|cells| Table::new(cells, tree.len(), listed.len(), S::u8s::LEN));
        Sides { tables, highest: [None; 2], memos }
    }

    /// The solutions of a term, times its weight. Unless there are none, both tables then hold for it.
    #[simd]
    pub(super) fn count_term<S: Simd>(
        &self,
        simd: S,
        term: &Term,
        sides: &mut Sides,
        searcher: &mut Searcher,
    ) -> Result<u128, Stopped> {
        // The colour with more queens goes first: its table is often empty, and then the other is
        // not needed.
        let fuller = usize::from(term.rows[1].count_ones() > term.rows[0].count_ones());
        if !spread::may_fit(term.rows[fuller], self.board.grid.n()) {
            return Ok(0);
        }
        for side in [fuller, 1 - fuller] {
            if sides.highest[side].is_none() {
                self.fill(simd, term, side, sides, searcher)?;
            }
            if sides.highest[side] == Some(0) && !searcher.sampler.is_partial() {
                return Ok(0);
            }
        }
        searcher.pacer.spend(sides.tables[0].cells.len())?;
        let product = if sides.is_saturated() {
            self.product_with_recounts(term, &sides.tables, searcher.pacer)?
        } else {
            self.product(&sides.tables)
        };
        Ok(product * u128::from(term.weight))
    }

    #[inline(always)]
    fn fill<S: Simd>(
        &self,
        simd: S,
        term: &Term,
        side: usize,
        sides: &mut Sides,
        searcher: &mut Searcher,
    ) -> Result<(), Stopped> {
        let lanes = self.columns.listed.len();
        let counted = self.mirror.counted(side, lanes);
        let mut classes = self.classes(term, side);
        classes.listed.sets = &classes.listed.sets[counted.clone()];
        let kernel = Kernel::suiting(term.rows[side], &self.board.grid);
        let table = &mut sides.tables[side];
        let part = Target::Count(table.cleared_from(counted.start));
        searcher.search(simd, kernel, &classes, &mut sides.memos[side], part)?;
        self.mirror.complete(side, lanes, table);
        sides.highest[side] = Some(table.highest());
        Ok(())
    }

    pub(super) fn classes(&self, term: &Term, side: usize) -> ByClass<Class<'_>> {
        let grid = &self.board.grid;
        let rows = |parity| grid.class(term.rows[side], term.colours[side], parity);
        let sets = &self.sets[side];
        ByClass {
            tree: Class { rows: rows(grid.parities().tree), sets: &sets.tree },
            listed: Class { rows: rows(grid.parities().listed), sets: &sets.listed },
        }
    }

    /// A lane's sum stays below 2^46: it has at most 12,870 products of two 16-bit cells.
    #[inline(always)]
    pub(super) fn product(&self, tables: &[Table; 2]) -> u128 {
        let ByClass { tree, listed } = &self.columns;
        let mut sums =
            [1, 2].map(|weight| (weight, vec![0_u64; listed.len().next_multiple_of(16)]));
        for ((one, other), tree) in tables[0].rows().zip(tables[1].rows()).zip(tree) {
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
        for (row, tree) in self.columns.tree.iter().enumerate() {
            pacer.spend(4 * self.columns.listed.len())?;
            for (lane, listed) in self.columns.listed.iter().enumerate() {
                let cells = tables.each_ref().map(|table| table.cells[row * table.stride + lane]);
                let mut product = u128::from(listed.weight_with(tree.transpose_weight));
                for (cell, classes) in cells.into_iter().zip(&classes) {
                    product *= if cell == SATURATED && !cells.contains(&0) {
                        plain::cell(classes, row, lane, pacer)?.into()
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
