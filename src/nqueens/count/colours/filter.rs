//! Keeping the masks of a list that fit beside some queens, with no branch on the outcome.

use fearless_simd::prelude::*;

use super::lists::{List, Masks};

/// Short lists are read and written this many masks at a time, so each needs that much room past
/// its end.
pub(super) const BLOCK: usize = 16;

/// The same for long lists.
pub(super) const LONG_BLOCK: usize = 32;

/// Keeps each mask that shares no bit with `avoid`, and gives it the bits of `add`.
#[derive(Clone, Copy)]
pub(super) struct Filter {
    pub(super) avoid: u64,
    pub(super) add: u64,
}

/// Writes the masks that the filter keeps, and returns how many those are.
#[inline(always)]
pub(super) fn keep_fitting<S: Simd>(
    simd: S,
    Masks { padded, len }: Masks,
    filter: Filter,
    out: &mut [u64],
) -> usize {
    let mut written = 0;
    let mut kept = 0;
    for masks in &padded.as_chunks::<BLOCK>().0[..len.div_ceil(BLOCK)] {
        let added;
        (added, kept) = keep_of_block(simd, masks, filter, &mut out[written..]);
        written += added;
    }
    let past_the_end = kept >> (len.wrapping_sub(1) % BLOCK + 1);
    written - past_the_end.count_ones() as usize
}

/// The same for at most eight masks, in one step.
#[inline(always)]
pub(super) fn keep_fitting_of_few<S: Simd>(
    simd: S,
    Masks { padded, len }: Masks,
    filter: Filter,
    out: &mut [u64],
) -> usize {
    let (added, kept) = keep_of_block(simd, &padded.as_chunks::<8>().0[0], filter, out);
    added - (kept >> len).count_ones() as usize
}

/// The same for a long list of lanes. `new_bounds` will be the bounds of the lanes in `out`.
/// `blocks` is scratch, with a word for each block of the list.
#[inline(always)]
pub(super) fn keep_fitting_by_lane<S: Simd>(
    simd: S,
    list: List,
    avoid: u64,
    out: &mut [u64],
    new_bounds: &mut [usize],
    blocks: &mut [[u32; 2]],
) {
    let blocks = &mut blocks[..=list.len() / LONG_BLOCK];
    let mut written = 0;
    for (masks, block) in list.masks.as_chunks::<LONG_BLOCK>().0.iter().zip(&mut *blocks) {
        let (added, kept) =
            keep_of_block(simd, masks, Filter { avoid, add: 0 }, &mut out[written..]);
        *block = [written as u32, kept];
        written += added;
    }
    for (new_bound, bound) in new_bounds.iter_mut().zip(list.bounds) {
        let [before, kept] = blocks[bound / LONG_BLOCK];
        *new_bound = (before + (kept & !(u32::MAX << (bound % LONG_BLOCK))).count_ones()) as usize;
    }
}

/// Returns how many it kept, and which.
#[inline(always)]
fn keep_of_block<S: Simd, const LEN: usize>(
    simd: S,
    masks: &[u64; LEN],
    Filter { avoid, add }: Filter,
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
