//! Making a puzzle with exactly one solution, of a given difficulty.
//!
//! Choose the solution, and give it regions so tight that the puzzle solves itself ([`one_star`] and
//! [`stars`]). Then move squares between regions, one at a time, and undo any move after which the
//! deductions of the wanted difficulty get stuck ([`drawing`]). So the board is a puzzle at every
//! moment, and deductions that solve it also prove its solution unique.

mod drawing;
mod finish;
mod one_star;
mod shapes;
mod stars;
mod symmetry;
mod tilings;

use std::ops::RangeInclusive;

use rand::RngExt;

use self::finish::Finisher;
use self::shapes::Stamper;
pub(super) use self::stars::thin_regions;
use super::{Board, Design, DesignError, Difficulty, Solution, explainer, solve};
use crate::checkpoint::{Checkpoint, Pacer, Stopped, Unlimited};
use crate::random::{self, Random};

/// The solutions that are tried for one set of shapes, before others are stamped.
const STARTS_PER_STAMPING: u32 = 12;

/// A board with exactly one solution.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Puzzle {
    /// Its regions are connected, apart from any that a design has in pieces, and it has no other clues.
    pub board: Board,
    /// Its only solution.
    pub solution: Solution,
    /// The hardest deduction that it needs.
    pub difficulty: Difficulty,
    /// Its score, as in [`Grade`](crate::deduce::Grade).
    pub score: u32,
    /// The points of its steps alone, as in [`Grade`](crate::deduce::Grade).
    pub effort: u32,
}

/// How a puzzle's regions look. A seed gives the same puzzle in every release, so a new look is a new style.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Style {
    /// With no pattern.
    #[default]
    Free,
    /// At least 80% of the borders match their mirror image, or their image under a half turn.
    Symmetric,
    /// Four regions have one shape, which may be turned or reflected.
    Shapes,
}

impl Style {
    /// The sizes that are made in it with so many stars. `None` if none is.
    pub fn sizes(self, stars: u32) -> Option<RangeInclusive<u32>> {
        match (self, stars) {
            (Self::Free, _) => Puzzle::sizes(stars),
            (_, 1) => Some(5..=16),
            (_, 2) => Some(9..=12),
            _ => None,
        }
    }

    pub(crate) fn check_size(self, n: u32, stars: u32) -> Result<(), PuzzleError> {
        match self.sizes(stars) {
            Some(sizes) if sizes.contains(&n) => Ok(()),
            _ if self == Self::Free && stars == 1 => Err(PuzzleError::Size { n }),
            _ => Err(PuzzleError::Stars { n, stars, style: self }),
        }
    }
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

