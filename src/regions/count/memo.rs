//! A table of counts that has a fixed size, and forgets what is cheapest to count again.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

/// How many words an entry's key and its count take.
#[derive(Clone, Copy)]
pub(super) struct EntrySize {
    pub key_words: usize,
    pub count_words: usize,
}

impl EntrySize {
    pub fn bytes(self) -> usize {
        self.words() * size_of::<u64>() + size_of::<u8>()
    }

    fn words(self) -> usize {
        self.key_words + self.count_words
    }
}

/// A key may stand in any of this many slots in a row.
const BUCKET: usize = 4;

pub(super) struct Memo {
    size: EntrySize,
    /// For each slot, its whole key and then its count.
    entries: Vec<u64>,
    /// For each slot, how much its count is worth keeping. An empty one has 0.
    worths: Vec<u8>,
}

impl Memo {
    pub fn new(size: EntrySize, bytes: usize) -> Self {
        let slots = (bytes / size.bytes() / BUCKET).max(1) * BUCKET;
        Self { size, entries: vec![0; slots * size.words()], worths: vec![0; slots] }
    }

    /// No key may be all zeros, as an empty slot is.
    pub fn get(&self, key: &[u64]) -> Option<u128> {
        self.bucket(key).find_map(|slot| {
            let entry = &self.entries[slot * self.size.words()..][..self.size.words()];
            let (own_key, count) = entry.split_at(self.size.key_words);
            let is_found = own_key.iter().eq(key);
            is_found.then(|| count.iter().rfold(0, |high, &word| high << 64 | u128::from(word)))
        })
    }

    /// It takes the place of the entry in its bucket that is worth least.
    pub fn insert(&mut self, key: &[u64], count: u128, worth: u8) {
        let slot = self.bucket(key).min_by_key(|&slot| self.worths[slot]).expect("it has slots");
        self.worths[slot] = worth;
        let entry = &mut self.entries[slot * self.size.words()..][..self.size.words()];
        let (own_key, own_count) = entry.split_at_mut(self.size.key_words);
        own_key.copy_from_slice(key);
        own_count.copy_from_slice(&[count as u64, (count >> 64) as u64][..self.size.count_words]);
    }

    fn bucket(&self, key: &[u64]) -> std::ops::Range<usize> {
        // The hasher leaves its best bits at the bottom, and scaling reads those at the top.
        let hash = FxBuildHasher.hash_one(key).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        let buckets = self.worths.len() / BUCKET;
        let first = ((u128::from(hash) * buckets as u128) >> 64) as usize * BUCKET;
        first..first + BUCKET
    }
}
