//! Exact search: it finds a solution, or proves that there is none.
//!
//! The plain idea: take a line that needs a queen, try each of its free squares, and backtrack.
//!
//! - It always takes the row *or column* with the fewest free squares, so forced queens come at
//!   once and dead ends show early. Of equals, it takes the one that has been a dead end most often.
//! - It keeps its own stack. No board overflows the thread's, and a search can pause and resume.
//! - It keeps the free squares as [`masks`] on a small board, and as [`counts`] on any other. Both
//!   lead it through the same tree.

mod counts;
mod masks;

use fearless_simd::{Level, Simd, dispatch};
use rand::RngExt;

use self::counts::Counts;
use self::masks::Masks;
use super::cover::{Cell, Cover};
use crate::checkpoint::{Pacer, Stopped};
use crate::nqueens::Square;
use crate::random::Random;

/// A line's *rank* packs three fields, so that the least is the line to branch on:
/// `filled (1 bit) | free squares (13 bits) | tie-break (18 bits)`.
const FILLED: u32 = 1 << 31;
const ONE_SQUARE: u32 = 1 << 18;
const _: () = assert!(Cover::MAX_SIZE < (FILLED / ONE_SQUARE) as usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Progress {
    Solved,
    Impossible,
    OutOfBudget,
}

/// The squares that the queens so far leave free. Queens are lifted in reverse order.
trait FreeSquares {
    /// The row or column of least rank, and its number of free squares. Of equals, the first.
    fn tightest(&self, simd: impl Simd) -> (u32, u32);
    /// Moves a line that has no free square forward among its equals.
    fn blame(&mut self, line: u32);
    /// The first free place among a line's cells, going round from `from`. It must have one.
    fn next_free(&self, line: u32, from: u32) -> u32;
    fn place(&mut self, simd: impl Simd, queen: Cell);
    fn lift(&mut self, queen: Cell);
}

enum Kept<'a> {
    Masks(Masks<'a>),
    Counts(Counts<'a>),
}

pub(crate) struct ExactSearch<'a> {
    path: Path<'a>,
    free: Kept<'a>,
    level: Level,
}

/// Runs `$body` with the search's free squares, compiled for their type and for the CPU.
macro_rules! specialised {
    ($search:ident, |$simd:ident, $free:ident| $body:expr) => {
        match &mut $search.free {
            Kept::Masks($free) => dispatch!($search.level, $simd => $body),
            Kept::Counts($free) => dispatch!($search.level, $simd => $body),
        }
    };
}

impl<'a> ExactSearch<'a> {
    /// The most memory that it takes with counts.
    pub(crate) const BYTES_PER_CELL: usize = 5;
    /// The most memory that it takes with masks.
    pub(crate) const TABLE_BYTES: usize = masks::MAX_BYTES;

    pub(crate) fn new(cover: &'a Cover, random: Random) -> Self {
        Self::with(cover, random, Masks::fits(cover), Level::new())
    }

    fn with(cover: &'a Cover, mut random: Random, as_masks: bool, level: Level) -> Self {
        let tie_breaks = (0..2 * cover.size).map(|_| ONE_SQUARE - random.random_range(1..8));
        let free = if as_masks {
            Kept::Masks(Masks::new(cover, tie_breaks))
        } else {
            Kept::Counts(Counts::new(cover, tie_breaks))
        };
        let size = cover.size;
        let cells = cover.lines.len();
        let step_nanoseconds =
            if as_masks { 25 + size } else { 50 + size + 10 * cells / size.max(1) };
        let path =
            Path { cover, random, step_nanoseconds, queens: Vec::new(), choices: Vec::new() };
        Self { path, free, level }
    }

    /// Roughly what it takes to place a queen and lift her again.
    pub(crate) fn step_nanoseconds(&self) -> usize {
        self.path.step_nanoseconds
    }

    /// Starts afresh, with queens on these cells. They must not attack each other.
    pub(crate) fn restart(&mut self, given: &[Cell]) {
        specialised!(self, |simd, free| self.path.restart(simd, free, given));
    }

    /// Goes on for at most `budget` queens.
    pub(crate) fn run(&mut self, budget: u64, pacer: &mut Pacer) -> Result<Progress, Stopped> {
        specialised!(self, |simd, free| self.path.run(simd, free, budget, pacer))
    }

    /// The queens placed so far: all of them, once it is solved.
    pub(crate) fn queens(&self) -> impl Iterator<Item = Square> {
        self.path.queens.iter().map(|&cell| self.path.cover.squares()[cell as usize])
    }
}

/// The way down from the root.
struct Path<'a> {
    cover: &'a Cover,
    random: Random,
    step_nanoseconds: usize,
    queens: Vec<Cell>,
    choices: Vec<Choice>,
}

