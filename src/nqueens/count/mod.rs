//! Exact counts.
//!
//! A [`Plan`] cuts a count into units, by one of two methods: by [`colours`], or by
//! [`backtrack`] if the board is small or crowded ([`choice`]). A [`Run`] shares the units among threads.

mod backtrack;
mod choice;
mod colours;
mod plan;
mod rotations;
mod run;
mod tally;
#[cfg(test)]
mod tests;
mod timing;

pub use self::plan::Plan;
pub use self::run::Run;
pub use self::tally::{Count, Tally};
use super::SmallBoard;
use crate::{Checkpoint, Stopped, Workspace};

/// Counts a board's solutions on the calling thread.
///
/// ```
/// use qisolve::Unlimited;
/// use qisolve::nqueens::{SmallBoard, count};
///
/// let found = count(&SmallBoard::empty(8)?, &Unlimited)?;
/// assert_eq!((found.total, found.unique), (92, Some(12)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// If the checkpoint stops it.
pub fn count(board: &SmallBoard, checkpoint: &dyn Checkpoint) -> Result<Count, Stopped> {
    let plan = Plan::new(board);
    let mut scratch = Workspace::new(plan.scratch_bytes());
    let mut tally = Tally::default();
    for unit in 0..plan.units() {
        tally += plan.count_unit(unit, scratch.words(), checkpoint)?;
    }
    Ok(Count::new(board, tally))
}
