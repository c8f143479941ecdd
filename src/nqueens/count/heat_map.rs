//! How many solutions have a queen on each square.
//!
//! The plain idea: count the board once for each square, with a queen there.
//!
//! One [`Sweep`] over the solutions gives all those numbers at once. It comes after the [`hints`],
//! so that it can skip the squares that lead nowhere, and so that their zeros are known even if
//! time runs out. No other number is known until the sweep ends.

use std::num::NonZero;

use fearless_simd::Level;

use super::colours::Purpose;
use super::heat::Heat;
use super::plan::{free_squares, most_scratch_bytes};
use super::sweep::Sweep;
use crate::nqueens::{Hints, SmallBoard, Square, hints};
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

    /// The workspace to give [`heat_map_in`]: less, for a slower map, if it would be over half of
    /// what one job may have.
    pub(crate) fn scratch_bytes_for(board: &SmallBoard, max_bytes: usize) -> usize {
        most_scratch_bytes(board, Purpose::HeatMap, max_bytes)
    }

    /// `sweep` gets the free columns of each row, and 0 for a row that has its queen.
    fn new(
        board: &SmallBoard,
        checkpoint: &dyn Checkpoint,
        sweep: impl FnOnce(&[u32]) -> Result<Heat, Stopped>,
    ) -> Self {
        let hints = hints(board, checkpoint);
        let zero_if_ruled_out = |hint: &Option<bool>| (*hint == Some(false)).then_some(0);
        let counts = hints.squares.iter().map(|row| row.iter().map(zero_if_ruled_out).collect());
        let mut map = Self { counts: counts.collect(), hints };
        if let Some(free) = map.open_squares(board.n())
            && let Ok(sum) = sweep(&free)
        {
            let heat = sum.finished(&free).expect(LINES_ADD_UP);
            for square in Square::all(board.n()) {
                // Every solution goes through a given or a forced queen.
                let is_fixed = free[square.row as usize] == 0;
                let count = if is_fixed { heat.solutions } else { heat[square] };
                map.counts[square.row as usize][square.column as usize].get_or_insert(count);
            }
        }
        map
    }

    /// What there is to sweep: the squares that some solution uses, but not all. `None` if the
    /// hints are not all known, or if there is no solution.
    fn open_squares(&self, n: u32) -> Option<Vec<u32>> {
        if !self.hints.is_complete() {
            return None;
        }
        let is_ruled_out = |square: &Square| {
            self.hints.squares[square.row as usize][square.column as usize] == Some(false)
        };
        let blocked = Square::all(n).filter(is_ruled_out).collect();
        free_squares(&SmallBoard::new(n, Vec::new(), blocked).ok()?)
    }
}

const LINES_ADD_UP: &str = "on a sound machine, each line of a heat map adds up to the count";

/// Counts the solutions through each square, in under 64 MiB. That takes about as long as counting
/// the board two to six times. When stopped, it gives only the zeros that it has proved.
///
/// ```
/// use qisolve::Unlimited;
/// use qisolve::nqueens::{SmallBoard, heat_map};
///
/// let map = heat_map(&SmallBoard::empty(8)?, &Unlimited);
/// assert_eq!(map.counts[0], [4, 8, 16, 18, 18, 16, 8, 4].map(Some));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Panics
///
/// If a row or column does not add up to the board's count, which takes a faulty machine.
pub fn heat_map(board: &SmallBoard, checkpoint: &dyn Checkpoint) -> HeatMap {
    HeatMap::new(board, checkpoint, |free| {
        let sweep = Sweep::new(free, usize::MAX);
        let mut scratch = Workspace::new(sweep.scratch_bytes());
        sweep.run_in(board.n(), Level::new(), scratch.words(), checkpoint)
    })
}

/// [`heat_map`] on several threads, of which the calling thread is one. Each takes that much memory.
///
/// # Panics
///
/// As [`heat_map`] does.
pub fn heat_map_in_parallel(
    board: &SmallBoard,
    threads: NonZero<usize>,
    checkpoint: &(dyn Checkpoint + Sync),
) -> HeatMap {
    HeatMap::new(board, checkpoint, |free| {
        Sweep::new(free, usize::MAX).run_on(board.n(), threads, checkpoint)
    })
}

/// [`heat_map`], in the caller's memory. With less than [`HeatMap::scratch_bytes_for`], it backtracks.
pub(crate) fn heat_map_in(
    board: &SmallBoard,
    scratch: &mut [u64],
    checkpoint: &dyn Checkpoint,
) -> HeatMap {
    HeatMap::new(board, checkpoint, |free| {
        Sweep::new(free, size_of_val(scratch)).run_in(board.n(), Level::new(), scratch, checkpoint)
    })
}
