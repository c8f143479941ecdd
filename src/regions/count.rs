//! Counting solutions.
//!
//! Branch on the unit with the fewest free squares. Different queens often leave the same squares
//! free, and those squares are all that the rest depends on, so their counts are remembered.

use rustc_hash::FxHashMap;

use super::Board;
use crate::checkpoint::{Checkpoint, Pacer, Stopped, Unfinished};
use crate::deduce::{Candidates, Squares};

/// The table holds 7/8 of a power of two, and is cleared when it is full.
const MAX_REMEMBERED: usize = 7 << 14;
/// The most memory that a count takes: the table, and the half that it has just outgrown.
pub(crate) const COUNT_BYTES: usize = 2 * MAX_REMEMBERED * size_of::<(Squares, u128)>();
/// With this many queens left to place, looking for crowded units saves more than it costs.
const MIN_QUEENS_TO_UNCROWD: u32 = 9;

/// The exact number of solutions.
///
/// # Errors
///
/// If the checkpoint stops it first.
pub fn count(board: &Board, checkpoint: &dyn Checkpoint) -> Result<u128, Stopped> {
    let rules = board.rules();
    let Some(start) = Candidates::new(&rules, board.clues()) else { return Ok(0) };
    Counter::new(checkpoint).count(start, u64::MAX).map_err(|_| Stopped)
}

pub(super) struct Counter<'a> {
    known: FxHashMap<Squares, u128>,
    /// Since it was made.
    pub nodes: u64,
    last_node: u64,
    pacer: Pacer<'a>,
}

impl<'a> Counter<'a> {
    pub fn new(checkpoint: &'a dyn Checkpoint) -> Self {
        Self { known: FxHashMap::default(), nodes: 0, last_node: 0, pacer: Pacer::new(checkpoint) }
    }

    /// Counts a board in at most so many nodes.
    pub fn count(&mut self, candidates: Candidates, max_nodes: u64) -> Result<u128, Unfinished> {
        self.known.clear();
        self.count_more(candidates, max_nodes)
    }

    /// The same, for a board with the same regions as the last one.
    pub fn count_more(
        &mut self,
        candidates: Candidates,
        max_nodes: u64,
    ) -> Result<u128, Unfinished> {
        self.last_node = self.nodes.saturating_add(max_nodes);
        self.completions(candidates)
    }

    fn completions(&mut self, candidates: Candidates) -> Result<u128, Unfinished> {
        self.nodes += 1;
        if self.nodes > self.last_node {
            return Err(Unfinished::OutOfBudget);
        }
        let queens_left = candidates.open.rows.count_ones();
        self.pacer.spend(50 * queens_left as usize)?;
        let pruned = match queens_left {
            MIN_QUEENS_TO_UNCROWD.. => candidates.uncrowded(),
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
        if self.known.len() == MAX_REMEMBERED {
            self.known.clear();
        }
        self.known.insert(candidates.free, count);
        Ok(count)
    }
}
