//! The dynamic programme: who wins, for every subset of the free numbers and every deficit.
//!
//! The plain idea: a position's value follows from the values after each pick, and a pick removes a
//! number, so fill a table from the empty set upwards.
//!
//! The optimisations:
//!
//! - A set's values for all deficits are one bitset, and a pick is two shifts ([`recurrence`]).
//! - Bitsets are as narrow as the numbers allow, from 16 bits to 512.
//! - Equal numbers are interchangeable, so k copies cost k + 1 subsets, not 2^k ([`lattice`]).
//! - Sets are handled 8 to 32 at a time, in tiles that fit the cache ([`fill`]).
//! - A table that does not fit is filled in blocks, of which only the latest are kept ([`window`]).

mod fill;
mod lattice;
mod recurrence;
mod window;

use std::ops::Not;

use fearless_simd::{Level, Simd, dispatch, u16x32, u32x16, u64x8};

use self::lattice::Lattice;
use self::recurrence::Step;
pub(super) use self::window::Window;
use super::Board;
use super::color::Value;
use super::state::State;
use crate::checkpoint::{Pacer, Stopped};

const MAX_SLOTS: usize = 1024;
/// Vectors have this many bits, whether the CPU handles them in one step or in four.
const VECTOR_BITS: usize = 512;

/// The layout of a table. Its contents live in memory that the caller owns.
#[derive(Clone, Debug)]
pub(super) struct Table {
    free: u64,
    small: Lattice,
    large: Lattice,
    slots: Slots,
    /// The width of a bitset.
    bits: usize,
    planes: usize,
    /// Whether the empty set's deficits are odd.
    odd_when_empty: bool,
    /// It may be more than a 32-bit machine can address, and an answer then says how much.
    bytes: u64,
}

/// A finished table of the same layout whose sets lack one more number, which this one's all have.
pub(super) struct Outer<'a> {
    pub(super) number: u16,
    pub(super) memory: &'a [u64],
}

/// Where each subset of the small numbers sits in a tile: even sums first, then odd ones, each
/// rounded up to whole vectors.
#[derive(Clone, Debug)]
struct Slots {
    of: Vec<usize>,
    first_odd: usize,
    end: usize,
}

impl Slots {
    fn new(small: &Lattice, lanes: usize) -> Self {
        let first_odd = small.subsets().filter(|set| !set.odd_sum).count().next_multiple_of(lanes);
        let mut next = [0, first_odd];
        let slot = |set: lattice::Subset| {
            next[usize::from(set.odd_sum)] += 1;
            next[usize::from(set.odd_sum)] - 1
        };
        Self {
            of: small.subsets().map(slot).collect(),
            first_odd,
            end: next[1].next_multiple_of(lanes),
        }
    }

    fn len(&self) -> usize {
        self.end
    }
}

impl Table {
    /// The sets of `free` numbers, in the game that goes on from `root`. `None` if its size overflows.
    fn part(board: &Board, root: State, free: u64) -> Option<Self> {
        let largest = board.members(root.free).fold(root.deficit, u16::max);
        let is_odd = (board.sum(root.free) + u32::from(root.deficit)) % 2 == 1;
        Self::with_shape(board, free, largest, if is_odd { 1 } else { 2 }, is_odd)
    }

    /// One block of a drawless board's whole table: the sets with all of `kept` and any of `free`.
    pub(super) fn block(board: &Board, free: u64, kept: u64) -> Option<Self> {
        let largest = *board.numbers().last()?;
        Self::with_shape(board, free, largest, 1, board.sum(kept).is_multiple_of(2))
    }

    fn with_shape(
        board: &Board,
        free: u64,
        largest: u16,
        planes: usize,
        odd_when_empty: bool,
    ) -> Option<Self> {
        let bits = (usize::from(largest).div_ceil(2) + 1).next_power_of_two().max(16);
        let subsets = Lattice::subset_count(board, free)?;
        // A small table still needs enough tiles to fill the lanes.
        let max_slots = (subsets / 64).clamp(32, (MAX_SLOTS / bits.div_ceil(64)) as u64);
        let (small, large) = Lattice::split(board, free, max_slots as usize)?;
        let slots = Slots::new(&small, VECTOR_BITS / bits.min(64));
        let tile_bytes = slots.len() * planes * bits / 8;
        let bytes = (large.len as u64).checked_mul(tile_bytes as u64)?;
        Some(Self { free, small, large, slots, bits, planes, odd_when_empty, bytes })
    }

    pub(super) fn bytes(&self) -> usize {
        usize::try_from(self.bytes).unwrap_or(usize::MAX)
    }

    /// Computes every entry into `memory`, which has at least [`Self::bytes`].
    pub(super) fn fill(
        &self,
        level: Level,
        memory: &mut [u64],
        outer: &[Outer],
        pacer: &mut Pacer,
    ) -> Result<(), Stopped> {
        match self.planes {
            1 => dispatch!(level, simd => self.fill_planes::<_, 1>(simd, memory, outer, pacer)),
            _ => dispatch!(level, simd => self.fill_planes::<_, 2>(simd, memory, outer, pacer)),
        }
    }

    fn fill_planes<S: Simd, const PLANES: usize>(
        &self,
        simd: S,
        memory: &mut [u64],
        outer: &[Outer],
        pacer: &mut Pacer,
    ) -> Result<(), Stopped> {
        let fill = match self.bits {
            16 => fill::fill::<S, u16x32<S>, 1, PLANES>,
            32 => fill::fill::<S, u32x16<S>, 1, PLANES>,
            64 => fill::fill::<S, u64x8<S>, 1, PLANES>,
            128 => fill::fill::<S, u64x8<S>, 2, PLANES>,
            256 => fill::fill::<S, u64x8<S>, 4, PLANES>,
            _ => fill::fill::<S, u64x8<S>, 8, PLANES>,
        };
        fill(simd, self, memory, outer, pacer)
    }

    /// The value of a state of the same game, if the table has it.
    pub(super) fn value(&self, memory: &[u64], state: State) -> Option<Value> {
        let bit = usize::from(state.deficit / 2);
        if state.free & !self.free != 0 || bit >= self.bits {
            return None;
        }
        let fails = |plane| self.word(memory, state.free, plane, bit / 64) >> (bit % 64) & 1 == 1;
        Some(match (fails(0), fails(self.planes - 1)) {
            (false, _) => Value::Win,
            (true, false) => Value::Draw,
            (true, true) => Value::Loss,
        })
    }

    /// One word of a set's bitset.
    pub(super) fn word(&self, memory: &[u64], set: u64, plane: usize, word: usize) -> u64 {
        let row = (self.large.index(set) * self.planes + plane) * self.bits.div_ceil(64) + word;
        let at = row * self.slots.len() + self.slots.of[self.small.index(set)];
        match self.bits {
            16 => bytemuck::cast_slice::<_, u16>(memory)[at].into(),
            32 => bytemuck::cast_slice::<_, u32>(memory)[at].into(),
            _ => memory[at],
        }
    }

    fn step<Word: From<u16> + Not<Output = Word>>(&self, number: u16, odd_sum: bool) -> Step<Word> {
        Step::new(number.into(), u32::from(odd_sum ^ self.odd_when_empty), self.bits as u32)
    }
}
