//! The simplest next step towards a solution, and the reason for it.
//!
//! A board with no solution gets the queens at fault ([`culprits`]). Any other gets the first of
//! these that it has:
//!
//! 1. The last free square of a line.
//! 2. Squares from which a queen would attack every free square of a line.
//! 3. A choice, if there are several solutions.
//! 4. A square from which forced queens lead to a line with no free square ([`chain`]).
//! 5. Squares that only a search rules out.

mod chain;
mod culprits;
mod sentence;
mod step;

use std::cmp::Reverse;

use self::chain::Chain;
pub use self::step::{Reason, Step, StepKind};
use super::candidates::{Candidates, Difficulty, RowOrColumn, attacks};
use crate::checkpoint::{Checkpoint, Stopped};
use crate::nqueens::{Board, SmallBoard, Solution, Square, solve};

/// Finds the simplest next step. `None` if the board is solved.
///
/// Adding each step's squares to the board, as queens or as blocked squares, always reaches a
/// solution if there is one. The seed varies which square a [`StepKind::Choose`] offers.
///
/// ```
/// use qisolve::Unlimited;
/// use qisolve::nqueens::{SmallBoard, Square, StepKind, explain};
///
/// let board = SmallBoard::new(4, vec![Square::new(0, 1)], vec![])?;
/// let step = explain(&board, 0, &Unlimited)?.unwrap();
/// assert_eq!((step.kind(), step.squares), (StepKind::Place, vec![Square::new(1, 3)]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// If the checkpoint stops it first.
pub fn explain(
    board: &SmallBoard,
    seed: u64,
    checkpoint: &dyn Checkpoint,
) -> Result<Option<Step>, Stopped> {
    let impossible = || culprits::step(board, checkpoint).map(Some);
    let Some(candidates) = Candidates::new(board.n(), board.queens(), board.blocked()) else {
        return impossible();
    };
    let Some(tightest) = candidates.tightest() else { return Ok(None) };
    let simple_step = last_free_square(board, &candidates).or_else(|| empties_line(&candidates));

    // Deductions that solve the board prove that it has exactly one solution, with no search.
    if candidates.deduced(Difficulty::Hard).is_solved() {
        return Ok(simple_step.or_else(|| forced_chain(&candidates)));
    }
    let Some(solution) = solve(board, seed, checkpoint)? else { return impossible() };
    if simple_step.is_some() {
        return Ok(simple_step);
    }
    let (right, wrong): (Vec<_>, _) =
        candidates.on(tightest).partition(|at| solution[at.row as usize] == at.column);
    if has_another_solution(board, &solution, checkpoint)? {
        let text = sentence::several_solutions(right[0]);
        return Ok(Some(Step::new(Reason::SeveralSolutions, right, text)));
    }
    Ok(forced_chain(&candidates).or_else(|| {
        let text = sentence::ruled_out_by_search(&wrong, tightest);
        Some(Step { line: Some(tightest), ..Step::new(Reason::RuledOutBySearch, wrong, text) })
    }))
}

/// Of the lines with one free square, the one that takes the fewest clues to see.
fn last_free_square(board: &Board, candidates: &Candidates) -> Option<Step> {
    let singles = candidates.last_free_squares();
    let (line, square, because) = singles
        .map(|(line, square)| (line, square, clues_against(board, line)))
        .min_by_key(|(.., because)| because.len())?;
    let text = sentence::last_free_square(line, square);
    Some(Step {
        because,
        line: Some(line),
        ..Step::new(Reason::LastFreeSquare, vec![square], text)
    })
}

/// The queens that attack a line, and those of its blocked squares that no queen attacks.
fn clues_against(board: &Board, line: RowOrColumn) -> Vec<Square> {
    let clue = |square: Square| {
        let attacker = board.queens().iter().find(|&&queen| attacks(queen, square));
        attacker.or_else(|| board.blocked().iter().find(|&&blocked| blocked == square)).copied()
    };
    let mut clues: Vec<_> = (0..board.n()).filter_map(|place| clue(line.square(place))).collect();
    clues.sort_unstable();
    clues.dedup();
    clues
}

/// Of the lines that rule squares out, the one with the fewest free squares to look at.
fn empties_line(candidates: &Candidates) -> Option<Step> {
    let with_squares = |line| {
        let (squares, free): (Vec<_>, Vec<_>) =
            (candidates.emptying(line).collect(), candidates.on(line).collect());
        (!squares.is_empty()).then_some((line, squares, free))
    };
    let (line, squares, because) = (candidates.lines().filter_map(with_squares))
        .min_by_key(|(_, squares, free)| (free.len(), Reverse(squares.len())))?;
    let text = sentence::would_empty_line(&squares, line, &because);
    Some(Step { because, line: Some(line), ..Step::new(Reason::WouldEmptyLine, squares, text) })
}

fn forced_chain(candidates: &Candidates) -> Option<Step> {
    let chain = Chain::shortest(candidates)?;
    Some(Step {
        because: chain.forced.iter().map(|&(_, queen)| queen).collect(),
        line: Some(chain.emptied),
        ..Step::new(Reason::ForcedChain, vec![chain.start], sentence::forced_chain(&chain))
    })
}

/// Another solution agrees with this one down to some row, and differs there. The last rows are
/// tried first, since they leave the least to search.
fn has_another_solution(
    board: &Board,
    solution: &Solution,
    checkpoint: &dyn Checkpoint,
) -> Result<bool, Stopped> {
    let queens = (0..).zip(solution).map(|(row, &column)| Square::new(row, column));
    let mut agreed: Vec<_> = queens.filter(|queen| !board.queens().contains(queen)).collect();
    while let Some(differs) = agreed.pop() {
        let queens = [board.queens(), &agreed].concat();
        let blocked = [board.blocked(), &[differs]].concat();
        if has_solution(board.n(), queens, blocked, checkpoint)? {
            return Ok(true);
        }
    }
    Ok(false)
}

fn has_solution(
    n: u32,
    queens: Vec<Square>,
    blocked: Vec<Square>,
    checkpoint: &dyn Checkpoint,
) -> Result<bool, Stopped> {
    // A short solve never reaches the checkpoint, and there may be many.
    checkpoint.check()?;
    let board = Board::new(n, queens, blocked).expect("the squares are from a valid board");
    Ok(solve(&board, 0, checkpoint)?.is_some())
}
