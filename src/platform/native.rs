//! With an operating system.

use std::io;
use std::time::Duration;
pub(crate) use std::time::Instant;

use memmap2::MmapMut;

/// The CPU time of this thread, which neither other work nor a pause of the process adds to.
pub(crate) fn thread_time() -> Duration {
    cpu_time::ThreadTime::now().as_duration()
}

/// Memory straight from the operating system, which gets it back on drop. Pages cost nothing until
/// they are touched.
#[derive(Debug)]
pub(crate) struct Block(MmapMut);

impl Block {
    pub(crate) fn new(bytes: usize) -> io::Result<Self> {
        let pages = MmapMut::map_anon(bytes.next_multiple_of(size_of::<u64>()))?;
        // Only a hint: huge pages make a big table's first use several times cheaper.
        #[cfg(target_os = "linux")]
        let _ = pages.advise(memmap2::Advice::HugePage);
        Ok(Self(pages))
    }

    pub(crate) fn words(&self) -> &[u64] {
        bytemuck::cast_slice(&self.0)
    }

    pub(crate) fn words_mut(&mut self) -> &mut [u64] {
        bytemuck::cast_slice_mut(&mut self.0)
    }
}

/// The book is part of the program.
pub(crate) fn opening_book() -> Option<&'static [u8]> {
    static FILE: &[u8] = include_bytes!("../zhangqi/book/book.bin");
    Some(FILE)
}
