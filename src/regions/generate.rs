//! Making a puzzle with exactly one solution, of a given difficulty.
//!
//! Choose the solution. Give each queen but one a region of just her own square, and the last one
//! the rest: that puzzle solves itself. Then move squares between regions, one at a time, and undo
//! any move after which the deductions of the wanted difficulty get stuck. So the board is a puzzle
//! at every moment, and deductions that solve it also prove its solution unique.
//!
//! Moves are chosen by annealing, in which squares flow from large regions to small ones and long
//! borders cost more. It uses whole numbers only, so that a seed gives the same puzzle anywhere.

use std::ops::Range;

use rand::RngExt;
use rand::seq::SliceRandom;

use super::painting::{are_apart, can_leave, neighbours};
use super::{Board, Difficulty, Solution, Square, explainer};
use crate::checkpoint::{Checkpoint, Pacer, Stopped};
use crate::deduce::{Candidates, Marks, Rules, with_rows_for};
use crate::random::{self, Random};
use crate::square::queens_of;

/// What one more side of border costs. The other costs are set against it.
const BORDER_COST: i32 = 10;
/// What a square costs more in a region twice as large.
const SIZE_COST: i32 = 10;
/// What it costs more beyond the limit on a region's size, and less up to the least size.
const LIMIT_COST: i32 = 40;

/// A board with exactly one solution.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Puzzle {
    /// Its regions are connected, and it has no other clues.
    pub board: Board,
    /// Its only solution.
    pub solution: Solution,
    /// The hardest deduction that it needs.
    pub difficulty: Difficulty,
    /// Its effort, as in [`Grade`](crate::deduce::Grade).
    pub score: u32,
}

impl Puzzle {
    /// The smallest size.
    pub const MIN_SIZE: u32 = 5;
    /// The largest size.
    pub const MAX_SIZE: u32 = 20;
}

/// Why there is no puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PuzzleError {
    /// The size is out of range.
    #[error("a puzzle's n must be from {} to {}, not {n}", Puzzle::MIN_SIZE, Puzzle::MAX_SIZE)]
    Size {
        /// The size asked for.
        n: u32,
    },
    /// The checkpoint stopped it.
    #[error(transparent)]
    Stopped(#[from] Stopped),
}

/// Makes a puzzle of exactly this difficulty. The same seed gives the same one on any machine.
///
/// No region covers over 40% of the board. Each has at least three squares, or two in an easy puzzle.
///
/// # Errors
///
/// If `n` is not from [`Puzzle::MIN_SIZE`] to [`Puzzle::MAX_SIZE`], or the checkpoint stops it.
pub fn puzzle(
    n: u32,
    difficulty: Difficulty,
    seed: u64,
    checkpoint: &dyn Checkpoint,
) -> Result<Puzzle, PuzzleError> {
    if !(Puzzle::MIN_SIZE..=Puzzle::MAX_SIZE).contains(&n) {
        return Err(PuzzleError::Size { n });
    }
    // A seed's puzzles differ in one row's queen, or a day's easy one could give away its hard one.
    let mut of_seed = random::seeded(seed);
    let row = of_seed.random_range(0..n);
    let first_column = of_seed.random_range(0..n);
    let own_queen = Square::new(row, (first_column + difficulty as u32) % n);
    let streams = Difficulty::ALL.map(|_| random::fork(&mut of_seed));
    let mut random = streams[difficulty as usize].clone();
    let mut pacer = Pacer::new(checkpoint);
    loop {
        let solution = placement(n, own_queen, &mut random);
        if let Some(board) =
            with_rows_for!(n, draw(&solution, difficulty, &mut random, &mut pacer))?
        {
            let score = explainer(&board).grade(checkpoint)?.expect("deductions solve it").score;
            return Ok(Puzzle { board, solution, difficulty, score });
        }
    }
}

/// Queens that do not touch, one of them on this square. About one shuffle in eight gives that.
fn placement(n: u32, queen: Square, random: &mut Random) -> Solution {
    let mut columns = Vec::from_iter(0..n);
    loop {
        columns.shuffle(random);
        let row = columns.iter().position(|&column| column == queen.column).unwrap_or_default();
        columns.swap(row, queen.row as usize);
        if are_apart(&columns) {
            return columns;
        }
    }
}

/// `None` if it does not get there soon. Another solution then does better than more patience.
fn draw<const ROWS: usize>(
    solution: &[u32],
    wanted: Difficulty,
    random: &mut Random,
    pacer: &mut Pacer,
) -> Result<Option<Board>, Stopped> {
    let n = solution.len();
    let largest = random.random_range(0..n);
    let mut rules = Rules::<ROWS>::of_regions(n, |_| largest);
    queens_of(solution).for_each(|queen| rules.paint(queen, queen.row as usize));
    let sizes = (0..n).map(|region| rules.region(region).len() as i32).collect();
    let mut drawing = Drawing {
        rules,
        solution,
        sizes,
        min_size: if wanted == Difficulty::Easy { 2 } else { 3 },
        max_size: (n * n * 2 / 5) as i32,
        wanted,
        needed: Difficulty::Easy,
        random,
        pacer,
    };
    let is_drawn = drawing.anneal(Stage::Sprouting, 0..12)?
        && drawing.anneal(Stage::Growing, 20..45)?
        && drawing.anneal(Stage::Smoothing, 8..20)?
        && drawing.anneal(Stage::Hardening, 0..60)?;
    Ok(is_drawn.then(|| Board::of_rules(&drawing.rules, Marks::default())))
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    /// Only regions that are too small may grow. Later, the others would have taken their room.
    Sprouting,
    /// Squares flow from large regions to small ones, until none is too large.
    Growing,
    /// Only moves that tidy the borders are likely.
    Smoothing,
    /// No move may make the puzzle easier, until it is hard enough.
    Hardening,
}

