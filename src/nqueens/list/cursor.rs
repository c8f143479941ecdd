//! A place in the list of a board's solutions, and its text form.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use super::Solutions;
use crate::Checkpoint;
use crate::nqueens::SmallBoard;

/// Changes whenever a path comes to mean something else.
const VERSION: u8 = 1;
const CHECKSUM_BYTES: usize = 12;

/// The text is damaged, or belongs to another list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the cursor is damaged, or belongs to another board, list or release")]
pub struct InvalidCursor;

/// A list of solutions, and a place in it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Cursor {
    pub(crate) board: SmallBoard,
    pub(crate) unique_only: bool,
    /// Columns for the first open rows. The list goes on with the first solution not below them.
    pub(crate) path: Vec<u8>,
}

impl Cursor {
    /// The start of a board's solutions.
    ///
    /// With `unique_only`, an empty board lists only the solutions that no rotation or reflection
    /// makes smaller. Any other board has no such symmetry, and lists them all.
    pub fn start(board: SmallBoard, unique_only: bool) -> Self {
        Self { unique_only: unique_only && board.is_empty(), board, path: Vec::new() }
    }

    /// Moves to the place in this same list that `text` was written for.
    ///
    /// # Errors
    ///
    /// If `text` is not what `to_string` gave for a cursor of this list.
    pub fn seek(mut self, text: &str) -> Result<Self, InvalidCursor> {
        self.path = decode(&self.board, self.listing(), text)?;
        let is_on_board = self.path.iter().all(|&column| u32::from(column) < self.board.n());
        is_on_board.then_some(self).ok_or(InvalidCursor)
    }

    /// The solutions from here on.
    pub fn solutions<'a>(&'a self, checkpoint: &'a dyn Checkpoint) -> Solutions<'a> {
        Solutions::new(&self.board, self.unique_only, &self.path, checkpoint)
    }

    fn listing(&self) -> Listing {
        if self.unique_only { Listing::UniqueSolutions } else { Listing::Solutions }
    }
}

impl std::fmt::Display for Cursor {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.write_str(&encode(&self.board, self.listing(), &self.path))
    }
}

/// What a cursor is a place in.
#[derive(Clone, Copy)]
pub(crate) enum Listing {
    Solutions,
    UniqueSolutions,
    Trace,
}

/// A path as text, with a checksum that ties it to its board and listing.
pub(crate) fn encode(board: &SmallBoard, listing: Listing, path: &[u8]) -> String {
    URL_SAFE_NO_PAD.encode([&checksum(board, listing, path)[..], path].concat())
}

pub(crate) fn decode(
    board: &SmallBoard,
    listing: Listing,
    text: &str,
) -> Result<Vec<u8>, InvalidCursor> {
    let bytes = URL_SAFE_NO_PAD.decode(text).map_err(|_| InvalidCursor)?;
    let (stated, path) = bytes.split_at_checked(CHECKSUM_BYTES).ok_or(InvalidCursor)?;
    (checksum(board, listing, path) == stated).then(|| path.to_vec()).ok_or(InvalidCursor)
}

fn checksum(board: &SmallBoard, listing: Listing, path: &[u8]) -> [u8; CHECKSUM_BYTES] {
    let hash = blake3::hash(&[&board.fingerprint()[..], &[VERSION, listing as u8], path].concat());
    std::array::from_fn(|at| hash.as_bytes()[at])
}
