//! A table in a quarter of the memory, by forgetting the parts that are done with.
//!
//! The k largest free numbers choose a *block*, which is an ordinary [`Table`] of the rest. A block
//! reads only those with one large number fewer. So the blocks take turns in a ring buffer, which
//! must reach from any block back to its earliest child. Hales's order makes that reach as short
//! as it can be: by size, and then as in a dictionary.
//!
//! ```text
//!   k = 3:   {}  a  b  c  ab  ac  bc  abc      no child is more than 4 back: a ring of 5
//! ```
//!
//! At k = 8 the ring has 79 of the 256 blocks, and at k = 12 it has 989 of 4096. What is left in it
//! at the end is the blocks nearest the root, which are the ones that the next turns need. With
//! k = 0 there is one block, which is the whole table.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use fearless_simd::Level;

use super::{Outer, Table};
use crate::bits::{binomial, ones};
use crate::checkpoint::{Pacer, Stopped};
use crate::zhangqi::Board;
use crate::zhangqi::color::Value;
use crate::zhangqi::state::State;

/// The values of k to try. Fewer save too little, and more make the blocks too small to fill quickly.
const LARGE_NUMBERS: RangeInclusive<usize> = 8..=12;
const MIN_BLOCK_NUMBERS: usize = 10;

/// The layout of a table, whole or in a ring of blocks.
#[derive(Clone, Debug)]
pub(in crate::zhangqi) struct Window {
    /// The numbers that choose a block: each one's place on the board, and the number.
    large: Vec<(usize, u16)>,
    /// The layout of a block whose large numbers have an even sum.
    block: Table,
    /// Once it is filled: when each block was, by its set of large numbers.
    ranks: Vec<usize>,
}

impl Window {
    /// The whole table for `root` if it fits, or else the ring with the biggest blocks that does.
    pub(in crate::zhangqi) fn fitting(
        board: &Board,
        root: State,
        max_bytes: usize,
    ) -> Option<Self> {
        let whole = Self::new(board, root, 0)?;
        let max_bytes = max_bytes as u64;
        if whole.full_bytes() <= max_bytes {
            return Some(whole);
        }
        let is_within_reach = whole.full_bytes() / 5 <= max_bytes;
        Self::rings(board, root)
            .take_while(|_| is_within_reach)
            .find(|ring| ring.full_bytes() <= max_bytes)
    }

    /// The least memory in which [`Self::fitting`] finds a layout.
    pub(in crate::zhangqi) fn least_bytes(board: &Board, root: State) -> Option<u64> {
        let whole = Self::new(board, root, 0)?.full_bytes();
        let rings = Self::rings(board, root).map(|ring| ring.full_bytes().max(whole / 5));
        Some(rings.fold(whole, u64::min))
    }

    fn rings(board: &Board, root: State) -> impl Iterator<Item = Self> {
        let counts = LARGE_NUMBERS.filter(move |count| count + MIN_BLOCK_NUMBERS <= root.left());
        counts.filter_map(move |count| Self::new(board, root, count))
    }

    /// With `count` large numbers. `None` if its size overflows.
    pub(in crate::zhangqi) fn new(board: &Board, root: State, count: usize) -> Option<Self> {
        let places = ones(root.free).skip(root.left() - count);
        let large: Vec<_> = places.map(|place| (place, board.numbers()[place])).collect();
        let small = large.iter().fold(root.free, |small, (place, _)| small ^ 1 << place);
        let block = Table::part(board, root, small)?;
        block.bytes.checked_mul(1 << count)?;
        Some(Self { large, block, ranks: Vec::new() })
    }

    pub(in crate::zhangqi) fn bytes(&self) -> usize {
        self.ring_len().saturating_mul(self.block.bytes())
    }

    /// The same, even if that is more than this machine can address.
    fn full_bytes(&self) -> u64 {
        self.ring_len() as u64 * self.block.bytes
    }

    pub(in crate::zhangqi) fn is_whole(&self) -> bool {
        self.large.is_empty()
    }

    /// Computes every block, in `memory` of at least [`Self::bytes`].
    pub(in crate::zhangqi) fn filled(
        mut self,
        level: Level,
        memory: &mut [u64],
        pacer: &mut Pacer,
    ) -> Result<Self, Stopped> {
        let mut order: Vec<u32> = (0..1 << self.large.len()).collect();
        order.sort_by_key(|set| (set.count_ones(), Reverse(set.reverse_bits())));
        self.ranks = vec![0; order.len()];
        let words = self.block.bytes() / 8;
        let odd_block = Table { odd_when_empty: !self.block.odd_when_empty, ..self.block.clone() };
        for (rank, &set) in order.iter().enumerate() {
            self.ranks[set as usize] = rank;
            let start = self.start_of(rank);
            let (before, rest) = memory.split_at_mut(start);
            let (block, after) = rest.split_at_mut(words);
            let child = |index: usize| {
                let at = self.start_of(self.ranks[set as usize ^ 1 << index]);
                let memory = if at < start { &before[at..] } else { &after[at - start - words..] };
                Outer { number: self.large[index].1, memory: &memory[..words] }
            };
            let children: Vec<_> = ones(set).map(child).collect();
            let sum: u16 = children.iter().map(|child| child.number).sum();
            let layout = if sum % 2 == 1 { &odd_block } else { &self.block };
            layout.fill(level, block, &children, pacer)?;
        }
        Ok(self)
    }

    /// The value of a state of the same game, if its block is still in the ring.
    pub(in crate::zhangqi) fn value(&self, memory: &[u64], mut state: State) -> Option<Value> {
        let mut set = 0;
        for (index, &(place, _)) in self.large.iter().enumerate() {
            set |= (state.free >> place & 1) << index;
            state.free &= !(1 << place);
        }
        let rank = self.ranks[set as usize];
        if rank + self.ring_len() < self.ranks.len() {
            return None;
        }
        self.block.value(&memory[self.start_of(rank)..], state)
    }

    /// One more than the bandwidth of the k-dimensional cube.
    fn ring_len(&self) -> usize {
        1 + (0..self.large.len()).map(|size| binomial(size, size / 2) as usize).sum::<usize>()
    }

    fn start_of(&self, rank: usize) -> usize {
        rank % self.ring_len() * (self.block.bytes() / 8)
    }
}
