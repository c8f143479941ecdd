//! Counting the pairs of masks, one from each of two lists, that share no bit.
//!
//! The plain idea: try every pair.
//!
//! About half of each list has the highest bit, the busiest diagonal, and no two of those masks can
//! pair up. So divide both lists by that bit, and skip that quarter of the pairs unseen:
//!
//! ```text
//!                 probes without | probes with
//!   stored without       one job, both together
//!   stored with       another job | skipped
//! ```
//!
//! Neither job needs the bit again. This repeats with the next bit until the stored list is small
//! enough for the [`sieve`]. Six rounds leave a fifth of the pairs.

use fearless_simd::prelude::*;
use fearless_simd_macros::simd;

use super::sieve::{self, Sieve};
use crate::checkpoint::{Pacer, Stopped};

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
        // The sieve pays most for each stored mask, so it stores the shorter list.
        let (stored, probes) = if one.len() <= other.len() { (one, other) } else { (other, one) };
        if stored.is_empty() || bits == 0 {
            return Ok(stored.len() as u64 * probes.len() as u64);
        }
        pacer.spend(2 * probes.len())?;
        if stored.len() <= sieve::CAPACITY {
            return Ok(self.sieve.count(simd, stored, probes, bits));
        }
        let bits = bits - 1;
        let (stored_without, stored_with) = self.divide(simd, stored, 1 << bits);
        let (probes_without, _) = self.divide(simd, probes, 1 << bits);
        Ok(self.count(simd, stored_with, probes_without, bits, pacer)?
            + self.count(simd, stored_without, probes, bits, pacer)?)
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
        let whole = masks.len() / lanes * lanes;
        let (mut without, mut with) = (0, 0);
        for at in (0..whole).step_by(lanes) {
            let vector = S::u64s::from_slice(simd, &masks[at..at + lanes]);
            let lacks = (vector & bit).simd_eq(0);
            vector.compress(lacks).store_slice(&mut masks[without..without + lanes]);
            vector.compress(!lacks).store_slice(&mut self.spare[with..with + lanes]);
            without += lacks.to_bitmask().count_ones() as usize;
            with = at + lanes - without;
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
