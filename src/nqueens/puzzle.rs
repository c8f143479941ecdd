//! Making a board with exactly one solution, of a given difficulty.
//!
//! The plain idea: give every queen of a solution, then take away each clue that the deductions of
//! that difficulty can do without. Deductions that solve a board also prove its solution unique.
//! Keep the result if easier deductions do not solve it, and take the best of several tries.
//!
//! A small board has few solutions, and so few such puzzles. There, one queen is swapped for
//! blocked squares, which can be chosen in far more ways.

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::candidates::{Candidates, Difficulty};
use super::{Cursor, SmallBoard, Solution, Square, list, solve};
use crate::checkpoint::{Checkpoint, Pacer, Stopped};
use crate::random::{self, Random};

/// Up to this size, seeds take every solution in turn, and puzzles have blocked squares.
const MAX_SMALL_SIZE: u32 = 11;
/// Puzzles of the right difficulty to compare, on a small board and on any other.
const SMALL_TRIES: usize = 4;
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
    // Each difficulty has its own stream, or a day's easy puzzle would give away its hard one.
    let mut of_difficulty = random::seeded(difficulty as u64);
    let mut random = random::seeded(seed ^ of_difficulty.random::<u64>());
    let empty = SmallBoard::empty(n).expect("a puzzle is a small board");
    let solution = if n <= MAX_SMALL_SIZE {
        let mut all = list(&Cursor::start(empty, false), usize::MAX, checkpoint);
        if all.cut_short {
            return Err(Stopped.into());
        }
        all.solutions.shuffle(&mut of_difficulty);
        all.solutions.swap_remove((seed % all.solutions.len() as u64) as usize)
    } else {
        solve(&empty, random.random(), checkpoint)?.expect("an empty board has a solution")
    };

    let pacer = Pacer::new(checkpoint);
    let clues = Maker { n, difficulty, solution: &solution, random, pacer }.fewest_clues()?;
    let (queens, blocked) = clues.into_iter().partition(|&clue| is_queen(&solution, clue));
    let board = SmallBoard::new(n, queens, blocked).expect("the clues are on the board");
    Ok(Puzzle { board, solution, difficulty })
}

/// A clue is a queen if the solution has one there, and otherwise a blocked square.
fn is_queen(solution: &Solution, clue: Square) -> bool {
    solution[clue.row as usize] == clue.column
}

struct Maker<'a> {
    n: u32,
    difficulty: Difficulty,
    solution: &'a Solution,
    random: Random,
    pacer: Pacer<'a>,
}

