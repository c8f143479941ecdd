//! Counting the pairs of masks, one from each of two lists, that share no bit.
//!
//! The plain idea: try every pair.
//!
//! About half of each list has the highest bit, the busiest diagonal, and no two of those masks can
//! pair up. So divide both lists by that bit, and skip that quarter of the pairs unseen:
//!
//! ```text
//!                     other without | other with
//!   one without           one job, both together
//!   one with            another job | skipped
//! ```
//!
//! Neither job needs the bit again. This repeats with the next bit until one list is small
//! enough for the [`sieve`]. Six rounds leave a fifth of the pairs.

use fearless_simd::prelude::*;
use fearless_simd_macros::simd;

use super::sieve::{self, Sieve};
use crate::checkpoint::{Pacer, Stopped};

/// Vectors that are loaded before any is stored, so that no load waits for a store's address.
const UNROLL: usize = 4;

pub(super) struct Joiner<'a> {
    sieve: Sieve<'a>,
    /// As long as the longest list.
    spare: &'a mut [u64],
}

impl<'a> Joiner<'a> {
    pub(super) fn new(tables: &'a mut [u64], spare: &'a mut [u64]) -> Self {
        Self { sieve: Sieve::new(tables), spare }
    }

    /// Only the lowest `bits` can clash. Both lists are left in a different order.
    #[simd]
    pub(super) fn count<S: Simd>(
        &mut self,
        simd: S,
        one: &mut [u64],
        other: &mut [u64],
        bits: u32,
        pacer: &mut Pacer,
    ) -> Result<u64, Stopped> {
        let (short, long) = if one.len() <= other.len() { (one, other) } else { (other, one) };
        if short.is_empty() || bits == 0 {
            return Ok(short.len() as u64 * long.len() as u64);
        }
        pacer.spend(2 * long.len())?;
        if short.len() <= sieve::CAPACITY {
            return Ok(self.sieve.count(simd, short, long, bits));
        }
        // Halving the longer list makes room for more rounds. The last ones go for the sieve's size.
        let (halved, whole) =
            if short.len() > 3 * sieve::CAPACITY { (long, short) } else { (short, long) };
        let bits = bits - 1;
        let (halved_without, halved_with) = self.divide(simd, halved, 1 << bits);
        let (whole_without, _) = self.divide(simd, whole, 1 << bits);
        Ok(self.count(simd, halved_with, whole_without, bits, pacer)?
            + self.count(simd, halved_without, whole, bits, pacer)?)
    }

    /// Reorders `masks` into those without `bit` and those with it.
    #[inline(always)]
    fn divide<'m, S: Simd>(
        &mut self,
        simd: S,
        masks: &'m mut [u64],
        bit: u64,
    ) -> (&'m mut [u64], &'m mut [u64]) {
        let lanes = S::u64s::LEN;
        let whole = masks.len() / (UNROLL * lanes) * (UNROLL * lanes);
        let (mut without, mut with) = (0, 0);
        for at in (0..whole).step_by(UNROLL * lanes) {
            let mut packed = [(S::u64s::splat(simd, 0), S::u64s::splat(simd, 0), 0); UNROLL];
            for (packed, masks) in
                packed.iter_mut().zip(masks[at..at + UNROLL * lanes].chunks_exact(lanes))
            {
                let vector = S::u64s::from_slice(simd, masks);
                let lacks = (vector & bit).simd_eq(0);
                *packed = (
                    vector.compress(lacks),
                    vector.compress(!lacks),
                    lacks.to_bitmask().count_ones() as usize,
                );
            }
            for (lacking, having, count) in packed {
                lacking.store_slice(&mut masks[without..without + lanes]);
                having.store_slice(&mut self.spare[with..with + lanes]);
                without += count;
                with += lanes - count;
            }
        }
        for at in whole..masks.len() {
            (masks[without], self.spare[with]) = (masks[at], masks[at]);
            without += usize::from(masks[at] & bit == 0);
            with = at + 1 - without;
        }
        masks[without..].copy_from_slice(&self.spare[..with]);
        masks.split_at_mut(without)
    }
}
