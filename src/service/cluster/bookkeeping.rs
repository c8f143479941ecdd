//! The bookkeeping of a count: which batches are in, and which to queue.

use std::collections::BTreeSet;

use super::records::{Batch, BatchResult, CountRecord, Found, Id, Queue, StoredBoard, Version};
use crate::cut::Cut;
use crate::nqueens::Plan;
use crate::service::jobs::new_id;

/// Enough for thousands of cores, and few enough that a count's record fits one message.
const MAX_BATCHES: u64 = 1 << 16;

impl CountRecord {
    /// A new run, with nothing done.
    pub(super) fn new(
        question: StoredBoard,
        plan: &Plan,
        core_seconds: f64,
        min_batch_seconds: f64,
    ) -> Self {
        let cut = Cut::new(plan, ((core_seconds / min_batch_seconds) as u64).min(MAX_BATCHES));
        Self {
            version: Version,
            run: Id(new_id()),
            question,
            batch_seconds: core_seconds / cut.batches as f64,
            cut,
            job: None,
            stopped_ms: None,
            queue: Queue::default(),
            started: false,
            done_below: 0,
            done_above: BTreeSet::new(),
            found: Found::default(),
        }
    }

    pub(super) fn done(&self) -> u64 {
        self.done_below.saturating_add(self.done_above.len() as u64).min(self.cut.batches)
    }

    pub(super) fn is_done(&self, batch: u64) -> bool {
        batch < self.done_below || self.done_above.contains(&batch)
    }

    pub(super) fn is_complete(&self) -> bool {
        self.done_below >= self.cut.batches
    }

    pub(super) fn progress(&self) -> f64 {
        self.done() as f64 / self.cut.batches.max(1) as f64
    }

    /// Adds a result, unless its batch is in already. False if it is no part of this count.
    pub(super) fn add(&mut self, result: BatchResult) -> bool {
        let belongs =
            result.run == self.run && result.cut == self.cut && result.batch < self.cut.batches;
        if belongs && !self.is_done(result.batch) {
            self.done_above.insert(result.batch);
            while self.done_above.remove(&self.done_below) {
                self.done_below += 1;
            }
            self.started = true;
            self.found.tally += result.found.tally;
            self.found.solution = self.found.solution.take().or(result.found.solution);
            self.batch_seconds += (result.seconds - self.batch_seconds) / (self.done() + 1) as f64;
        }
        belongs
    }

    /// Starts another pass, which queues every batch that is not in.
    pub(super) fn requeue(&mut self) {
        self.queue =
            Queue { pass: self.queue.pass + 1, next_batch: self.done_below, ..Queue::default() };
    }

    /// Takes it up again, if it was stopped.
    pub(super) fn resume(&mut self) {
        if self.stopped_ms.take().is_some() {
            self.requeue();
        }
    }

    pub(super) fn batch(&self, batch: u64) -> Batch {
        let Self { version, run, question, cut, .. } = self;
        let wants_solution = self.found.solution.is_none();
        Batch {
            version: *version,
            run: run.clone(),
            question: question.clone(),
            cut: cut.clone(),
            batch,
            wants_solution,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::service::cluster::records::tests::stored;

    #[test]
    fn a_batch_counts_once_and_only_for_its_own_cut() {
        let mut count: CountRecord = stored(0);
        let result: BatchResult = stored(2);
        let other_cut = Cut { method: "join-2".into(), ..result.cut.clone() };
        assert!(!count.add(BatchResult { cut: other_cut, ..result.clone() }));
        assert!(!count.add(BatchResult { batch: 4, ..result.clone() }));
        assert!(count.add(result.clone()) && count.add(result.clone()));
        assert_eq!(
            (count.found.tally.solutions, count.done_below, count.is_complete()),
            (1100, 1, false)
        );
        assert!(count.add(BatchResult { batch: 1, ..result }));
        assert_eq!((count.found.tally.solutions, count.is_complete()), (1200, true));
    }
}
