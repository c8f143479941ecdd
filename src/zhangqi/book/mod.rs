//! The opening book: who wins every standard position with 24 or more numbers left.
//!
//! `qisolve book` regenerates `book.bin`, byte for byte.

mod format;
mod generate;
#[cfg(test)]
mod tests;

use self::format::Reader;
pub(crate) use self::generate::Generator;
use super::color::Value;
use super::state::State;

const MAX_TAKEN: usize = 8;
/// With fewer numbers left, the live table takes over.
pub(super) const MIN_LEFT: usize = 32 - MAX_TAKEN;

static FILE: &[u8] = include_bytes!("book.bin");

pub(super) struct Book(Reader<'static>);

impl Book {
    pub(super) fn open() -> Self {
        Self(Reader::new(FILE, 32).expect("the embedded book has the current format"))
    }

    /// The value of a state that a standard game reaches, if the book has it.
    pub(super) fn value(&mut self, state: State) -> Option<Value> {
        let loses = self.0.entry(!state.free as u32)? >> (state.deficit / 2) & 1 == 1;
        Some(if loses { Value::Loss } else { Value::Win })
    }
}
