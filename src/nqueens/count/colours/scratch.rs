//! How a piece divides its scratch memory.

use super::filter::{BLOCK, LONG_BLOCK};
use super::lister::{ENDING_ROWS, MAX_STEP, Span};
use super::memo::Memo;
use super::numbering::{Edition, MAX_NECKLACE_ROWS};
use super::sparse::Hits;
use super::{bitsets, leaves};
use crate::bits::binomial;

/// The room that a list needs past its end: four planes of the widest vectors.
pub(super) const LIST_PADDING: usize = 2048;

const HITS_WORDS: usize = size_of::<Hits>() / size_of::<u64>();

/// What filling a table needs. Both colours use the same, one after the other.
pub(super) struct Buffers<'a> {
    pub(super) bitsets: &'a mut [u64],
    pub(super) hits: &'a mut Hits,
    pub(super) blocks: &'a mut [[u32; 2]],
    pub(super) first_cells: &'a mut [u32],
    pub(super) spans: &'a mut [Span],
    pub(super) endings: &'a mut [u64],
    pub(super) leaves: &'a mut [u64],
    pub(super) lists: &'a mut [u64],
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Layout {
    lanes: usize,
    /// The words that each buffer takes, enough for the worst case.
    words: [usize; 11],
    /// The same where memory is short. It lists in more rounds and keeps no memos, for the same tallies.
    lean_words: [usize; 11],
}

impl Layout {
    /// For an `n`×`n` board with at most `lines` open columns of one parity.
    pub(super) fn new(n: usize, lines: usize, edition: Edition) -> Self {
        // Large boards have fewer lanes, so that a table stays in the cache and a piece stays short.
        let (lanes, masks) = match lines {
            0..=8 => (256, 1 << 14),
            9..=10 => (256, 1 << 16),
            11 => (512, 1 << 18),
            12 => (512, 1 << 19),
            13 => (256, 1 << 20),
            _ => (128, 1 << 20),
        };
        let lanes = if edition == Edition::First && lines > 10 { lanes / 2 } else { lanes };
        let mut lean_words = Self::with_rounds_of(n, lines, lanes, masks / 4).words;
        lean_words[lean_words.len() - 1] = 0;
        Self { lean_words, ..Self::with_rounds_of(n, lines, lanes, masks) }
    }

    /// With room to list that many masks in a round. Less only means more rounds.
    pub(super) fn with_rounds_of(n: usize, lines: usize, lanes: usize, masks: usize) -> Self {
        let placements = |columns: usize, rows: usize| -> usize {
            (0..rows).map(|row| columns.saturating_sub(row).max(1)).product::<usize>() + 2 * BLOCK
        };
        let up_to = |columns, rows| (0..=rows).map(|rows| placements(columns, rows)).sum::<usize>();
        // The leaves are built row by row, and each queen above them leaves one column fewer.
        let leaves_of = |columns: usize| {
            let rows = leaves::best_rows(columns, columns, columns);
            up_to(columns, rows) + (0..columns).map(|left| placements(left, rows)).sum::<usize>()
        };
        let table =
            binomial(lines, lines / 2) as usize * (lanes.next_multiple_of(64) + 64) / 4 + 16;
        let list = masks + MAX_STEP + BLOCK + LIST_PADDING;
        let sets = 1_usize << n.div_ceil(2);
        let words = [
            bitsets::BUFFER_WORDS,
            HITS_WORDS,
            list / LONG_BLOCK,
            sets.div_ceil(2),
            sets,
            table,
            table,
            up_to(lines, ENDING_ROWS),
            2 * (0..=lines).map(leaves_of).fold(0, usize::max),
            3 * list,
            if n <= MAX_NECKLACE_ROWS { 16 * masks.clamp(1 << 14, 1 << 16) } else { 0 },
        ];
        // Whole cache lines, so that no vector lies across two.
        let words = words.map(|words| words.next_multiple_of(16));
        Self { lanes, words, lean_words: words }
    }

    /// The most lanes in one piece.
    pub(super) fn lanes(self) -> usize {
        self.lanes
    }

    /// It is over `max_bytes` only if the lean layout is too.
    pub(super) fn bytes_within(self, max_bytes: usize) -> usize {
        size_of::<u64>() * self.words_within(max_bytes).iter().sum::<usize>()
    }

    fn words_within(self, max_bytes: usize) -> [usize; 11] {
        let fits = size_of::<u64>() * self.words.iter().sum::<usize>() <= max_bytes;
        if fits { self.words } else { self.lean_words }
    }

    /// The buffers, and for each side a table and a memo for each class.
    pub(super) fn divide(
        self,
        mut scratch: &mut [u64],
        has_memos: bool,
    ) -> (Buffers<'_>, [&mut [u16]; 2], [[Memo<'_>; 2]; 2]) {
        let [
            bitsets,
            hits,
            blocks,
            first_cells,
            spans,
            white,
            black,
            endings,
            leaves,
            lists,
            mut memos,
        ] = self
            .words_within(size_of_val(scratch))
            .map(|words| scratch.split_off_mut(..words).expect("the scratch is big enough"));
        let room = if has_memos { memos.len() / 4 } else { 0 };
        let mut memo = || Memo::new(memos.split_off_mut(..room).unwrap_or_default());
        let memos = [[memo(), memo()], [memo(), memo()]];
        let buffers = Buffers {
            bitsets,
            hits: bytemuck::from_bytes_mut(bytemuck::cast_slice_mut(&mut hits[..HITS_WORDS])),
            blocks: bytemuck::cast_slice_mut(blocks),
            first_cells: bytemuck::cast_slice_mut(first_cells),
            spans: bytemuck::cast_slice_mut(spans),
            endings,
            leaves,
            lists,
        };
        (buffers, [white, black].map(bytemuck::cast_slice_mut), memos)
    }
}
