//! Turning listed placements on their side, so that each diagonal has a bit for every placement.
//!
//! A *plane* is as many placements as a vector has bits. Both kernels fill 64 vectors with their
//! masks, so that each word of a vector belongs to its own 64×64 bit matrix, and transpose those.
//! They differ in where they put each placement.

use fearless_simd::prelude::*;

use super::grid::SPARE_BIT;

/// For each diagonal, the placements that use it. The spare bit has those that are only padding.
pub(super) type Plane<S> = [<S as Simd>::u64s; 64];

/// The placements of one lane that a plane has.
pub(super) const PER_LANE: usize = 8;

/// Every `step`-th vector of the first `len` masks: mask `bit * step + word` is at that bit of that word.
#[inline(always)]
pub(super) fn flat<S: Simd>(simd: S, masks: &[u64], len: usize, step: usize, plane: &mut Plane<S>) {
    let words = S::u64s::LEN;
    for first in 0..8 {
        let mut rows = [S::u64s::splat(simd, 0); 8];
        for (index, row) in rows.iter_mut().enumerate() {
            let at = (first + 8 * index) * step;
            *row = S::u64s::from_slice(simd, &masks[at..at + words]);
        }
        swap_bytes::<S>(rows, first, plane);
    }
    swap_bits::<S>(plane);
    for (word, padding) in plane[SPARE_BIT].as_mut_slice().iter_mut().enumerate() {
        *padding = u64::MAX.unbounded_shl((len.saturating_sub(word) as u32).div_ceil(step as u32));
    }
}

/// Byte `i` of a vector has eight placements of lane `i`, from its `skipped`-th on.
#[inline(always)]
pub(super) fn by_lane<S: Simd>(
    simd: S,
    masks: &[u64],
    lanes: &Lanes,
    skipped: u32,
    plane: &mut Plane<S>,
) {
    let words = S::u64s::LEN;
    let mut starts = [0; 64];
    let mut padding = S::u8s::splat(simd, 0);
    for (lane, padding) in padding.as_mut_slice().iter_mut().enumerate() {
        let skipped = skipped.min(lanes.lens[lane]);
        starts[lane] = lanes.starts[lane] + skipped;
        *padding = (0xFF_u32 << (lanes.lens[lane] - skipped).min(8)) as u8;
    }
    for byte in 0..8 {
        let mut rows = [S::u64s::splat(simd, 0); 8];
        for word in 0..words {
            let start = starts[8 * word + byte] as usize;
            let masks = &masks[start..start + PER_LANE];
            for part in 0..PER_LANE / words {
                rows[word * (PER_LANE / words) + part] =
                    S::u64s::from_slice(simd, &masks[part * words..][..words]);
            }
        }
        for _ in 0..words.ilog2() {
            let before = rows;
            for pair in 0..4 {
                (rows[2 * pair], rows[2 * pair + 1]) = before[pair].interleave(before[pair + 4]);
            }
        }
        for (index, row) in rows.into_iter().enumerate() {
            plane[8 * byte + index] = row;
        }
    }
    for first in 0..8 {
        let mut rows = [S::u64s::splat(simd, 0); 8];
        for (index, row) in rows.iter_mut().enumerate() {
            *row = plane[first + 8 * index];
        }
        swap_bytes::<S>(rows, first, plane);
    }
    swap_bits::<S>(plane);
    plane[SPARE_BIT] = padding.bitcast();
}

/// Where the lanes of one vector lie in a list.
pub(super) struct Lanes {
    pub(super) starts: [u32; 64],
    pub(super) lens: [u32; 64],
}

/// The first half of a transposition, for every eighth row from `first`.
#[inline(always)]
fn swap_bytes<S: Simd>(mut rows: [S::u64s; 8], first: usize, plane: &mut Plane<S>) {
    swap_blocks::<S, 4, 32>(&mut rows);
    swap_blocks::<S, 2, 16>(&mut rows);
    swap_blocks::<S, 1, 8>(&mut rows);
    for (index, row) in rows.into_iter().enumerate() {
        plane[first + 8 * index] = row;
    }
}

/// The second half.
#[inline(always)]
fn swap_bits<S: Simd>(plane: &mut Plane<S>) {
    for rows in plane.as_chunks_mut::<8>().0 {
        swap_blocks::<S, 4, 4>(rows);
        swap_blocks::<S, 2, 2>(rows);
        swap_blocks::<S, 1, 1>(rows);
    }
}

/// Swaps the off-diagonal blocks of `SIZE` bits, between rows that are `DISTANCE` apart here.
#[inline(always)]
fn swap_blocks<S: Simd, const DISTANCE: usize, const SIZE: u32>(rows: &mut [S::u64s; 8]) {
    let low_blocks = u64::MAX / ((1 << SIZE) + 1);
    for pair in 0..4 {
        let upper = pair / DISTANCE * 2 * DISTANCE + pair % DISTANCE;
        let one = rows[upper];
        let other = rows[upper + DISTANCE];
        // Whole 16-bit blocks compile to blends. Smaller ones take fewest steps by exclusive or.
        (rows[upper], rows[upper + DISTANCE]) = if SIZE >= 16 {
            (
                one & low_blocks | (other << SIZE) & !low_blocks,
                (one >> SIZE) & low_blocks | other & !low_blocks,
            )
        } else {
            let difference = ((one >> SIZE) ^ other) & low_blocks;
            (one ^ difference << SIZE, other ^ difference)
        };
    }
}
