//! Making a board with exactly one solution, of a given difficulty.
//!
//! The plain idea: give every queen of a solution, then take away each clue that the deductions of
//! that difficulty can do without. Deductions that solve a board also prove its solution unique.
//! Keep the result if easier deductions do not solve it, and take the best of several tries.
//!
//! A small board has few solutions, and so few such puzzles that seeds would share them. There, one
//! queen is swapped for blocked squares, which can be chosen in far more ways. Seeds take the
//! solutions in turn, and each time round they draw from another [`Share`] of a solution's puzzles.

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::explainer;
use crate::checkpoint::{Checkpoint, Pacer, Stopped};
use crate::deduce::{Candidates, Difficulty, Rules};
use crate::nqueens::{Cursor, Page, SmallBoard, Solution, Square, list, solve};
use crate::random::{self, Random};
use crate::square::queens_of;

/// Up to this size, seeds take every solution in turn, and puzzles have blocked squares.
const MAX_SMALL_SIZE: u32 = 11;
/// On a small board, no two of this many consecutive seeds give the same puzzle. It covers a year
/// of dates written as 20260101 to 20261231.
const DISTINCT_SEEDS: u64 = 1150;
/// Attempts on a small board before it may have one more clue.
const PATIENCE: usize = 50;
/// Puzzles to compare on a larger board.
const TRIES: usize = 40;

/// A board with exactly one solution.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Puzzle {
    /// The clues. Without any one of them it would be harder, or have more solutions.
    pub board: SmallBoard,
    /// Its only solution.
    pub solution: Solution,
    /// The hardest deduction that it needs.
    pub difficulty: Difficulty,
    /// Its score, as in [`Grade`](crate::deduce::Grade).
    pub score: u32,
    /// The points of its steps alone, as in [`Grade`](crate::deduce::Grade).
    pub effort: u32,
}

