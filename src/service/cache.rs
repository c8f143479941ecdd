//! Finished answers, kept in memory up to a number of bytes.

use std::hash::{Hash, Hasher};
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use bytes::Bytes;

/// What an entry costs beside its answer: the key, and the cache's own bookkeeping.
const ENTRY_BYTES: usize = 400;

/// A question, as a hash that two different ones never share in practice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Key([u8; 32]);

impl Key {
    /// `question` holds everything that the answer depends on, in normal form.
    pub fn new(route: &str, question: impl Hash) -> Self {
        let mut hasher = Blake3(blake3::Hasher::new());
        (route, question).hash(&mut hasher);
        Self(hasher.0.finalize().into())
    }
}

struct Blake3(blake3::Hasher);

impl Hasher for Blake3 {
    fn write(&mut self, bytes: &[u8]) {
        self.0.update(bytes);
    }

    fn finish(&self) -> u64 {
        unreachable!("only the full hash is read")
    }
}

/// A solver's answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    /// A JSON object.
    pub json: Bytes,
    /// Whether it was known already.
    pub cached: bool,
}

impl Answer {
    /// Writes a new answer.
    pub fn new(body: &impl serde::Serialize) -> Self {
        let json = serde_json::to_vec(body).expect("answers are plain data");
        Self { json: json.into_boxed_slice().into(), cached: false }
    }
}

/// A snapshot, for metrics.
#[derive(Clone, Copy, Debug)]
pub struct CacheUse {
    /// Look-ups that found an answer.
    pub hits: u64,
    /// Look-ups that found none.
    pub misses: u64,
    /// What the entries take.
    pub bytes: u64,
}

pub(super) struct Cache {
    answers: moka::sync::Cache<Key, Bytes>,
    hits: AtomicU64,
    misses: AtomicU64,
}

impl Cache {
    pub(super) fn new(bytes: usize) -> Self {
        let answers = moka::sync::Cache::builder()
            .max_capacity(bytes as u64)
            .eviction_policy(moka::policy::EvictionPolicy::lru())
            .weigher(|_, json: &Bytes| u32::try_from(json.len() + ENTRY_BYTES).unwrap_or(u32::MAX))
            .build();
        Self { answers, hits: AtomicU64::new(0), misses: AtomicU64::new(0) }
    }

    pub(super) fn get(&self, key: Key) -> Option<Answer> {
        let json = self.answers.get(&key);
        if json.is_some() { &self.hits } else { &self.misses }.fetch_add(1, Relaxed);
        json.map(|json| Answer { json, cached: true })
    }

    pub(super) fn put(&self, key: Key, answer: &Answer) {
        self.answers.insert(key, answer.json.clone());
        // moka evicts in batches, and a batch of big answers would be far over the limit.
        self.answers.run_pending_tasks();
    }

    pub(super) fn usage(&self) -> CacheUse {
        CacheUse {
            hits: self.hits.load(Relaxed),
            misses: self.misses.load(Relaxed),
            bytes: self.answers.weighted_size(),
        }
    }
}
