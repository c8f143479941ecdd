//! Everything between a validated question and an engine: the cache, flights, the gate, jobs and the cluster.

mod cache;
mod cluster;
mod count;
mod error;
mod flight;
mod gate;
mod jobs;
mod question;

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::Semaphore;

use self::cache::Cache;
pub use self::cache::{Answer, CacheUse, Key};
pub use self::cluster::{Cluster, NatsSettings, SettingsError, work};
use self::count::CountStatus;
pub use self::count::{Cores, CountReply, Counted};
pub use self::error::ServiceError;
use self::flight::Flights;
pub use self::gate::{Demand, Gate, Lease, Load, Priority, Turn};
use self::jobs::LocalJobs;
pub use self::jobs::{Job, JobState};
pub use self::question::{Computed, Question};

/// The service's limits.
#[derive(Clone, Debug)]
pub struct Config {
    /// Cores for engine work.
    pub threads: usize,
    /// Tables, buffered bodies and answers together.
    pub memory_bytes: usize,
    /// The result cache.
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
    config: Config,
    gate: Arc<Gate>,
    cache: Cache,
    /// By question and time limit.
    questions: Flights<(Key, Duration), ()>,
    counts: Flights<Key, CountStatus>,
    long_counts: Semaphore,
    jobs: LocalJobs,
    /// With one, long counts and all jobs are the cluster's.
    cluster: Option<Arc<Cluster>>,
}

impl Service {
    /// A service that has done nothing yet.
    pub fn new(config: Config, cluster: Option<Arc<Cluster>>) -> Arc<Self> {
        Arc::new(Self {
            gate: Gate::new(config.threads, config.memory_bytes, config.max_queue),
            cache: Cache::new(config.cache_bytes),
            questions: Flights::new(),
            counts: Flights::new(),
            long_counts: Semaphore::new(config.max_jobs),
            jobs: LocalJobs::default(),
            cluster,
            config,
        })
    }

    /// The way to cores and memory.
    pub fn gate(&self) -> &Arc<Gate> {
        &self.gate
    }

    /// How the cache is doing.
    pub fn cache_use(&self) -> CacheUse {
        self.cache.usage()
    }

    /// The cores that a count would get.
    pub async fn cores(&self) -> Cores {
        let cluster = match &self.cluster {
            // An estimate is a short request, and works while NATS is down or stuck.
            Some(cluster) => {
                let cores = tokio::time::timeout(Duration::from_millis(300), cluster.cores()).await;
                Some(cores.ok().and_then(Result::ok).unwrap_or(1))
            }
            None => None,
        };
        Cores { local: self.gate.threads(), cluster }
    }

    /// Drops idle memory and expired jobs. Call it every few seconds.
    pub fn tidy(&self) {
        self.gate.release_idle_memory();
        self.jobs.expire();
    }
}
