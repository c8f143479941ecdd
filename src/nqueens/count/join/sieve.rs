//! Testing one mask against hundreds at once.
//!
//! The plain idea: turn the stored masks on their side, so that each diagonal has a bitset of the
//! masks that leave it free. The masks that fit a probe are the AND of its diagonals' bitsets.
//!
//! That is a loop of some fifteen unpredictable steps. So the diagonals are taken six at a time,
//! and each group gets a table with the AND for all 64 of its combinations. A probe then costs one
//! look-up for each group, with no branch, and the tables fit the first-level cache.

use fearless_simd::prelude::*;
use fearless_simd::{u8x32, u8x64, u64x4, u64x8};
use fearless_simd_macros::simd;

/// The most masks that can be stored: the bits of the widest bitset.
pub(super) const CAPACITY: usize = 64 * MAX_WORDS;
pub(super) const TABLE_WORDS: usize = MAX_GROUPS * ENTRIES * MAX_WORDS;

const MAX_WORDS: usize = 8;
const GROUP_BITS: usize = 6;
const ENTRIES: usize = 1 << GROUP_BITS;
const MAX_GROUPS: usize = 9;

pub(super) struct Sieve<'a> {
    tables: &'a mut [u64],
}

impl<'a> Sieve<'a> {
    pub(super) fn new(tables: &'a mut [u64]) -> Self {
        Self { tables }
    }

    /// The pairs that share none of the lowest `bits`. `stored` has at most [`CAPACITY`] masks.
    #[simd]
    pub(super) fn count<S: Simd>(
        &mut self,
        simd: S,
        stored: &[u64],
        probes: &[u64],
        bits: u32,
    ) -> u64 {
        if stored.len() <= CAPACITY / 2 {
            self.count_in::<S, u64x4<S>, u8x32<S>>(simd, stored, probes, bits as usize)
        } else {
            self.count_in::<S, u64x8<S>, u8x64<S>>(simd, stored, probes, bits as usize)
        }
    }

    #[inline(always)]
    fn count_in<S: Simd, V, B>(
        &mut self,
        simd: S,
        stored: &[u64],
        probes: &[u64],
        bits: usize,
    ) -> u64
    where
        V: SimdInt<S, Element = u64, ByteVector = B>,
        B: SimdInt<S, Element = u8, ByteVector = B>,
    {
        let groups = bits.div_ceil(GROUP_BITS);
        let free = free_bitsets::<S, V>(simd, stored);
        let present = free[63];
        for (group, table) in
            self.tables.chunks_exact_mut(ENTRIES * V::LEN).take(groups).enumerate()
        {
            let mut bitsets = [present; GROUP_BITS];
            for (bitset, bit) in bitsets.iter_mut().zip(group * GROUP_BITS..bits) {
                *bitset = free[bit];
            }
            // Eight combinations of three diagonals stay in registers, for each of the other three.
            let low = combinations(present, [bitsets[0], bitsets[1], bitsets[2]]);
            let high = combinations(present, [bitsets[3], bitsets[4], bitsets[5]]);
            for (entries, high) in table.chunks_exact_mut(8 * V::LEN).zip(high) {
                for (entry, low) in entries.chunks_exact_mut(V::LEN).zip(low) {
                    (low & high).store_slice(entry);
                }
            }
        }
        // A loop of a known length is unrolled, with its shifts as constants.
        macro_rules! unrolled {
            ($($groups:literal)*) => {
                match groups {
                    $($groups => probe::<S, V, B, $groups>(simd, self.tables, probes),)*
                    _ => unreachable!("a mask has at most {MAX_GROUPS} groups"),
                }
            };
        }
        unrolled!(1 2 3 4 5 6 7 8 9)
    }
}

#[inline(always)]
fn combinations<V: Copy + std::ops::BitAnd<Output = V>>(none: V, [a, b, c]: [V; 3]) -> [V; 8] {
    [none, a, b, a & b, c, a & c, b & c, a & b & c]
}

/// For each bit, the stored masks that lack it. No real mask has bit 63, so that bitset is all of them.
#[inline(always)]
fn free_bitsets<S: Simd, V: SimdInt<S, Element = u64>>(simd: S, stored: &[u64]) -> [V; 64] {
    let mut rows = [V::splat(simd, 0); 64];
    let vectors = stored.chunks_exact(V::LEN);
    for (lane, &mask) in vectors.remainder().iter().enumerate() {
        rows[vectors.len()][lane] = !mask;
    }
    for (row, masks) in rows.iter_mut().zip(vectors) {
        *row = !V::from_slice(simd, masks);
    }
    // Each lane is a 64×64 bit matrix. Swapping ever smaller off-diagonal blocks transposes it.
    for first in 0..8 {
        swap_blocks::<S, V, 8>(&mut rows, first);
    }
    for first in 0..8 {
        swap_blocks::<S, V, 1>(&mut rows, 8 * first);
    }
    rows
}

/// Three rounds of the transposition, on eight rows `STEP` apart.
#[inline(always)]
fn swap_blocks<S: Simd, V: SimdInt<S, Element = u64>, const STEP: usize>(
    rows: &mut [V; 64],
    first: usize,
) {
    for distance in [4, 2, 1] {
        let size = (distance * STEP) as u32;
        let low_blocks = u64::MAX / ((1 << size) + 1);
        for upper in (0..8).filter(|row| row & distance == 0) {
            let (upper, lower) = (first + upper * STEP, first + (upper + distance) * STEP);
            let difference = ((rows[upper] >> size) ^ rows[lower]) & low_blocks;
            rows[upper] ^= difference << size;
            rows[lower] ^= difference;
        }
    }
}

#[inline(always)]
fn probe<S: Simd, V, B, const GROUPS: usize>(simd: S, tables: &[u64], probes: &[u64]) -> u64
where
    V: SimdInt<S, Element = u64, ByteVector = B>,
    B: SimdInt<S, Element = u8, ByteVector = B>,
{
    let tables = &tables[..GROUPS * ENTRIES * V::LEN];
    let mut total = 0;
    // A byte counts up to 8 for each probe, so 31 probes cannot overflow it.
    for probes in probes.chunks(31) {
        let mut counts = B::splat(simd, 0);
        for &probe in probes {
            let mut fits = V::splat(simd, u64::MAX);
            for group in 0..GROUPS {
                let entry = group * ENTRIES + (probe >> (group * GROUP_BITS)) as usize % ENTRIES;
                fits &= V::from_slice(simd, &tables[entry * V::LEN..][..V::LEN]);
            }
            counts += fits.to_bytes().count_ones();
        }
        let counts = V::from_bytes(counts);
        let pairs = (counts & 0x00FF_00FF_00FF_00FF) + (counts >> 8 & 0x00FF_00FF_00FF_00FF);
        total += pairs.reduce_sum().wrapping_mul(0x0001_0001_0001_0001) >> 48;
    }
    total
}
