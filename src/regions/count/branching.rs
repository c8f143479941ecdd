//! Counting by branching on the unit with the fewest free squares.
//!
//! Different queens often leave the same squares free. Those squares are all that the rest depends
//! on, so their counts are remembered.

use rustc_hash::FxHashMap;

use crate::checkpoint::{Checkpoint, Pacer, Unfinished};
use crate::deduce::{Candidates, Squares};

/// With this many queens left to place, looking for crowded units saves more than it costs.
const MIN_QUEENS_FOR_CROWDED: u32 = 9;

pub(in crate::regions) struct Counter<'a, const ROWS: usize> {
    known: FxHashMap<Squares<ROWS>, u128>,
    /// At this many, they are all forgotten.
    max_known: usize,
    /// Since it was made. A node counts once for each queen that is left to place.
    pub work: u64,
    work_limit: u64,
    pacer: Pacer<'a>,
}

impl<'a, const ROWS: usize> Counter<'a, ROWS> {
    pub fn new(max_bytes: usize, checkpoint: &'a dyn Checkpoint) -> Self {
        // A table has a power of two slots, fills 7/8 of them, and holds its old half as it grows.
        let slots = max_bytes / 3 * 2 / (size_of::<(Squares<ROWS>, u128)>() + 1);
        let max_known = (1 << slots.max(8).ilog2()) / 8 * 7;
        Self {
            known: FxHashMap::default(),
            max_known,
            work: 0,
            work_limit: 0,
            pacer: Pacer::new(checkpoint),
        }
    }

    /// It must forget what it knows before it counts a board with other regions.
    pub fn forget(&mut self) {
        self.known.clear();
    }

    /// Counts a board with at most so much work.
    pub fn count(
        &mut self,
        candidates: Candidates<ROWS>,
        max_work: u64,
    ) -> Result<u128, Unfinished> {
        self.work_limit = self.work.saturating_add(max_work);
        self.completions(candidates)
    }

    fn completions(&mut self, candidates: Candidates<ROWS>) -> Result<u128, Unfinished> {
        let queens_left = candidates.open.rows.count_ones();
        self.work += 1 + u64::from(queens_left);
        if self.work > self.work_limit {
            return Err(Unfinished::OutOfBudget);
        }
        self.pacer.spend(30 * (1 + queens_left as usize))?;
        let pruned = match queens_left {
            MIN_QUEENS_FOR_CROWDED.. => candidates.without_crowded_out(),
            _ => Some(candidates),
        };
        let Some(candidates) = pruned.and_then(|it| it.with_forced(drop)) else { return Ok(0) };
        if candidates.is_solved() {
            return Ok(1);
        }
        if let Some(&count) = self.known.get(&candidates.free) {
            return Ok(count);
        }
        let mut count = 0;
        for queen in candidates.on(candidates.tightest().expect("a unit is open")).iter() {
            count += self.completions(candidates.with(queen))?;
        }
        if self.known.len() == self.max_known {
            self.known.clear();
        }
        self.known.insert(candidates.free, count);
        Ok(count)
    }
}
