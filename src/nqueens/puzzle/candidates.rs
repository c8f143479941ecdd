//! The free squares of a small board, and the deductions that a person makes from them.
//!
//! A square is *free* if it is not blocked, and no queen stands on it or attacks it. A row or column
//! is *open* until it has its queen.

use std::fmt;

use crate::bits::{lowest, ones};
use crate::nqueens::{SmallBoard, Square};

/// A line that needs exactly one queen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum RowOrColumn {
    /// The row with this index.
    Row(u32),
    /// The column with this index.
    Column(u32),
}

impl RowOrColumn {
    /// Its square that is `place` steps from the left, or from the top.
    pub(super) fn square(self, place: u32) -> Square {
        match self {
            Self::Row(row) => Square::new(row, place),
            Self::Column(column) => Square::new(place, column),
        }
    }

    pub(super) fn contains(self, square: Square) -> bool {
        self == Self::Row(square.row) || self == Self::Column(square.column)
    }
}

impl fmt::Display for RowOrColumn {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Row(row) => write!(formatter, "row {row}"),
            Self::Column(column) => write!(formatter, "column {column}"),
        }
    }
}

/// The hardest kind of deduction that a puzzle needs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Difficulty {
    /// The last free square of a row or column holds its queen.
    Easy,
    /// A queen cannot stand where it would attack every free square of a row or column.
    #[default]
    Medium,
    /// A queen cannot stand where the queens that it forces would do that.
    Hard,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Candidates {
    n: usize,
    /// By row, with bit c for column c.
    free: [u32; SmallBoard::MAX_SIZE as usize],
    open_rows: u32,
    open_columns: u32,
}

impl Candidates {
    pub(super) fn empty(n: u32) -> Self {
        let (n, all) = (n as usize, lowest(n as usize));
        let free = std::array::from_fn(|row| if row < n { all } else { 0 });
        Self { n, free, open_rows: all, open_columns: all }
    }

    /// `None` if two of the queens attack, or one is on a blocked square.
    pub(super) fn new(n: u32, queens: &[Square], blocked: &[Square]) -> Option<Self> {
        let mut candidates = Self::empty(n);
        blocked.iter().for_each(|&square| candidates.block(square));
        queens.iter().try_fold(candidates, |candidates, &queen| {
            candidates.is_free(queen).then(|| candidates.with(queen))
        })
    }

    pub(super) fn is_solved(&self) -> bool {
        self.open_rows == 0
    }

    pub(super) fn is_free(&self, square: Square) -> bool {
        self.free[square.row as usize] >> square.column & 1 == 1
    }

    pub(super) fn free_count(&self) -> u32 {
        self.free[..self.n].iter().map(|row| row.count_ones()).sum()
    }

    /// The free squares, row by row.
    pub(super) fn squares(&self) -> impl Iterator<Item = Square> + use<> {
        let free = self.free;
        ones(self.open_rows).flat_map(move |row| {
            ones(free[row]).map(move |column| Square::new(row as u32, column as u32))
        })
    }

    /// The free squares of a line.
    pub(super) fn on(&self, line: RowOrColumn) -> impl Iterator<Item = Square> + use<> {
        ones(self.places(line)).map(move |place| line.square(place as u32))
    }

    /// The open rows, then the open columns.
    pub(super) fn lines(&self) -> impl Iterator<Item = RowOrColumn> + use<> {
        lines((self.open_rows, self.open_columns))
    }

    /// The open line with the fewest free squares.
    pub(super) fn tightest(&self) -> Option<RowOrColumn> {
        self.lines().min_by_key(|&line| self.places(line).count_ones())
    }

    pub(super) fn block(&mut self, square: Square) {
        self.free[square.row as usize] &= !(1 << square.column);
    }

    /// After a queen is placed on a free square.
    pub(super) fn with(mut self, queen: Square) -> Self {
        for row in ones(self.open_rows) {
            self.free[row] &= !attacked_in(row, queen);
        }
        self.open_rows ^= 1 << queen.row;
        self.open_columns ^= 1 << queen.column;
        self
    }

    /// An open line with no free square, which proves that there is no solution.
    pub(super) fn empty_line(&self) -> Option<RowOrColumn> {
        let [empty, _] = self.lines_by_free_squares();
        lines(empty).next()
    }

