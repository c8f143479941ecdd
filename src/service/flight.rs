//! One running computation for each question, shared by everyone who asks it.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Arc, Weak};

use futures_util::future::BoxFuture;
use parking_lot::Mutex;
use tokio::sync::watch;
use tokio_util::task::AbortOnDropHandle;

use super::error::ServiceError;

/// A computation. It stops when the last `Arc` of it is dropped.
pub(super) struct Flight<S, T> {
    /// What it tells of itself while it runs.
    pub(super) status: Arc<S>,
    outcome: watch::Receiver<Option<Result<T, ServiceError>>>,
    _task: AbortOnDropHandle<()>,
}

impl<S, T: Clone> Flight<S, T> {
    pub(super) async fn outcome(&self) -> Result<T, ServiceError> {
        // A task that panics drops its sender without an outcome.
        let ended = self.outcome.clone().wait_for(Option::is_some).await.map(|ended| ended.clone());
        ended.ok().flatten().unwrap_or(Err(ServiceError::Internal))
    }

    fn is_running(&self) -> bool {
        self.outcome.has_changed().is_ok() && self.outcome.borrow().is_none()
    }
}

pub(super) struct Flights<K, S, T>(Mutex<HashMap<K, Weak<Flight<S, T>>>>);

impl<K, S, T> Default for Flights<K, S, T> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<K: Eq + Hash, S: Default, T: Clone + Send + Sync + 'static> Flights<K, S, T> {
    /// The flight for `key`. If none is running, `start` makes it.
    pub(super) fn join<F>(&self, key: K, start: impl FnOnce(Arc<S>) -> F) -> Arc<Flight<S, T>>
    where
        F: Future<Output = Result<T, ServiceError>> + Send + 'static,
    {
        let mut flights = self.0.lock();
        if let Some(flight) =
            flights.get(&key).and_then(Weak::upgrade).filter(|flight| flight.is_running())
        {
            return flight;
        }
        // Sweeping only when the map would grow costs constant time for each flight.
        if flights.len() == flights.capacity() {
            flights.retain(|_, flight| flight.strong_count() > 0);
        }
        let status = Arc::new(S::default());
        let (sender, outcome) = watch::channel(None);
        let computation = start(Arc::clone(&status));
        // Boxed, since a task is an aligned block, and large ones fragment the heap around the cache.
        let work: BoxFuture<()> =
            Box::pin(async move { drop(sender.send_replace(Some(computation.await))) });
        let task = tokio::spawn(work);
        let flight = Arc::new(Flight { status, outcome, _task: AbortOnDropHandle::new(task) });
        flights.insert(key, Arc::downgrade(&flight));
        flight
    }
}

#[cfg(test)]
mod tests {
    use tokio::sync::oneshot;

    use super::*;

    #[tokio::test]
    async fn a_flight_is_shared_and_outlives_its_first_caller() {
        let flights = Flights::<u8, (), u8>::default();
        let (finish, finished) = oneshot::channel();
        let first = flights.join(1, |_| async { Ok(finished.await.unwrap()) });
        let second = flights.join(1, |_| async { unreachable!("it joins the first") });
        drop(first);
        finish.send(7).unwrap();
        assert_eq!(second.outcome().await, Ok(7));
    }

    #[tokio::test]
    async fn dropping_the_last_handle_stops_it() {
        let (mut finish, finished) = oneshot::channel();
        drop(Flights::<u8, (), u8>::default().join(1, |_| async { finished.await.unwrap() }));
        finish.closed().await;
        assert!(finish.send(Err(ServiceError::Internal)).is_err());
    }

    #[tokio::test]
    async fn a_panic_fails_its_own_flight_only() {
        let flights = Flights::<u8, (), u8>::default();
        let failed = flights.join(1, |_| async { panic!("on purpose") });
        assert_eq!(failed.outcome().await, Err(ServiceError::Internal));
        assert!(flights.join(1, |_| async { Ok(7) }).outcome().await.is_ok());
    }
}
