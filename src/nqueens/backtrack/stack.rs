//! Stacks that are read and written a vector at a time.

use bytemuck::{Pod, Zeroable};
use fearless_simd::prelude::*;

/// How many nodes one step takes.
pub(super) const BATCH: usize = 256;
/// A stack only grows while it holds less than a batch, and then by a batch at most.
const CAPACITY: usize = 2 * BATCH;
/// A packed store writes a whole vector, however few of its lanes count.
const SLACK: usize = 16;

/// One word of each node of one depth.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(transparent)]
pub(super) struct Stack(pub(super) [u32; CAPACITY + SLACK]);

// Taking the remainder changes no index, and lets the compiler drop the bounds checks.
impl Stack {
    #[inline(always)]
    pub(super) fn load<S: Simd>(&self, simd: S, at: usize) -> S::u32s {
        S::u32s::from_slice(simd, &self.0[at % CAPACITY..][..S::u32s::LEN])
    }

    /// Writes the lanes that are kept, one after another.
    #[inline(always)]
    pub(super) fn pack<S: Simd>(&mut self, at: usize, words: S::u32s, keep: S::mask32s) {
        words.compress(keep).store_slice(&mut self.0[at % CAPACITY..][..S::u32s::LEN]);
    }
}
