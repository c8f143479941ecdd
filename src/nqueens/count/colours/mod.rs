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
//! - Terms also share the placements of their classes ([`memo`]), and cells equal their [`mirror`] images.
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
mod memo;
mod mirror;
mod numbering;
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

use self::grid::Grid;
pub(super) use self::numbering::Edition;
use self::numbering::Family;
pub(super) use self::sampler::Sampler;
use self::scratch::Layout;
use self::slide::Slide;
use self::symmetry::Symmetries;
use crate::bits::lowest;
use crate::checkpoint::{Pacer, Stopped};

/// A board's terms, in numbered pieces.
#[derive(Clone, Debug)]
pub(super) struct Colours {
    grid: Grid,
    slide: Slide,
    symmetries: Symmetries,
    is_mirrored: bool,
    layout: Layout,
    pub(super) edition: Edition,
    families: Vec<Family>,
    pieces: u64,
}

impl Colours {
    /// `free` has the free columns of each row, and 0 for a row that already has its queen.
    pub(super) fn new(free: &[u32], edition: Edition) -> Self {
        Self::laid_out(free, edition, |n, lines| Layout::new(n, lines, edition))
    }

    fn laid_out(free: &[u32], edition: Edition, layout: impl Fn(usize, usize) -> Layout) -> Self {
        let grid = Grid::new(free);
        let slide = Slide::new(free);
        let [even, odd] = grid.open_columns.map(|set| set.count_ones() as usize);
        let mut colours = Self {
            symmetries: Symmetries::new(free, &grid, &slide),
            layout: layout(free.len(), even.max(odd)),
            is_mirrored: mirror::holds(free),
            edition,
            grid,
            slide,
            families: Vec::new(),
            pieces: 0,
        };
        let is_empty = free.iter().all(|&row| row == lowest(free.len()));
        colours.number_pieces(is_empty && colours.slide.swaps_colours());
        colours
    }

    /// The most scratch memory that an `n`×`n` board with that many columns of one parity needs.
    pub(super) fn scratch_bytes_for(n: usize, columns: usize, max_bytes: usize) -> usize {
        Layout::new(n, columns, Edition::Second).bytes_within(max_bytes)
    }

    /// Whether a piece can take more than a few milliseconds.
    pub(super) fn has_long_pieces(&self) -> bool {
        self.grid.open_rows.count_ones() > if self.has_necklaces() { 18 } else { 20 }
    }

    pub(super) fn pieces(&self) -> u64 {
        self.pieces
    }

    pub(super) fn scratch_bytes(&self, max_bytes: usize) -> usize {
        self.layout.bytes_within(max_bytes)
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
}
