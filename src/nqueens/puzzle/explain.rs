//! The shared deductions, on a board that has no regions.

use crate::checkpoint::{Checkpoint, Stopped};
use crate::deduce::{Explainer, Marks, Rules};
use crate::nqueens::{Board, SmallBoard, Solution, solve};

/// Gives hints to a player, every step to the end, and the board's grade.
///
/// ```
/// use qisolve::Unlimited;
/// use qisolve::nqueens::{SmallBoard, Square, StepKind, explainer};
///
/// let board = SmallBoard::new(4, vec![Square::new(0, 1)], vec![])?;
/// let step = explainer(&board).step(&Unlimited)?.unwrap();
/// assert_eq!((step.kind(), step.squares), (StepKind::Place, vec![Square::new(1, 3)]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn explainer(board: &SmallBoard) -> Explainer {
    let clues = Marks::new(board.queens().to_vec(), board.blocked().to_vec());
    Explainer::new(Rules::of_nqueens(board.n() as usize), clues, search)
}

fn search(
    rules: &Rules,
    marks: &Marks,
    seed: u64,
    checkpoint: &dyn Checkpoint,
) -> Result<Option<Solution>, Stopped> {
    let board = Board::new(rules.n() as u32, marks.queens.clone(), marks.blocked.clone());
    solve(&board.expect("the marks are on the board"), seed, checkpoint)
}
