//! In WebAssembly, under a JavaScript host.

use std::io;
use std::sync::{LazyLock, OnceLock};
use std::time::Duration;

pub(crate) use web_time::Instant;

use crate::zhangqi::book::Book;

static OPENING_BOOK: OnceLock<Vec<u8>> = OnceLock::new();

/// The host has no CPU clock, so this is the time on the wall.
pub(crate) fn thread_time() -> Duration {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed()
}

/// Memory from the heap.
#[derive(Debug)]
pub(crate) struct Block(Vec<u64>);

impl Block {
    pub(crate) fn new(bytes: usize) -> io::Result<Self> {
        let len = bytes.div_ceil(size_of::<u64>());
        let mut words = Vec::new();
        words.try_reserve_exact(len)?;
        words.resize(len, 0);
        Ok(Self(words))
    }

    pub(crate) fn words(&self) -> &[u64] {
        &self.0
    }

    pub(crate) fn words_mut(&mut self) -> &mut [u64] {
        &mut self.0
    }
}

/// `None` until it is loaded.
pub(crate) fn opening_book() -> Option<&'static [u8]> {
    OPENING_BOOK.get().map(Vec::as_slice)
}

/// Gives Zhangqi its opening book, which is the file `src/zhangqi/book/book.bin`.
///
/// The book is several times as large as all the code, so WebAssembly is built without it. Until it
/// is loaded, the openings of the standard board are unknown.
///
/// # Errors
///
/// If the file is not a whole book.
pub fn load_opening_book(file: Vec<u8>) -> io::Result<()> {
    if Book::read(&file).is_none() {
        return Err(io::Error::other("the file is not Zhangqi's opening book"));
    }
    OPENING_BOOK.get_or_init(|| file);
    Ok(())
}
