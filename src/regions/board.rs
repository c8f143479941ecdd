//! The validated board that every question starts from.

use std::fmt;

use super::Square;
use crate::deduce::{MAX_SIZE, Marks, Rules, region_letter};
use crate::square::squares_of;

/// Why something is not a region board. Rows and columns count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the messages say what the fields are")]
pub enum BoardError {
    /// The size is out of range.
    #[error("a region board is from 4×4 to 32×32, and this one is {n}×{n}")]
    Size { n: u32 },
    /// There are more or fewer regions than rows.
    #[error(
        "the board is {n}×{n}, so it needs {n} regions, and it has {regions}; each different symbol is a region, and case matters"
    )]
    RegionCount { n: u32, regions: u32 },
    /// A queen or a blocked square lies outside the board.
    #[error("{square} is off the board: rows and columns count from 0 to {}", n - 1)]
    OffBoard { square: Square, n: u32 },
    /// The number of stars is out of range.
    #[error("a row, column or region has from 1 to {} stars, not {stars}", Board::MAX_STARS)]
    Stars { stars: u32 },
}

/// An n×n board in n regions, perhaps with given queens and blocked squares. A region may be in several pieces.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    n: u32,
    stars: u32,
    /// Row by row. Regions count from 0 in order of first appearance.
    regions: Vec<u8>,
    clues: Marks,
}

impl Board {
    /// The smallest size.
    pub const MIN_SIZE: u32 = 4;
    /// The largest size.
    pub const MAX_SIZE: u32 = MAX_SIZE as u32;
    /// The most stars in a row, column or region.
    pub const MAX_STARS: u32 = 6;

    /// The board on which squares with equal symbols share a region.
    ///
    /// # Errors
    ///
    /// If `n` is out of range, or there are not exactly `n` different symbols.
    pub fn new<S: PartialEq>(n: u32, symbol_at: impl Fn(Square) -> S) -> Result<Self, BoardError> {
        check_size(n)?;
        let mut symbols = Vec::new();
        let mut regions = Vec::with_capacity((n * n) as usize);
        for square in Square::all(n) {
            regions.push(region_number(&mut symbols, symbol_at(square)));
        }
        if symbols.len() != n as usize {
            return Err(BoardError::RegionCount { n, regions: symbols.len() as u32 });
        }
        Ok(Self { n, stars: 1, regions, clues: Marks::default() })
    }

    /// The same regions, with these given queens and blocked squares.
    ///
    /// # Errors
    ///
    /// If one is off the board.
    pub fn with_clues(self, clues: Marks) -> Result<Self, BoardError> {
        let stray = clues.squares().find(|square| square.row.max(square.column) >= self.n);
        match stray {
            Some(square) => Err(BoardError::OffBoard { square, n: self.n }),
            None => Ok(Self { clues, ..self }),
        }
    }

    /// The same board, with so many stars in each row, column and region. Its given queens are stars.
    ///
    /// With several stars, only a board of at least four times as many rows can have a solution.
    ///
    /// # Errors
    ///
    /// If that is not from 1 to [`Self::MAX_STARS`].
    pub fn with_stars(self, stars: u32) -> Result<Self, BoardError> {
        check_stars(stars)?;
        Ok(Self { stars, ..self })
    }

    /// How many go in each row, column and region. It is 1 unless it was set.
    pub fn stars(&self) -> u32 {
        self.stars
    }

    /// The square of each queen or star of a solution, row by row.
    pub fn squares_of(&self, solution: &[u32]) -> Vec<Square> {
        squares_of(solution, self.stars as usize).collect()
    }

    /// The number of rows, of columns and of regions.
    pub fn n(&self) -> u32 {
        self.n
    }

    /// The region of a square of the board. Regions count from 0 in order of first appearance.
    pub fn region_of(&self, square: Square) -> u32 {
        self.regions[(square.row * self.n + square.column) as usize].into()
    }

    /// The given queens and the blocked squares.
    pub fn clues(&self) -> &Marks {
        &self.clues
    }

    /// A string for each row, with a letter for each region.
    pub fn rows(&self) -> Vec<String> {
        let letters = |row: &[u8]| row.iter().map(|&region| region_letter(region.into())).collect();
        self.regions.chunks(self.n as usize).map(letters).collect()
    }

    pub(crate) fn rules(&self) -> Rules {
        self.compact_rules()
    }

    pub(super) fn compact_rules<const ROWS: usize>(&self) -> Rules<ROWS> {
        Rules::of_regions(self.n as usize, |square| self.region_of(square) as usize)
            .with_stars(self.stars as usize)
    }

    pub(super) fn of_rules<const ROWS: usize>(rules: &Rules<ROWS>, clues: Marks) -> Self {
        let board = Self::new(rules.n() as u32, |square| rules.region_of(square));
        Self { clues, stars: rules.stars() as u32, ..board.expect("each region has its queen") }
    }
}

pub(super) fn check_size(n: u32) -> Result<(), BoardError> {
    if !(Board::MIN_SIZE..=Board::MAX_SIZE).contains(&n) {
        return Err(BoardError::Size { n });
    }
    Ok(())
}

pub(super) fn check_stars(stars: u32) -> Result<(), BoardError> {
    if !(1..=Board::MAX_STARS).contains(&stars) {
        return Err(BoardError::Stars { stars });
    }
    Ok(())
}

/// The place of a symbol among those seen so far. A new one is added to them.
pub(super) fn region_number<S: PartialEq>(seen: &mut Vec<S>, symbol: S) -> u8 {
    let region = seen.iter().position(|known| *known == symbol).unwrap_or(seen.len());
    if region == seen.len() {
        seen.push(symbol);
    }
    region as u8
}

/// The regions' letters, with a row on each line. Several stars are stated on a line above them.
impl fmt::Display for Board {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        if self.stars > 1 {
            writeln!(formatter, "{} stars", self.stars)?;
        }
        formatter.write_str(&self.rows().join("\n"))
    }
}
