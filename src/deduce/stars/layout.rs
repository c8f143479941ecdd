//! A board's units and neighbourhoods, worked out once as sets.

use super::bitboard::{Bitboard, Cell};
use crate::deduce::{MAX_SIZE, Rules, Unit};
use crate::square::{Solution, Square};

/// A unit as an index. The regions come first, and then the rows and the columns.
pub(super) type UnitIndex = usize;

pub(super) const FIRST_ROW: UnitIndex = MAX_SIZE;
pub(super) const FIRST_COLUMN: UnitIndex = 2 * MAX_SIZE;
pub(super) const UNITS: usize = 3 * MAX_SIZE;

pub(super) fn unit_at(index: UnitIndex) -> Unit {
    let number = (index % MAX_SIZE) as u32;
    match index {
        ..FIRST_ROW => Unit::Region(number),
        FIRST_ROW..FIRST_COLUMN => Unit::Row(number),
        _ => Unit::Column(number),
    }
}

/// What there is to know of one square.
#[derive(Clone)]
pub(super) struct Surroundings<const WORDS: usize> {
    pub itself: Bitboard<WORDS>,
    /// Itself and the squares that touch it.
    pub around: Bitboard<WORDS>,
    /// The 2×2 tiles that have it at their top left and at their top right.
    pub tiles: [Bitboard<WORDS>; 2],
    /// The right half of the first tile.
    to_the_right: Bitboard<WORDS>,
    /// Its region, its row and its column.
    units: [u8; 3],
}

impl<const WORDS: usize> Surroundings<WORDS> {
    #[inline(always)]
    pub fn units(&self) -> [UnitIndex; 3] {
        [self.units[0].into(), self.units[1].into(), self.units[2].into()]
    }
}

#[derive(Clone)]
pub(crate) struct Layout<const WORDS: usize> {
    pub(super) n: usize,
    pub(super) cells: Vec<Surroundings<WORDS>>,
    pub(super) units: [Bitboard<WORDS>; UNITS],
    /// The stars that each unit holds.
    pub(super) quotas: [u8; UNITS],
    /// In each row.
    pub(super) stars: usize,
}

impl<const WORDS: usize> Layout<WORDS> {
    pub fn new(rules: &Rules) -> Self {
        let n = rules.n();
        let mut units = [Bitboard::EMPTY; UNITS];
        for line in 0..n {
            units[FIRST_ROW + line] = (0..n).map(|column| line * n + column).collect();
            units[FIRST_COLUMN + line] = (0..n).map(|row| row * n + line).collect();
        }
        let surroundings = |cell: Cell| {
            let row = FIRST_ROW + cell / n;
            let column = FIRST_COLUMN + cell % n;
            let line =
                |index, is_on_board| if is_on_board { units[index] } else { Bitboard::EMPTY };
            let above = line(row - 1, cell >= n);
            let rows = units[row] | line(row + 1, cell / n + 1 < n);
            let left = line(column - 1, !cell.is_multiple_of(n));
            let right = line(column + 1, cell % n + 1 < n);
            Surroundings {
                itself: units[row] & units[column],
                around: (above | rows) & (left | units[column] | right),
                tiles: [rows & (units[column] | right), rows & (left | units[column])],
                to_the_right: rows & right,
                units: [0, row as u8, column as u8],
            }
        };
        let cells = (0..n * n).map(surroundings).collect();
        let mut layout = Self { n, cells, units, quotas: [0; UNITS], stars: rules.stars() };
        layout.repaint(rules);
        layout
    }

    /// Takes the regions of other rules of the same size.
    pub fn repaint(&mut self, rules: &Rules) {
        self.units[..FIRST_ROW].fill(Bitboard::EMPTY);
        for (square, cell) in rules.board().iter().zip(&mut self.cells) {
            let region = rules.region_of(square);
            cell.units[0] = region as u8;
            self.units[region] = self.units[region] | cell.itself;
        }
        for unit in self.all_units() {
            self.quotas[unit] = self.stars as u8;
        }
    }

    /// Joins a region to another, which then holds the stars of both.
    pub fn merge(&mut self, region: usize, into: usize) {
        for cell in self.units[region].iter() {
            self.cells[cell].units[0] = into as u8;
        }
        self.units[into] = self.units[into] | self.units[region];
        self.units[region] = Bitboard::EMPTY;
        self.quotas[into] += std::mem::take(&mut self.quotas[region]);
    }

    /// Such a region's claims are slow to weigh, and too loose to tell anything.
    #[inline(always)]
    pub(super) fn is_merged(&self, unit: UnitIndex) -> bool {
        usize::from(self.quotas[unit]) > self.stars
    }

    #[inline(always)]
    pub(super) fn all_units(&self) -> impl Iterator<Item = UnitIndex> + use<WORDS> {
        let n = self.n;
        (0..n).chain(FIRST_ROW..FIRST_ROW + n).chain(FIRST_COLUMN..FIRST_COLUMN + n)
    }

    pub fn cell(&self, square: Square) -> Cell {
        square.row as usize * self.n + square.column as usize
    }

    pub fn square(&self, cell: Cell) -> Square {
        Square::new(cell as u32 / self.n as u32, cell as u32 % self.n as u32)
    }

    pub fn set_of(&self, squares: impl IntoIterator<Item = Square>) -> Bitboard<WORDS> {
        squares.into_iter().map(|square| self.cell(square)).collect()
    }

    pub fn squares(&self, set: Bitboard<WORDS>) -> Vec<Square> {
        let mut squares = Vec::with_capacity(set.len());
        squares.extend(set.iter().map(|cell| self.square(cell)));
        squares
    }

    pub fn solution(&self, stars: Bitboard<WORDS>) -> Solution {
        stars.iter().map(|cell| self.square(cell).column).collect()
    }

    /// Whether these squares may have room for so many stars. A 2×2 tile holds one at most, so they
    /// have not if fewer tiles cover them.
    #[inline(always)]
    pub(super) fn may_hold(&self, mut squares: Bitboard<WORDS>, stars: usize) -> bool {
        for _ in 1..stars {
            let Some(first) = squares.first() else { return false };
            let cell = &self.cells[first];
            squares = squares - cell.tiles[usize::from(!squares.meets(cell.to_the_right))];
        }
        stars == 0 || !squares.is_empty()
    }
}
