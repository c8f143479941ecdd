//! The columns of the queens on the way to a node.
//!
//! Each column is a digit of five bits, and six digits make a word. Rows are counted by their
//! *height*, which is the number of rows below them. So the last row has the lowest digit, and
//! paths compare as their solutions do.

use fearless_simd::prelude::*;

use super::stack::Stack;

pub(super) const DIGIT_BITS: u32 = 5;
const WORD_ROWS: usize = 6;
const WORD_BITS: u32 = DIGIT_BITS * WORD_ROWS as u32;
const MAX_WORDS: usize = words_for(32);

pub(super) const fn words_for(rows: usize) -> usize {
    rows.div_ceil(WORD_ROWS)
}

/// The word that has the digit of the row at this height.
pub(super) fn word_of(height: usize) -> usize {
    height / WORD_ROWS
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Path([u32; MAX_WORDS]);

impl Path {
    /// The most rows that [`Self::to_number`] keeps.
    pub(crate) const NUMBER_ROWS: usize = 2 * WORD_ROWS;

    /// With a queen in a row that had none.
    pub(crate) fn with(mut self, height: usize, column: u32) -> Self {
        self.0[word_of(height)] |= column << shift_of(height);
        self
    }

    #[inline]
    pub(crate) fn column(&self, height: usize) -> u32 {
        (self.0[word_of(height)] >> shift_of(height)) % (1 << DIGIT_BITS)
    }

    /// The digits of the last rows, as one number.
    #[inline]
    pub(crate) fn to_number(self) -> u64 {
        u64::from(self.0[1]) << WORD_BITS | u64::from(self.0[0])
    }

    /// The columns in such a number, from the last row up.
    #[inline]
    pub(crate) fn columns_of(number: u64) -> impl Iterator<Item = u32> {
        (0..Self::NUMBER_ROWS as u32)
            .map(move |height| (number >> (DIGIT_BITS * height)) as u32 % (1 << DIGIT_BITS))
    }
}

#[inline]
fn shift_of(height: usize) -> u32 {
    DIGIT_BITS * (height % WORD_ROWS) as u32
}

/// The column of each lane's one bit, which is the exponent that it has as a float.
#[inline(always)]
pub(super) fn digit<S: Simd>(queen: S::u32s) -> S::u32s {
    let exponent = queen.cast_signed().to_float::<S::f32s>().bitcast::<S::u32s>() >> 23;
    (exponent - 127) & 31
}

/// The paths of one step's nodes, with a stack for each word, from that of the step's row up.
///
/// A digit is shifted into its word, so a word need not be cleared before its first row.
pub(super) struct StepPaths<'a> {
    pub(super) parents: &'a mut [Stack],
    pub(super) children: &'a mut [Stack],
    /// Where the vector of parents that is being worked on begins.
    pub(super) at: usize,
}

impl StepPaths<'_> {
    /// Packs the paths of the children that are kept at `to`. Each gets the `digits` of `rows` rows.
    #[inline(always)]
    pub(super) fn hand_down<S: Simd>(
        &mut self,
        simd: S,
        digits: S::u32s,
        rows: u32,
        to: usize,
        keep: S::mask32s,
    ) {
        let own = self.parents[0].load(simd, self.at) << (DIGIT_BITS * rows) | digits;
        self.children[0].pack::<S>(to, own, keep);
        for (parents, children) in self.parents[1..].iter().zip(&mut self.children[1..]) {
            children.pack::<S>(to, parents.load(simd, self.at), keep);
        }
    }

    /// Packs the paths of the parents that are kept at `to`, and goes on to the next vector.
    #[inline(always)]
    pub(super) fn put_back<S: Simd>(&mut self, simd: S, to: usize, keep: S::mask32s) {
        for stack in &mut *self.parents {
            stack.pack::<S>(to, stack.load(simd, self.at), keep);
        }
        self.at += S::u32s::LEN;
    }
}

/// The solutions of one step.
#[derive(Clone, Copy)]
pub(super) struct Found<'a> {
    pub(super) words: &'a [Stack],
    pub(super) len: usize,
}

impl Found<'_> {
    #[inline]
    pub(super) fn paths(self) -> impl Iterator<Item = Path> {
        (0..self.len).map(move |at| {
            let word = |word| self.words.get(word).map_or(0, |stack: &Stack| stack.0[at]);
            Path(std::array::from_fn(|index| word(index) % (1 << WORD_BITS)))
        })
    }
}
