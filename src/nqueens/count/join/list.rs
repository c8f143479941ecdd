//! Lists of masks, and the one operation that builds them all.

use fearless_simd::prelude::*;

/// Rounds a list up to whole vectors. It clashes with every mask, since none is 0.
pub(super) const FILLER: u64 = u64::MAX;

/// Masks are combined this many at a time, which gives the CPU independent work.
pub(super) const GROUP: usize = 2;

/// Masks in a buffer of a fixed size.
pub(super) struct List<'a> {
    pub(super) buffer: &'a mut [u64],
    pub(super) len: usize,
}

impl<'a> List<'a> {
    pub(super) fn new(buffer: &'a mut [u64]) -> Self {
        Self { buffer, len: 0 }
    }

    /// Appends `(a | b) & keep` for every pair that shares no bit, with no branch on the outcome.
    ///
    /// `few` is whole groups, and `many` whole vectors. `None` if the buffer might overflow.
    #[inline(always)]
    pub(super) fn combine<S: Simd>(
        &mut self,
        simd: S,
        few: &[u64],
        many: &[u64],
        keep: u64,
    ) -> Option<()> {
        let lanes = S::u64s::LEN;
        let mut len = self.len;
        for group in few.as_chunks::<GROUP>().0 {
            for masks in many.chunks_exact(lanes) {
                let masks = S::u64s::from_slice(simd, masks);
                let mut packed = [(masks, 0); GROUP];
                for (packed, &mask) in packed.iter_mut().zip(group) {
                    let fits = (masks & mask).simd_eq(0);
                    *packed = (
                        ((masks | mask) & keep).compress(fits),
                        fits.to_bitmask().count_ones() as usize,
                    );
                }
                let room = self.buffer.get_mut(len..len + GROUP * lanes)?;
                let mut added = 0;
                for (masks, count) in packed {
                    masks.store_slice(&mut room[added..added + lanes]);
                    added += count;
                }
                len += added;
            }
        }
        self.len = len;
        Some(())
    }
}
