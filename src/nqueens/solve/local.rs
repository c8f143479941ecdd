//! Local search: it fills big, roomy boards in linear time, and can never prove anything.
//!
//! The queens on the board never attack each other. A step takes a row or column that has none,
//! and looks for a safe square among the empty lines that cross it. If a few tries find none, it
//! takes a square with as few attackers as it can find, and those queens leave the board.

use fixedbitset::FixedBitSet;
use rand::RngExt;
use rand::seq::SliceRandom;

use crate::checkpoint::{Pacer, Stopped};
use crate::nqueens::Square;
use crate::nqueens::reduced::Reduced;
use crate::random::Random;

const NONE: u32 = u32::MAX;
const ROWS: usize = 0;
const COLUMNS: usize = 1;

/// Squares tried in a step, before it settles for less.
const TRIES: usize = 48;
const PLENTY: usize = 1024;

/// A set of lines with constant-time insertion, removal and random choice.
struct EmptyLines {
    lines: Vec<u32>,
    place: Vec<u32>,
}

impl EmptyLines {
    fn new(lines: Vec<u32>, n: usize) -> Self {
        let mut place = vec![0; n];
        (0..).zip(&lines).for_each(|(index, &line)| place[line as usize] = index);
        Self { lines, place }
    }

    fn insert(&mut self, line: u32) {
        self.place[line as usize] = self.lines.len() as u32;
        self.lines.push(line);
    }

    fn remove(&mut self, line: u32) {
        let place = self.place[line as usize];
        self.lines.swap_remove(place as usize);
        if let Some(&moved) = self.lines.get(place as usize) {
            self.place[moved as usize] = place;
        }
    }
}

pub(super) struct LocalSearch<'a> {
    reduced: &'a Reduced<'a>,
    random: Random,
    empty: [EmptyLines; 2],
    column_of_row: Vec<u32>,
    /// For the columns and both kinds of diagonal: the row of each line's queen.
    row_on: [Vec<u32>; 3],
    /// The diagonals again, small enough to stay in the cache: most tries look no further.
    is_taken: [FixedBitSet; 2],
}

impl<'a> LocalSearch<'a> {
    pub(super) const BYTES_PER_ROW: usize = 44;

    pub(super) fn new(reduced: &'a Reduced<'a>, mut random: Random) -> Self {
        let n = reduced.n() as usize;
        let mut columns = reduced.columns.clone();
        columns.shuffle(&mut random);
        Self {
            reduced,
            random,
            empty: [reduced.rows.clone(), columns].map(|lines| EmptyLines::new(lines, n)),
            is_taken: [(); 2].map(|()| FixedBitSet::with_capacity(2 * n)),
            column_of_row: vec![NONE; n],
            row_on: [n, 2 * n, 2 * n].map(|lines| vec![NONE; lines]),
        }
    }

    /// Goes on for about `budget` tried squares. True once the board is full.
    pub(super) fn run(&mut self, budget: u64, pacer: &mut Pacer) -> Result<bool, Stopped> {
        let mut spent = 0;
        while spent < budget && !self.empty[ROWS].lines.is_empty() {
            let tried = self.step();
            pacer.spend(20 * tried)?;
            spent += tried as u64;
        }
        Ok(self.empty[ROWS].lines.is_empty())
    }

    pub(super) fn queens(&self) -> impl Iterator<Item = Square> {
        self.reduced.rows.iter().map(|&row| Square::new(row, self.column_of_row[row as usize]))
    }

    /// Returns how many squares it tried.
    fn step(&mut self) -> usize {
        let empty = self.empty[ROWS].lines.len();
        // While there is plenty to do, rows go roughly in order, which spares most cache misses.
        let (axis, across, first) = match self.random.random() {
            _ if empty > PLENTY => (ROWS, COLUMNS, empty - PLENTY),
            true => (ROWS, COLUMNS, 0),
            false => (COLUMNS, ROWS, 0),
        };
        let line = self.empty[axis].lines[self.random.random_range(first..empty)];
        let crossing =
            |other| if axis == ROWS { Square::new(line, other) } else { Square::new(other, line) };

        let (before, after) = self.empty[across].lines.split_at(self.random.random_range(0..empty));
        let mut squares =
            after.iter().chain(before).take(TRIES).map(|&other| crossing(other)).zip(1..);
        if let Some((square, tried)) = squares.find(|&(square, _)| self.is_safe(square)) {
            self.place(square);
            return tried;
        }

        let open = [&self.reduced.rows, &self.reduced.columns][across];
        let squares =
            (0..open.len()).map(|_| crossing(open[self.random.random_range(0..open.len())]));
        let (mut best, mut tried) = (None, empty.min(TRIES));
        let mut free_tried = 0;
        for square in squares {
            tried += 1;
            if !self.reduced.is_free(square) {
                continue;
            }
            let attackers = attackers(&self.column_of_row, &self.row_on, square);
            let count = attackers.iter().filter(|&&row| row != NONE).count();
            if best.is_none_or(|(least, _, _)| count < least) {
                best = Some((count, square, attackers));
            }
            free_tried += 1;
            if count <= 1 || free_tried == TRIES {
                break;
            }
        }
        // Losing a queen is the way out of a dead end, but done often it undoes all progress.
        if let Some((count, square, attackers)) = best
            && (count <= 1 || self.random.random_ratio(1, 16 * empty as u32))
        {
            attackers.into_iter().filter(|&row| row != NONE).for_each(|row| self.lift(row));
            self.place(square);
        }
        tried
    }

    /// For a square whose row and column are empty.
    fn is_safe(&self, square: Square) -> bool {
        let [falling, rising] = &self.is_taken;
        !(falling[square.falling(self.reduced.n())] | rising[square.rising()])
            && self.reduced.is_free(square)
    }

    fn place(&mut self, queen: Square) {
        self.empty[ROWS].remove(queen.row);
        self.empty[COLUMNS].remove(queen.column);
        self.column_of_row[queen.row as usize] = queen.column;
        self.mark_lines(queen, queen.row);
    }

    fn lift(&mut self, row: u32) {
        let column = std::mem::replace(&mut self.column_of_row[row as usize], NONE);
        self.empty[ROWS].insert(row);
        self.empty[COLUMNS].insert(column);
        self.mark_lines(Square::new(row, column), NONE);
    }

    fn mark_lines(&mut self, square: Square, row: u32) {
        self.row_on[0][square.column as usize] = row;
        for (kind, diagonal) in
            [square.falling(self.reduced.n()), square.rising()].into_iter().enumerate()
        {
            self.row_on[1 + kind][diagonal] = row;
            self.is_taken[kind].set(diagonal, row != NONE);
        }
    }
}

/// The rows of the queens that attack an empty square, with `NONE` for each line that has none.
fn attackers(column_of_row: &[u32], row_on: &[Vec<u32>; 3], square: Square) -> [u32; 4] {
    [
        if column_of_row[square.row as usize] == NONE { NONE } else { square.row },
        row_on[0][square.column as usize],
        row_on[1][square.falling(column_of_row.len() as u32)],
        row_on[2][square.rising()],
    ]
}
