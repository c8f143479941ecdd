//! Reading square grids of cells from text, as people and programs save them.
//!
//! It goes in three steps, and no step is ever tried again in another way:
//!
//! 1. Each line is known by its own look, as a row, a rule, a caption and so on ([`look`]).
//! 2. The lines are gathered into one block for each entry of the file ([`blocks`]).
//! 3. A block's rows lose their labels, and must then make a square ([`grid`]).
//!
//! So nothing is dropped because a board would appear without it. What a caption or a header states
//! stays with its block, and the game must honour it. Blocks come one at a time, so a text is read
//! only as far as it is needed.

pub mod blocks;
pub mod body;
pub mod caption;
pub mod cells;
mod error;
mod grid;
pub mod labels;
mod lines;
pub mod list;
pub mod listed;
pub mod look;
pub mod nested;
mod rows;
pub mod strokes;

pub use self::error::NotationError;
pub(crate) use self::error::square_size;
pub use self::grid::Grid;
pub use self::lines::Lines;

/// [`only`] counts the entries of a text this far.
const MAX_COUNTED: usize = 100;

/// One board or solution of a file, or the reason that it cannot be read.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry<T, E = NotationError> {
    /// The line where it starts, from 1.
    pub line: usize,
    /// What it says.
    pub value: Result<T, E>,
}

/// What an entry holds. JSON objects are left to the API, which knows their fields.
pub enum Content<'a, T> {
    Read(T),
    Json(&'a str),
}

impl<T> Entry<Content<'_, T>> {
    /// For callers that cannot read an object's fields.
    pub(crate) fn without_json(self) -> Entry<T> {
        let value = self.value.and_then(|content| match content {
            Content::Read(value) => Ok(value),
            Content::Json(_) => Err(NotationError::Foreign {
                found: "a JSON object",
                advice: "give just the field that has the board",
            }),
        });
        Entry { line: self.line, value }
    }
}

/// What a cell is to a game.
#[derive(Clone, Copy, PartialEq)]
pub enum Sign {
    Empty,
    /// A queen or a blocked square.
    Mark,
    /// Anything else, such as the name of a region.
    Other,
}

/// What the reader must know of a kind of board.
pub trait Game {
    /// The most rows that a board may have.
    fn max_size(&self) -> usize;

    /// Whether cells are a few known signs, as in N-Queens, and not names of the author's choosing.
    fn has_signs(&self) -> bool;

    fn sign(&self, cell: &str) -> Sign;

    /// Characters that are cells here, though they may elsewhere divide or frame cells.
    fn reserved(&self) -> &[char];

    /// Whether this text, which ends the current line, is a whole board and not a row of one.
    fn is_whole_board(&self, text: &str, lines: &Lines) -> bool;

    /// Whether the next line is the rest of such a board, as when a mail program breaks an address.
    fn goes_on(&self, _board: &str, _next_line: &str) -> bool {
        false
    }
}

/// The entry of a text that should have just one.
pub fn only<T, E: From<NotationError>>(
    mut entries: impl Iterator<Item = Entry<T, E>>,
) -> Result<T, E> {
    let first = entries.next().ok_or(NotationError::NoRows)?.value?;
    let Some(second) = entries.next() else { return Ok(first) };
    second.value?;
    let boards = 2 + entries.take(MAX_COUNTED - 2).count();
    Err(NotationError::Several { boards }.into())
}
