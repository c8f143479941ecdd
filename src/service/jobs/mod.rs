//! Jobs: counts that go on after their request, under an id. A [`JobStore`] runs and keeps them.

mod local;

use std::sync::{Arc, OnceLock};
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use async_trait::async_trait;
use futures_util::future::BoxFuture;
use tokio::sync::{OwnedSemaphorePermit, SetOnce};

pub(super) use self::local::LocalJobs;
use super::cache::{Answered, Shared};
use super::count::Counting;
use super::error::ServiceError;
use super::flight::Flight;
use super::monitor::NatsStatus;
use crate::api::nqueens::{Cost, Counted};
use crate::nqueens::SmallBoard;

const KEPT_FOR: Duration = Duration::from_hours(24);
const MAX_ENDED: usize = 1000;

/// A job as it stands now.
#[derive(Clone, Debug)]
pub struct Job {
    /// Hexadecimal digits.
    pub id: String,
    pub board: SmallBoard,
    /// Milliseconds since 1970.
    pub created_ms: u64,
    /// The share that is done, from 0 to 1.
    pub progress: f64,
    pub state: JobState,
}

#[derive(Clone, Debug)]
pub enum JobState {
    /// No core has worked on it yet.
    Queued,
    Running {
        eta_seconds: Option<f64>,
    },
    Done {
        answer: Shared<Counted>,
        elapsed: Duration,
    },
    /// Stopped by a user.
    Cancelled,
    /// Stopped by the server.
    Failed(ServiceError),
}

impl JobState {
    pub(super) fn running(core_seconds_left: Option<f64>, cores: f64) -> Self {
        Self::Running {
            eta_seconds: core_seconds_left.filter(|_| cores > 0.0).map(|left| left / cores),
        }
    }

    pub(super) fn done(answer: Shared<Counted>, created_ms: u64, ended_ms: u64) -> Self {
        Self::Done { answer, elapsed: Duration::from_millis(ended_ms.saturating_sub(created_ms)) }
    }
}

/// What a count's flight tells of itself.
#[derive(Default)]
pub(super) struct CountStatus {
    pub(super) counting: OnceLock<Arc<Counting>>,
    /// Set once it can no longer be refused, and so may become a job.
    pub(super) admitted: SetOnce<()>,
    /// Its place among this server's long counts.
    place: OnceLock<OwnedSemaphorePermit>,
}

pub(super) type CountFlight = Arc<Flight<CountStatus, Shared<Counted>>>;

/// A count that has outlasted its trial on this machine.
pub(super) struct LongCount<'a> {
    pub(super) counting: &'a Arc<Counting>,
    /// It goes on here for as long as this is polled.
    pub(super) running: BoxFuture<'a, Answered<Counted>>,
    pub(super) cost: Cost,
    pub(super) status: &'a CountStatus,
}

/// Where long counts run, and their jobs are kept: this process, or a cluster.
#[async_trait]
pub(super) trait JobStore: Send + Sync {
    /// How long a count would take, if it can have that many cores of this machine.
    async fn seconds(&self, cost: Cost, local_cores: usize) -> f64;
    /// Refuses a count, or lets it in and sees it to its end.
    async fn finish(&self, count: LongCount<'_>) -> Answered<Counted>;
    /// The job of a count that was let in, which is made if it has none. `None` if it has just ended.
    async fn start(
        &self,
        board: &SmallBoard,
        flight: &CountFlight,
    ) -> Result<Option<Job>, ServiceError>;
    async fn get(&self, id: &str) -> Result<Option<Job>, ServiceError>;
    /// In any order.
    async fn list(&self) -> Result<Vec<Job>, ServiceError>;
    /// Stops a job, unless it has ended. False if there is no such job.
    async fn cancel(&self, id: &str) -> Result<bool, ServiceError>;
    /// How many jobs have not ended.
    fn active(&self) -> usize;
    /// `None` unless the jobs are a cluster's.
    fn nats(&self) -> Option<NatsStatus> {
        None
    }
}

pub(super) fn new_id() -> String {
    format!("{:024x}", rand::random::<u128>() >> 32)
}

/// Milliseconds since 1970.
pub(super) fn now_ms() -> u64 {
    SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_millis() as u64
}

/// Whether a job that ended then is still kept, when that many have ended since.
pub(super) fn is_kept(ended_ms: u64, newer: usize) -> bool {
    newer < MAX_ENDED && Duration::from_millis(now_ms().saturating_sub(ended_ms)) <= KEPT_FOR
}

#[test]
fn ended_jobs_expire_by_number_and_by_age() {
    let hours_ago = |hours: u64| now_ms() - hours * 3_600_000;
    assert!(is_kept(hours_ago(23), 999));
    assert!(!is_kept(hours_ago(25), 0) && !is_kept(hours_ago(0), 1000));
}
