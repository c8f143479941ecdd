//! Repainting a few squares so that a board has exactly one solution.
//!
//! A repair does a fixed amount of work. No clock is read, so a seed gives the same one on any machine.

mod one_star;
mod sketch;
mod stars;

use super::solve::only_solution;
use super::{Board, Solution, Square};
use crate::checkpoint::{Checkpoint, Stopped};
use crate::deduce::stars::with_words_for;
use crate::deduce::with_rows_for;

/// Half is for counting, and half for the beam.
pub(crate) const REPAIR_BYTES: usize = 8 << 20;

/// A board that has exactly one solution, and how it differs from the one that was given.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Repair {
    /// No region is in more pieces than it was, and the clues are the same.
    pub board: Board,
    /// Its only solution.
    pub solution: Solution,
    /// The squares that went to another region, sorted.
    pub changed: Vec<Square>,
    /// Whether the checkpoint ended the search for a smaller repair.
    pub cut_short: bool,
}

/// Repaints as few squares as it can find, so that the board has exactly one solution.
///
/// `None` if the given queens and blocked squares allow no solution, however the board is painted.
///
/// # Errors
///
/// If the checkpoint stops it before it has any repair.
pub fn repair(
    board: &Board,
    seed: u64,
    checkpoint: &dyn Checkpoint,
) -> Result<Option<Repair>, Stopped> {
    use self::one_star::repair as repair_one_star;
    use self::stars::repair as repair_several_stars;

    if let Some(solution) = only_solution(board, checkpoint)? {
        let board = board.clone();
        return Ok(Some(Repair { board, solution, changed: Vec::new(), cut_short: false }));
    }
    match board.stars() {
        1 => with_rows_for!(board.n(), repair_one_star(board, seed, checkpoint)),
        _ => with_words_for!(board.n(), repair_several_stars(board, seed, checkpoint)),
    }
}
