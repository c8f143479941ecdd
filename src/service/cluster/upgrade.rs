//! Starting a count again when an earlier release cut it by a method that workers no longer use.
//!
//! The count keeps its job, and gets a new run. So no result of the old cut can be added to it,
//! whichever release adds it up.

use std::collections::HashSet;
use std::time::Duration;

use super::Cluster;
use super::records::{CountRecord, Found};
use super::store::{COUNTS, RESULTS, Result, Stored};
use crate::Unlimited;
use crate::nqueens::Plan;

/// A method that is not here may be a later release's, whose workers will count it.
const EARLIER_METHODS: [&str; 2] = ["join-1", "backtrack-1"];

/// An old worker that is still running holds back every batch for 5 s, so a new one gets only one
/// in that time. This keeps it busy.
const MIN_BATCH_SECONDS: f64 = 5.0;

const SAMPLE_TIME: Duration = Duration::from_millis(150);

/// The runs that were found to be cut as this release would cut them.
pub(super) type CurrentRuns = HashSet<String>;

impl Cluster {
    /// Gives whether the count was outdated. If it was, its record is no longer the `stored` one.
    pub(super) async fn restart_if_outdated(
        &self,
        key: &str,
        stored: Stored<&CountRecord>,
        current_runs: &mut CurrentRuns,
    ) -> Result<bool> {
        let count = stored.record;
        if !EARLIER_METHODS.contains(&&*count.cut.method) || current_runs.contains(&count.run.0) {
            return Ok(false);
        }
        let old = count.clone();
        let Some(new) = tokio::task::spawn_blocking(move || cut_afresh(old)).await? else {
            current_runs.insert(count.run.0.clone());
            return Ok(false);
        };
        if self.store.swap(COUNTS, key, stored.sequence, &new).await?.is_some() {
            let (from, to) = (&count.cut.method, &new.cut.method);
            tracing::info!(key, from, to, "starting a count again by a newer method");
            self.withdraw_batches(count).await?;
            self.store.purge(RESULTS, &count.run.0).await?;
        }
        Ok(true)
    }
}

/// A new run of the count, unless this release would cut it in the same way.
fn cut_afresh(old: CountRecord) -> Option<CountRecord> {
    let plan = Plan::new(&old.question.0);
    if old.cut.is_of(&plan) {
        return None;
    }
    let core_seconds = plan.core_seconds(SAMPLE_TIME, &Unlimited).ok()?;
    let found = Found { solution: old.found.solution, ..Found::default() };
    let new = CountRecord::new(old.question, &plan, core_seconds, MIN_BATCH_SECONDS);
    Some(CountRecord { job: old.job, found, ..new })
}