/// A line being branched on.
struct Choice {
    line: u32,
    /// Where its next square to try is. The first is random, and the rest follow in a circle.
    next: u32,
    untried: u32,
}

impl Path<'_> {
    #[inline(always)]
    fn restart(&mut self, simd: impl Simd, free: &mut impl FreeSquares, given: &[Cell]) {
        let kept = given.iter().zip(&self.queens).take_while(|(cell, queen)| cell == queen).count();
        self.choices.clear();
        self.queens.drain(kept..).rev().for_each(|queen| free.lift(queen));
        for &cell in &given[kept..] {
            free.place(simd, cell);
            self.queens.push(cell);
        }
    }

    #[inline(always)]
    fn run(
        &mut self,
        simd: impl Simd,
        free: &mut impl FreeSquares,
        budget: u64,
        pacer: &mut Pacer,
    ) -> Result<Progress, Stopped> {
        for _ in 0..budget {
            if self.queens.len() == self.cover.size {
                return Ok(Progress::Solved);
            }
            pacer.spend(self.step_nanoseconds)?;
            let (line, squares) = free.tightest(simd);
            if squares > 0 {
                let next = self.random.random_range(0..self.cover.cells_on(line).len() as u32);
                self.choices.push(Choice { line, next, untried: squares });
            } else {
                free.blame(line);
                if !self.backtrack(free) {
                    return Ok(Progress::Impossible);
                }
            }
            self.advance(simd, free);
        }
        Ok(Progress::OutOfBudget)
    }

    /// Goes back to the latest choice that has a square left. False if there is none.
    #[inline(always)]
    fn backtrack(&mut self, free: &mut impl FreeSquares) -> bool {
        while let Some(choice) = self.choices.last() {
            free.lift(self.queens.pop().expect("a queen for each choice"));
            if choice.untried > 0 {
                return true;
            }
            self.choices.pop();
        }
        false
    }

    /// Places the latest choice's next queen.
    #[inline(always)]
    fn advance(&mut self, simd: impl Simd, free: &mut impl FreeSquares) {
        let choice = self.choices.last_mut().expect("a choice");
        let place = free.next_free(choice.line, choice.next);
        let cell = self.cover.cells_on(choice.line)[place as usize];
        choice.next = place + 1;
        choice.untried -= 1;
        free.place(simd, cell);
        self.queens.push(cell);
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::nqueens::search::reduced::Reduced;
    use crate::testing::{enumerate, seeded, small_boards, vector_levels};
    use crate::{Unlimited, random};

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn masks_and_counts_find_the_same_solution_on_every_back_end(board in small_boards(9), seed: u64) {
            let Some(reduced) = Reduced::new(&board) else { return Ok(()) };
            let pacer = &mut Pacer::new(&Unlimited);
            let cover = Cover::of_small(&reduced, pacer)?;
            let mut found = Vec::new();
            for (level, as_masks) in vector_levels().into_iter().flat_map(|level| [(level, true), (level, false)]) {
                let mut search = ExactSearch::with(&cover, random::seeded(seed), as_masks, level);
                let is_solved = search.run(u64::MAX, pacer)? == Progress::Solved;
                found.push(is_solved.then(|| reduced.solution(search.queens())));
            }
            found.dedup();
            let expected = enumerate(&board);
            prop_assert_eq!(found.len(), 1);
            prop_assert!(found[0].as_ref().map_or(expected.is_empty(), |solution| expected.contains(solution)));
        }
    }
}
