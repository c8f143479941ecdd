//! A memoised search, for boards whose table is too big.
//!
//! The plain idea: a position is won if some pick leads to a won one; remember each answer.
//!
//! - It asks yes-or-no questions ("at least a draw?", "a win?"), so one good pick ends the loop.
//! - Small numbers are tried first. They leave the opponent the least room.
//! - The memo starts small and doubles up to a fixed size. After that, positions with more numbers
//!   left push out those with fewer. Keys are stored whole, so an answer is never a collision.

use bytemuck::{Pod, Zeroable};

use super::Board;
use super::color::Value;
use super::state::State;
use crate::checkpoint::{Pacer, Unfinished};

/// The memo's size when memory allows.
pub(super) const MAX_BYTES: usize = 64 << 20;

const FIRST_BUCKETS: usize = 256;

/// What is proved of one state. A free set of 0 marks an unused entry.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Entry {
    free: u64,
    deficit: u32,
    at_least: u16,
    at_most: u16,
}

/// One cache line.
type Bucket = [Entry; 4];

pub(super) struct Search<'a> {
    board: &'a Board,
    memo: &'a mut [Bucket],
    /// The part of the memo in use: a power of two.
    buckets: usize,
    stored: usize,
    /// How many more states it may expand before it gives up.
    pub(super) budget: u64,
}

impl<'a> Search<'a> {
    pub(super) fn new(board: &'a Board, memory: &'a mut [u64]) -> Self {
        let memo: &mut [Bucket] = bytemuck::cast_slice_mut(memory.as_chunks_mut::<8>().0);
        let buckets = FIRST_BUCKETS.min(1 << memo.len().ilog2());
        memo[..buckets].fill(Bucket::zeroed());
        Self { board, memo, buckets, stored: 0, budget: 0 }
    }

    pub(super) fn value(&mut self, state: State, pacer: &mut Pacer) -> Result<Value, Unfinished> {
        let sum = self.board.sum(state.free);
        let can_draw = (sum + u32::from(state.deficit)).is_multiple_of(2);
        Ok(if self.reaches(state, sum, Value::Win, pacer)? {
            Value::Win
        } else if can_draw && self.reaches(state, sum, Value::Draw, pacer)? {
            Value::Draw
        } else {
            Value::Loss
        })
    }

    /// Whether the mover can force `goal`, a draw or a win, or better. `sum` is that of the free numbers.
    fn reaches(
        &mut self,
        state: State,
        sum: u32,
        goal: Value,
        pacer: &mut Pacer,
    ) -> Result<bool, Unfinished> {
        // Twice what the mover must still take.
        let needed = sum + u32::from(state.deficit) + u32::from(goal == Value::Win);
        let largest = state.free.checked_ilog2().map_or(0, |at| self.board.numbers()[at as usize]);
        if 2 * u32::from(largest) >= needed || 2 * sum < needed {
            return Ok(2 * sum >= needed);
        }
        // With an odd sum nobody draws, and both questions are the same.
        let can_draw = (sum + u32::from(state.deficit)).is_multiple_of(2);
        let (goal, spoiler) = match goal {
            Value::Win if can_draw => (Value::Win, Value::Draw),
            _ if can_draw => (Value::Draw, Value::Win),
            _ => (Value::Win, Value::Win),
        };
        let mut entry = self.recall(state);
        if entry.at_least >= goal as u16 || entry.at_most < goal as u16 {
            return Ok(entry.at_least >= goal as u16);
        }
        self.budget = self.budget.checked_sub(1).ok_or(Unfinished::OutOfBudget)?;
        // Most of the time goes on a cache miss for each pick.
        pacer.spend(1000)?;

        let mut reached = false;
        for pick in self.board.picks(state.free) {
            let (child, passes) = state.after(self.board, pick);
            let sum = sum - u32::from(self.board.numbers()[pick]);
            reached =
                self.reaches(child, sum, if passes { spoiler } else { goal }, pacer)? != passes;
            if reached {
                break;
            }
        }
        if reached {
            entry.at_least = goal as u16;
        } else {
            entry.at_most = goal as u16 - 1;
        }
        self.remember(entry);
        Ok(reached)
    }

    fn recall(&self, State { free, deficit }: State) -> Entry {
        let blank =
            Entry { free, deficit: deficit.into(), at_least: 0, at_most: Value::Win as u16 };
        let bucket = &self.memo[blank.hash() & (self.buckets - 1)];
        bucket.iter().copied().find(|entry| entry.is_about(blank)).unwrap_or(blank)
    }

    fn remember(&mut self, new: Entry) {
        let bucket = &mut self.memo[new.hash() & (self.buckets - 1)];
        let worth = |entry: &&mut Entry| (!entry.is_about(new), entry.free.count_ones());
        if let Some(least) = bucket.iter_mut().min_by_key(worth) {
            *least = new;
        }
        self.stored += 1;
        if self.stored > self.buckets && 2 * self.buckets <= self.memo.len() {
            self.double();
        }
    }

    /// One more bit of the hash sends each entry to its old bucket, or to that bucket's new twin.
    fn double(&mut self) {
        let (old, new) = self.memo.split_at_mut(self.buckets);
        for (entry, twin) in old.as_flattened_mut().iter_mut().zip(new.as_flattened_mut()) {
            *twin = Entry::zeroed();
            if entry.hash() & self.buckets != 0 {
                std::mem::swap(entry, twin);
            }
        }
        self.buckets *= 2;
    }
}

impl Entry {
    fn is_about(self, other: Self) -> bool {
        (self.free, self.deficit) == (other.free, other.deficit)
    }

    fn hash(self) -> usize {
        let key =
            self.free.wrapping_add(u64::from(self.deficit).wrapping_mul(0xD6E8_FEB8_6659_FD93));
        let product = u128::from(key) * 0x9E37_79B9_7F4A_7C15;
        ((product >> 64) ^ product) as usize
    }
}
