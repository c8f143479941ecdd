//! The recurrence, on bitsets of deficits: one for every lane width, word count and CPU.
//!
//! A set of free numbers has one bit for each deficit `d`, set where the mover *fails*. The parity
//! `p` of `d` is fixed by the set, so bit `i` stands for `d = 2i + p`.
//!
//! Taking `x` leads to the child set without `x`:
//!
//! ```text
//!   d > x   the mover stays on, at d - x:   succeeds where the child does not fail
//!   d ≤ x   the opponent moves, at x - d:   succeeds where the child fails
//! ```
//!
//! The first line shifts the child's complement up. The second reverses the child and shifts it.
//! Reversing is the dear step, so second lines are collected back to front, and reversed once.
//!
//! With an odd sum there are no draws, and one *plane* of bits does. Otherwise plane 0 is "fails to
//! win" and plane 1 "fails to draw", and each one's second line reads the other.

use std::ops::Not;

use fearless_simd::prelude::*;

/// The bitsets of as many sets as `V` has lanes. Words run from the lowest deficits up.
pub(super) type Fails<V, const WORDS: usize, const PLANES: usize> = [[V; WORDS]; PLANES];

/// The shifts that take a child's bits to its parent's.
#[derive(Clone, Copy, Debug)]
pub(super) struct Step<Word> {
    stay: u32,
    pass: u32,
    /// The bits of the child's lowest word that the first line can use. At level totals the turn
    /// has passed, so a deficit of 0 is not among them.
    still_behind: Word,
}

impl<Word: From<u16> + Not<Output = Word>> Step<Word> {
    /// For taking `number` from a set whose deficits have this `parity`, with bitsets of `bits`.
    pub(super) fn new(number: u32, parity: u32, bits: u32) -> Self {
        let child_parity = (parity + number) % 2;
        Self {
            stay: (number + child_parity - parity) / 2,
            pass: bits - 1 - (number - child_parity - parity) / 2,
            still_behind: !Word::from(u16::from(child_parity == 0)),
        }
    }
}

/// The deficits from which some pick seen so far succeeds.
pub(super) struct Picks<V, const WORDS: usize, const PLANES: usize> {
    stay: [[V; WORDS]; PLANES],
    /// Back to front.
    pass: [[V; WORDS]; PLANES],
}

impl<V, const WORDS: usize, const PLANES: usize> Picks<V, WORDS, PLANES> {
    #[inline(always)]
    pub(super) fn none<S: Simd>(simd: S) -> Self
    where
        V: SimdInt<S, Element: From<u16>>,
    {
        let zero = [[V::splat(simd, 0.into()); WORDS]; PLANES];
        Self { stay: zero, pass: zero }
    }

    #[inline(always)]
    pub(super) fn add<S: Simd>(&mut self, child: &Fails<V, WORDS, PLANES>, step: &Step<V::Element>)
    where
        V: SimdInt<S>,
    {
        for plane in 0..PLANES {
            let mut succeeds = child[plane];
            for word in &mut succeeds {
                *word = !*word;
            }
            succeeds[0] &= step.still_behind;
            or_shifted(&mut self.stay[plane], &succeeds, step.stay);
            or_shifted(&mut self.pass[plane], &child[PLANES - 1 - plane], step.pass);
        }
    }

    /// Clears the bits of `fails` where a pick succeeds.
    #[inline(always)]
    pub(super) fn apply<S: Simd>(self, fails: &mut Fails<V, WORDS, PLANES>)
    where
        V: SimdInt<S>,
    {
        for (plane, fails) in fails.iter_mut().enumerate() {
            for (word, fails) in fails.iter_mut().enumerate() {
                let pass = self.pass[plane][WORDS - 1 - word].reverse_bits();
                *fails &= !(self.stay[plane][word] | pass);
            }
        }
    }
}

#[inline(always)]
fn or_shifted<S: Simd, V: SimdInt<S>, const WORDS: usize>(
    into: &mut [V; WORDS],
    bits: &[V; WORDS],
    by: u32,
) {
    if WORDS == 1 {
        into[0] |= bits[0] << by;
        return;
    }
    let width = 8 * size_of::<V::Element>() as u32;
    let words = (by / width) as usize;
    let by = by % width;
    for word in words..WORDS {
        into[word] |= bits[word - words] << by;
        if word > words {
            // In two steps, because CPUs disagree on a shift by the full width.
            into[word] |= bits[word - words - 1] >> 1 >> (width - 1 - by);
        }
    }
}
