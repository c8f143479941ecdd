//! Counting by colours: the method for large boards.
//!
//! The plain idea: a white square and a black one never share a diagonal. So once it is settled
//! which rows and which columns have their queens on white, the two colours are independent:
//!
//! ```text
//!   solutions = the sum, over rows R and columns C, of
//!               placements on white in R and C  ×  placements on black in the other lines
//! ```
//!
//! Each product, or *term*, counts whole solutions without ever testing a pair of halves. The idea
//! is that of peterallenwebb/pnqueens and SergeyChere/colorsplit-nqueens.
//!
//! A colour divides again into two *classes*, by the parity of its columns:
//!
//! ```text
//!                even columns   odd columns
//!   even rows       white          black
//!   odd rows        black          white
//! ```
//!
//! Its classes share no line, only diagonals, and one 64-bit mask holds all of those ([`grid`]).
//!
//! The optimisations:
//!
//! - For given rows, a colour's counts for all the columns make one [`table`], filled in one search
//!   ([`tree`]). The terms' sum is the dot product of two tables ([`piece`]).
//! - Moving a colour down the board does not change its table, so terms share them ([`slide`]).
//! - One term stands for up to eight ([`symmetry`]), and some are plainly zero ([`spread`]).
//!
//! No counter can overflow. A table's cell saturates at 16 bits, and is then counted again
//! ([`plain`]). Any sum of terms is at most the board's count, which is below 32!, or 2^118.

mod bitsets;
mod cost;
mod dense;
mod filter;
mod grid;
mod leaves;
mod lister;
mod piece;
mod plain;
mod recount;
mod sampler;
mod scratch;
mod slide;
mod sparse;
mod spread;
mod symmetry;
mod table;
#[cfg(test)]
mod tests;
mod transpose;
mod tree;

use fearless_simd::{Level, dispatch};

use self::grid::{EVEN, Grid, of_parity};
use self::piece::{Columns, Piece};
pub(super) use self::sampler::Sampler;
use self::scratch::Layout;
use self::slide::Slide;
use self::symmetry::Symmetries;
use crate::bits::{binomial, deposited, lowest, subset_at, subsets_of};
use crate::checkpoint::{Pacer, Stopped};

/// A board's terms, in numbered pieces.
///
/// A piece's number gives white's even rows, its odd rows, and a slice of the listed sets of columns.
/// Some numbers have no terms, which is quick to see.
#[derive(Clone, Debug)]
pub(super) struct Colours {
    grid: Grid,
    slide: Slide,
    symmetries: Symmetries,
    layout: Layout,
    families: Vec<Family>,
    pieces: u64,
}

/// The pieces in which white has the same even rows. They cost much the same.
#[derive(Clone, Copy, Debug)]
struct Family {
    first_piece: u64,
    even_rows: u32,
}

impl Colours {
    /// `free` has the free columns of each row, and 0 for a row that already has its queen.
    pub(super) fn new(free: &[u32]) -> Self {
        Self::laid_out(free, Layout::new)
    }

    fn laid_out(free: &[u32], layout: impl Fn(usize, usize) -> Layout) -> Self {
        let (grid, slide) = (Grid::new(free), Slide::new(free));
        let [even, odd] = grid.open_columns.map(|set| set.count_ones() as usize);
        let mut colours = Self {
            symmetries: Symmetries::new(free, &grid, &slide),
            layout: layout(free.len(), even.max(odd)),
            grid,
            slide,
            families: Vec::new(),
            pieces: 0,
        };
        let is_empty = free.iter().all(|&row| row == lowest(free.len()));
        colours.number_pieces(is_empty && colours.slide.swaps_colours());
        colours
    }

