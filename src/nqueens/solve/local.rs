//! Local search: it finds solutions far beyond the reach of exact search, and proves nothing.
//!
//! The plain idea: the queens on the board never attack each other. A step takes an empty row or
//! column and puts a queen there, and her attackers leave. With one attacker the gap just moves,
//! and it wanders until it meets a safe square.
//!
//! - Gaps get stuck on the lines that are hardest to fill. So a line gains *weight* while it is
//!   empty, and a step takes the square that leaves the least weight empty. A heavy line may evict
//!   two queens. Weights fade, or they would outlast their cause.
//! - A queen that has just come is not evicted, so that a step is not simply undone.
//!
//! Lines are numbered as in a [`Cover`]: the open rows, then the open columns.

use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::checkpoint::{Pacer, Stopped};
use crate::nqueens::search::{Cover, OPEN, Reduced};
use crate::nqueens::{Solution, Square};
use crate::random::Random;

const NONE: u32 = u32::MAX;

/// The most free squares that a step compares.
const TRIES: usize = 48;
/// A sample of a long line ends once it has this many squares with one attacker at most.
const ENOUGH: usize = 4;
/// It also ends after this many squares, so that no step keeps the checkpoint waiting.
const MAX_SAMPLE: usize = 4096;
/// What an empty line weighs at first. It gains 1 with each step that it is chosen for.
const BASE_WEIGHT: i32 = 50;
/// Weights that are closer than this may be taken in either order.
const NOISE: i32 = 16;
/// Gained weight halves after this many steps for each open row.
const HALF_LIFE: u32 = 16;
/// The steps for which a new queen stays.
const TENURE: u32 = 3;

/// A row's line and a column's line.
type Crossing = [u32; 2];

#[derive(Clone, Copy)]
struct Queen {
    column_line: u32,
    /// The step that placed her.
    since: u32,
}

pub(super) struct LocalSearch<'a> {
    reduced: &'a Reduced<'a>,
    random: Random,
    steps: u32,
    /// By row line. It means nothing while the row is empty.
    queen_in_row: Vec<Queen>,
    /// For each line and then each diagonal: the row line of its queen.
    owner: Vec<u32>,
    weight: Vec<i32>,
    /// The empty rows and the empty columns, and where each line stands in its list.
    empty: [Vec<u32>; 2],
    index_in_empty: Vec<u32>,
}

impl<'a> LocalSearch<'a> {
    pub(super) const BYTES_PER_ROW: usize = 56;

    /// Starts from those of `start`'s queens that are on free squares. They must not attack.
    pub(super) fn new(
        reduced: &'a Reduced<'a>,
        start: Solution,
        random: Random,
        pacer: &mut Pacer,
    ) -> Result<Self, Stopped> {
        let size = reduced.rows.len();
        let lines = size as u32;
        let mut search = Self {
            reduced,
            random,
            steps: 0,
            queen_in_row: vec![Queen { column_line: NONE, since: 0 }; size],
            owner: vec![NONE; 2 * size + 4 * reduced.n() as usize],
            weight: vec![BASE_WEIGHT; 2 * size],
            empty: [(0..lines).collect(), (lines..2 * lines).collect()],
            index_in_empty: (0..lines).chain(0..lines).collect(),
        };
        for (row_line, &row) in (0..).zip(&reduced.rows) {
            pacer.spend(100)?;
            let column = start.get(row as usize).copied().unwrap_or(OPEN);
            if let Ok(index) = reduced.columns.binary_search(&column)
                && reduced.is_free(Square::new(row, column))
            {
                search.place([row_line, lines + index as u32]);
            }
        }
        Ok(search)
    }

    /// Goes on for roughly this long. True once the board is full.
    ///
    /// Without a cover it looks for free squares at random, which is slow where they are rare.
    pub(super) fn run(
        &mut self,
        cover: Option<&Cover>,
        nanoseconds: u64,
        pacer: &mut Pacer,
    ) -> Result<bool, Stopped> {
        let mut spent = 0;
        let mut choices = Vec::with_capacity(TRIES);
        while spent < nanoseconds && !self.empty[0].is_empty() {
            let kind = usize::from(self.random.random::<bool>());
            let line = self.empty[kind][self.random.random_range(0..self.empty[kind].len())];
            choices.clear();
            let cost = 80 + 12 * self.gather(line, cover, &mut choices);
            self.step(line, &choices);
            pacer.spend(cost)?;
            spent += cost as u64;
        }
        Ok(self.empty[0].is_empty())
    }

    /// The queens of a full board.
    pub(super) fn queens(&self) -> impl Iterator<Item = Square> {
        (0..)
            .zip(&self.queen_in_row)
            .map(|(row_line, queen)| self.square([row_line, queen.column_line]))
    }

