//! A worker: each core takes a batch, counts it, stores the result, and only then acknowledges it.

use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use async_nats::jetstream::{AckKind, Message};
use bytes::Bytes;
use cpu_time::ThreadTime;
use futures_util::{StreamExt, future};
use tokio::sync::broadcast;
use tokio::time::sleep;
use tokio_util::sync::CancellationToken;

use super::records::{self, Batch, BatchResult, CountRecord, Found, Unreadable, Version};
use super::store::{ACK_WAIT, COUNTS, RESULTS, Result, STOP_SUBJECT, Store, Unavailable};
use super::{NatsSettings, SettingsError, discovery};
use crate::Stopped;
use crate::nqueens::{Counter, Plan, solve};
use crate::service::count::HEAP_BYTES;
use crate::service::{Demand, Gate, Monitored, NatsStatus, Permit, Reading};

const PULL_EXPIRY: Duration = Duration::from_secs(2);
/// At shutdown, the time for the last messages to go out.
const FLUSH_TIME: Duration = Duration::from_millis(500);
const RETRY_DELAY: Duration = Duration::from_millis(500);
/// A refused batch is offered again after this long, perhaps to a worker that can count it.
const REFUSAL_DELAY: Duration = Duration::from_secs(5);

/// A process that counts for the cluster.
pub struct Worker {
    store: Store,
    gate: Arc<Gate>,
    /// The runs that were stopped.
    stops: broadcast::Sender<Bytes>,
    /// Sends the batches in hand back to the queue, so that nobody waits for them to time out.
    handing_back: CancellationToken,
    batches_counted: AtomicU64,
    batches_refused: AtomicU64,
}

impl Monitored for Worker {
    fn gate(&self) -> &Gate {
        &self.gate
    }

    fn readings(&self) -> Vec<Reading> {
        let counted = self.batches_counted.load(Relaxed);
        let refused = self.batches_refused.load(Relaxed);
        vec![
            Reading::new("qisolve_batches_counted_total", "Results stored", counted),
            Reading::new("qisolve_batches_refused_total", "Batches refused", refused),
        ]
    }

    fn nats(&self) -> Option<NatsStatus> {
        Some(self.store.status())
    }

    fn needs_nats(&self) -> bool {
        true
    }
}

impl Worker {
    /// It fails if the settings cannot work. NATS being down is no error: the worker waits.
    pub async fn join(
        settings: &NatsSettings,
        threads: usize,
        memory_bytes: usize,
    ) -> std::result::Result<Arc<Self>, SettingsError> {
        Ok(Arc::new(Self {
            store: Store::connect(settings).await?,
            gate: Gate::new(threads, memory_bytes, threads),
            stops: broadcast::Sender::new(64),
            handing_back: CancellationToken::new(),
            batches_counted: AtomicU64::new(0),
            batches_refused: AtomicU64::new(0),
        }))
    }

    /// Takes batches until `draining`. Those in hand then have until `out_of_time` to finish.
    pub async fn run(&self, draining: &CancellationToken, out_of_time: impl Future<Output = ()>) {
        let threads = self.gate.threads;
        tracing::info!(threads, "waiting for batches");
        let cores = future::join_all((0..threads).map(|core| self.run_core(core, draining)));
        let answering =
            draining.run_until_cancelled(discovery::answer(&self.store.client, threads));
        let deadline = async {
            out_of_time.await;
            self.handing_back.cancel();
            sleep(FLUSH_TIME).await;
        };
        tokio::select! {
            _ = future::join(cores, answering) => {}
            () = self.relay_stops() => {}
            () = deadline => {}
        }
        tokio::time::timeout(FLUSH_TIME, self.store.client.flush()).await.ok();
    }

    async fn relay_stops(&self) {
        if let Ok(mut notices) = self.store.client.subscribe(STOP_SUBJECT).await {
            while let Some(notice) = notices.next().await {
                self.stops.send(notice.payload).ok();
            }
        }
    }

    async fn run_core(&self, core: usize, draining: &CancellationToken) {
        let mut last_failure = String::new();
        while let Err(Unavailable(cause)) = self.take_batches(draining).await {
            if core == 0 && cause != last_failure {
                tracing::warn!(cause, "waiting for NATS");
            }
            last_failure = cause;
            if draining.run_until_cancelled(sleep(RETRY_DELAY)).await.is_none() {
                return;
            }
        }
    }

    /// Ends well only at shutdown.
    async fn take_batches(&self, draining: &CancellationToken) -> Result<()> {
        let consumer = self.store.set_up().await?;
        let mut plan = None;
        // One at a time: a batch that waits here could be running elsewhere.
        let pull = async || -> Result<_> {
            let request = consumer.batch().max_messages(1).expires(PULL_EXPIRY);
            let mut messages = request.messages().await?;
            Ok(messages.next().await.transpose()?)
        };
        while let Some(pulled) = draining.run_until_cancelled(pull()).await {
            match pulled? {
                Some(message) => {
                    let verdict = self
                        .handing_back
                        .run_until_cancelled(self.handle(&message, &mut plan))
                        .await;
                    message.ack_with(verdict.unwrap_or(AckKind::Nak(None))).await?;
                }
                None => self.gate.release_idle_memory(),
            }
        }
        Ok(())
    }

