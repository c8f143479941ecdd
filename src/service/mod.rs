//! Everything between a validated question and an engine: the cache, flights, the gate, jobs and the cluster.

mod cache;
#[cfg(feature = "cluster")]
pub mod cluster;
mod count;
mod error;
mod flight;
mod gate;
mod jobs;
mod monitor;
mod question;

use std::cmp::Reverse;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

pub use self::cache::{Answered, Cache, Json, Shared};
use self::count::Counting;
pub use self::error::ServiceError;
use self::flight::Flights;
pub use self::gate::{Class, Demand, Gate, Grant, Permit};
use self::jobs::{CountStatus, JobStore, LocalJobs, LongCount};
pub use self::jobs::{Job, JobState};
pub use self::monitor::{Monitored, NatsStatus, Reading};
use self::question::{Attempt, Deadline};
use crate::api::nqueens::{Counted, Estimate, Sample};
use crate::api::{Asked, Key};
use crate::nqueens::SmallBoard;

/// Every count simply starts. One that is still running after this long has its cost estimated, and
/// is then refused, let in, or sent to the cluster. So a quick count never pays for an estimate.
const TRIAL: Duration = Duration::from_millis(100);

/// The service's limits.
#[derive(Clone, Copy, Debug)]
pub struct Config {
    /// Cores for engine work.
    pub threads: usize,
    /// Tables, buffered bodies and answers together.
    pub memory_bytes: usize,
    pub cache_bytes: usize,
    /// Requests that may wait for a core.
    pub max_queue: usize,
    /// Long counts that may run at once.
    pub max_jobs: usize,
    /// The longest count that is let in.
    pub max_job_seconds: Option<u64>,
}

/// The state that all requests share.
pub struct Service {
    pub gate: Arc<Gate>,
    pub cache: Cache,
    max_job_seconds: Option<u64>,
    /// By question and time limit.
    questions: Flights<(Key, Duration), Deadline, Attempt>,
    counts: Flights<Key, CountStatus, Shared<Counted>>,
    jobs: Arc<dyn JobStore>,
}

/// What a request for a count gets.
pub enum CountReply {
    Done(Shared<Counted>),
    Accepted(Job),
}

impl Service {
    /// With jobs that last as long as the process.
    pub fn alone(config: Config) -> Arc<Self> {
        Self::new(config, Arc::new(LocalJobs::new(config.max_jobs)))
    }

    fn new(config: Config, jobs: Arc<dyn JobStore>) -> Arc<Self> {
        Arc::new(Self {
            gate: Gate::new(config.threads, config.memory_bytes, config.max_queue),
            cache: Cache::new(config.cache_bytes),
            max_job_seconds: config.max_job_seconds,
            questions: Flights::default(),
            counts: Flights::default(),
            jobs,
        })
    }

    /// Counts a board's solutions. With `wait`, a count that outlasts it becomes a job.
    pub async fn count(
        self: &Arc<Self>,
        board: SmallBoard,
        wait: Option<Duration>,
    ) -> Result<CountReply, ServiceError> {
        let key = Key::of(&board);
        if let Some(answer) = self.cache.get(key) {
            return Ok(CountReply::Done(answer));
        }
        let flight = self.counts.join(key, |status| {
            let service = Arc::clone(self);
            let board = board.clone();
            async move {
                service
                    .run_count(board, &status)
                    .await
                    .inspect(|answer| service.cache.put(key, &answer.answer))
            }
        });
        let Some(wait) = wait else { return flight.outcome().await.map(CountReply::Done) };
        let has_waited =
            async { tokio::join!(tokio::time::sleep(wait), flight.status.admitted.wait()) };
        tokio::select! {
            biased;
            outcome = flight.outcome() => outcome.map(CountReply::Done),
            _ = has_waited => match self.jobs.start(&board, &flight).await? {
                Some(job) => Ok(CountReply::Accepted(job)),
                None => flight.outcome().await.map(CountReply::Done),
            },
        }
    }

    async fn run_count(&self, board: SmallBoard, status: &CountStatus) -> Answered<Counted> {
        let counting = Counting::prepare(&self.gate, board, self.max_job_seconds).await?;
        let counting = status.counting.get_or_init(|| counting);
        let mut running = Box::pin(counting.count());
        let trial = async {
            tokio::time::sleep(TRIAL).await;
            counting.cost().await
        };
        let cost = tokio::select! {
            biased;
            answer = &mut running => return answer,
            cost = trial => cost?,
        };
        self.jobs.finish(LongCount { counting, running, cost, status }).await
    }

    /// An estimate, with the time that the count would take on the cores that there are now.
    pub async fn estimate(self: &Arc<Self>, asked: Asked<Sample>) -> Answered<Estimate> {
        let shared = self.answer(asked, None, |estimate| estimate).await?;
        let cost = shared.answer.cost;
        let mut estimate = *shared.answer;
        estimate.seconds = self.jobs.seconds(cost, self.gate.cores_for(cost)).await;
        Ok(Shared { answer: Arc::new(estimate), ..shared })
    }

    pub async fn job(&self, id: &str) -> Result<Option<Job>, ServiceError> {
        self.jobs.get(id).await
    }

    /// Newest first.
    pub async fn jobs(&self) -> Result<Vec<Job>, ServiceError> {
        let mut jobs = self.jobs.list().await?;
        jobs.sort_by_key(|job| Reverse(job.created_ms));
        Ok(jobs)
    }

    /// Stops a job, unless it has ended. False if there is no such job.
    pub async fn cancel_job(&self, id: &str) -> Result<bool, ServiceError> {
        self.jobs.cancel(id).await
    }
}

impl Monitored for Service {
    fn gate(&self) -> &Gate {
        &self.gate
    }

    fn readings(&self) -> Vec<Reading> {
        let hits = self.cache.hits.load(Relaxed);
        let misses = self.cache.misses.load(Relaxed);
        vec![
            Reading::new("qisolve_cache_hits_total", "Questions answered from the cache", hits),
            Reading::new("qisolve_cache_misses_total", "Questions not in the cache", misses),
            Reading::new("qisolve_cache_bytes", "Size of the result cache", self.cache.bytes()),
            Reading::new(
                "qisolve_jobs_active",
                "Jobs queued or running",
                self.jobs.active() as u64,
            ),
        ]
    }

    fn nats(&self) -> Option<NatsStatus> {
        self.jobs.nats()
    }

    fn needs_nats(&self) -> bool {
        false
    }
}
