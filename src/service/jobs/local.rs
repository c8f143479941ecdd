//! The jobs of a server with no cluster. Each is a handle on a count's flight.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Instant;

use parking_lot::Mutex;
use tokio_util::task::AbortOnDropHandle;

use super::{Job, JobState, KEPT_FOR, MAX_ENDED, TOO_MANY, new_id};
use crate::nqueens::SmallBoard;
use crate::service::ServiceError;
use crate::service::count::CountFlight;

#[derive(Default)]
pub(in crate::service) struct LocalJobs(Arc<Mutex<Registry>>);

#[derive(Default)]
struct Registry {
    active: Vec<Active>,
    /// In the order that they ended.
    ended: VecDeque<Ended>,
}

struct Active {
    id: String,
    board: SmallBoard,
    created: Instant,
    flight: CountFlight,
    /// Records the flight's outcome.
    _watcher: AbortOnDropHandle<()>,
}

struct Ended {
    job: Job,
    created: Instant,
    ended: Instant,
}

impl Active {
    fn snapshot(&self) -> Job {
        let count = self.flight.status.local.get().filter(|count| count.has_started());
        Job {
            id: self.id.clone(),
            board: self.board.clone(),
            progress: count.map_or(0.0, |count| count.progress()),
            state: count.map_or(JobState::Queued, |count| JobState::Running {
                eta_seconds: count.eta_seconds(),
            }),
        }
    }
}

impl Registry {
    /// False if no such job is active.
    fn end(&mut self, id: &str, state: JobState) -> bool {
        let Some(active) = self.active.extract_if(.., |active| active.id == id).next() else {
            return false;
        };
        let mut job = Job { state, ..active.snapshot() };
        if matches!(job.state, JobState::Done { .. }) {
            job.progress = 1.0;
        }
        self.ended.push_back(Ended { job, created: active.created, ended: Instant::now() });
        self.expire(Instant::now());
        true
    }

    fn expire(&mut self, now: Instant) {
        self.ended.drain(..self.ended.len().saturating_sub(MAX_ENDED));
        while self.ended.pop_front_if(|job| now - job.ended > KEPT_FOR).is_some() {}
    }
}

impl LocalJobs {
    /// The job of this flight, which is made if it has none.
    pub(super) fn start(
        &self,
        board: SmallBoard,
        flight: &CountFlight,
        max_jobs: usize,
    ) -> Result<Job, ServiceError> {
        let mut registry = self.0.lock();
        if let Some(active) =
            registry.active.iter().find(|active| Arc::ptr_eq(&active.flight, flight))
        {
            return Ok(active.snapshot());
        }
        if registry.active.len() >= max_jobs {
            return Err(TOO_MANY);
        }
        let (id, created) = (new_id(), Instant::now());
        let watcher = {
            let (id, registry, flight) = (id.clone(), Arc::clone(&self.0), Arc::clone(flight));
            tokio::spawn(async move {
                let done = |answer| JobState::Done { answer, elapsed: created.elapsed() };
                let state = flight.outcome().await.map_or_else(JobState::Failed, done);
                registry.lock().end(&id, state);
            })
        };
        let active = Active {
            id,
            board,
            created,
            flight: Arc::clone(flight),
            _watcher: AbortOnDropHandle::new(watcher),
        };
        Ok(registry.active.push_mut(active).snapshot())
    }

    pub(super) fn get(&self, id: &str) -> Option<Job> {
        let registry = self.0.lock();
        let active = registry.active.iter().find(|active| active.id == id).map(Active::snapshot);
        active.or_else(|| {
            registry.ended.iter().map(|ended| &ended.job).find(|job| job.id == id).cloned()
        })
    }

    pub(super) fn list(&self) -> Vec<Job> {
        let registry = self.0.lock();
        let active = registry.active.iter().map(|active| (active.created, active.snapshot()));
        let mut jobs: Vec<_> = active
            .chain(registry.ended.iter().map(|ended| (ended.created, ended.job.clone())))
            .collect();
        jobs.sort_by_key(|&(created, _)| std::cmp::Reverse(created));
        jobs.into_iter().map(|(_, job)| job).collect()
    }

    pub(super) fn cancel(&self, id: &str) -> bool {
        let mut registry = self.0.lock();
        registry.end(id, JobState::Cancelled)
            || registry.ended.iter().any(|ended| ended.job.id == id)
    }

    pub(super) fn active(&self) -> usize {
        self.0.lock().active.len()
    }

    pub(in crate::service) fn expire(&self) {
        self.0.lock().expire(Instant::now());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ended_jobs_expire_by_number_and_by_age() {
        let (mut registry, now) = (Registry::default(), Instant::now());
        for id in 0..MAX_ENDED + 2 {
            let board = SmallBoard::empty(8).unwrap();
            let job = Job { id: id.to_string(), board, progress: 0.0, state: JobState::Cancelled };
            registry.ended.push_back(Ended { job, created: now, ended: now });
        }
        registry.expire(now + KEPT_FOR / 2);
        assert_eq!((registry.ended.len(), &*registry.ended[0].job.id), (MAX_ENDED, "2"));
        registry.expire(now + KEPT_FOR * 2);
        assert!(registry.ended.is_empty());
    }
}