/// A puzzle on its way. Region r has the queen of row r.
struct Drawing<'a, 'b, const ROWS: usize> {
    rules: Rules<ROWS>,
    solution: &'a [u32],
    sizes: Vec<i32>,
    min_size: i32,
    max_size: i32,
    wanted: Difficulty,
    /// The hardest deduction that it needs now.
    needed: Difficulty,
    random: &'a mut Random,
    pacer: &'a mut Pacer<'b>,
}

impl<const ROWS: usize> Drawing<'_, '_, ROWS> {
    /// Whether the stage reached its goal in that many rounds. A round tries as many moves as there are squares.
    fn anneal(&mut self, stage: Stage, rounds: Range<u32>) -> Result<bool, Stopped> {
        for round in 0..rounds.end {
            for _ in 0..self.rules.n() {
                if round >= rounds.start && self.has_reached(stage) {
                    return Ok(true);
                }
                (0..self.rules.n()).try_for_each(|_| self.try_move(stage))?;
            }
        }
        Ok(false)
    }

    fn has_reached(&self, stage: Stage) -> bool {
        let has_sizes = || self.sizes.iter().all(|&size| size <= self.max_size);
        match stage {
            Stage::Sprouting => self.sizes.iter().all(|&size| size >= self.min_size),
            Stage::Growing | Stage::Smoothing => has_sizes(),
            Stage::Hardening => has_sizes() && self.needed == self.wanted,
        }
    }

    /// What it costs a region to grow to this size.
    fn growth_cost(&self, size: i32) -> i32 {
        let beyond = i32::from(size > self.max_size) - i32::from(size <= self.min_size);
        SIZE_COST * (size * size).ilog2() as i32 / 2 + LIMIT_COST * beyond
    }

    /// The cost that one move may have. Each `heat` of cost halves its chance.
    fn tolerance(&mut self, heat: i32) -> i32 {
        heat * self.random.random::<u32>().trailing_zeros() as i32
            + self.random.random_range(0..heat)
    }

    /// Whether two queens could trade columns if this square were in that region. It is the commonest
    /// way for a move to fail, and far quicker to see than by deduction.
    fn allows_a_swap(&self, square: Square, region: usize) -> bool {
        let row = square.row as usize;
        let other = self.solution.iter().position(|&column| column == square.column).unwrap_or(row);
        let regions = [region, self.rules.region_of(Square::new(other as u32, self.solution[row]))];
        let mut columns = [0; ROWS];
        let columns = &mut columns[..self.solution.len()];
        columns.copy_from_slice(self.solution);
        columns.swap(row, other);
        (regions == [row, other] || regions == [other, row]) && are_apart(columns)
    }

    fn try_move(&mut self, stage: Stage) -> Result<(), Stopped> {
        let n = self.rules.n();
        let square = Square::new(
            self.random.random_range(0..n as u32),
            self.random.random_range(0..n as u32),
        );
        let Some(beside) = neighbours(square, n).nth(self.random.random_range(0..4)) else {
            return Ok(());
        };
        let from = self.rules.region_of(square);
        let to = self.rules.region_of(beside);
        if to == from
            || self.solution[square.row as usize] == square.column
            || self.sizes[from] <= self.min_size
            || stage == Stage::Sprouting && self.sizes[to] >= self.min_size
        {
            return Ok(());
        }
        let around = neighbours(square, n).map(|other| self.rules.region_of(other));
        let new_borders: i32 = around.map(|it| i32::from(it == from) - i32::from(it == to)).sum();
        let cost = BORDER_COST * new_borders + self.growth_cost(self.sizes[to] + 1)
            - self.growth_cost(self.sizes[from]);
        let heat = match stage {
            Stage::Sprouting | Stage::Growing => 6,
            Stage::Smoothing => 2,
            // A small board has so few moves that it needs the untidy ones too.
            Stage::Hardening => (112 / n as i32).clamp(5, 14),
        };
        if cost > self.tolerance(heat)
            || self.allows_a_swap(square, to)
            || !can_leave(&self.rules, square)
        {
            return Ok(());
        }

        // Chains are slow to try, so they wait until the regions have their shapes.
        let limit =
            if stage == Stage::Hardening { self.wanted } else { self.wanted.min(Difficulty::Hard) };
        self.rules.paint(square, to);
        let mut candidates = Candidates::empty(&self.rules);
        self.pacer.spend(candidates.deduction_nanoseconds(limit))?;
        let needed = candidates.deduce(limit);
        if candidates.is_solved() && (stage != Stage::Hardening || needed >= self.needed) {
            self.needed = needed;
            self.sizes[from] -= 1;
            self.sizes[to] += 1;
        } else {
            self.rules.paint(square, from);
        }
        Ok(())
    }
}
