//! Computing the book: the whole table of a board, a block at a time.
//!
//! The table of 2^32 sets would take 32 GiB. So the largest numbers choose a *block*, which is an
//! ordinary [`Table`] of the rest. A block depends on those with one large number fewer, so blocks
//! go in rounds by how many they have, and each is freed once its last parent is done.

use std::collections::HashMap;
use std::sync::Arc;

use fearless_simd::Level;
use parking_lot::Mutex;

use super::format::{self, Encoder, Layers};
use crate::bits::{binomial, lowest, ones, subset_at, subsets};
use crate::checkpoint::{Pacer, Unlimited};
use crate::threads;
use crate::workspace::Workspace;
use crate::zhangqi::Board;
use crate::zhangqi::table::{Outer, Table};

/// The book being computed.
pub(crate) struct Generator {
    board: Board,
    /// How many of the smallest numbers vary within a block.
    inner: usize,
    /// By their large numbers: finished blocks, and how many parents have yet to read each.
    blocks: Mutex<HashMap<u32, (Arc<Workspace>, usize)>>,
    layers: Mutex<Layers>,
}

impl Generator {
    /// For the standard board.
    pub fn standard() -> Self {
        Self::new(Board::standard(), 20, super::MAX_TAKEN)
    }

    /// The board has an odd sum, no repeats, and a largest number from 63 to 126.
    pub(super) fn new(board: Board, inner: usize, max_taken: usize) -> Self {
        let layer = |taken| vec![0; binomial(board.numbers().len(), taken) as usize];
        let layers = Mutex::new((0..=max_taken).map(layer).collect());
        Self { board, inner, blocks: Mutex::default(), layers }
    }

    /// Makes the book's file. `progress` is told the fraction that is solved, and then compressed.
    pub fn run(self, threads: usize, progress: impl Fn(f64) + Sync) -> Vec<u8> {
        let for_each_block = |blocks: u32, work: &(dyn Fn(u32) + Sync)| {
            let unclaimed = Mutex::new(0..blocks);
            let claim = || unclaimed.lock().next();
            threads::run_on(threads, || std::iter::from_fn(claim).for_each(work));
        };
        let mut solved = 0;
        for round in 0..=self.outer() {
            let blocks = binomial(self.outer(), round);
            for_each_block(blocks, &|index| {
                self.compute(round, index);
                progress(f64::from(solved + index) / f64::from(1 << self.outer()));
            });
            solved += blocks;
        }
        let encoder = Encoder::new(&self.board, self.layers.into_inner());
        for_each_block(encoder.blocks(), &|block| {
            encoder.compress(block);
            progress(f64::from(block) / f64::from(encoder.blocks()));
        });
        encoder.finish()
    }

    /// Computes one block of a round. The round before it is complete.
    fn compute(&self, round: usize, index: u32) {
        let large = subset_at(index, round);
        let kept = u64::from(large) << self.inner;
        let table =
            Table::block(&self.board, lowest(self.inner).into(), kept).expect("a block fits");

        let children: Vec<_> =
            ones(large).map(|pick| (pick, self.read(large ^ 1 << pick))).collect();
        let numbers = &self.board.numbers()[self.inner..];
        let outer: Vec<_> = (children.iter())
            .map(|(pick, block)| Outer { number: numbers[*pick], memory: block.contents() })
            .collect();
        let mut block = Workspace::new(table.bytes());
        let filled = table.fill(Level::new(), block.words(), &outer, &mut Pacer::new(&Unlimited));
        filled.expect("nothing stops it");

        let large_taken = self.outer() - round;
        for (taken, layer) in self.layers.lock().iter_mut().enumerate().skip(large_taken) {
            for small in subsets(self.inner, taken - large_taken) {
                let set = small | (large ^ lowest(self.outer())) << self.inner;
                layer[format::rank(set, self.board.numbers().len())] =
                    table.word(block.contents(), (!small).into(), 0, 0);
            }
        }
        self.blocks.lock().insert(large, (Arc::new(block), large_taken));
    }

    fn outer(&self) -> usize {
        self.board.numbers().len() - self.inner
    }

    fn read(&self, large: u32) -> Arc<Workspace> {
        let mut blocks = self.blocks.lock();
        let (block, parents) = blocks.remove(&large).expect("the round before is complete");
        if parents > 1 {
            blocks.insert(large, (Arc::clone(&block), parents - 1));
        }
        block
    }
}