impl Puzzle {
    /// The smallest size.
    pub const MIN_SIZE: u32 = 8;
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
    /// [`Difficulty::Expert`] was asked for.
    #[error("an N-Queens puzzle is easy, medium or hard; only region puzzles can be expert")]
    Difficulty,
    /// The checkpoint stopped it.
    #[error(transparent)]
    Stopped(#[from] Stopped),
}

/// Makes a puzzle of exactly this difficulty. The same seed gives the same one on any machine.
///
/// ```
/// use qisolve::Unlimited;
/// use qisolve::nqueens::{Difficulty, count, puzzle};
///
/// let made = puzzle(10, Difficulty::Hard, 20_261_226, &Unlimited)?;
/// assert_eq!(count(&made.board, &Unlimited)?.total, 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// If `n` is not from [`Puzzle::MIN_SIZE`] to [`Puzzle::MAX_SIZE`], the difficulty is
/// [`Difficulty::Expert`], or the checkpoint stops it.
pub fn puzzle(
    n: u32,
    difficulty: Difficulty,
    seed: u64,
    checkpoint: &dyn Checkpoint,
) -> Result<Puzzle, PuzzleError> {
    if !(Puzzle::MIN_SIZE..=Puzzle::MAX_SIZE).contains(&n) {
        return Err(PuzzleError::Size { n });
    }
    if difficulty > Difficulty::Hard {
        return Err(PuzzleError::Difficulty);
    }
    let empty = SmallBoard::empty(n).expect("a puzzle is a small board");
    let mut random = stream(difficulty, seed);
    let (solution, share) = if n <= MAX_SMALL_SIZE {
        let mut all = solutions_in_turn(&empty, difficulty, checkpoint)?;
        let count = all.len() as u64;
        let of = DISTINCT_SEEDS.div_ceil(count);
        (all.swap_remove((seed % count) as usize), Some(Share { index: seed / count % of, of }))
    } else {
        (drawn_solution(&empty, difficulty, seed, &mut random, checkpoint)?, None)
    };

    let rules = &Rules::of_nqueens(n as usize);
    let pacer = Pacer::new(checkpoint);
    let mut maker = Maker { rules, difficulty, solution: &solution, random, pacer };
    let clues = match share {
        Some(share) => maker.first_in(share)?,
        None => maker.fewest_clues()?,
    };
    let (queens, blocked) = clues.into_iter().partition(|&clue| is_queen(&solution, clue));
    let board = SmallBoard::new(n, queens, blocked).expect("the clues are on the board");
    let grade = explainer(&board).grade(checkpoint)?.expect("deductions solve it");
    Ok(Puzzle { board, solution, difficulty, score: grade.score, effort: grade.effort })
}

fn stream(difficulty: Difficulty, seed: u64) -> Random {
    random::seeded(seed ^ random::seeded(difficulty as u64).random::<u64>())
}

/// A seed's solution at these is not used again, or a day's easy puzzle would give away its hard one.
fn harder_than(difficulty: Difficulty) -> impl Iterator<Item = Difficulty> {
    [Difficulty::Medium, Difficulty::Hard].into_iter().filter(move |&other| other > difficulty)
}

/// Every solution of a small board, in the order that seeds take them.
fn solutions_in_turn(
    empty: &SmallBoard,
    difficulty: Difficulty,
    checkpoint: &dyn Checkpoint,
) -> Result<Vec<Solution>, Stopped> {
    fn order(count: usize, difficulty: Difficulty) -> Vec<usize> {
        let harder: Vec<_> = harder_than(difficulty).map(|other| order(count, other)).collect();
        let is_used = |turn: usize, solution| harder.iter().any(|order| order[turn] == solution);
        let mut random = random::seeded(difficulty as u64);
        // The first number belongs to `stream`.
        random.random::<u64>();
        let mut order = Vec::from_iter(0..count);
        order.shuffle(&mut random);
        while let Some(turn) = (0..count).find(|&turn| is_used(turn, order[turn])) {
            order.swap(turn, random.random_range(0..count));
        }
        order
    }
    let Page { mut solutions, cut_short: false, .. } =
        list(&Cursor::start(empty.clone(), false), usize::MAX, checkpoint)
    else {
        return Err(Stopped);
    };
    Ok(order(solutions.len(), difficulty)
        .iter()
        .map(|&at| std::mem::take(&mut solutions[at]))
        .collect())
}

fn drawn_solution(
    empty: &SmallBoard,
    difficulty: Difficulty,
    seed: u64,
    random: &mut Random,
    checkpoint: &dyn Checkpoint,
) -> Result<Solution, Stopped> {
    let of = |other| drawn_solution(empty, other, seed, &mut stream(other, seed), checkpoint);
    let used = harder_than(difficulty).map(of).collect::<Result<Vec<_>, _>>()?;
    loop {
        match solve(empty, random.random(), checkpoint)? {
            Some(solution) if !used.contains(&solution) => return Ok(solution),
            _ => checkpoint.check()?,
        }
    }
}

/// A clue is a queen if the solution has one there, and otherwise a blocked square.
fn is_queen(solution: &Solution, clue: Square) -> bool {
    solution[clue.row as usize] == clue.column
}

/// One of several parts, with no puzzle in two of them.
#[derive(Clone, Copy)]
struct Share {
    index: u64,
    of: u64,
}

impl Share {
    fn contains(self, clues: &[Square]) -> bool {
        let hash =
            |clue: &Square| random::seeded((clue.row << 8 | clue.column).into()).random::<u32>();
        clues.iter().map(hash).map(u64::from).sum::<u64>() % self.of == self.index
    }
}

struct Maker<'a> {
    rules: &'a Rules,
    difficulty: Difficulty,
    solution: &'a Solution,
    random: Random,
    pacer: Pacer<'a>,
}