    /// Collects free squares of an empty line. Returns how many squares it tried.
    fn gather(&mut self, line: u32, cover: Option<&Cover>, choices: &mut Vec<Crossing>) -> usize {
        let listed = cover.map(|cover| (cover, cover.cells_on(line)));
        if let Some((cover, cells)) = listed.filter(|(_, cells)| cells.len() <= TRIES) {
            choices.extend(cells.iter().map(|&cell| cover.crossing(cell)));
            return cells.len();
        }

        // A sample of a long line would miss its few safe squares, so those are sought first.
        let size = self.queen_in_row.len();
        let across = usize::from((line as usize) < size);
        let crossing = |other: u32| [line.min(other), line.max(other)];
        let empty = &self.empty[across];
        let (before, after) = empty.split_at(self.random.random_range(0..empty.len()));
        let mut gaps = after.iter().chain(before).take(TRIES).map(|&other| crossing(other));
        let mut tried = empty.len().min(TRIES);
        if let Some(safe) = gaps.find(|&at| self.attackers(at) == [NONE; 4] && self.is_free(at)) {
            choices.push(safe);
            return tried;
        }

        let mut light = 0;
        for _ in 0..size.min(MAX_SAMPLE) {
            tried += 1;
            let at = match listed {
                Some((cover, cells)) => {
                    cover.crossing(cells[self.random.random_range(0..cells.len())])
                }
                None => crossing((across * size + self.random.random_range(0..size)) as u32),
            };
            if listed.is_some() || self.is_free(at) {
                choices.push(at);
                light +=
                    usize::from(self.attackers(at).iter().filter(|&&row| row != NONE).count() <= 1);
                if choices.len() == TRIES || light >= ENOUGH {
                    break;
                }
            }
        }
        tried
    }

    /// Puts a queen on the best of an empty line's `choices`, unless all are too costly.
    fn step(&mut self, line: u32, choices: &[Crossing]) {
        self.steps = self.steps.wrapping_add(1);
        self.weight[line as usize] += 1;
        let chosen = if self.steps.is_multiple_of(HALF_LIFE * self.queen_in_row.len() as u32) {
            self.weight.iter_mut().for_each(|weight| *weight = weight.midpoint(BASE_WEIGHT));
            // A rare step at any cost is the way out of traps that weights cannot break.
            choices.choose(&mut self.random).copied()
        } else {
            self.best_of(choices)
        };
        if let Some(at) = chosen {
            let attackers = self.attackers(at).into_iter().filter(|&row_line| row_line != NONE);
            attackers.for_each(|row_line| self.lift(row_line));
            self.place(at);
        }
    }

    fn best_of(&mut self, choices: &[Crossing]) -> Option<Crossing> {
        let mut least = BASE_WEIGHT;
        let mut best = None;
        for &at in choices {
            let loss = self.loss(at) + self.random.random_range(0..NOISE);
            if loss < least {
                least = loss;
                best = Some(at);
            }
        }
        best
    }

    /// How much more weight would be empty with a queen here.
    #[inline]
    fn loss(&self, at: Crossing) -> i32 {
        let weight =
            |[row, column]: Crossing| self.weight[row as usize] + self.weight[column as usize];
        let evicted =
            self.attackers(at).map(|row_line| match self.queen_in_row.get(row_line as usize) {
                Some(queen) if self.steps.wrapping_sub(queen.since) < TENURE => i32::MAX / 8,
                Some(queen) => weight([row_line, queen.column_line]),
                None => 0,
            });
        evicted.iter().sum::<i32>() - weight(at)
    }

    /// The row lines of the queens that attack an empty square, with `NONE` for a line without one.
    #[inline]
    fn attackers(&self, at: Crossing) -> [u32; 4] {
        self.lines(at).map(|line| self.owner[line])
    }

    fn place(&mut self, at: Crossing) {
        for (empty, line) in self.empty.iter_mut().zip(at) {
            let index = self.index_in_empty[line as usize];
            empty.swap_remove(index as usize);
            if let Some(&moved) = empty.get(index as usize) {
                self.index_in_empty[moved as usize] = index;
            }
        }
        self.queen_in_row[at[0] as usize] = Queen { column_line: at[1], since: self.steps };
        self.lines(at).into_iter().for_each(|line| self.owner[line] = at[0]);
    }

    fn lift(&mut self, row_line: u32) {
        let at = [row_line, self.queen_in_row[row_line as usize].column_line];
        for (empty, line) in self.empty.iter_mut().zip(at) {
            self.index_in_empty[line as usize] = empty.len() as u32;
            empty.push(line);
        }
        self.lines(at).into_iter().for_each(|line| self.owner[line] = NONE);
    }

    /// The places in `owner` of the four lines through a square.
    #[inline]
    fn lines(&self, at: Crossing) -> [usize; 4] {
        let [falling, rising] = self.square(at).diagonals(self.reduced.n());
        let first_diagonal = 2 * self.queen_in_row.len();
        [at[0] as usize, at[1] as usize, first_diagonal + falling, first_diagonal + rising]
    }

    #[inline]
    fn square(&self, [row_line, column_line]: Crossing) -> Square {
        let Reduced { rows, columns, .. } = self.reduced;
        Square::new(rows[row_line as usize], columns[column_line as usize - rows.len()])
    }

    #[inline]
    fn is_free(&self, at: Crossing) -> bool {
        self.reduced.is_free(self.square(at))
    }
}
