//! Scratch memory that a caller lends to an engine, and can lend again.

use std::io;

use memmap2::MmapMut;

/// A page-aligned block of words, taken straight from the operating system and given back on drop.
///
/// Engines assume nothing about its contents, so it can be reused without clearing.
#[derive(Debug)]
pub(crate) struct Workspace(MmapMut);

impl Workspace {
    /// Reserves at least `bytes`. Pages cost nothing until they are touched.
    pub fn new(bytes: usize) -> Self {
        Self::try_new(bytes).expect("the system has memory for a workspace")
    }

    /// Grows to at least `bytes`, a size that the system may well refuse.
    pub fn reserve(&mut self, bytes: usize) -> io::Result<&mut [u64]> {
        if self.bytes() < bytes {
            // The old block goes first, so that the two are never held at once.
            *self = Self::try_new(0)?;
            *self = Self::try_new(bytes)?;
        }
        Ok(self.words())
    }

    fn try_new(bytes: usize) -> io::Result<Self> {
        let pages = MmapMut::map_anon(bytes.next_multiple_of(size_of::<u64>()))?;
        // Only a hint: huge pages make a big table's first use several times cheaper.
        #[cfg(target_os = "linux")]
        let _ = pages.advise(memmap2::Advice::HugePage);
        Ok(Self(pages))
    }

    /// The size in bytes.
    pub fn bytes(&self) -> usize {
        self.0.len()
    }

    /// The memory itself.
    pub fn words(&mut self) -> &mut [u64] {
        bytemuck::cast_slice_mut(&mut self.0)
    }

    pub fn contents(&self) -> &[u64] {
        bytemuck::cast_slice(&self.0)
    }
}
