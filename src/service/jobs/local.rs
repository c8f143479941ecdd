//! The jobs of a server with no cluster. Each is a handle on a count's flight.

use std::collections::VecDeque;
use std::sync::Arc;

use async_trait::async_trait;
use parking_lot::{Mutex, MutexGuard};
use tokio::sync::Semaphore;
use tokio_util::task::AbortOnDropHandle;

use super::{
    CountFlight, CountStatus, Job, JobState, JobStore, LongCount, is_kept, new_id, now_ms,
};
use crate::api::nqueens::{Cost, Counted};
use crate::nqueens::SmallBoard;
use crate::service::cache::Answered;
use crate::service::error::ServiceError;

/// A count that takes longer than this needs a place, even if it has no job.
const LONG_SECONDS: f64 = 1.0;

pub(in crate::service) struct LocalJobs {
    registry: Arc<Mutex<Registry>>,
    places: Arc<Semaphore>,
}

#[derive(Default)]
struct Registry {
    active: Vec<Active>,
    /// With when they ended, the latest last.
    ended: VecDeque<(Job, u64)>,
}

struct Active {
    job: Job,
    flight: CountFlight,
    /// Records the flight's outcome.
    _watcher: AbortOnDropHandle<()>,
}

impl Registry {
    fn snapshot(&self, Active { job, flight, .. }: &Active) -> Job {
        let Some(count) = flight.status.counting.get().filter(|count| count.worked() > 0.0) else {
            return job.clone();
        };
        let cores = count.cores as f64 / self.active.len().max(1) as f64;
        let state = JobState::running(count.core_seconds_left(), cores);
        Job { progress: count.counter.progress(), state, ..job.clone() }
    }

    /// False if no such job is active.
    fn end(&mut self, id: &str, state: JobState) -> bool {
        let Some(active) = self.active.extract_if(.., |active| active.job.id == id).next() else {
            return false;
        };
        let is_done = matches!(state, JobState::Done { .. });
        let progress = if is_done { 1.0 } else { self.snapshot(&active).progress };
        self.ended.push_back((Job { progress, state, ..active.job }, now_ms()));
        true
    }
}

impl LocalJobs {
    pub(in crate::service) fn new(max_jobs: usize) -> Self {
        Self { registry: Arc::default(), places: Arc::new(Semaphore::new(max_jobs)) }
    }

    fn take_place(&self, status: &CountStatus) -> Result<(), ServiceError> {
        if status.place.get().is_none() {
            let place = Arc::clone(&self.places).try_acquire_owned();
            status.place.set(place.map_err(|_| ServiceError::TooManyJobs)?).ok();
        }
        Ok(())
    }

    /// Without the jobs that have expired.
    fn registry(&self) -> MutexGuard<'_, Registry> {
        let mut registry = self.registry.lock();
        while registry.ended.front().is_some_and(|&(_, at)| !is_kept(at, registry.ended.len() - 1))
        {
            registry.ended.pop_front();
        }
        registry
    }
}

#[async_trait]
impl JobStore for LocalJobs {
    async fn seconds(&self, cost: Cost, local_cores: usize) -> f64 {
        cost.core_seconds / local_cores as f64
    }

    async fn finish(
        &self,
        LongCount { counting, running, cost, status }: LongCount<'_>,
    ) -> Answered<Counted> {
        let admission = async {
            counting.check_cost(cost, counting.cores).await?;
            if self.seconds(cost, counting.cores).await > LONG_SECONDS {
                self.take_place(status)?;
            }
            status.admitted.set(()).ok();
            std::future::pending().await
        };
        tokio::select! {
            answer = running => answer,
            refusal = admission => refusal,
        }
    }

    async fn start(
        &self,
        board: &SmallBoard,
        flight: &CountFlight,
    ) -> Result<Option<Job>, ServiceError> {
        let mut registry = self.registry();
        let is_own = |active: &Active| Arc::ptr_eq(&active.flight, flight);
        if !registry.active.iter().any(is_own) {
            self.take_place(&flight.status)?;
            let id = new_id();
            let created_ms = now_ms();
            let job = Job {
                id: id.clone(),
                board: board.clone(),
                created_ms,
                progress: 0.0,
                state: JobState::Queued,
            };
            let shared = Arc::clone(&self.registry);
            let watched = Arc::clone(flight);
            let watcher = tokio::spawn(async move {
                let done = |answer| JobState::done(answer, created_ms, now_ms());
                let state = watched.outcome().await.map_or_else(JobState::Failed, done);
                shared.lock().end(&id, state);
            });
            registry.active.push(Active {
                job,
                flight: Arc::clone(flight),
                _watcher: AbortOnDropHandle::new(watcher),
            });
        }
        Ok(registry
            .active
            .iter()
            .find(|active| is_own(active))
            .map(|active| registry.snapshot(active)))
    }

    async fn get(&self, id: &str) -> Result<Option<Job>, ServiceError> {
        let registry = self.registry();
        let active = registry.active.iter().find(|active| active.job.id == id);
        let ended = || registry.ended.iter().map(|(job, _)| job).find(|job| job.id == id).cloned();
        Ok(active.map(|active| registry.snapshot(active)).or_else(ended))
    }

    async fn list(&self) -> Result<Vec<Job>, ServiceError> {
        let registry = self.registry();
        let active = registry.active.iter().map(|active| registry.snapshot(active));
        Ok(active.chain(registry.ended.iter().map(|(job, _)| job.clone())).collect())
    }

    async fn cancel(&self, id: &str) -> Result<bool, ServiceError> {
        let mut registry = self.registry();
        Ok(registry.end(id, JobState::Cancelled)
            || registry.ended.iter().any(|(job, _)| job.id == id))
    }

    fn active(&self) -> usize {
        self.registry.lock().active.len()
    }
}

#[tokio::test]
async fn a_job_whose_count_fails_keeps_the_cause_and_gives_back_its_place() {
    let jobs = LocalJobs::new(1);
    let flights = crate::service::flight::Flights::default();
    let error = ServiceError::TooExpensive { estimated_seconds: 9.0, limit_seconds: 2 };
    let flight = flights.join(0, |_| std::future::ready(Err(error.clone())));
    let job = jobs.start(&SmallBoard::empty(20).unwrap(), &flight).await.unwrap().unwrap();
    drop(flight);
    while jobs.active() > 0 {
        tokio::task::yield_now().await;
    }
    let state = jobs.get(&job.id).await.unwrap().unwrap().state;
    assert!(matches!(state, JobState::Failed(cause) if cause == error));
    assert_eq!(jobs.places.available_permits(), 1);
}
