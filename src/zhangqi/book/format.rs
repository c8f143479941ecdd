//! The book's file.
//!
//! ```text
//! "QIBOOK"    magic
//! u8          format version
//! u8          the most numbers taken
//! u32 × (blocks + 1)   where each block starts in the data, and where the last one ends
//! data        the blocks, each compressed on its own with Brotli
//! ```
//!
//! There is one entry for each set of taken numbers: the bitset of deficits from which the mover
//! loses, as in the live table, with 0 at deficits that no game reaches. Entries go by the number
//! taken, then by [`rank`]. A block has 4096 of them as byte planes: every entry's lowest byte, then
//! every entry's second, and so on. Integers are little-endian.

use std::io::{Read, Write};
use std::sync::OnceLock;

use crate::bits::{binomial, ones, reversed, subset_rank, subsets};
use crate::zhangqi::Board;

const MAGIC: &[u8; 6] = b"QIBOOK";
const VERSION: u8 = 1;
const HEADER_BYTES: usize = 8;
const BLOCK_ENTRIES: usize = 4096;
const ENTRY_BYTES: usize = 6;

/// For each number taken, the entries by [`rank`].
pub(super) type Layers = Vec<Vec<u64>>;

/// Where a set of taken numbers comes among those of its size, on a board of `len` numbers.
///
/// The small numbers mostly decide who wins, so they vary slowest, and neighbours compress well.
pub(super) fn rank(taken: u32, len: usize) -> usize {
    subset_rank(reversed(taken, len)) as usize
}

/// The book being written. Its callers bring the threads.
pub struct Encoder {
    max_taken: u8,
    entries: Vec<u64>,
    blocks: Vec<OnceLock<Vec<u8>>>,
}

impl Encoder {
    pub(super) fn new(board: &Board, mut layers: Layers) -> Self {
        clear_unreachable(board, &mut layers);
        let entries = layers.concat();
        let blocks = entries.chunks(BLOCK_ENTRIES).map(|_| OnceLock::new()).collect();
        Self { max_taken: layers.len() as u8 - 1, entries, blocks }
    }

    /// How many blocks there are.
    pub fn blocks(&self) -> u32 {
        self.blocks.len() as u32
    }

    /// Compresses a block, unless that is done.
    pub fn compress(&self, block: u32) -> &[u8] {
        self.blocks[block as usize].get_or_init(|| {
            let entries = self.entries[block as usize * BLOCK_ENTRIES..].iter().take(BLOCK_ENTRIES);
            let plane = |byte| entries.clone().map(move |entry| entry.to_le_bytes()[byte]);
            let planes: Vec<u8> = (0..ENTRY_BYTES).flat_map(plane).collect();
            let best_quality = 11;
            let window_bits = 16;
            let mut compressor =
                brotli::CompressorWriter::new(Vec::new(), 4096, best_quality, window_bits);
            compressor.write_all(&planes).expect("writing to memory succeeds");
            compressor.into_inner()
        })
    }

    /// The whole file.
    pub fn finish(self) -> Vec<u8> {
        let mut file = [&MAGIC[..], &[VERSION, self.max_taken], &0_u32.to_le_bytes()].concat();
        let mut data = Vec::new();
        for block in 0..self.blocks() {
            data.extend(self.compress(block));
            file.extend((data.len() as u32).to_le_bytes());
        }
        [file, data].concat()
    }
}

/// Follows every game forwards, with a bit for each deficit that a set of taken numbers can have.
fn clear_unreachable(board: &Board, layers: &mut Layers) {
    let len = board.numbers().len();
    let mut reachable = vec![1_u128];
    for (size, layer) in layers.iter_mut().enumerate() {
        if size > 0 {
            let after = |taken: u32, last: usize| {
                let before = reachable[rank(taken ^ 1 << last, len)];
                let number = board.numbers()[last];
                before >> number | before.reverse_bits() >> (127 - number)
            };
            let by_rank = subsets(len, size).map(|set| reversed(set, len));
            reachable = by_rank
                .map(|taken| ones(taken).fold(0, |all, last| all | after(taken, last)))
                .collect();
        }
        for (entry, deficits) in layer.iter_mut().zip(&reachable) {
            let reached =
                ones(*entry & ((1 << 48) - 1)).filter(|bit| deficits >> (2 * bit) & 0b11 != 0);
            *entry = reached.fold(0, |kept, bit| kept | 1 << bit);
        }
    }
}

/// A book's file, with the last few blocks that were read from it.
pub(super) struct Reader<'a> {
    len: usize,
    max_taken: usize,
    starts: &'a [[u8; 4]],
    data: &'a [u8],
    /// The most recently used is last.
    decoded: Vec<(usize, Vec<u8>)>,
}

impl<'a> Reader<'a> {
    const KEPT_BLOCKS: usize = 64;

    /// `None` unless it is a book of this version, for a board of `len` numbers.
    pub(super) fn new(file: &'a [u8], len: usize) -> Option<Self> {
        let (header, rest) = file.split_first_chunk::<HEADER_BYTES>()?;
        let [magic @ .., version, max_taken] = *header;
        let max_taken = usize::from(max_taken);
        let blocks = entries_before(max_taken + 1, len).div_ceil(BLOCK_ENTRIES);
        let (starts, data) = rest.split_at_checked(4 * (blocks + 1))?;
        let reader =
            Self { len, max_taken, starts: starts.as_chunks().0, data, decoded: Vec::new() };
        (magic == *MAGIC && version == VERSION && reader.start(blocks) == data.len())
            .then_some(reader)
    }

    /// `None` if the book does not reach that deep.
    pub(super) fn entry(&mut self, taken: u32) -> Option<u64> {
        let size = Some(taken.count_ones() as usize).filter(|&size| size <= self.max_taken)?;
        let index = entries_before(size, self.len) + rank(taken, self.len);
        let planes = self.block(index / BLOCK_ENTRIES);
        let bytes = planes
            .chunks_exact(planes.len() / ENTRY_BYTES)
            .map(|plane| plane[index % BLOCK_ENTRIES]);
        Some(bytes.rev().fold(0, |entry, byte| entry << 8 | u64::from(byte)))
    }

    fn block(&mut self, number: usize) -> &[u8] {
        let planes = match self.decoded.iter().rposition(|(kept, _)| *kept == number) {
            Some(place) => self.decoded.remove(place).1,
            None => {
                let mut planes = Vec::with_capacity(BLOCK_ENTRIES * ENTRY_BYTES);
                let compressed = &self.data[self.start(number)..self.start(number + 1)];
                let decoded = brotli::Decompressor::new(compressed, 4096).read_to_end(&mut planes);
                decoded.expect("the book is intact");
                planes
            }
        };
        if self.decoded.len() == Self::KEPT_BLOCKS {
            self.decoded.remove(0);
        }
        &self.decoded.push_mut((number, planes)).1
    }

    fn start(&self, block: usize) -> usize {
        u32::from_le_bytes(self.starts[block]) as usize
    }
}

fn entries_before(size: usize, len: usize) -> usize {
    (0..size).map(|smaller| binomial(len, smaller) as usize).sum()
}
