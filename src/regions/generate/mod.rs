//! Making a puzzle with exactly one solution, of a given difficulty.
//!
//! Choose the solution, and give it regions so tight that the puzzle solves itself ([`one_star`] and
//! [`stars`]). Then move squares between regions, one at a time, and undo any move after which the
//! deductions of the wanted difficulty get stuck ([`drawing`]). So the board is a puzzle at every
//! moment, and deductions that solve it also prove its solution unique.

mod drawing;
mod one_star;
mod stars;

use std::ops::RangeInclusive;

use rand::RngExt;

pub(super) use self::stars::thin_regions;
use super::{Board, Difficulty, Solution, explainer};
use crate::checkpoint::{Checkpoint, Pacer, Stopped};
use crate::random;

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
    /// The smallest size with one star.
    pub const MIN_SIZE: u32 = 5;
    /// The largest size with one star.
    pub const MAX_SIZE: u32 = 20;

    /// The sizes that are made with so many stars. `None` if none is.
    pub fn sizes(stars: u32) -> Option<RangeInclusive<u32>> {
        match stars {
            1 => Some(Self::MIN_SIZE..=Self::MAX_SIZE),
            2 => Some(9..=12),
            3 => Some(13..=14),
            _ => None,
        }
    }

    pub(crate) fn check_size(n: u32, stars: u32) -> Result<(), PuzzleError> {
        match Self::sizes(stars) {
            Some(sizes) if sizes.contains(&n) => Ok(()),
            _ if stars == 1 => Err(PuzzleError::Size { n }),
            _ => Err(PuzzleError::Stars { n, stars }),
        }
    }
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
    /// No puzzle of that size is made with that many stars.
    #[error("no {n}×{n} puzzle is made with {stars} stars; n may be {}", offered_sizes())]
    Stars {
        /// The size asked for.
        n: u32,
        /// The stars asked for.
        stars: u32,
    },
    /// The checkpoint stopped it.
    #[error(transparent)]
    Stopped(#[from] Stopped),
}

fn offered_sizes() -> String {
    let offer = |stars| {
        let (min, max) = Puzzle::sizes(stars)?.into_inner();
        Some(format!("{min} to {max} with {stars}"))
    };
    (1..).map_while(offer).collect::<Vec<_>>().join(", or ")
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
    puzzle_with_stars(n, 1, difficulty, seed, checkpoint)
}

/// The same, with so many stars in each row, column and region.
///
/// With k stars above one, a region has at least 2k squares, and at most a quarter of the board.
///
/// ```
/// use qisolve::Unlimited;
/// use qisolve::regions::{Difficulty, count, puzzle_with_stars};
///
/// let made = puzzle_with_stars(10, 2, Difficulty::Medium, 7, &Unlimited)?;
/// assert_eq!(count(&made.board, &Unlimited)?, 1);
/// assert_eq!(made.board.squares_of(&made.solution).len(), 20);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// If `n` is not among the [`Puzzle::sizes`] for that many stars, or the checkpoint stops it.
pub fn puzzle_with_stars(
    n: u32,
    stars: u32,
    difficulty: Difficulty,
    seed: u64,
    checkpoint: &dyn Checkpoint,
) -> Result<Puzzle, PuzzleError> {
    Puzzle::check_size(n, stars)?;
    let mut of_seed = random::seeded(seed);
    let row = of_seed.random_range(0..n);
    let first_column = of_seed.random_range(0..n);
    let streams = Difficulty::ALL.map(|_| random::fork(&mut of_seed));
    let mut random = streams[difficulty as usize].clone();
    let mut pacer = Pacer::new(checkpoint);
    let order = Order { n, stars, difficulty, row, column: first_column + difficulty as u32 };
    loop {
        let drawn = match stars {
            1 => one_star::draw(order, &mut random, &mut pacer)?,
            _ => stars::draw(order, &mut random, &mut pacer)?,
        };
        if let Some((board, solution)) = drawn {
            let score = explainer(&board).grade(checkpoint)?.expect("deductions solve it").score;
            return Ok(Puzzle { board, solution, difficulty, score });
        }
    }
}

/// What is asked for.
#[derive(Clone, Copy)]
struct Order {
    n: u32,
    stars: u32,
    difficulty: Difficulty,
    /// A seed's puzzles have the same `row`, and the next `column` for each difficulty. These keep
    /// their solutions apart, or a day's easy puzzle could give away its hard one.
    row: u32,
    column: u32,
}
