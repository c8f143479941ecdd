//! Finished answers, kept in memory up to a number of bytes.

use std::any::Any;
use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use super::error::ServiceError;
use crate::api::{Answer, Key, Stamped};

/// What an entry costs beside its answer: the key, and the cache's own bookkeeping.
const ENTRY_BYTES: usize = 400;
/// What a block of memory costs beside its contents.
const ALLOCATION_BYTES: usize = 48;

pub type Answered<A> = Result<Shared<A>, ServiceError>;
/// An answer of any type.
pub(super) type AnyAnswer = dyn Any + Send + Sync;

/// An answer, which the cache and any number of callers may hold.
#[derive(Debug)]
pub struct Shared<A: ?Sized> {
    pub answer: Arc<A>,
    pub json_bytes: usize,
    /// Whether it was known already.
    pub cached: bool,
}

impl<A: ?Sized> Clone for Shared<A> {
    fn clone(&self) -> Self {
        Self { answer: Arc::clone(&self.answer), ..*self }
    }
}

impl<A: Answer> Shared<A> {
    pub fn new(answer: A) -> Self {
        let json_bytes = serde_json::to_vec(&answer).expect("answers are plain data").len();
        Self { answer: Arc::new(answer), json_bytes, cached: false }
    }

    pub fn stamped(self, elapsed: Duration) -> Stamped<A> {
        Stamped::new(self.answer, self.cached, elapsed)
    }

    pub(super) fn erased(self) -> Shared<AnyAnswer> {
        Shared { answer: self.answer, json_bytes: self.json_bytes, cached: self.cached }
    }
}

impl Shared<AnyAnswer> {
    pub(super) fn typed<A: Answer>(self) -> Shared<A> {
        let answer = self.answer.downcast().expect("a key is of one type of question");
        Shared { answer, json_bytes: self.json_bytes, cached: self.cached }
    }
}

pub struct Cache {
    /// Each with its weight.
    answers: moka::sync::Cache<Key, (Shared<AnyAnswer>, u32)>,
    pub hits: AtomicU64,
    pub misses: AtomicU64,
}

impl Cache {
    pub(super) fn new(bytes: usize) -> Self {
        let answers = moka::sync::Cache::builder()
            .max_capacity(bytes as u64)
            .eviction_policy(moka::policy::EvictionPolicy::lru())
            .weigher(|_, &(_, weight)| weight)
            .build();
        Self { answers, hits: AtomicU64::new(0), misses: AtomicU64::new(0) }
    }

    pub(super) fn get<A: Answer>(&self, key: Key) -> Option<Shared<A>> {
        let found = self.answers.get(&key);
        if found.is_some() { &self.hits } else { &self.misses }.fetch_add(1, Relaxed);
        found.map(|(shared, _)| Shared { cached: true, ..shared.typed() })
    }

    pub(super) fn put<A: Answer>(&self, key: Key, shared: &Shared<A>) {
        // Its numbers take about as much in memory as they do as text.
        let bytes =
            ENTRY_BYTES + shared.json_bytes + ALLOCATION_BYTES * shared.answer.allocations();
        self.answers.insert(key, (shared.clone().erased(), bytes.try_into().unwrap_or(u32::MAX)));
        // moka evicts in batches, and a batch of big answers would be far over the limit.
        self.answers.run_pending_tasks();
    }

    pub fn bytes(&self) -> u64 {
        self.answers.weighted_size()
    }
}
