//! Moving counts along: adding up results, queueing batches, and finishing.
//!
//! Every server does this for every count, and none is in charge. Each step can be repeated, and a
//! count's record changes by compare-and-set, so a server may die at any point or race another.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use serde::de::IgnoredAny;

use super::records::{AnswerRecord, BatchResult, CountRecord, Version};
use super::store::{ANSWERS, BATCHES, COUNTS, RESULTS, Result, STOP_SUBJECT, Stored, Unavailable};
use super::upgrade::CurrentRuns;
use super::{Cluster, RECENT};
use crate::service::jobs::now_ms;

const BUSY_INTERVAL: Duration = Duration::from_millis(100);
const IDLE_INTERVAL: Duration = Duration::from_secs(1);
const PRUNE_INTERVAL: Duration = Duration::from_mins(1);
/// A count keeps about this much work in the queue, so that a new one soon gets its share.
const QUEUED_SECONDS: f64 = 10.0;
/// The most messages read or written for one count in one round.
const MAX_STEP: usize = 1000;
/// A stopped count is kept this long, for a request that still waits for it to take it up again.
const STOPPED_MS: u64 = 10_000;

impl Cluster {
    pub(super) async fn coordinate(self: Arc<Self>) {
        let mut is_set_up = false;
        let mut last_failure = String::new();
        let mut prune_at = Instant::now();
        let mut current_runs = CurrentRuns::new();
        loop {
            let started = Instant::now();
            let round = async {
                if !is_set_up {
                    self.store.set_up().await?;
                }
                if Instant::now() >= prune_at {
                    prune_at = Instant::now() + PRUNE_INTERVAL;
                    self.prune_jobs().await?;
                    current_runs.clear();
                }
                self.advance_all(&mut current_runs).await
            };
            let round = round.await;
            is_set_up = round.is_ok();
            match &round {
                Ok(_) => last_failure.clear(),
                Err(Unavailable(cause)) if *cause != last_failure => {
                    tracing::warn!(cause, "waiting for NATS");
                    last_failure.clone_from(cause);
                }
                Err(_) => {}
            }
            self.rounds.send_replace(());
            let interval = if matches!(round, Ok(false)) { IDLE_INTERVAL } else { BUSY_INTERVAL };
            tokio::time::timeout_at((started + interval).into(), self.wake.notified()).await.ok();
        }
    }

    /// Whether there is any count. One that fails does not hold up the others.
    async fn advance_all(&self, current_runs: &mut CurrentRuns) -> Result<bool> {
        let keys = self.store.names(COUNTS).await?;
        let mut jobs = 0;
        let mut outcome = Ok(!keys.is_empty());
        for key in keys {
            if let Some(count) = self.store.get::<CountRecord>(COUNTS, &key).await? {
                jobs += usize::from(count.record.job.is_some());
                outcome = self.advance(&key, count, current_runs).await.and(outcome);
            }
        }
        self.active_jobs.store(jobs, Relaxed);
        outcome
    }