impl Maker<'_> {
    fn fewest_clues(&mut self) -> Result<Vec<Square>, Stopped> {
        let tries = if self.n <= MAX_SMALL_SIZE { SMALL_TRIES } else { TRIES };
        let mut found = Vec::new();
        // A rare solution gives nothing of this difficulty from its queens alone.
        for attempt in 0.. {
            let blocks = self.n <= MAX_SMALL_SIZE || attempt >= 4 * TRIES;
            found.extend(self.attempt(blocks)?);
            if found.len() == tries {
                break;
            }
        }
        Ok(found.into_iter().min_by_key(Vec::len).expect("there were tries"))
    }

    /// Clues with none to spare. `None` if they are too easy, or too like other seeds' clues.
    fn attempt(&mut self, blocks: bool) -> Result<Option<Vec<Square>>, Stopped> {
        let queens = (0..).zip(self.solution).map(|(row, &column)| Square::new(row, column));
        let mut clues = self.without_spares(queens.collect())?;
        if blocks {
            clues.pop();
            self.block_until_solved(&mut clues)?;
            clues = self.without_spares(clues)?;
        }
        let blocked = clues.iter().filter(|&&clue| !is_queen(self.solution, clue)).count();
        if blocked < self.min_blocked() {
            return Ok(None);
        }
        let is_too_easy = match self.difficulty {
            Difficulty::Easy => false,
            Difficulty::Medium => self.deduce(&clues, Difficulty::Easy)?.is_solved(),
            Difficulty::Hard => self.deduce(&clues, Difficulty::Medium)?.is_solved(),
        };
        Ok((!is_too_easy).then_some(clues))
    }

    /// Enough that two seeds seldom give the same puzzle.
    fn min_blocked(&self) -> usize {
        match self.n {
            8 => 3,
            9..=MAX_SMALL_SIZE => 2,
            _ => 0,
        }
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

    /// Wherever the deductions get stuck, blocks one of the wrong squares that are still free.
    fn block_until_solved(&mut self, clues: &mut Vec<Square>) -> Result<(), Stopped> {
        loop {
            let free = self.deduce(clues, self.difficulty)?.squares();
            let wrong: Vec<_> = free.filter(|&square| !is_queen(self.solution, square)).collect();
            let Some(&square) = wrong.choose(&mut self.random) else { return Ok(()) };
            clues.push(square);
        }
    }

    fn deduce(&mut self, clues: &[Square], difficulty: Difficulty) -> Result<Candidates, Stopped> {
        let mut candidates = Candidates::empty(self.n);
        for &clue in clues {
            if is_queen(self.solution, clue) {
                candidates = candidates.with(clue);
            } else {
                candidates.block(clue);
            }
        }
        self.pacer.spend(candidates.deduction_nanoseconds(difficulty))?;
        Ok(candidates.deduced(difficulty))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use proptest::prelude::*;

    use super::*;
    use crate::Unlimited;
    use crate::checkpoint::StopAfter;
    use crate::nqueens::explain::tests::follow;
    use crate::nqueens::{Reason, count};
    use crate::testing::seeded;

    const DIFFICULTIES: [Difficulty; 3] = [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard];

    /// `None` if the steps need a choice or a search.
    fn hardest_step(board: &SmallBoard) -> Option<Difficulty> {
        let mut steps = follow(board, 0).into_iter().filter_map(|(_, step)| step);
        steps.try_fold(Difficulty::Easy, |hardest, step| match step.reason {
            Reason::LastFreeSquare => Some(hardest),
            Reason::WouldEmptyLine => Some(hardest.max(Difficulty::Medium)),
            Reason::ForcedChain => Some(Difficulty::Hard),
            _ => None,
        })
    }

    proptest! {
        #![proptest_config(seeded(60))]

        #[test]
        fn a_puzzle_has_one_solution_its_difficulty_and_no_spare_clue(n in 8..=20_u32, level in 0..3_usize, seed: u64) {
            let difficulty = DIFFICULTIES[level];
            let Puzzle { board, solution, .. } = puzzle(n, difficulty, seed, &Unlimited)?;
            prop_assert_eq!(count(&board, &Unlimited)?.total, 1);
            prop_assert!(crate::nqueens::is_solution(&board, &solution));
            prop_assert_eq!(hardest_step(&board), Some(difficulty));
            for clue in board.queens().iter().chain(board.blocked()) {
                let without = |list: &[Square]| list.iter().copied().filter(|other| other != clue).collect();
                let fewer = SmallBoard::new(n, without(board.queens()), without(board.blocked()))?;
                prop_assert!(hardest_step(&fewer).is_none_or(|hardest| hardest > difficulty));
            }
        }
    }

    #[test]
    fn each_solution_of_the_smallest_board_gives_puzzles_of_its_own() {
        for difficulty in DIFFICULTIES {
            let made = (1000..1184).map(|seed| puzzle(8, difficulty, seed, &Unlimited).unwrap());
            let (boards, solutions): (HashSet<_>, HashSet<_>) =
                made.map(|made| (made.board, made.solution)).unzip();
            assert_eq!((boards.len(), solutions.len()), (184, 92));
        }
    }

    #[test]
    fn a_wrong_size_and_a_stop_are_errors() {
        for n in [0, 7, 21] {
            assert_eq!(puzzle(n, Difficulty::Easy, 0, &Unlimited), Err(PuzzleError::Size { n }));
        }
        for n in [11, 20] {
            assert_eq!(puzzle(n, Difficulty::Hard, 0, &StopAfter::checks(0)), Err(Stopped.into()));
        }
    }
}
