//! Counting a plan's tasks on the command line.

use std::ops::Range;

use crate::cli::progress::share_bar;
use crate::cli::threads::Threads;
use crate::nqueens::{Counter, Progress, Tally};
use crate::{Checkpoint, Stopped};

/// Runs a counter under a progress bar. `finished` is told of each of its ranges.
pub(super) fn run_counter(
    counter: &Counter,
    threads: Threads,
    finished: impl Fn(Range<u64>, Tally) + Sync,
    checkpoint: &(dyn Checkpoint + Sync),
) -> Result<Tally, Stopped> {
    let bar = share_bar("counting");
    let report = |progress: Progress| {
        if let Some((tasks, tally)) = progress.finished {
            finished(tasks, tally);
        }
        bar(progress.done);
    };
    counter.run(threads.count(), report, checkpoint)
}
