//! Counting on many machines. NATS JetStream holds the queue and all state; no process holds any.
//!
//! A server writes a record for the count. Any server then [queues its batches](coordinator) and
//! adds up the results that [workers](worker) store.

mod bookkeeping;
mod connect;
mod coordinator;
mod discovery;
mod jobs;
mod records;
mod store;
mod upgrade;
mod worker;

use std::sync::Arc;
use std::sync::atomic::AtomicUsize;
use std::time::Duration;

use tokio::sync::{Notify, watch};

pub use self::connect::{ClientCertificate, NatsSettings, SettingsError};
use self::discovery::Discovery;
use self::records::{AnswerRecord, CountRecord, Found, StoredBoard};
use self::store::{ANSWERS, COUNTS, Store, Stored, Unavailable};
pub use self::worker::Worker;
use super::count::Counting;
use super::{Answered, Config, Service, ServiceError, Shared};
use crate::api::nqueens::Counted;
use crate::nqueens::SmallBoard;
use crate::service::jobs::now_ms;

/// Short enough that the last batches end together, and long enough to dwarf their overhead.
const MIN_BATCH_SECONDS: f64 = 0.1;

/// How old a count of the workers' cores may be, for queueing and for a job's remaining time.
const RECENT: Duration = Duration::from_secs(2);

/// A server's link to the cluster.
struct Cluster {
    max_counts: usize,
    store: Store,
    discovery: Discovery,
    /// Starts the coordinator's next round early.
    wake: Notify,
    /// Signals the end of each round.
    rounds: watch::Sender<()>,
    active_jobs: AtomicUsize,
}

/// What the cluster has of a board's count.
enum Known {
    Nothing,
    UnderWay,
    Answer(Shared<Counted>),
}

/// A service whose long counts and jobs are the cluster's. It fails if the settings cannot work.
pub async fn join(config: Config, settings: &NatsSettings) -> Result<Arc<Service>, SettingsError> {
    Ok(Service::new(config, Arc::new(Cluster::join(settings, config.max_jobs).await?)))
}

impl Cluster {
    /// Returns whether or not NATS is up, and coordinates for as long as the runtime lives.
    async fn join(settings: &NatsSettings, max_counts: usize) -> Result<Arc<Self>, SettingsError> {
        let store = Store::connect(settings).await?;
        // So that the first request finds the streams. If this fails, the coordinator goes on trying.
        store.set_up().await.ok();
        let cluster = Arc::new(Self {
            max_counts,
            store,
            discovery: Discovery::default(),
            wake: Notify::new(),
            rounds: watch::Sender::new(()),
            active_jobs: AtomicUsize::new(0),
        });
        tokio::spawn(Arc::clone(&cluster).coordinate());
        Ok(cluster)
    }

    /// The workers' cores, as they were no more than `max_age` ago.
    async fn cores(&self, max_age: Duration) -> store::Result<usize> {
        self.store.connected()?;
        self.discovery.cores(&self.store.client, max_age).await
    }

    /// For `map_err`, where a failure of the store reaches a caller.
    fn explain(&self) -> impl Fn(Unavailable) -> ServiceError {
        |error| self.store.explain(error)
    }

    /// Looks the count up, and takes it up again if it was stopped.
    async fn claim(&self, board: &SmallBoard) -> store::Result<Known> {
        let key = records::key(board);
        // In this order, since the answer is written before the count's record goes.
        while let Some(Stored { record: mut count, sequence }) =
            self.store.get::<CountRecord>(COUNTS, &key).await?
        {
            if count.stopped_ms.is_none() {
                return Ok(Known::UnderWay);
            }
            count.resume();
            self.store.swap(COUNTS, &key, sequence, &count).await?;
        }
        let stored = self.store.get::<AnswerRecord>(ANSWERS, &key).await?;
        Ok(stored
            .map_or(Known::Nothing, |stored| Known::Answer(answer(board, stored.record.found))))
    }

    /// Starts a count, unless another server has just done so. False if there are too many others.
    async fn submit(&self, count: &Counting, core_seconds: f64) -> store::Result<bool> {
        let plan = count.counter.plan();
        let own = records::key(plan.board());
        let mut under_way = 0;
        for key in self.store.names(COUNTS).await?.iter().filter(|&key| *key != own) {
            let other = self.store.get::<CountRecord>(COUNTS, key).await?;
            under_way += usize::from(other.is_some_and(|other| other.record.stopped_ms.is_none()));
        }
        if under_way >= self.max_counts {
            return Ok(false);
        }
        let mut record = CountRecord::new(
            StoredBoard(plan.board().clone()),
            plan,
            core_seconds,
            MIN_BATCH_SECONDS,
        );
        record.found.solution = plan.solution().cloned();
        self.store.swap(COUNTS, &own, 0, &record).await?;
        self.wake.notify_one();
        Ok(true)
    }

    /// Waits for a count that is under way, through any outage. Meanwhile it cannot stay stopped.
    async fn answer(&self, board: &SmallBoard) -> Answered<Counted> {
        let mut rounds = self.rounds.subscribe();
        loop {
            rounds.changed().await.map_err(|_| ServiceError::Internal)?;
            match self.claim(board).await {
                Ok(Known::Answer(answer)) => return Ok(answer),
                Ok(Known::Nothing) => {
                    return Err(ServiceError::Busy("the cluster has lost this count"));
                }
                Ok(Known::UnderWay) | Err(_) => {}
            }
        }
    }

    async fn stop_unless_job(&self, key: &str) -> store::Result<()> {
        while let Some(Stored { record: count, sequence }) =
            self.store.get::<CountRecord>(COUNTS, key).await?
            && count.job.is_none()
            && count.stopped_ms.is_none()
        {
            let stopped = CountRecord { stopped_ms: Some(now_ms()), ..count };
            if self.store.swap(COUNTS, key, sequence, &stopped).await?.is_some() {
                self.wake.notify_one();
                break;
            }
        }
        Ok(())
    }
}

/// Dropping it stops the count, unless that has a job.
///
/// Nobody keeps a list of who else waits. Any other server that does will see the count stopped,
/// and take it up again where it was.
struct Interest {
    cluster: Arc<Cluster>,
    key: String,
}

impl Drop for Interest {
    fn drop(&mut self) {
        let cluster = Arc::clone(&self.cluster);
        let key = std::mem::take(&mut self.key);
        tokio::spawn(async move {
            while cluster.stop_unless_job(&key).await.is_err() {
                tokio::time::sleep(Duration::from_secs(1)).await;
            }
        });
    }
}

fn answer(board: &SmallBoard, found: Found) -> Shared<Counted> {
    Shared::new(Counted::new(board, found.tally, found.solution))
}
