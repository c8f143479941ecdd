//! A piece's share of a heat map.
//!
//! A placement of one colour makes a solution with every placement of the other colour in the other
//! lines. So its *weight* is a cell of the other colour's table, and a square's count is the total
//! weight of the placements that use it.
//!
//! Both tables of a term are filled, as for a count. Then each colour is searched again, with the
//! other's table as its weights. A search can tell the squares of the tree's class only, since a
//! listed placement is just its diagonals. So it is made once more, with the classes swapped.

use fearless_simd::prelude::*;
use fearless_simd_macros::simd;

use super::grid::{ByClass, Class};
use super::memo::Memo;
use super::piece::{Piece, Sides};
use super::plain;
use super::sampler::Sampler;
use super::scratch::{HeatScratch, Purpose, Scratch};
use super::table::{SATURATED, Table};
use super::target::{Scale, Target, WEIGHT_BITS};
use super::term::Term;
use super::tree::{Kernel, Searcher};
use crate::bits::ones;
use crate::checkpoint::{Pacer, Stopped};
use crate::nqueens::count::heat::Heat;
use crate::square::Square;

/// Adds the solutions in all of a piece's terms to their squares, times the terms' weights.
#[simd]
pub(super) fn add_heat<S: Simd>(
    simd: S,
    piece: &Piece,
    heat: &mut Heat,
    scratch: &mut [u64],
    pacer: &mut Pacer,
) -> Result<(), Stopped> {
    let mut divider = piece.board.divider(Purpose::HeatMap, scratch);
    let Scratch { buffers, tables, memos } = divider.for_count();
    let mut sides = piece.sides::<S>(tables, memos);
    let mut searcher = Searcher { buffers, sampler: &mut Sampler::Whole, pacer };
    let mut weigher = Weigher::new(piece, divider.for_heat(), S::u8s::LEN);
    for term in &piece.terms {
        let solutions = piece.count_term(simd, term, &mut sides, &mut searcher)?;
        if solutions > 0 {
            heat.solutions += solutions;
            for side in [0, 1] {
                weigher.weigh_side(simd, term, side, &sides, &mut searcher, heat)?;
            }
        }
        sides.slide_past(term);
    }
    Ok(())
}

/// Its arrays are for the classes as they are, and then swapped.
struct Weigher<'a> {
    piece: &'a Piece<'a>,
    weights: [Table<'a>; 2],
    /// By side, within that.
    memos: [[ByClass<Memo<'a>>; 2]; 2],
    /// How many terms a cell stands for: by the transpose weight of its row, less one, and by lane.
    images: [Vec<u32>; 2],
    scale: Scale,
}

impl<'a> Weigher<'a> {
    fn new(
        piece: &'a Piece,
        HeatScratch { weights, memos }: HeatScratch<'a>,
        width: usize,
    ) -> Self {
        let ByClass { tree, listed } = &piece.columns;
        let [upright, swapped] = weights;
        let weights = [
            Table::new(upright, tree.len(), listed.len(), width),
            Table::new(swapped, listed.len(), tree.len(), width),
        ];
        let images = [1, 2].map(|transpose_weight| {
            let lanes = listed.iter().map(|lane| lane.weight_with(transpose_weight) as u32);
            lanes.chain(std::iter::repeat(0)).take(weights[0].stride).collect()
        });
        Self { piece, weights, memos, images, scale: Scale::empty() }
    }

    /// The kernels take small weights only, so the rare large ones are weighed a digit at a time.
    #[inline(always)]
    fn weigh_side<S: Simd>(
        &mut self,
        simd: S,
        term: &Term,
        side: usize,
        sides: &Sides,
        searcher: &mut Searcher,
        heat: &mut Heat,
    ) -> Result<(), Stopped> {
        let grid = &self.piece.board.grid;
        let kernel = Kernel::suiting(term.rows[side], grid);
        let other = &sides.tables[1 - side];
        for shift in (0..u64::BITS).step_by(WEIGHT_BITS as usize) {
            searcher.pacer.spend(2 * other.cells.len())?;
            let mut heaviest = self.set_weights(other, shift);
            if sides.is_saturated() {
                let classes = self.piece.classes(term, 1 - side);
                heaviest |= self.correct_weights(other, &classes, shift, searcher.pacer)?;
            }
            let [upright, swapped] = &mut self.weights;
            swapped.transpose_from(upright);

            let mut classes = self.piece.classes(term, side);
            let mut parities = grid.parities();
            for (weights, memos) in self.weights.iter().zip(&mut self.memos) {
                let target = Target::Weigh { weights, scale: &mut self.scale };
                searcher.search(simd, kernel, &classes, &mut memos[side], target)?;
                let factor = u128::from(term.weight) << shift;
                for row in &classes.tree.rows {
                    let counts = self.scale.take(row);
                    for column in ones(row.free) {
                        let square =
                            Square::new(row.number as u32, (2 * column + parities.tree) as u32);
                        heat[square] += u128::from(counts[column]) * factor;
                    }
                }
                classes = classes.swapped();
                parities = parities.swapped();
            }
            if heaviest >> shift < 1 << WEIGHT_BITS {
                break;
            }
        }
        Ok(())
    }

    /// Takes one digit of each weight. Returns the bits that any whole weight has.
    #[inline(always)]
    fn set_weights(&mut self, other: &Table, shift: u32) -> u64 {
        let mut bits = 0;
        let rows = self.weights[0].rows_mut().zip(other.rows());
        for ((digits, cells), columns) in rows.zip(&self.piece.columns.tree) {
            let images = &self.images[columns.transpose_weight as usize - 1];
            for ((digit, &cell), images) in digits.iter_mut().zip(cells).zip(images) {
                let weight = u32::from(cell) * images;
                *digit = (weight.unbounded_shr(shift) % (1 << WEIGHT_BITS)) as u16;
                bits |= weight;
            }
        }
        bits.into()
    }

    /// The same for the saturated cells, from their true counts.
    #[cold]
    fn correct_weights(
        &mut self,
        other: &Table,
        classes: &ByClass<Class>,
        shift: u32,
        pacer: &mut Pacer,
    ) -> Result<u64, Stopped> {
        let ByClass { tree, listed } = &self.piece.columns;
        let mut bits = 0;
        for (row, (digits, cells)) in self.weights[0].rows_mut().zip(other.rows()).enumerate() {
            for lane in (0..listed.len()).filter(|&lane| cells[lane] == SATURATED) {
                let images = listed[lane].weight_with(tree[row].transpose_weight);
                let weight = plain::cell(classes, row, lane, pacer)? * images;
                digits[lane] = ((weight >> shift) % (1 << WEIGHT_BITS)) as u16;
                bits |= weight;
            }
        }
        Ok(bits)
    }
}