    /// One round for one count: it adds results, queues batches, and clears up if the count has ended.
    async fn advance(
        &self,
        key: &str,
        stored: Stored<CountRecord>,
        current_runs: &mut CurrentRuns,
    ) -> Result<()> {
        let mut count = stored.record.clone();
        if count.job.is_some() && self.active_job(&count).await?.is_none() && !count.is_complete() {
            count.job = None;
            count.stopped_ms = Some(now_ms());
        }
        // In this order, since a batch leaves the queue only after its result is stored.
        let queued = self.store.count_messages(BATCHES, &count.run.0).await?;
        let has_read_all = self.add_results(&mut count).await?;

        if count.stopped_ms.is_some() && queued > 0 {
            self.withdraw_batches(&count).await?;
        } else if count.stopped_ms.is_none() && !count.is_complete() {
            let latest = Stored { record: &count, sequence: stored.sequence };
            if self.restart_if_outdated(key, latest, current_runs).await? {
                return Ok(());
            }
            if queued == 0 && has_read_all && count.queue.next_batch >= count.cut.batches {
                return self.start_another_pass(key, stored.sequence, count).await;
            }
            self.queue_batches(&mut count, queued).await?;
        }

        let mut sequence = stored.sequence;
        if count != stored.record {
            // If another server was first, the next round starts from its version.
            let Some(saved) = self.store.swap(COUNTS, key, sequence, &count).await? else {
                return Ok(());
            };
            sequence = saved;
        }
        if count.is_complete()
            && let Err(miscount) = count.found.tally.checked(&count.question.0)
        {
            // With no answer stored, its job fails and the next request counts anew.
            tracing::error!(key, "{miscount}");
        } else if count.is_complete() {
            let answer = AnswerRecord {
                version: Version,
                question: count.question.clone(),
                found: count.found.clone(),
            };
            self.store.append(ANSWERS, key, None, &answer).await?;
            self.finish_job(&count).await?;
        } else if count
            .stopped_ms
            .is_none_or(|stopped| now_ms() < stopped.saturating_add(STOPPED_MS))
        {
            return Ok(());
        }
        self.withdraw_batches(&count).await?;
        self.store.purge(RESULTS, &count.run.0).await?;
        self.store.remove(COUNTS, key, sequence).await
    }

    /// Its batches are queued in the next round, and only if this is saved. Results also seem lost
    /// when another server has just finished the count, and has cleared them away.
    async fn start_another_pass(
        &self,
        key: &str,
        sequence: u64,
        mut count: CountRecord,
    ) -> Result<()> {
        count.requeue();
        if self.store.swap(COUNTS, key, sequence, &count).await?.is_some() {
            tracing::warn!(key, "some batches were lost; queueing them again");
        }
        Ok(())
    }

    /// Whether it got to the end of them.
    async fn add_results(&self, count: &mut CountRecord) -> Result<bool> {
        for _ in 0..MAX_STEP {
            let next = self
                .store
                .next::<BatchResult>(RESULTS, &count.run.0, count.queue.read_sequence + 1)
                .await?;
            let Some(Stored { record, sequence }) = next else { return Ok(true) };
            count.queue.read_sequence = sequence;
            match record.map(|result| count.add(result)) {
                Ok(true) => {}
                Ok(false) => tracing::warn!(sequence, "dropping a result of another cut or run"),
                Err(cause) => {
                    tracing::warn!(sequence, cause = cause.to_string(), "dropping a result")
                }
            }
        }
        Ok(false)
    }

    async fn queue_batches(&self, count: &mut CountRecord, queued: usize) -> Result<()> {
        let taken = self.store.taken_sequence().await?;
        count.started |= count.queue.first_sequence.is_some_and(|first| first <= taken);
        let per_core = (QUEUED_SECONDS / count.batch_seconds).clamp(2.0, 100.0) as usize;
        let room =
            (per_core * self.cores(RECENT).await?.max(1)).saturating_sub(queued).min(MAX_STEP);
        let missing =
            (count.queue.next_batch..count.cut.batches).filter(|&batch| !count.is_done(batch));
        let batches: Vec<u64> = missing.take(room).collect();
        if batches.len() < room {
            count.queue.next_batch = count.cut.batches;
        }
        for batch in batches {
            let id = format!("{}.{}.{batch}", count.run.0, count.queue.pass);
            let sequence =
                self.store.append(BATCHES, &count.run.0, Some(id), &count.batch(batch)).await?;
            count.queue.first_sequence.get_or_insert(sequence);
            count.queue.next_batch = count.queue.next_batch.max(batch + 1);
        }
        Ok(())
    }

    pub(super) async fn withdraw_batches(&self, count: &CountRecord) -> Result<()> {
        let mut from = 1;
        while let Some(batch) = self.store.next::<IgnoredAny>(BATCHES, &count.run.0, from).await? {
            self.store.delete(BATCHES, batch.sequence).await?;
            from = batch.sequence + 1;
        }
        Ok(self.store.client.publish(STOP_SUBJECT, count.run.0.clone().into()).await?)
    }
}