    async fn handle(&self, message: &Message, last_plan: &mut Option<Plan>) -> AckKind {
        let refuse = |cause: &str| {
            tracing::warn!(cause, "refusing a batch");
            self.batches_refused.fetch_add(1, Relaxed);
            AckKind::Nak(Some(REFUSAL_DELAY))
        };
        let batch = match records::decode::<Batch>(&message.payload) {
            Ok(batch) if batch.batch < batch.cut.batches => batch,
            Err(cause @ Unreadable::Version(_)) => return refuse(&cause.to_string()),
            malformed => {
                let cause = malformed.map_or_else(
                    |cause| cause.to_string(),
                    |_| "its number is out of range".into(),
                );
                tracing::warn!(cause, "dropping a batch");
                return AckKind::Term;
            }
        };
        let stops = self.stops.subscribe();
        let Some(plan) = self.plan(&batch, last_plan).await else {
            let refusal =
                refuse(&format!("this release has no plan that is cut as {:?}", batch.cut));
            return if self.is_abandoned(&batch).await { AckKind::Term } else { refusal };
        };
        tokio::select! {
            stored = self.count_and_store(plan, &batch) => if stored { AckKind::Ack } else { refuse("counting failed") },
            () = self.send_heartbeats(message, &batch) => AckKind::Term,
            () = until_stopped(stops, &batch) => AckKind::Term,
        }
    }

    /// `last` is the core's last plan, since the next batch is usually of the same count.
    async fn plan(&self, batch: &Batch, last: &mut Option<Plan>) -> Option<Plan> {
        if !last.as_ref().is_some_and(|it| *it.board() == batch.question.0 && batch.cut.is_of(it)) {
            let board = batch.question.0.clone();
            let cut = batch.cut.clone();
            *last = self
                .gate
                .run(Demand::admitted(HEAP_BYTES), move |_| cut.plan(&board))
                .await
                .ok()?;
        }
        last.clone()
    }

    async fn count_and_store(&self, plan: Plan, batch: &Batch) -> bool {
        let scratch_bytes = plan.scratch_bytes_within(self.gate.largest_grant);
        let own = batch.clone();
        let Ok(permit) = self.gate.acquire(Demand::admitted(HEAP_BYTES + scratch_bytes)).await
        else {
            return false;
        };
        let counted = permit
            .run(scratch_bytes, move |permit, scratch| count_blocking(&plan, own, scratch, permit))
            .await;
        let Ok(Ok(result)) = counted else { return false };
        // The work is done, so it is worth keeping through an outage.
        while self.store.append(RESULTS, &batch.run.0, None, &result).await.is_err() {
            sleep(RETRY_DELAY).await;
            self.store.set_up().await.ok();
        }
        tracing::debug!(batch = result.batch, seconds = result.seconds, "counted a batch");
        self.batches_counted.fetch_add(1, Relaxed);
        true
    }

    /// Keeps a long batch from being redelivered. Ends if its count is gone, in case the notice was missed.
    async fn send_heartbeats(&self, message: &Message, batch: &Batch) {
        for beat in 1_u64.. {
            sleep(ACK_WAIT / 3).await;
            message.ack_with(AckKind::Progress).await.ok();
            if beat % 5 == 0 && self.is_abandoned(batch).await {
                return;
            }
        }
    }

    /// Whether its count is known to be gone, or to have started again.
    async fn is_abandoned(&self, batch: &Batch) -> bool {
        let count = self.store.get::<CountRecord>(COUNTS, &records::key(&batch.question.0)).await;
        count.is_ok_and(|count| count.is_none_or(|count| count.record.run != batch.run))
    }
}

async fn until_stopped(mut stops: broadcast::Receiver<Bytes>, batch: &Batch) {
    while !stops.recv().await.is_ok_and(|run| run == batch.run.0) {}
}

fn count_blocking(
    plan: &Plan,
    batch: Batch,
    scratch: &mut [u64],
    permit: &Permit,
) -> std::result::Result<BatchResult, Stopped> {
    let started = ThreadTime::now();
    let tally = Counter::of_ranges(plan, [batch.cut.batch(batch.batch)]).run_in(scratch, permit)?;
    let wants_solution = batch.wants_solution && tally.solutions > 0;
    let solution = if wants_solution { solve(&batch.question.0, 0, permit)? } else { None };
    let Batch { run, cut, batch, .. } = batch;
    Ok(BatchResult {
        version: Version,
        run,
        cut,
        batch,
        found: Found { tally, solution },
        seconds: started.elapsed().as_secs_f64(),
    })
}
