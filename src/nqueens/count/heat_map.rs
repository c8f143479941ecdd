//! How many solutions have a queen on each square.
//!
//! Each square gets an exact count of its own, so time that runs out costs only the squares not yet
//! reached. Squares that [`hints`] rules out need none, and those that the board's symmetries
//! exchange share one.

use crate::nqueens::{Counter, Hints, Plan, SmallBoard, Square, hints};
use crate::square::symmetry::{SYMMETRIES, moved};
use crate::workspace::Workspace;
use crate::{Checkpoint, Stopped};

/// Hints, with a count for each square.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct HeatMap {
    /// Which squares lead to a solution.
    pub hints: Hints,
    /// By row and column: the solutions with a queen there. `None` where time ran out.
    pub counts: Vec<Vec<Option<u128>>>,
}

impl HeatMap {
    /// Whether every square has its count.
    pub fn is_complete(&self) -> bool {
        self.counts.iter().flatten().all(Option::is_some)
    }

    fn count_squares(
        &mut self,
        board: &SmallBoard,
        scratch: &mut [u64],
        checkpoint: &dyn Checkpoint,
    ) -> Result<(), Stopped> {
        let n = board.n();
        let keeps = |symmetry, list: &[Square]| {
            list.iter().all(|&square| list.binary_search(&moved(square, n, symmetry)).is_ok())
        };
        let symmetries: Vec<_> = SYMMETRIES
            .filter(|&symmetry| keeps(symmetry, board.queens()) && keeps(symmetry, board.blocked()))
            .collect();
        let squares = (0..n).flat_map(|row| (0..n).map(move |column| Square::new(row, column)));
        for square in squares {
            if self.counts[square.row as usize][square.column as usize].is_some() {
                continue;
            }
            let count = count_through(board, square, scratch, checkpoint)?;
            // Every solution goes through all the given queens.
            let alike = if board.queens().contains(&square) {
                board.queens().to_vec()
            } else {
                symmetries.iter().map(|&symmetry| moved(square, n, symmetry)).collect()
            };
            for Square { row, column } in alike {
                self.counts[row as usize][column as usize] = Some(count);
            }
        }
        Ok(())
    }
}

/// Counts the solutions through each square, in up to 42 MiB. When stopped, it gives what it has.
///
/// ```
/// use qisolve::Unlimited;
/// use qisolve::nqueens::{SmallBoard, heat_map};
///
/// let map = heat_map(&SmallBoard::empty(8)?, &Unlimited);
/// assert_eq!(map.counts[0], [4, 8, 16, 18, 18, 16, 8, 4].map(Some));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn heat_map(board: &SmallBoard, checkpoint: &dyn Checkpoint) -> HeatMap {
    heat_map_in(
        board,
        Workspace::new(Plan::scratch_bytes_for(board, usize::MAX)).words(),
        checkpoint,
    )
}

/// [`heat_map`], in the caller's memory. With less than [`Plan::scratch_bytes_for`], it backtracks.
pub(crate) fn heat_map_in(
    board: &SmallBoard,
    scratch: &mut [u64],
    checkpoint: &dyn Checkpoint,
) -> HeatMap {
    let hints = hints(board, checkpoint);
    let zero_if_ruled_out = |hint: &Option<bool>| (*hint == Some(false)).then_some(0);
    let counts = hints.squares.iter().map(|row| row.iter().map(zero_if_ruled_out).collect());
    let mut map = HeatMap { counts: counts.collect(), hints };
    if map.hints.is_complete() {
        let (Ok(()) | Err(Stopped)) = map.count_squares(board, scratch, checkpoint);
    }
    map
}

fn count_through(
    board: &SmallBoard,
    square: Square,
    scratch: &mut [u64],
    checkpoint: &dyn Checkpoint,
) -> Result<u128, Stopped> {
    let queens = [board.queens(), &[square]].concat();
    let board = SmallBoard::new(board.n(), queens, board.blocked().to_vec())
        .expect("the square is on the board");
    let mut plan = Plan::new(&board);
    if plan.scratch_bytes_within(0) > size_of_val(scratch) {
        plan = Plan::backtracking(&board);
    }
    Ok(Counter::new(&plan).run_in(scratch, checkpoint)?.solutions)
}
