//! Scratch memory that a caller lends to an engine, and can lend again.

use std::io;

use crate::platform::Block;

/// A block of words, which is given back on drop.
///
/// Engines assume nothing about its contents, so it can be reused without clearing.
#[derive(Debug)]
pub(crate) struct Workspace(Block);

impl Workspace {
    /// Reserves at least `bytes`.
    pub fn new(bytes: usize) -> Self {
        Self(Block::new(bytes).expect("the system has memory for a workspace"))
    }

    /// Grows to at least `bytes`, a size that the system may well refuse.
    pub fn reserve(&mut self, bytes: usize) -> io::Result<&mut [u64]> {
        if self.bytes() < bytes {
            // The old block goes first, so that the two are never held at once.
            self.0 = Block::new(0)?;
            self.0 = Block::new(bytes)?;
        }
        Ok(self.words())
    }

    /// The size in bytes.
    pub fn bytes(&self) -> usize {
        size_of_val(self.contents())
    }

    /// The memory itself.
    pub fn words(&mut self) -> &mut [u64] {
        self.0.words_mut()
    }

    pub fn contents(&self) -> &[u64] {
        self.0.words()
    }
}