    /// `None` unless deductions solve it.
    fn graded(
        board: Board,
        solution: Solution,
        checkpoint: &dyn Checkpoint,
    ) -> Result<Option<Self>, Stopped> {
        let Some(grade) = explainer(&board).grade(checkpoint)? else { return Ok(None) };
        let difficulty = grade.difficulty;
        Ok(Some(Self { board, solution, difficulty, score: grade.score, effort: grade.effort }))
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
    #[error("no {n}×{n} puzzle is made with {stars} stars in this style; n may be {}", offered_sizes(*style))]
    Stars {
        /// The size asked for.
        n: u32,
        /// The stars asked for.
        stars: u32,
        /// The style asked for.
        style: Style,
    },
    /// No puzzle can have the design's regions.
    #[error(transparent)]
    Design(#[from] DesignError),
    /// The checkpoint stopped it.
    #[error(transparent)]
    Stopped(#[from] Stopped),
}

fn offered_sizes(style: Style) -> String {
    let offer = |stars| {
        let (min, max) = style.sizes(stars)?.into_inner();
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
    puzzle_in_style(n, stars, difficulty, Style::Free, seed, checkpoint)
}

/// The same, with regions of a certain look.
///
/// # Errors
///
/// If `n` is not among the style's [sizes](Style::sizes) for that many stars, or the checkpoint stops it.
pub fn puzzle_in_style(
    n: u32,
    stars: u32,
    difficulty: Difficulty,
    style: Style,
    seed: u64,
    checkpoint: &dyn Checkpoint,
) -> Result<Puzzle, PuzzleError> {
    style.check_size(n, stars)?;
    let mut of_seed = random::seeded(seed);
    let row = of_seed.random_range(0..n);
    let column = of_seed.random_range(0..n) + difficulty as u32;
    let streams = Difficulty::ALL.map(|_| random::fork(&mut of_seed));
    let random = &mut streams[difficulty as usize].clone();
    let pacer = &mut Pacer::new(checkpoint);
    let mut order = Order { n, stars, difficulty, row, column, symmetry: None };
    let stamper = &mut Stamper::new(n, stars);
    loop {
        if style == Style::Symmetric {
            order.symmetry = Some(symmetry::VISIBLE[random.random_range(0..2)]);
        }
        let drawn = match (style, stars) {
            (Style::Shapes, _) => draw_around_shapes(order, stamper, random, pacer)?,
            (_, 1) => one_star::draw(order, random, pacer)?,
            _ => stars::draw(order, random, pacer)?,
        };
        if let Some((board, solution)) = drawn
            && let Some(puzzle) = Puzzle::graded(board, solution, checkpoint)?
            && puzzle.difficulty == difficulty
        {
            return Ok(puzzle);
        }
    }
}

fn draw_around_shapes(
    order: Order,
    stamper: &mut Stamper,
    random: &mut Random,
    pacer: &mut Pacer,
) -> Result<Option<(Board, Solution)>, Stopped> {
    let Some(design) = stamper.next(random, pacer)? else { return Ok(None) };
    if let Some(board) = design.only_board() {
        // Such a board is small or nearly full, so the search is short.
        let solution = solve(&board, 0, &Unlimited)?;
        return Ok(solution.map(|solution| (board, solution)));
    }
    let mut finisher = Finisher::new(&design, Some(order.difficulty));
    // A small board has few solutions to try.
    for _ in 0..STARTS_PER_STAMPING.min(2 * (order.n - 4)) {
        let drawn = finisher.attempt(random, pacer)?;
        if drawn.is_some() || finisher.drawings > 1 {
            return Ok(drawn);
        }
    }
    Ok(None)
}

/// Paints a design's blank squares, to make a puzzle. Each painted region stays exactly as it is.
///
/// Without a difficulty, any that needs no guess will do. A design that can be no puzzle is not always
/// known to be one, and is then worked on until the checkpoint stops it.
///
/// ```
/// use qisolve::Unlimited;
/// use qisolve::regions::{Design, Square, count, finish};
///
/// // A tutorial's first level, with a region of one square.
/// let design = Design::new(6, |square| (square == Square::new(2, 2)).then_some('A'))?;
/// let made = finish(&design, None, 1, &Unlimited)?;
/// assert_eq!(made.solution[2], 2);
/// assert_eq!(count(&made.board, &Unlimited)?, 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// If no puzzle can have its regions, or the checkpoint stops it.
pub fn finish(
    design: &Design,
    difficulty: Option<Difficulty>,
    seed: u64,
    checkpoint: &dyn Checkpoint,
) -> Result<Puzzle, PuzzleError> {
    design.check()?;
    let is_wanted = |puzzle: &Puzzle| difficulty.is_none_or(|wanted| puzzle.difficulty == wanted);
    if let Some(board) = design.only_board() {
        let solution = solve(&board, 0, checkpoint)?.ok_or(DesignError::NoSolution)?;
        let puzzle = Puzzle::graded(board, solution, checkpoint)?.filter(is_wanted);
        return Ok(puzzle.ok_or(DesignError::NotAPuzzle)?);
    }
    let mut finisher = Finisher::new(design, difficulty);
    if !finisher.has_solution(checkpoint)? {
        return Err(DesignError::NoSolution.into());
    }
    let random = &mut random::seeded(seed);
    let pacer = &mut Pacer::new(checkpoint);
    loop {
        if let Some((board, solution)) = finisher.attempt(random, pacer)?
            && let Some(puzzle) = Puzzle::graded(board, solution, checkpoint)?.filter(is_wanted)
        {
            return Ok(puzzle);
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
    /// The one under which most borders should match.
    symmetry: Option<u8>,
}