impl<'a> Maker<'a> {
    fn fewest_clues(&mut self) -> Result<Vec<Square>, Stopped> {
        let mut found = Vec::new();
        let mut attempts = 0;
        while found.len() < TRIES {
            let mut clues = self.queens()?;
            attempts += 1;
            // A rare solution gives nothing of this difficulty from its queens alone.
            if attempts > 4 * TRIES {
                clues = self.with_blocked_squares(clues)?;
            }
            if !self.is_too_easy(&clues)? {
                found.push(clues);
            }
        }
        Ok(found.into_iter().min_by_key(Vec::len).expect("there were tries"))
    }

    /// The number of clues allowed starts low, and grows as attempts fail.
    fn first_in(&mut self, share: Share) -> Result<Vec<Square>, Stopped> {
        // With fewer, there are so few puzzles that seeds far apart would often share one.
        let n = self.rules.n();
        let min_blocked = if n == 8 && self.difficulty < Difficulty::Hard { 3 } else { 2 };
        let mut attempts = 0;
        loop {
            let max_clues = n / 2 + 2 + attempts / PATIENCE;
            attempts += 1;
            let queens = self.queens()?;
            let clues = self.with_blocked_squares(queens)?;
            let blocked = clues.iter().filter(|&&clue| !is_queen(self.solution, clue)).count();
            if clues.len() <= max_clues
                && blocked >= min_blocked
                && share.contains(&clues)
                && !self.is_too_easy(&clues)?
            {
                return Ok(clues);
            }
        }
    }

    /// Some of the solution's queens, with none to spare.
    fn queens(&mut self) -> Result<Vec<Square>, Stopped> {
        self.without_spares(queens_of(self.solution).collect())
    }

    fn is_too_easy(&mut self, clues: &[Square]) -> Result<bool, Stopped> {
        Ok(match self.difficulty {
            Difficulty::Easy => false,
            Difficulty::Medium => self.deduce(clues, Difficulty::Easy)?.is_solved(),
            _ => self.deduce(clues, Difficulty::Medium)?.is_solved(),
        })
    }

    /// Tries to do without each clue, in a random order.
    fn without_spares(&mut self, mut clues: Vec<Square>) -> Result<Vec<Square>, Stopped> {
        clues.shuffle(&mut self.random);
        for index in (0..clues.len()).rev() {
            let clue = clues.remove(index);
            if !self.deduce(&clues, self.difficulty)?.is_solved() {
                clues.insert(index, clue);
            }
        }
        Ok(clues)
    }

    /// Drops a queen. Then, wherever the deductions get stuck, blocks a wrong square that is free.
    fn with_blocked_squares(&mut self, mut clues: Vec<Square>) -> Result<Vec<Square>, Stopped> {
        clues.pop();
        let mut stuck = self.deduce(&clues, self.difficulty)?;
        loop {
            let wrong: Vec<_> =
                stuck.free.iter().filter(|&square| !is_queen(self.solution, square)).collect();
            let Some(&square) = wrong.choose(&mut self.random) else {
                return self.without_spares(clues);
            };
            clues.push(square);
            stuck.free.remove(square);
            stuck = self.go_on(stuck, self.difficulty)?;
        }
    }

    fn deduce(
        &mut self,
        clues: &[Square],
        difficulty: Difficulty,
    ) -> Result<Candidates<'a>, Stopped> {
        let mut candidates = Candidates::empty(self.rules);
        for &clue in clues {
            if is_queen(self.solution, clue) {
                candidates = candidates.with(clue);
            } else {
                candidates.free.remove(clue);
            }
        }
        self.go_on(candidates, difficulty)
    }

    fn go_on(
        &mut self,
        candidates: Candidates<'a>,
        difficulty: Difficulty,
    ) -> Result<Candidates<'a>, Stopped> {
        self.pacer.spend(candidates.deduction_nanoseconds(difficulty))?;
        Ok(candidates.deduced(difficulty))
    }
}
