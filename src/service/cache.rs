//! Finished answers, kept in memory up to a number of bytes.

use std::any::Any;
use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use serde::Serialize;

use super::error::ServiceError;
use crate::api::Key;
use crate::api::nqueens::{Counted, Estimate};

/// What an entry costs beside its JSON: the key, the cache's own bookkeeping, or a small answer.
const ENTRY_BYTES: usize = 600;

pub type Answered<A> = Result<Shared<A>, ServiceError>;
/// An answer of any type.
pub(super) type AnyAnswer = dyn Any + Send + Sync;

/// An answer as it is kept. Most are only ever sent, and so are kept as [`Json`].
pub trait Kept: Any + Send + Sync {
    /// Its size, if that can be large.
    fn bytes(&self) -> usize {
        0
    }
}

impl Kept for Counted {}
impl Kept for Estimate {}

/// A JSON object, as text.
pub struct Json(pub Box<[u8]>);

impl Json {
    pub fn of(answer: impl Serialize) -> Self {
        Self(serde_json::to_vec(&answer).expect("answers are plain data").into())
    }
}

impl Kept for Json {
    fn bytes(&self) -> usize {
        self.0.len()
    }
}

/// An answer, which the cache and any number of callers may hold.
#[derive(Debug)]
pub struct Shared<A: ?Sized> {
    pub answer: Arc<A>,
    /// Whether it was known already.
    pub cached: bool,
}

impl<A: ?Sized> Clone for Shared<A> {
    fn clone(&self) -> Self {
        Self { answer: Arc::clone(&self.answer), cached: self.cached }
    }
}

impl<A: Kept> Shared<A> {
    pub fn new(answer: A) -> Self {
        Self { answer: Arc::new(answer), cached: false }
    }
}

pub(super) fn typed<A: Kept>(answer: Arc<AnyAnswer>, cached: bool) -> Shared<A> {
    Shared { answer: answer.downcast().expect("a key is of one type of question"), cached }
}

pub struct Cache {
    /// Each with its weight.
    answers: moka::sync::Cache<Key, (Arc<AnyAnswer>, u32)>,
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

    pub(super) fn get<A: Kept>(&self, key: Key) -> Option<Shared<A>> {
        let found = self.answers.get(&key);
        if found.is_some() { &self.hits } else { &self.misses }.fetch_add(1, Relaxed);
        found.map(|(answer, _)| typed(answer, true))
    }

    pub(super) fn put<A: Kept>(&self, key: Key, answer: &Arc<A>) {
        let weight = (ENTRY_BYTES + answer.bytes()).try_into().unwrap_or(u32::MAX);
        self.answers.insert(key, (Arc::<A>::clone(answer), weight));
        // moka evicts in batches, and a batch of big answers would be far over the limit.
        self.answers.run_pending_tasks();
    }

    pub fn bytes(&self) -> u64 {
        self.answers.weighted_size()
    }
}
