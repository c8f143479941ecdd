//! Running the recurrence over every subset, in an order that suits vectors and caches.
//!
//! Neighbouring subsets depend on each other, so they cannot simply share a vector. Instead each
//! subset is split into its small numbers, which give its *slot*, and its large ones, which give its
//! *tile*. Then a tile is filled in two passes, with all lanes independent in both:
//!
//! 1. *Across*: picks of a large number lead to the same slot of an earlier tile. Lanes are
//!    neighbouring slots, and memory is read in straight lines.
//! 2. *Within*: picks of a small number lead to an earlier slot of the same tile. Lanes are
//!    different tiles of one size, side by side in a buffer that fits the cache.
//!
//! Slots and tiles are grouped by the parity of their sums, so that all lanes shift alike.

use std::ops::Not;

use bytemuck::Pod;
use fearless_simd::prelude::*;
use fearless_simd_macros::simd;

use super::lattice::Subset;
use super::recurrence::{Fails, Picks, Step};
use super::{Outer, Table};
use crate::bits::ones;
use crate::checkpoint::{Pacer, Stopped};

/// Tiles are regrouped by size only within runs this long, which keeps most children in the cache.
const TILES_PER_RUN: usize = 1024;

/// glibc cannot reuse an aligned block of its heap once anything lasting lies next to it, so each
/// cached answer would strand one. It maps blocks of this size directly, and unused pages are free.
const MIN_BUFFER_BYTES: usize = 256 << 10;

/// One slot's part in the second pass.
struct SlotPicks<Word> {
    slot: usize,
    children: Vec<(usize, Step<Word>)>,
}

#[simd]
pub(super) fn fill<S: Simd, V, const WORDS: usize, const PLANES: usize>(
    simd: S,
    table: &Table,
    memory: &mut [u64],
    outer: &[Outer],
    pacer: &mut Pacer,
) -> Result<(), Stopped>
where
    V: SimdInt<S, Element: From<u16> + Not<Output = V::Element> + Pod>,
{
    let memory: &mut [V::Element] = bytemuck::cast_slice_mut(memory);
    let slots = table.slots.len();
    let tile_len = slots * WORDS * PLANES;
    let all_fail = [[!V::splat(simd, 0.into()); WORDS]; PLANES];
    let capacity = slots.max(MIN_BUFFER_BYTES.div_ceil(size_of_val(&all_fail)));
    let mut side_by_side: Vec<Fails<V, WORDS, PLANES>> = Vec::with_capacity(capacity);
    side_by_side.resize(slots, all_fail);
    let within = [false, true].map(|odd_tile| picks_within(table, odd_tile));

    let mut tiles = table.large.subsets().peekable();
    while tiles.peek().is_some() {
        let mut run: Vec<Subset> = tiles.by_ref().take(TILES_PER_RUN).collect();
        run.sort_by_key(|tile| (tile.size, tile.odd_sum));
        let alike = run.chunk_by(|a, b| (a.size, a.odd_sum) == (b.size, b.odd_sum));
        for group in alike.flat_map(|tiles| tiles.chunks(V::LEN)) {
            pacer.spend(64 * tile_len)?;
            for (lane, &tile) in group.iter().enumerate() {
                pass_across(simd, table, memory, outer, tile, lane, &mut side_by_side);
            }
            if PLANES == 2 && group[0].index == 0 && outer.is_empty() {
                // The one success without a pick: nothing is left, and the totals are level.
                side_by_side[0][PLANES - 1][0] &= !V::splat(simd, 1.into());
            }
            for SlotPicks { slot, children } in &within[usize::from(group[0].odd_sum)] {
                let mut picks = Picks::none(simd);
                for (child, step) in children {
                    picks.add(&side_by_side[*child], step);
                }
                picks.apply(&mut side_by_side[*slot]);
            }
            for (lane, tile) in group.iter().enumerate() {
                let rows = memory[tile.index * tile_len..][..tile_len].chunks_exact_mut(slots);
                for (row, words) in rows.enumerate() {
                    for (word, fails) in words.iter_mut().zip(&side_by_side) {
                        *word = fails[row / WORDS % PLANES][row % WORDS][lane % V::LEN];
                    }
                }
            }
        }
    }
    Ok(())
}

/// Writes what a tile's large picks give into one lane of `side_by_side`.
#[inline(always)]
fn pass_across<S: Simd, V, const WORDS: usize, const PLANES: usize>(
    simd: S,
    table: &Table,
    memory: &[V::Element],
    outer: &[Outer],
    tile: Subset,
    lane: usize,
    side_by_side: &mut [Fails<V, WORDS, PLANES>],
) where
    V: SimdInt<S, Element: From<u16> + Not<Output = V::Element> + Pod>,
{
    let slots = side_by_side.len();
    let tile_len = slots * WORDS * PLANES;
    let inner = ones(tile.digits).map(|digit| table.large.digits[digit]);
    let inner = inner.map(|digit| (digit.number, memory, tile.index - digit.stride));
    let outer =
        outer.iter().map(|child| (child.number, bytemuck::cast_slice(child.memory), tile.index));
    let children: Vec<_> = (inner.chain(outer))
        .map(|(number, memory, index)| {
            let steps = [false, true].map(|odd_slot| table.step(number, odd_slot ^ tile.odd_sum));
            (&memory[index * tile_len..][..tile_len], steps)
        })
        .collect();

    for (chunk, out) in side_by_side.chunks_exact_mut(V::LEN).enumerate() {
        let first = chunk * V::LEN;
        let odd_slot = usize::from(first >= table.slots.first_odd);
        let mut fails = [[!V::splat(simd, 0.into()); WORDS]; PLANES];
        let mut picks = Picks::none(simd);
        for (words, steps) in &children {
            let mut child = fails;
            for (row, vector) in child.as_flattened_mut().iter_mut().enumerate() {
                let at = row * slots + first;
                *vector = V::from_slice(simd, &words[at..at + V::LEN]);
            }
            picks.add(&child, &steps[odd_slot]);
        }
        picks.apply(&mut fails);
        for (row, vector) in fails.as_flattened().iter().enumerate() {
            for (out, &word) in out.iter_mut().zip(vector.as_slice()) {
                out[row / WORDS][row % WORDS][lane % V::LEN] = word;
            }
        }
    }
}

/// The second pass as a list of steps. By size, so that neighbours do not wait for each other.
fn picks_within<Word: From<u16> + Not<Output = Word>>(
    table: &Table,
    odd_tile: bool,
) -> Vec<SlotPicks<Word>> {
    let mut subsets: Vec<Subset> = table.small.subsets().collect();
    subsets.sort_by_key(|subset| subset.size);
    let picks = |subset: Subset| {
        let children = ones(subset.digits).map(|digit| {
            let digit = table.small.digits[digit];
            let child = table.slots.of[subset.index - digit.stride];
            (child, table.step(digit.number, subset.odd_sum ^ odd_tile))
        });
        SlotPicks { slot: table.slots.of[subset.index], children: children.collect() }
    };
    subsets.into_iter().map(picks).collect()
}
