//! Batches: the runs of a count's units that a cluster hands out and a ledger records.

use std::ops::Range;

use crate::nqueens::{Plan, SmallBoard, share};

/// How a count is cut up. Tallies add only if they come from the same cut.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Cut {
    /// The [`Plan::method`].
    pub method: String,
    /// The [`Plan::units`].
    pub units: u64,
    /// How many ranges the units are cut into.
    pub batches: u64,
}

impl Cut {
    /// Into `batches`, or fewer if there are not as many units. There is always one.
    pub fn new(plan: &Plan, batches: u64) -> Self {
        let batches = batches.min(plan.units()).max(1);
        Self { method: plan.method().to_owned(), units: plan.units(), batches }
    }

    /// Whether its units are those of `plan`.
    pub fn is_of(&self, plan: &Plan) -> bool {
        (plan.method(), plan.units()) == (&self.method, self.units)
    }

    /// The plan that has its units, if this release has one.
    pub fn plan(&self, board: &SmallBoard) -> Option<Plan> {
        let is_own = |plan: &Plan| self.is_of(plan);
        (Plan::by_method(board, &self.method).filter(is_own))
            .or_else(|| Some(Plan::new(board)).filter(is_own))
    }

    /// The units of a batch.
    pub fn batch(&self, index: u64) -> Range<u64> {
        share(self.units, index, self.batches)
    }

    /// The batch that has `unit`, which is below [`Self::units`].
    pub fn batch_of(&self, unit: u64) -> u64 {
        (((u128::from(unit) + 1) * u128::from(self.batches) - 1) / u128::from(self.units)) as u64
    }
}

#[test]
fn every_unit_is_in_the_batch_that_is_named_for_it() {
    for (units, batches) in (1..60).flat_map(|units| (1..=units).map(move |of| (units, of))) {
        let cut = Cut { method: String::new(), units, batches };
        assert!((0..units).all(|unit| cut.batch(cut.batch_of(unit)).contains(&unit)));
    }
}
