//! Batches: the runs of a count's tasks that a cluster hands out and a ledger records.

use std::ops::Range;

use crate::nqueens::{Plan, SmallBoard, share};

/// How a count is cut up. Tallies add only if they come from the same cut.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Cut {
    /// The [`Plan::method`].
    pub method: String,
    /// The [`Plan::tasks`]. Ledgers and cluster records store it as `units`.
    #[serde(rename = "units")]
    pub tasks: u64,
    /// How many ranges the tasks are cut into.
    pub batches: u64,
}

impl Cut {
    /// Into `batches`, or fewer if there are not as many tasks. There is always one.
    pub fn new(plan: &Plan, batches: u64) -> Self {
        let batches = batches.min(plan.tasks()).max(1);
        Self { method: plan.method().to_owned(), tasks: plan.tasks(), batches }
    }

    /// Whether its tasks are those of `plan`.
    pub fn is_of(&self, plan: &Plan) -> bool {
        (plan.method(), plan.tasks()) == (&self.method, self.tasks)
    }

    /// The plan that has its tasks, if this release has one.
    pub fn plan(&self, board: &SmallBoard) -> Option<Plan> {
        let is_own = |plan: &Plan| self.is_of(plan);
        (Plan::by_method(board, &self.method).filter(is_own))
            .or_else(|| Some(Plan::new(board)).filter(is_own))
    }

    /// The tasks of a batch.
    pub fn batch(&self, index: u64) -> Range<u64> {
        share(self.tasks, index, self.batches)
    }

    /// The batch that has `task`, which is below [`Self::tasks`].
    pub fn batch_of(&self, task: u64) -> u64 {
        (((u128::from(task) + 1) * u128::from(self.batches) - 1) / u128::from(self.tasks)) as u64
    }
}

#[test]
fn every_task_is_in_the_batch_that_is_named_for_it() {
    for (tasks, batches) in (1..60).flat_map(|tasks| (1..=tasks).map(move |of| (tasks, of))) {
        let cut = Cut { method: String::new(), tasks, batches };
        assert!((0..tasks).all(|task| cut.batch(cut.batch_of(task)).contains(&task)));
    }
}
