//! Counting a plan's tasks, on threads that may stop in the middle of one.

use std::collections::VecDeque;
use std::num::NonZero;
use std::ops::Range;

use parking_lot::Mutex;
use rustc_hash::FxHashMap;

use super::{Plan, Tally};
use crate::workspace::Workspace;
use crate::{Checkpoint, Stopped, threads};

/// Counts all of a [`Plan`], or some ranges of its tasks. A count that is stopped can be run again,
/// and goes on where it was.
///
/// ```
/// use std::num::NonZero;
///
/// use qisolve::Unlimited;
/// use qisolve::nqueens::{Counter, Plan, SmallBoard, Tally};
///
/// // Each part could run on a machine of its own.
/// let plan = Plan::new(&SmallBoard::empty(12)?);
/// let mut sum = Tally::default();
/// for part in 0..3 {
///     let counter = Counter::of_ranges(&plan, [plan.part(part, 3)]);
///     sum += counter.run(NonZero::<usize>::MIN, |_| {}, &Unlimited)?;
/// }
/// assert_eq!(plan.total(sum)?.unique, Some(1787));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Counter {
    plan: Plan,
    ranges: Vec<Range<u64>>,
    tasks: u64,
    state: Mutex<State>,
}

/// What a [`Counter`] reports after each task.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Progress {
    /// The fraction that is done, from 0 to 1.
    pub done: f64,
    /// The range that this task completed, if any, with its tally.
    pub finished: Option<(Range<u64>, Tally)>,
}

#[derive(Debug, Default)]
struct State {
    /// Tasks to hand out.
    unclaimed: VecDeque<Run>,
    /// By index, the ranges that are half done. Tasks go out in order, so there are few.
    open: FxHashMap<usize, Done>,
    all: Done,
}

/// Consecutive tasks of the range with this index.
#[derive(Debug)]
struct Run {
    index: usize,
    tasks: Range<u64>,
}

#[derive(Clone, Copy, Debug, Default)]
struct Done {
    tasks: u64,
    tally: Tally,
}

impl Done {
    fn add(&mut self, tasks: &Range<u64>, tally: Tally) -> Self {
        self.tasks += tasks.end - tasks.start;
        self.tally += tally;
        *self
    }
}

impl Counter {
    /// For every task of the plan.
    pub fn new(plan: &Plan) -> Self {
        Self::of_ranges(plan, [plan.part(0, 1)])
    }

    /// For these tasks only. Any past the plan's last are left out.
    pub fn of_ranges(plan: &Plan, ranges: impl IntoIterator<Item = Range<u64>>) -> Self {
        let in_plan = ranges.into_iter().map(|range| range.start..range.end.min(plan.tasks()));
        let ranges: Vec<_> = in_plan.filter(|range| !range.is_empty()).collect();
        let run = |(index, tasks)| Run { index, tasks };
        let unclaimed = ranges.iter().cloned().enumerate().map(run).collect();
        Self {
            plan: plan.clone(),
            tasks: ranges.iter().map(|range| range.end - range.start).sum(),
            ranges,
            state: Mutex::new(State { unclaimed, ..State::default() }),
        }
    }

    /// Counts what is left, and gives the tally of all its ranges.
    ///
    /// The calling thread is one of the threads. Each takes [`Plan::scratch_bytes`], and calls
    /// `report` as often as every few microseconds.
    ///
    /// # Errors
    ///
    /// If the checkpoint stops it.
    pub fn run(
        &self,
        threads: NonZero<usize>,
        report: impl Fn(Progress) + Sync,
        checkpoint: &(dyn Checkpoint + Sync),
    ) -> Result<Tally, Stopped> {
        threads::run_on(self.tasks.min(threads.get() as u64) as usize, || {
            let mut scratch = Workspace::new(self.plan.scratch_bytes());
            while let Ok(Some(progress)) = self.step(scratch.words(), checkpoint) {
                report(progress);
            }
        });
        self.tally().ok_or(Stopped)
    }

    /// The same on the calling thread alone, in the caller's memory.
    pub(crate) fn run_in(
        &self,
        scratch: &mut [u64],
        checkpoint: &dyn Checkpoint,
    ) -> Result<Tally, Stopped> {
        while let Some(progress) = self.step(scratch, checkpoint)? {
            checkpoint.note_progress(progress.done);
        }
        self.tally().ok_or(Stopped)
    }

    /// Counts the next unclaimed task, if there is one. One that is stopped is handed out again.
    pub(crate) fn step(
        &self,
        scratch: &mut [u64],
        checkpoint: &dyn Checkpoint,
    ) -> Result<Option<Progress>, Stopped> {
        let Some(Run { index, tasks }) = self.claim() else { return Ok(None) };
        let counted = self.plan.count_task(tasks.start, scratch, checkpoint);
        let State { unclaimed, open, all } = &mut *self.state.lock();
        let tally = counted
            .inspect_err(|Stopped| unclaimed.push_front(Run { index, tasks: tasks.clone() }))?;
        let range = &self.ranges[index];
        let own = open.entry(index).or_default().add(&tasks, tally);
        let finished = (own.tasks == range.end - range.start).then(|| {
            open.remove(&index);
            (range.clone(), own.tally)
        });
        Ok(Some(Progress {
            done: all.add(&tasks, tally).tasks as f64 / self.tasks as f64,
            finished,
        }))
    }

    /// One task, so that all threads stay busy however few the ranges are. A board with no solution
    /// has nothing in any task, so there it is a whole range.
    fn claim(&self) -> Option<Run> {
        let unclaimed = &mut self.state.lock().unclaimed;
        let Run { index, tasks: Range { start, end } } = unclaimed.pop_front()?;
        let rest = if self.plan.is_impossible() { end } else { start + 1 };
        if rest < end {
            unclaimed.push_front(Run { index, tasks: rest..end });
        }
        Some(Run { index, tasks: start..rest })
    }

    /// What is being counted.
    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    /// The fraction that is done, from 0 to 1.
    pub fn progress(&self) -> f64 {
        self.tasks_done() as f64 / self.tasks.max(1) as f64
    }

    /// The sum, once every task is in.
    pub fn tally(&self) -> Option<Tally> {
        let all = self.state.lock().all;
        (all.tasks == self.tasks).then_some(all.tally)
    }

    pub(crate) fn has_unclaimed(&self) -> bool {
        !self.state.lock().unclaimed.is_empty()
    }

    pub(crate) fn tasks_done(&self) -> u64 {
        self.state.lock().all.tasks
    }
}
