//! Batches: the shares of a count that a cluster hands out and a ledger records.

use std::collections::HashMap;
use std::ops::Range;

use parking_lot::Mutex;

use super::{Plan, Tally};
use crate::{Stopped, Workspace};

/// How a count is cut up. Tallies add only if they come from the same cut.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "server", derive(serde::Serialize, serde::Deserialize))]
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

    /// The units of a batch.
    pub fn batch(&self, index: u64) -> Range<u64> {
        share(self.units, index, self.batches)
    }

    /// The batch that has `unit`, which is below [`Self::units`].
    pub fn batch_of(&self, unit: u64) -> u64 {
        (((u128::from(unit) + 1) * u128::from(self.batches) - 1) / u128::from(self.units)) as u64
    }
}

/// Share `index` of `units`, out of `shares` that differ by one unit at most.
pub fn share(units: u64, index: u64, shares: u64) -> Range<u64> {
    let boundary = |share| (u128::from(units) * u128::from(share) / u128::from(shares)) as u64;
    boundary(index)..boundary(index + 1)
}

/// Ranges of units to count on several threads.
///
/// The threads take single units, in order. So all of them stay busy however few the batches are,
/// and few batches are ever half done.
pub struct Batches<'a> {
    /// The units of each batch.
    pub ranges: &'a [Range<u64>],
    /// The calling thread is one of them.
    pub threads: usize,
    /// Told the share that is done, from 0 to 1, after each unit.
    pub progress: &'a (dyn Fn(f64) + Sync),
    /// Told of each batch that has units, as it ends.
    pub finished: &'a (dyn Fn(&Range<u64>, Tally) + Sync),
}

#[derive(Default)]
struct Done {
    units: u64,
    tally: Tally,
}

impl Done {
    fn add(&mut self, unit: Tally) {
        self.units += 1;
        self.tally += unit;
    }
}

impl Batches<'_> {
    /// Adds up `count_unit` over every unit. Each thread lends it `scratch_bytes`.
    ///
    /// # Errors
    ///
    /// If a unit is stopped.
    pub fn count(
        &self,
        scratch_bytes: usize,
        count_unit: impl Fn(u64, &mut [u64]) -> Result<Tally, Stopped> + Sync,
    ) -> Result<Tally, Stopped> {
        let units: u64 = self.ranges.iter().map(|range| range.end - range.start).sum();
        let unclaimed =
            self.ranges.iter().flat_map(|range| range.clone().map(move |unit| (range, unit)));
        let unclaimed = Mutex::new(unclaimed);
        let claim = || unclaimed.lock().next();
        let state = Mutex::new((Done::default(), HashMap::<&Range<u64>, Done>::new()));
        let work = || {
            let mut scratch = Workspace::new(scratch_bytes);
            while let Some((range, unit)) = claim()
                && let Ok(tally) = count_unit(unit, scratch.words())
            {
                let (share, ended) = {
                    let (all, open) = &mut *state.lock();
                    all.add(tally);
                    open.entry(range).or_default().add(tally);
                    let has_ended = open[range].units == range.end - range.start;
                    (
                        all.units as f64 / units as f64,
                        has_ended.then(|| open.remove(range)).flatten(),
                    )
                };
                if let Some(batch) = ended {
                    (self.finished)(range, batch.tally);
                }
                (self.progress)(share);
            }
        };
        std::thread::scope(|scope| {
            for _ in 1..units.min(self.threads as u64) {
                scope.spawn(work);
            }
            work();
        });
        let (all, _) = state.into_inner();
        (all.units == units).then_some(all.tally).ok_or(Stopped)
    }
}
