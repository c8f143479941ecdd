//! How a piece divides its scratch memory.

use super::edition::{Edition, MAX_NECKLACE_ROWS};
use super::filter::{BLOCK, LONG_BLOCK};
use super::grid::ByClass;
use super::lister::{ENDING_ROWS, MAX_STEP, Span};
use super::lists::LIST_PADDING;
use super::memo::Memo;
use super::sparse::Hits;
use super::{bitsets, leaves};
use crate::bits::binomial;

const HITS_WORDS: usize = size_of::<Hits>() / size_of::<u64>();

/// What a search of one colour needs. Both colours use the same, one after the other.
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

/// What a count needs. Each array is by side.
pub(super) struct Scratch<'a> {
    pub(super) buffers: Buffers<'a>,
    pub(super) tables: [&'a mut [u16]; 2],
    pub(super) memos: [ByClass<Memo<'a>>; 2],
}

/// The words that each part of the scratch takes, enough for the worst case.
#[derive(Clone, Copy, Debug)]
struct Sizes {
    blocks: usize,
    first_cells: usize,
    spans: usize,
    endings: usize,
    leaves: usize,
    lists: usize,
    /// For each of two.
    table: usize,
    /// For each of four.
    memo: usize,
}

impl Sizes {
    /// With room to list that many masks in a round. Less only means more rounds.
    fn new(n: usize, lines: usize, lanes: usize, masks: usize) -> Self {
        let placements = |columns: usize, rows: usize| -> usize {
            (0..rows).map(|row| columns.saturating_sub(row).max(1)).product::<usize>() + 2 * BLOCK
        };
        let up_to = |columns, rows| (0..=rows).map(|rows| placements(columns, rows)).sum::<usize>();
        // The leaves are built row by row, and each queen above them leaves one column fewer.
        let leaves_of = |columns: usize| {
            let rows = leaves::best_rows(columns, columns, columns);
            up_to(columns, rows) + (0..columns).map(|left| placements(left, rows)).sum::<usize>()
        };
        let cells = binomial(lines, lines / 2) as usize * (lanes.next_multiple_of(64) + 64);
        let list = masks + MAX_STEP + BLOCK + LIST_PADDING;
        let sets = 1_usize << n.div_ceil(2);
        Self {
            blocks: aligned(list / LONG_BLOCK),
            first_cells: aligned(sets.div_ceil(2)),
            spans: aligned(sets),
            endings: aligned(up_to(lines, ENDING_ROWS)),
            leaves: aligned(2 * (0..=lines).map(leaves_of).fold(0, usize::max)),
            lists: aligned(3 * list),
            table: aligned(cells / 4 + 16),
            memo: if n <= MAX_NECKLACE_ROWS { 4 * masks.clamp(1 << 14, 1 << 16) } else { 0 },
        }
    }

    fn bytes(self) -> usize {
        let Self { blocks, first_cells, spans, endings, leaves, lists, table, memo } = self;
        let fixed = bitsets::BUFFER_WORDS + aligned(HITS_WORDS);
        let buffers = fixed + blocks + first_cells + spans + endings + leaves + lists;
        size_of::<u64>() * (buffers + 2 * table + 4 * memo)
    }
}

/// Whole cache lines, so that no vector lies across two.
fn aligned(words: usize) -> usize {
    words.next_multiple_of(16)
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Layout {
    lanes: usize,
    roomy: Sizes,
    /// Where memory is short. It lists in more rounds and keeps no memos, for the same tallies.
    lean: Sizes,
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
        Self::with_rounds_of(n, lines, lanes, masks)
    }

    /// With room to list that many masks in a round.
    pub(super) fn with_rounds_of(n: usize, lines: usize, lanes: usize, masks: usize) -> Self {
        let lean = Sizes { memo: 0, ..Sizes::new(n, lines, lanes, masks / 4) };
        Self { lanes, roomy: Sizes::new(n, lines, lanes, masks), lean }
    }

    /// The most lanes in one piece.
    pub(super) fn lanes(self) -> usize {
        self.lanes
    }

    /// It is over `max_bytes` only if the lean layout is too.
    pub(super) fn bytes_within(self, max_bytes: usize) -> usize {
        self.sizes_within(max_bytes).bytes()
    }

    fn sizes_within(self, max_bytes: usize) -> Sizes {
        if self.roomy.bytes() <= max_bytes { self.roomy } else { self.lean }
    }

    pub(super) fn divide(self, mut scratch: &mut [u64], has_memos: bool) -> Scratch<'_> {
        let sizes = self.sizes_within(size_of_val(scratch));
        let mut take = |words| scratch.split_off_mut(..words).expect("the scratch is big enough");
        let hits = &mut take(aligned(HITS_WORDS))[..HITS_WORDS];
        let tables = [(); 2].map(|()| bytemuck::cast_slice_mut(take(sizes.table)));
        let buffers = Buffers {
            bitsets: take(bitsets::BUFFER_WORDS),
            hits: bytemuck::from_bytes_mut(bytemuck::cast_slice_mut(hits)),
            blocks: bytemuck::cast_slice_mut(take(sizes.blocks)),
            first_cells: bytemuck::cast_slice_mut(take(sizes.first_cells)),
            spans: bytemuck::cast_slice_mut(take(sizes.spans)),
            endings: take(sizes.endings),
            leaves: take(sizes.leaves),
            lists: take(sizes.lists),
        };
        let mut memo = || Memo::new(take(if has_memos { sizes.memo } else { 0 }));
        let memos = [(); 2].map(|()| ByClass { tree: memo(), listed: memo() });
        Scratch { buffers, tables, memos }
    }
}