    /// On an empty, even board a run is a whole cycle, so pieces are few and long. Parts of a count
    /// are then equal only if `exactly` those numbers are left out that would have no terms.
    fn number_pieces(&mut self, exactly: bool) {
        let (even_rows, odd_rows) = (self.grid.open_rows & EVEN, self.grid.open_rows & !EVEN);
        for even in 0..=even_rows.count_ones() as usize {
            let Some(odd) = self.grid.odd_white_rows(even) else { continue };
            let listed = self.grid.listed_parity();
            let columns = self.grid.open_columns[listed].count_ones() as usize;
            let sets = binomial(columns, [even, odd][listed]) as usize;
            for even_rows in subsets_of(even_rows, even) {
                let lanes = match exactly {
                    false => sets,
                    true if self.symmetries.is_greatest_of_rank(of_parity(even_rows, 0)) => {
                        // The odd rows rank no higher, so they may as well be the same.
                        self.columns(even_rows | even_rows << 1, 1, odd).count()
                    }
                    true => continue,
                };
                self.families.push(Family { first_piece: self.pieces, even_rows });
                let row_sets = binomial(odd_rows.count_ones() as usize, odd);
                self.pieces += u64::from(row_sets) * lanes.div_ceil(self.layout.lanes()) as u64;
            }
        }
    }

    /// The most scratch memory that an `n`×`n` board with that many columns of one parity needs.
    pub(super) fn scratch_bytes_for(n: usize, columns: usize) -> usize {
        Layout::new(n, columns).bytes()
    }

    /// Whether a piece can take more than a few milliseconds.
    pub(super) fn has_long_pieces(&self) -> bool {
        self.grid.open_rows.count_ones() > 20
    }

    pub(super) fn pieces(&self) -> u64 {
        self.pieces
    }

    pub(super) fn scratch_bytes(&self) -> usize {
        self.layout.bytes()
    }

    /// The solutions that a piece stands for.
    pub(super) fn count(
        &self,
        level: Level,
        piece: u64,
        scratch: &mut [u64],
        sampler: &mut Sampler,
        pacer: &mut Pacer,
    ) -> Result<u128, Stopped> {
        pacer.spend(1000)?;
        let Some(piece) = self.piece(piece) else { return Ok(0) };
        dispatch!(level, simd => piece.count(simd, scratch, sampler, pacer))
    }

    fn piece(&self, number: u64) -> Option<Piece<'_>> {
        let Self { grid, slide, families, .. } = self;
        let family = families[families.partition_point(|family| family.first_piece <= number) - 1];
        let even = family.even_rows.count_ones() as usize;
        let odd = grid.odd_white_rows(even)?;
        let odd_rows = grid.open_rows & !EVEN;
        let row_sets = u64::from(binomial(odd_rows.count_ones() as usize, odd));
        let number = number - family.first_piece;
        let (slice, rank) = ((number / row_sets) as usize, (number % row_sets) as u32);
        let white = family.even_rows | deposited(subset_at(rank, odd), odd_rows);

        let run = slide.run(white)?;
        let weight = Some(self.symmetries.row_weight(white, slide)).filter(|&weight| weight > 0)?;
        let lanes = self.layout.lanes();
        let columns = |parity: usize| self.columns(white, parity, [even, odd][parity]);
        let listed: Vec<_> =
            columns(grid.listed_parity()).skip(slice * lanes).take(lanes).collect();
        let tree: Vec<_> =
            columns(1 - grid.listed_parity()).take_while(|_| !listed.is_empty()).collect();
        (!tree.is_empty()).then_some(Piece { board: self, run, weight, columns: [tree, listed] })
    }

    /// The sets of columns of one parity that are counted with these rows.
    fn columns(&self, white: u32, parity: usize, size: usize) -> impl Iterator<Item = Columns> {
        let transpose_weight = self.symmetries.transpose_weight(white);
        let sets = subsets_of(self.grid.open_columns[parity], size).map(move |set| Columns {
            set,
            transpose_weight: transpose_weight(set, parity),
            mirror_weight: self.symmetries.mirror_weight(set, parity),
        });
        sets.filter(|columns| columns.transpose_weight * columns.mirror_weight > 0)
    }
}
