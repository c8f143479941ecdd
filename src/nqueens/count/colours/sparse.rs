//! The kernel for a colour with most of the queens, where only one pair of placements in thousands fits together.
//!
//! The lanes are run together, so no bit is padding, and nothing is counted. A leaf only asks which
//! words of its bitset are not zero. The few bits in those are then traced back to their
//! placements, and each adds one to a cell of the table. A placement carries its lane in the bits
//! of its mask that no diagonal needs.

use fearless_simd::prelude::*;
use fearless_simd_macros::simd;

use super::bitsets::{Bitsets, Paired};
use super::leaves::Leaf;
use super::table::{SATURATED, Table};
use super::transpose;
use crate::bits::ones;
use crate::checkpoint::{Pacer, Stopped};

/// Four vectors narrow to one.
const MAX_PLANES: usize = 4;

/// How many words of leaves' bitsets are made before their hits are traced.
const WORDS: usize = 512;

/// Placements whose masks, shifted down by `label_shift`, give their lanes from `first_lane` on.
#[derive(Clone, Copy)]
pub(super) struct Labelled<'a> {
    /// With room for four planes past `len`.
    pub(super) masks: &'a [u64],
    pub(super) len: usize,
    pub(super) label_shift: u32,
    pub(super) first_lane: usize,
}

/// The hits of a chunk of leaves, at each step of being traced.
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub(super) struct Hits {
    /// The leaves' bitsets, one after another.
    words: [u64; WORDS],
    /// Which of those words are not zero.
    places: [u32; WORDS + 16],
    cells: [u32; WORDS],
}

/// Adds to `table` the pairs of a leaf and a listed placement that fit together.
#[simd]
pub(super) fn count<S: Simd>(
    simd: S,
    list: Labelled,
    leaves: &[Leaf],
    bitsets: &mut Bitsets,
    hits: &mut Hits,
    table: &mut Table,
    pacer: &mut Pacer,
) -> Result<(), Stopped> {
    let per_plane = 64 * S::u64s::LEN;
    let mut plane = [S::u64s::splat(simd, 0); 64];
    for first in (0..list.len).step_by(MAX_PLANES * per_plane) {
        let list = Labelled { masks: &list.masks[first..], len: list.len - first, ..list };
        let planes = list.len.div_ceil(per_plane).min(MAX_PLANES);
        pacer.spend(planes * (500 + 2 * leaves.len()))?;
        for index in 0..planes {
            // Neighbours in the list tend to fit the same leaves, so they go to different words.
            let start = index * S::u64s::LEN;
            let step = planes * S::u64s::LEN;
            transpose::flat(simd, &list.masks[start..], list.len - start, step, &mut plane);
            bitsets.add_plane::<S>(index, &plane);
        }
        macro_rules! unrolled {
            ($($planes:literal)*) => {
                match (planes, bitsets.per_leaf()) {
                    $(($planes, 2) => find::<S, $planes, 2>(simd, list, leaves, bitsets, hits, table),
                    ($planes, _) => find::<S, $planes, 3>(simd, list, leaves, bitsets, hits, table),)*
                    _ => unreachable!("a pass has at most {MAX_PLANES} planes"),
                }
            };
        }
        unrolled!(1 2 3 4);
    }
    Ok(())
}

/// No store here has an address that takes long to work out, since on many hosts every later load
/// would wait for it. That is why hits are first gathered, then traced, and only then added.
#[simd]
fn find<S: Simd, const PLANES: usize, const PAIRS: usize>(
    simd: S,
    list: Labelled,
    leaves: &[Leaf],
    bitsets: &mut Bitsets,
    hits: &mut Hits,
    table: &mut Table,
) {
    let paired = bitsets.pair_up::<S, PLANES, PAIRS>(simd);
    let per_leaf = MAX_PLANES * S::u64s::LEN;
    let step = PLANES * S::u64s::LEN;
    let masks = &list.masks[..64 * per_leaf];
    let cells = &mut table.cells[list.first_lane..];
    let mut traced = 0;
    for leaves in leaves.chunks(WORDS / per_leaf) {
        let mut is_hit = [0; WORDS / 64];
        let groups = leaves.chunks(64 / per_leaf).zip(hits.words.as_chunks_mut::<64>().0);
        for ((leaves, words), is_hit) in groups.zip(&mut is_hit) {
            for (index, words) in words.chunks_exact_mut(per_leaf).enumerate() {
                let Some(&leaf) = leaves.get(index) else { break };
                *is_hit |= test(simd, paired, leaf, words) << (index * per_leaf);
            }
        }
        for &place in places_of_ones(is_hit, &mut hits.places) {
            let place = place as usize % WORDS;
            let first_cell = leaves[place / per_leaf].first_cell();
            for bit in ones(hits.words[place]) {
                let lane = masks[bit * step + place % per_leaf] >> list.label_shift;
                hits.cells[traced % WORDS] = (first_cell + lane as usize) as u32;
                traced += 1;
            }
            if traced > WORDS - 64 {
                add_one_to_each(cells, &hits.cells[..std::mem::take(&mut traced)]);
            }
        }
    }
    add_one_to_each(cells, &hits.cells[..traced]);
}

/// Writes the placements that fit a leaf to `words`. Returns a bit for each word that is not zero.
#[inline(always)]
fn test<S: Simd, const PLANES: usize, const PAIRS: usize>(
    simd: S,
    paired: Paired<PLANES, PAIRS>,
    leaf: Leaf,
    words: &mut [u64],
) -> u64 {
    let mut planes = [S::i32s::splat(simd, 0); MAX_PLANES];
    for (plane, words) in words.chunks_exact_mut(S::u64s::LEN).take(PLANES).enumerate() {
        let fitting = paired.fitting(simd, leaf, plane);
        fitting.store_slice(words);
        planes[plane] = fitting.bitcast();
    }
    // Narrowing saturates, so only a word that is zero becomes 16 bits that are zero.
    let [a, b, c, d] = planes;
    let narrowed = a.saturating_narrow(b).saturating_narrow(c.saturating_narrow(d));
    narrowed.bitcast::<S::u16s>().simd_eq(0).to_bitmask() ^ u64::MAX >> (64 - S::u16s::LEN)
}

/// Takes four at a time whether they are there or not, since a branch for each would be mispredicted.
#[inline(always)]
fn places_of_ones(set: [u64; WORDS / 64], places: &mut [u32; WORDS + 16]) -> &[u32] {
    let mut len = 0;
    for (first, mut rest) in (0..).step_by(64).zip(set) {
        let mut at = len;
        len += rest.count_ones() as usize;
        loop {
            for place in &mut places[at..at + 4] {
                *place = first + rest.trailing_zeros();
                rest &= rest.wrapping_sub(1);
            }
            if rest == 0 {
                break;
            }
            at += 4;
        }
    }
    &places[..len]
}

#[inline(never)]
fn add_one_to_each(cells: &mut [u16], places: &[u32]) {
    for &place in places {
        let cell = &mut cells[place as usize];
        if *cell == SATURATED {
            std::hint::cold_path();
        } else {
            *cell += 1;
        }
    }
}
