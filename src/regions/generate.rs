//! Making a puzzle with exactly one solution, of a given difficulty.
//!
//! Choose the solution. Give each queen but one a region of just her own square, and the last one
//! the rest: that puzzle solves itself. Then move squares between regions, one at a time, and undo
//! any move after which the deductions of the wanted difficulty get stuck. So the board is a puzzle
//! at every moment, and deductions that solve it also prove its solution unique.
//!
//! Moves are chosen by annealing, in which squares flow from large regions to small ones and long
//! borders cost more. It uses whole numbers only, so that a seed gives the same puzzle anywhere.

use rand::RngExt;
use rand::seq::SliceRandom;

use super::painting::{can_leave, neighbours};
use super::{Board, Difficulty, Solution, Square, explainer};
use crate::checkpoint::{Checkpoint, Pacer, Stopped};
use crate::deduce::{Candidates, Marks, Rules};
use crate::random::{self, Random};
use crate::square::queens_of;

fn knob(name: &str, default: i32) -> i32 {
    std::env::var(name).map_or(default, |it| it.parse().unwrap())
}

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
    let (row, first_column) = (of_seed.random_range(0..n), of_seed.random_range(0..n));
    let own_queen = Square::new(row, (first_column + difficulty as u32) % n);
    let streams = Difficulty::ALL.map(|_| random::fork(&mut of_seed));
    let (mut random, mut pacer) = (streams[difficulty as usize].clone(), Pacer::new(checkpoint));
    loop {
        let solution = placement(n, own_queen, &mut random);
        if let Some(rules) =
            Drawing::new(&solution, difficulty, &mut random).finish(&mut random, &mut pacer)?
        {
            let board = Board::of_rules(&rules, Marks::default());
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
        if columns.array_windows().all(|[above, below]| above.abs_diff(*below) > 1) {
            return columns;
        }
    }
}

/// A puzzle on its way. Region r has the queen of row r.
struct Drawing<'a> {
    rules: Rules,
    solution: &'a [u32],
    sizes: Vec<i32>,
    wanted: Difficulty,
    /// The hardest deduction that it needs now.
    needed: Difficulty,
    k: [i32; 8],
}

impl<'a> Drawing<'a> {
    fn new(solution: &'a [u32], wanted: Difficulty, random: &mut Random) -> Self {
        let n = solution.len();
        let largest = random.random_range(0..n);
        let mut rules = Rules::of_regions(n, |_| largest);
        queens_of(solution).for_each(|queen| rules.paint(queen, queen.row as usize));
        let sizes = (0..n).map(|region| rules.region(region).len() as i32).collect();
        let k = [
            knob("BORDER", 10),
            knob("HEAT", 6),
            knob("PUSH", 10),
            knob("LIMIT", 40),
            knob("HOT", 30),
            knob("COOL", 20),
            knob("MORE", 200),
            knob("CHAINS", 0),
        ];
        Self { rules, solution, sizes, wanted, needed: Difficulty::Easy, k }
    }

    /// `None` if it does not get there soon. Another solution then does better than more patience.
    fn finish(mut self, random: &mut Random, pacer: &mut Pacer) -> Result<Option<Rules>, Stopped> {
        let [_, heat, _, _, hot, cool, more, _] = self.k;
        for round in 0..hot + cool + more {
            let is_shaped = round >= hot + cool;
            let has_sizes = self.sizes.iter().all(|size| self.allowed_sizes().contains(size));
            if is_shaped && has_sizes && self.needed == self.wanted {
                return Ok(Some(self.rules));
            }
            let heat = if (hot..hot + cool).contains(&round) { heat / 2 } else { heat };
            // Chains are slow to try, so they wait until the regions have their shapes.
            let limit = if round >= hot { self.wanted } else { self.wanted.min(Difficulty::Hard) };
            for _ in 0..self.rules.n().pow(2) {
                self.try_move(heat, limit, round >= hot, random, pacer)?;
            }
        }
        Ok(None)
    }

    fn allowed_sizes(&self) -> std::ops::RangeInclusive<i32> {
        let smallest = if self.wanted == Difficulty::Easy { 2 } else { 3 };
        smallest..=(self.rules.n().pow(2) * 2 / 5) as i32
    }

    /// What it costs a region to grow to this size.
    fn growth_cost(&self, size: i32) -> i32 {
        let allowed = self.allowed_sizes();
        let beyond = i32::from(size > *allowed.end()) - i32::from(size <= *allowed.start());
        self.k[2] * (size * size).ilog2() as i32 / 2 + self.k[3] * beyond
    }

    fn try_move(
        &mut self,
        heat: i32,
        limit: Difficulty,
        keep: bool,
        random: &mut Random,
        pacer: &mut Pacer,
    ) -> Result<(), Stopped> {
        let n = self.rules.n();
        let square =
            Square::new(random.random_range(0..n as u32), random.random_range(0..n as u32));
        let around = || neighbours(square, n).map(|other| self.rules.region_of(other));
        let from = self.rules.region_of(square);
        let to = around().nth(random.random_range(0..4)).unwrap_or(from);
        if to == from || self.solution[square.row as usize] == square.column {
            return Ok(());
        }
        let new_borders: i32 = around().map(|it| i32::from(it == from) - i32::from(it == to)).sum();
        let cost = self.k[0] * new_borders + self.growth_cost(self.sizes[to] + 1)
            - self.growth_cost(self.sizes[from]);
        // Each `heat` of cost halves a move's chance.
        let tolerance =
            heat * random.random::<u32>().trailing_zeros() as i32 + random.random_range(0..heat);
        if cost > tolerance || !can_leave(&self.rules, square) {
            return Ok(());
        }

        self.rules.paint(square, to);
        let mut candidates = Candidates::empty(&self.rules);
        pacer.spend(candidates.deduction_nanoseconds(limit))?;
        let needed = candidates.deduce(limit);
        if candidates.is_solved() && (needed >= self.needed || !keep) {
            self.needed = needed;
            self.sizes[from] -= 1;
            self.sizes[to] += 1;
        } else {
            self.rules.paint(square, from);
        }
        Ok(())
    }
}
