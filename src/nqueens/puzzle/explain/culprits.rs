//! Which given queens leave a board without a solution.
//!
//! Take each queen away in turn, and put it back only if the board can then be solved. Fewer queens
//! never mean fewer solutions, so none of those that remain is spare.

use super::{Reason, Step, clues_against, has_solution, sentence};
use crate::checkpoint::{Checkpoint, Stopped};
use crate::nqueens::puzzle::candidates::Candidates;
use crate::nqueens::{Board, Square, check};

/// The step for a board that has no solution.
pub(super) fn step(board: &Board, checkpoint: &dyn Checkpoint) -> Result<Step, Stopped> {
    let (n, blocked) = (board.n(), board.blocked());
    let is_impossible =
        |queens: &[Square]| Ok(!has_solution(n, queens.to_vec(), blocked.to_vec(), checkpoint)?);
    let queens = if board.queens().is_empty() || is_impossible(&[])? {
        Vec::new()
    } else {
        without_spares(suspects(board)?, is_impossible)?
    };
    Ok(describe(&Board::new(n, queens, blocked.to_vec()).expect("they are the board's squares")))
}

/// The queens of the fault that is easiest to see, or else all of them.
fn suspects(board: &Board) -> Result<Vec<Square>, Stopped> {
    let report = check(board);
    if let Some(&queen) = report.misplaced.first() {
        return Ok(vec![queen]);
    }
    if let Some(conflict) = report.conflicts.first() {
        return Ok(vec![conflict.a, conflict.b]);
    }
    without_spares(board.queens().to_vec(), |queens| {
        let candidates = Candidates::new(board.n(), queens, board.blocked());
        Ok(candidates.is_some_and(|candidates| candidates.empty_line().is_some()))
    })
}

fn without_spares(
    mut queens: Vec<Square>,
    is_at_fault: impl Fn(&[Square]) -> Result<bool, Stopped>,
) -> Result<Vec<Square>, Stopped> {
    for index in (0..queens.len()).rev() {
        let queen = queens.remove(index);
        if !is_at_fault(&queens)? {
            queens.insert(index, queen);
        }
    }
    Ok(queens)
}

/// The board has only the queens at fault.
fn describe(board: &Board) -> Step {
    let (queens, report) = (board.queens(), check(board));
    let step = |reason, text| Step::new(reason, queens.to_vec(), text);
    if let Some(&queen) = report.misplaced.first() {
        return step(Reason::QueenOnBlockedSquare, sentence::on_blocked_square(queen));
    }
    if let Some(&conflict) = report.conflicts.first() {
        return step(Reason::QueensAttack, sentence::queens_attack(conflict));
    }
    let candidates = Candidates::new(board.n(), queens, board.blocked());
    let Some(line) = candidates.and_then(|candidates| candidates.empty_line()) else {
        return step(Reason::NoCompletion, sentence::no_completion(board));
    };
    let mut because = clues_against(board, line);
    because.retain(|&clue| line.contains(clue));
    let text = sentence::empty_line(queens, line, !because.is_empty());
    Step { because, line: Some(line), ..step(Reason::EmptyLine, text) }
}
