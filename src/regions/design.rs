//! A board of which an author has painted some regions.

use super::board::{check_size, check_stars, region_number};
use super::{Board, BoardError, Square};
use crate::deduce::Squares;

/// Some regions of a puzzle. [`finish`](super::finish) paints the other squares.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Design {
    n: u32,
    stars: u32,
    /// Row by row. Regions count from 0 in order of first appearance.
    regions: Vec<Option<u8>>,
}

/// Why no puzzle can have a design's regions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the messages say what the fields are")]
pub enum DesignError {
    /// No region is left over for the blank squares.
    #[error(
        "the board is {n}×{n}, so it has {n} regions in all, and {painted} are painted; paint fewer, or paint every square"
    )]
    TooManyRegions { n: u32, painted: u32 },
    /// Each separate part of the blank squares needs a region of its own.
    #[error(
        "the blank squares lie in {pockets} separate pockets, and only {regions} regions are left for them; paint or join some pockets"
    )]
    TooManyPockets { pockets: u32, regions: u32 },
    /// The blank squares around this one cannot hold a region's stars.
    #[error("the blank pocket at {square} is too small for a region of its own; paint it")]
    SmallPocket { square: Square },
    /// The painted regions break the rules by themselves.
    #[error(
        "the painted regions allow no solution, however the rest is painted; look for several that are squeezed into too few rows or columns"
    )]
    NoSolution,
    /// There is just one way to paint the rest, and it will not do.
    #[error(
        "the painted regions leave no choice for the rest, and that board has several solutions, needs a guess or has another difficulty; paint fewer regions, or repair it"
    )]
    NotAPuzzle,
}

impl Design {
    /// The design in which squares with equal symbols share a region, and `None` is blank.
    ///
    /// # Errors
    ///
    /// If `n` is out of range, or there are more than `n` different symbols.
    pub fn new<S: PartialEq>(
        n: u32,
        symbol_at: impl Fn(Square) -> Option<S>,
    ) -> Result<Self, BoardError> {
        check_size(n)?;
        let mut symbols = Vec::new();
        let mut regions = Vec::with_capacity((n * n) as usize);
        for square in Square::all(n) {
            regions.push(symbol_at(square).map(|symbol| region_number(&mut symbols, symbol)));
        }
        if symbols.len() > n as usize {
            return Err(BoardError::RegionCount { n, regions: symbols.len() as u32 });
        }
        Ok(Self { n, stars: 1, regions })
    }

    /// The same regions, with so many stars in each row, column and region.
    ///
    /// # Errors
    ///
    /// If that is not from 1 to [`Board::MAX_STARS`].
    pub fn with_stars(self, stars: u32) -> Result<Self, BoardError> {
        check_stars(stars)?;
        Ok(Self { stars, ..self })
    }

    /// The number of rows and of columns.
    pub fn n(&self) -> u32 {
        self.n
    }

    /// How many go in each row, column and region.
    pub fn stars(&self) -> u32 {
        self.stars
    }

    /// The region of a square of the board, or `None` if it is blank.
    pub fn region_of(&self, square: Square) -> Option<u32> {
        self.regions[(square.row * self.n + square.column) as usize].map(u32::from)
    }

    /// How many regions are painted.
    pub(super) fn painted(&self) -> usize {
        self.regions.iter().flatten().max().map_or(0, |&last| usize::from(last) + 1)
    }

    /// The connected parts of the blank squares.
    pub(super) fn pockets(&self) -> Vec<Squares> {
        let blank: Squares =
            Square::all(self.n).filter(|&square| self.region_of(square).is_none()).collect();
        blank.pieces().collect()
    }

    /// The board, if there is no choice because each pocket must be one region.
    pub(super) fn only_board(&self) -> Option<Board> {
        let pockets = self.pockets();
        let pocket_of = |square| pockets.iter().position(|pocket| pocket.contains(square));
        let board = Board::new(self.n, |square| (self.region_of(square), pocket_of(square)));
        board.ok()?.with_stars(self.stars).ok()
    }

    /// Finds the faults that need no search.
    pub(crate) fn check(&self) -> Result<(), DesignError> {
        let n = self.n;
        let painted = self.painted() as u32;
        let pockets = self.pockets();
        let regions = n - painted;
        // Stars in one region need a square between each two.
        let too_small = pockets.iter().find(|pocket| pocket.len() < 2 * self.stars - 1);
        if let Some(square) = too_small.and_then(|pocket| pocket.iter().next()) {
            Err(DesignError::SmallPocket { square })
        } else if regions == 0 && !pockets.is_empty() {
            Err(DesignError::TooManyRegions { n, painted })
        } else if pockets.len() as u32 > regions {
            Err(DesignError::TooManyPockets { pockets: pockets.len() as u32, regions })
        } else if regions > 0 && pockets.is_empty() {
            Err(DesignError::NoSolution)
        } else {
            Ok(())
        }
    }
}
