//! Exact counts.
//!
//! A [`Plan`] cuts a count into tasks, by one of two methods: by [`colours`], or by
//! [`backtrack`] if the board is small or constrained ([`choice`]). A [`Counter`] counts the tasks.

mod backtrack;
mod choice;
mod colours;
mod counter;
mod cross;
mod estimate;
mod heat;
mod heat_map;
mod plan;
mod rotations;
mod sample;
mod sweep;
mod tally;
#[cfg(test)]
mod tests;
mod timing;

use std::num::NonZero;

pub use self::counter::{Counter, Progress};
pub use self::estimate::{Estimate, estimate};
pub(crate) use self::heat_map::heat_map_in;
pub use self::heat_map::{HeatMap, heat_map, heat_map_in_parallel};
pub use self::plan::Plan;
pub(crate) use self::plan::share;
pub use self::tally::{Count, Miscount, Tally};
use super::SmallBoard;
use crate::workspace::Workspace;
use crate::{Checkpoint, Stopped};

pub(crate) const SOUND_MACHINE: &str = "a sound machine counts a whole number of unique solutions";

/// Counts a board's solutions on several threads, of which the calling thread is one.
///
/// The threads call `progress` with the share that is done, from 0 to 1, as often as every few
/// microseconds. Each takes up to 45 MiB.
///
/// ```
/// use std::num::NonZero;
/// use std::sync::atomic::{AtomicBool, Ordering};
///
/// use qisolve::nqueens::{SmallBoard, count_in_parallel};
/// use qisolve::{Stopped, Unlimited};
///
/// let threads = NonZero::new(2).unwrap();
/// let found = count_in_parallel(&SmallBoard::empty(12)?, threads, |_| {}, &Unlimited)?;
/// assert_eq!(found.total, 14_200);
///
/// // This one would take hours, and is cancelled at its first report.
/// let cancelled = AtomicBool::new(false);
/// let cancel = |_share| cancelled.store(true, Ordering::Relaxed);
/// assert_eq!(count_in_parallel(&SmallBoard::empty(24)?, threads, cancel, &cancelled), Err(Stopped));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// If the checkpoint stops it.
///
/// # Panics
///
/// On a [`Miscount`], which takes a faulty machine.
pub fn count_in_parallel(
    board: &SmallBoard,
    threads: NonZero<usize>,
    progress: impl Fn(f64) + Sync,
    checkpoint: &(dyn Checkpoint + Sync),
) -> Result<Count, Stopped> {
    let plan = Plan::unsaved(board);
    let tally = Counter::new(&plan).run(threads, |report| progress(report.done), checkpoint)?;
    Ok(plan.total(tally).expect(SOUND_MACHINE))
}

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
///
/// # Panics
///
/// On a [`Miscount`], which takes a faulty machine.
pub fn count(board: &SmallBoard, checkpoint: &dyn Checkpoint) -> Result<Count, Stopped> {
    let plan = Plan::unsaved(board);
    let mut scratch = Workspace::new(plan.scratch_bytes());
    Ok(plan.total(Counter::new(&plan).run_in(scratch.words(), checkpoint)?).expect(SOUND_MACHINE))
}