    /// Each line that has one free square, with that square.
    pub(super) fn last_free_squares(&self) -> impl Iterator<Item = (RowOrColumn, Square)> {
        let [_, single] = self.lines_by_free_squares();
        lines(single).filter_map(|line| Some((line, self.on(line).next()?)))
    }

    /// The free squares off a line from which a queen would attack every free square of it.
    pub(super) fn emptying(&self, line: RowOrColumn) -> impl Iterator<Item = Square> + use<> {
        let mut attackers = *self;
        // From outside a line, a queen attacks three of its squares at most.
        if self.places(line).count_ones() > 3 {
            attackers.open_rows = 0;
            return attackers.squares();
        }
        for target in self.on(line) {
            attackers.block(target);
            for row in ones(self.open_rows) {
                attackers.free[row] &= attacked_in(row, target);
            }
        }
        attackers.squares()
    }

    /// Whether a queen here, and the queens that it forces, leave a line with no free square.
    pub(super) fn fails_with(&self, queen: Square) -> bool {
        self.with(queen).with_forced_queens().empty_line().is_some()
    }

    /// After every deduction up to this difficulty. Their order makes no difference to a board that
    /// has a solution. One that has none is never solved.
    pub(super) fn deduced(mut self, difficulty: Difficulty) -> Self {
        loop {
            self = self.with_forced_queens();
            if self.empty_line().is_some() {
                return self;
            }
            let before = self.free;
            if difficulty >= Difficulty::Medium {
                for line in self.lines() {
                    self.emptying(line).for_each(|square| self.block(square));
                }
            }
            if difficulty == Difficulty::Hard && self.free == before {
                for square in self.squares() {
                    if self.is_free(square) && self.fails_with(square) {
                        self.block(square);
                        self = self.with_forced_queens();
                    }
                }
            }
            if self.free == before {
                return self;
            }
        }
    }

    /// Roughly what [`Self::deduced`] takes.
    pub(super) fn deduction_nanoseconds(&self, difficulty: Difficulty) -> usize {
        let squares = if difficulty == Difficulty::Hard { self.free_count() as usize } else { 0 };
        50 * self.n * (10 + squares)
    }

    /// It stops at a line with no free square.
    fn with_forced_queens(mut self) -> Self {
        loop {
            let [empty, single] = self.lines_by_free_squares();
            let Some(line) = lines(single).next().filter(|_| empty == (0, 0)) else { return self };
            self = self.with(line.square(self.places(line).trailing_zeros()));
        }
    }

    /// The open lines with no free square, and those with one, each as masks of rows and of columns.
    fn lines_by_free_squares(&self) -> [(u32, u32); 2] {
        let (mut empty, mut single, mut once, mut twice) = (0, 0, 0, 0);
        for (row, &free) in self.free[..self.n].iter().enumerate() {
            empty |= u32::from(free == 0) << row;
            single |= u32::from(free & free.wrapping_sub(1) == 0) << row;
            twice |= once & free;
            once |= free;
        }
        [(self.open_rows & empty, self.open_columns & !once), (single & !empty, once & !twice)]
    }

    /// A line's free squares, as a mask of places along it.
    fn places(&self, line: RowOrColumn) -> u32 {
        match line {
            RowOrColumn::Row(row) => self.free[row as usize],
            RowOrColumn::Column(column) => {
                (0..self.n).fold(0, |places, row| places | (self.free[row] >> column & 1) << row)
            }
        }
    }
}

/// Whether a queen stands on a square or attacks it.
pub(super) fn attacks(queen: Square, square: Square) -> bool {
    attacked_in(square.row as usize, queen) >> square.column & 1 == 1
}

/// The columns of a row that a queen stands on or attacks.
fn attacked_in(row: usize, queen: Square) -> u32 {
    let (column, distance) = (1 << queen.column, row.abs_diff(queen.row as usize));
    if distance == 0 { u32::MAX } else { column | column << distance | column >> distance }
}

fn lines((rows, columns): (u32, u32)) -> impl Iterator<Item = RowOrColumn> {
    let rows = ones(rows).map(|row| RowOrColumn::Row(row as u32));
    rows.chain(ones(columns).map(|column| RowOrColumn::Column(column as u32)))
}
