//! Jobs: counts that go on after their request, under an id.

mod local;

use std::time::Duration;

pub(super) use self::local::LocalJobs;
use super::count::CountFlight;
use super::{Answer, Service, ServiceError};
use crate::nqueens::SmallBoard;

/// An ended job is kept this long, or until [`MAX_ENDED`] newer ones have ended.
pub(super) const KEPT_FOR: Duration = Duration::from_hours(24);
pub(super) const MAX_ENDED: usize = 1000;

pub(super) const TOO_MANY: ServiceError =
    ServiceError::Busy("as many long counts are running as --max-jobs allows");

/// A job as it stands now.
#[derive(Clone, Debug)]
pub struct Job {
    /// Hexadecimal digits.
    pub id: String,
    /// What it counts.
    pub board: SmallBoard,
    /// The share that is done, from 0 to 1.
    pub progress: f64,
    /// How far it has come.
    pub state: JobState,
}

/// How far a job has come.
#[derive(Clone, Debug, PartialEq)]
pub enum JobState {
    /// No core has worked on it yet.
    Queued,
    /// Under way.
    Running {
        /// The time still to go.
        eta_seconds: Option<f64>,
    },
    /// Finished.
    Done {
        /// The count.
        answer: Answer,
        /// From the job's start to its end.
        elapsed: Duration,
    },
    /// Stopped by a user.
    Cancelled,
    /// Stopped by the server.
    Failed(ServiceError),
}

pub(super) fn new_id() -> String {
    format!("{:024x}", rand::random::<u128>() >> 32)
}

impl Service {
    /// `None` if the count has just ended.
    pub(super) async fn start_job(
        &self,
        board: SmallBoard,
        flight: &CountFlight,
    ) -> Result<Option<Job>, ServiceError> {
        match &self.cluster {
            Some(cluster) => cluster.start_job(&board).await,
            None => self.jobs.start(board, flight, self.config.max_jobs).map(Some),
        }
    }

    /// The job with this id.
    ///
    /// # Errors
    ///
    /// While the cluster is out of reach.
    pub async fn job(&self, id: &str) -> Result<Option<Job>, ServiceError> {
        match &self.cluster {
            Some(cluster) => cluster.job(id).await,
            None => Ok(self.jobs.get(id)),
        }
    }

    /// All jobs, newest first.
    ///
    /// # Errors
    ///
    /// While the cluster is out of reach.
    pub async fn jobs(&self) -> Result<Vec<Job>, ServiceError> {
        match &self.cluster {
            Some(cluster) => cluster.jobs().await,
            None => Ok(self.jobs.list()),
        }
    }

    /// Stops a job, unless it has ended. False if there is no such job.
    ///
    /// # Errors
    ///
    /// While the cluster is out of reach.
    pub async fn cancel_job(&self, id: &str) -> Result<bool, ServiceError> {
        match &self.cluster {
            Some(cluster) => cluster.cancel_job(id).await,
            None => Ok(self.jobs.cancel(id)),
        }
    }

    /// How many jobs have not ended.
    pub fn active_jobs(&self) -> usize {
        self.cluster.as_ref().map_or_else(|| self.jobs.active(), |cluster| cluster.active_jobs())
    }
}
