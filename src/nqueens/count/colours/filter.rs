//! Keeping the masks of a list that fit beside some queens, with no branch on the outcome.

use fearless_simd::prelude::*;

/// Short lists are read and written this many masks at a time, so each needs that much room past
/// its end.
pub(super) const BLOCK: usize = 16;

/// The same for long lists.
pub(super) const LONG_BLOCK: usize = 32;

/// Writes `mask | add` for each of the first `len` masks that shares no bit with `avoid`, and
/// returns how many those are.
#[inline(always)]
pub(super) fn keep_fitting<S: Simd>(
    simd: S,
    (masks, len): (&[u64], usize),
    [avoid, add]: [u64; 2],
    out: &mut [u64],
) -> usize {
    let mut written = 0;
    let mut kept = 0;
    for masks in &masks.as_chunks::<BLOCK>().0[..len.div_ceil(BLOCK)] {
        let added;
        (added, kept) = keep_of_block(simd, masks, [avoid, add], &mut out[written..]);
        written += added;
    }
    let past_the_end = kept >> (len.wrapping_sub(1) % BLOCK + 1);
    written - past_the_end.count_ones() as usize
}

/// The same for at most eight masks, in one step.
#[inline(always)]
pub(super) fn keep_fitting_of_few<S: Simd>(
    simd: S,
    (masks, len): (&[u64], usize),
    [avoid, add]: [u64; 2],
    out: &mut [u64],
) -> usize {
    let (added, kept) = keep_of_block(simd, &masks.as_chunks::<8>().0[0], [avoid, add], out);
    added - (kept >> len).count_ones() as usize
}

/// The same for a long list of lanes. `bounds` says where each begins and where the last ends, and
/// `new_bounds` will say so for `out`. `blocks` is scratch, with a word for each block of the list.
#[inline(always)]
pub(super) fn keep_fitting_by_lane<S: Simd>(
    simd: S,
    (masks, bounds): (&[u64], &[usize]),
    avoid: u64,
    (out, new_bounds): (&mut [u64], &mut [usize]),
    blocks: &mut [[u32; 2]],
) {
    let blocks = &mut blocks[..=bounds[bounds.len() - 1] / LONG_BLOCK];
    let mut written = 0;
    for (masks, block) in masks.as_chunks::<LONG_BLOCK>().0.iter().zip(&mut *blocks) {
        let (added, kept) = keep_of_block(simd, masks, [avoid, 0], &mut out[written..]);
        *block = [written as u32, kept];
        written += added;
    }
    for (new_bound, bound) in new_bounds.iter_mut().zip(bounds) {
        let [before, kept] = blocks[bound / LONG_BLOCK];
        *new_bound = (before + (kept & !(u32::MAX << (bound % LONG_BLOCK))).count_ones()) as usize;
    }
}

/// Returns how many it kept, and which.
#[inline(always)]
fn keep_of_block<S: Simd, const LEN: usize>(
    simd: S,
    masks: &[u64; LEN],
    [avoid, add]: [u64; 2],
    out: &mut [u64],
) -> (usize, u32) {
    let width = S::u64s::LEN;
    let out = &mut out[..LEN];
    let mut added = 0;
    let mut kept = 0;
    // All loads come before any store, so that no load waits for a store's address.
    let mut packed = [(S::u64s::splat(simd, 0), 0); LEN];
    for (vector, packed) in packed[..LEN / width].iter_mut().enumerate() {
        let masks = S::u64s::from_slice(simd, &masks[vector * width..][..width]);
        let fits = (masks & avoid).simd_eq(0);
        *packed = ((masks | add).compress(fits), added);
        added += fits.to_bitmask().count_ones() as usize;
        kept |= (fits.to_bitmask() as u32) << (vector * width);
    }
    for &(masks, at) in &packed[..LEN / width] {
        masks.store_slice(&mut out[at..at + width]);
    }
    (added, kept)
}
