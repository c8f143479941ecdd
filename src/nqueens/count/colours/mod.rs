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
mod chequerboard;
mod cost;
mod dense;
mod edition;
mod filter;
mod grid;
mod leaves;
mod lister;
mod lists;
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
mod term;
#[cfg(test)]
mod tests;
mod transpose;
mod tree;

use fearless_simd::{Level, dispatch};

use self::chequerboard::Chequerboard;
pub(super) use self::edition::Edition;
use self::numbering::Numbering;
use self::piece::Piece;
pub(super) use self::sampler::Sampler;
use self::scratch::Layout;
use crate::checkpoint::{Pacer, Stopped};

/// A board's terms, in numbered pieces.
#[derive(Clone, Debug)]
pub(super) struct Colours {
    board: Chequerboard,
    numbering: Numbering,
}

impl Colours {
    /// `free` has the free columns of each row, and 0 for a row that already has its queen.
    pub(super) fn new(free: &[u32], edition: Edition) -> Self {
        Self::of(Chequerboard::new(free, edition))
    }

    fn of(board: Chequerboard) -> Self {
        Self { numbering: Numbering::new(&board), board }
    }

    /// The most scratch memory that an `n`×`n` board with that many columns of one parity needs.
    pub(super) fn scratch_bytes_for(n: usize, columns: usize, max_bytes: usize) -> usize {
        Layout::new(n, columns, Edition::Second).bytes_within(max_bytes)
    }

    pub(super) fn edition(&self) -> Edition {
        self.board.edition
    }

    /// Whether a piece can take more than a few milliseconds.
    pub(super) fn has_long_pieces(&self) -> bool {
        let most_rows = if self.board.has_necklaces() { 18 } else { 20 };
        self.board.grid.open_rows.count_ones() > most_rows
    }

    pub(super) fn pieces(&self) -> u64 {
        self.numbering.pieces()
    }

    pub(super) fn scratch_bytes(&self, max_bytes: usize) -> usize {
        self.board.layout.bytes_within(max_bytes)
    }

    /// What the whole count may take, by a formula.
    pub(super) fn rough_nanoseconds(&self) -> f64 {
        cost::rough_nanoseconds(&self.board)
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

    /// The same, without the kernels.
    pub(super) fn recount(&self, piece: u64) -> u128 {
        self.piece(piece).map_or(0, |piece| recount::solutions(&piece))
    }

    fn piece(&self, number: u64) -> Option<Piece<'_>> {
        self.numbering.piece(&self.board, number)
    }
}
