//! The opening book: who wins every standard position with 24 or more numbers left.
//!
//! `qisolve book` regenerates `book.bin`, byte for byte.

mod format;
mod generate;
#[cfg(test)]
mod tests;

use self::format::Reader;
pub(crate) use self::generate::Generator;
use super::Position;
use super::color::Value;
use super::state::State;
use crate::platform;

const MAX_TAKEN: usize = 8;
/// With fewer numbers left, the live table takes over.
pub(super) const MIN_LEFT: usize = 32 - MAX_TAKEN;

pub(crate) fn is_in_book(position: &Position) -> bool {
    position.board().is_standard() && position.state().left() >= MIN_LEFT
}

pub(crate) struct Book<'a>(Reader<'a>);

impl<'a> Book<'a> {
    /// `None` unless the file is a whole book of this version.
    pub(crate) fn read(file: &'a [u8]) -> Option<Self> {
        Reader::new(file, 32).map(Self)
    }

    /// `None` where the book is a separate file, until that is loaded.
    pub(super) fn open() -> Option<Self> {
        Self::read(platform::opening_book()?)
    }

    /// The value of a state that a standard game reaches, if the book has it.
    pub(super) fn value(&mut self, state: State) -> Option<Value> {
        let loses = self.0.entry(!state.free as u32)? >> (state.deficit / 2) & 1 == 1;
        Some(if loses { Value::Loss } else { Value::Win })
    }
}
