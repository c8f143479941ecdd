//! Which units a board has, how many stars each holds, and what a queen attacks.

use super::unit::Units;
use super::{Game, MAX_SIZE, Squares, Unit};
use crate::bits::{lowest, ones};
use crate::square::Square;

/// For each column, what a queen there attacks in the rows from 31 above her to 31 below.
type Attacks = [[u32; 2 * MAX_SIZE - 1]; MAX_SIZE];

static WHOLE_DIAGONALS: Attacks = attacks_with_reach(MAX_SIZE);
static TOUCHING_CORNERS: Attacks = attacks_with_reach(1);

/// A queen attacks her row and her column, and so many squares along each diagonal.
const fn attacks_with_reach(reach: usize) -> Attacks {
    let mut table = [[0; 2 * MAX_SIZE - 1]; MAX_SIZE];
    let mut at = 0;
    while at < MAX_SIZE * (2 * MAX_SIZE - 1) {
        let column = at % MAX_SIZE;
        let row = at / MAX_SIZE;
        let bit = 1_u32 << column;
        table[column][row] = match row.abs_diff(MAX_SIZE - 1) {
            0 => u32::MAX,
            distance if distance <= reach => bit | bit << distance | bit >> distance,
            _ => bit,
        };
        at += 1;
    }
    table
}

/// A board without its marks.
#[derive(Clone)]
pub(crate) struct Rules<const ROWS: usize = MAX_SIZE> {
    n: usize,
    /// In each unit.
    stars: usize,
    attacks: &'static Attacks,
    /// In N-Queens every square is in region 0, which has no squares here and needs no queen.
    regions: Vec<Squares<ROWS>>,
    region_at: [[u8; ROWS]; ROWS],
}

impl<const ROWS: usize> Rules<ROWS> {
    pub fn of_nqueens(n: usize) -> Self {
        let regions = vec![Squares::default()];
        Self { n, stars: 1, attacks: &WHOLE_DIAGONALS, regions, region_at: [[0; ROWS]; ROWS] }
    }

    pub fn of_regions(n: usize, region_of: impl Fn(Square) -> usize) -> Self {
        let regions = vec![Squares::default(); n];
        let mut rules = Self { attacks: &TOUCHING_CORNERS, regions, ..Self::of_nqueens(n) };
        rules.board().iter().for_each(|square| rules.paint(square, region_of(square)));
        rules
    }

    pub fn with_stars(self, stars: usize) -> Self {
        Self { stars, ..self }
    }

    pub fn stars(&self) -> usize {
        self.stars
    }

    pub fn n(&self) -> usize {
        self.n
    }

    pub fn board(&self) -> Squares<ROWS> {
        Squares::whole_board(self.n)
    }

    pub fn has_regions(&self) -> bool {
        self.regions.len() > 1
    }

    #[inline(always)]
    pub fn game(&self) -> Game {
        match self.stars {
            2.. => Game::SeveralStars,
            _ if self.has_regions() => Game::OneStar,
            _ => Game::NQueens,
        }
    }

    pub fn units(&self) -> Units {
        let all = lowest(self.n);
        Units { regions: if self.has_regions() { all } else { 0 }, rows: all, columns: all }
    }

    #[inline(always)]
    pub fn region(&self, region: usize) -> Squares<ROWS> {
        self.regions[region]
    }

    #[inline(always)]
    pub fn region_of(&self, square: Square) -> usize {
        self.region_at[square.row as usize][square.column as usize].into()
    }

    /// Moves a square to a region.
    pub fn paint(&mut self, square: Square, region: usize) {
        let old = self.region_of(square);
        self.regions[old].remove(square);
        self.regions[region].insert(square);
        self.region_at[square.row as usize][square.column as usize] = region as u8;
    }

    /// The units that a square is in.
    pub fn units_at(&self, square: Square) -> Units {
        let regions = u32::from(self.has_regions()) << self.region_of(square);
        Units { regions, rows: 1 << square.row, columns: 1 << square.column }
    }

    /// Some may be off the board.
    #[inline(always)]
    pub fn squares_of(&self, unit: Unit) -> Squares<ROWS> {
        match unit {
            Unit::Region(region) => self.region(region as usize),
            Unit::Row(row) => Squares::rectangle(1 << row, u32::MAX),
            Unit::Column(column) => Squares([1 << column; ROWS]),
        }
    }

    /// Some may be off the board.
    #[inline(always)]
    pub fn squares_of_all(&self, units: Units) -> Squares<ROWS> {
        let lines = Squares::rectangle(units.rows, u32::MAX) | Squares([units.columns; ROWS]);
        ones(units.regions).fold(lines, |squares, region| squares | self.region(region))
    }

    /// What a queen stands on or attacks, when each unit has one. Some may be off the board.
    #[inline(always)]
    pub fn attacked_by(&self, queen: Square) -> Squares<ROWS> {
        let rows = &self.attacks[queen.column as usize][MAX_SIZE - 1 - queen.row as usize..];
        Squares::first_of(rows) | self.region(self.region_of(queen))
    }

    /// A unit that two squares are both in. A line is easier to see than a region.
    pub fn shared_unit(&self, a: Square, b: Square) -> Option<Unit> {
        self.units_at(a).iter().filter(|&unit| self.squares_of(unit).contains(b)).last()
    }
}
