//! Choosing between the table and the search, by the memory that may be had.

use super::state::State;
use super::table::Window;
use super::{Position, book, search};

/// A table of this size takes about 10 ms.
const QUICK_BYTES: usize = 8 << 20;
/// A table of this size takes about a second.
const LONG_BYTES: usize = 1 << 30;
/// The memo of a short search.
const SHORT_SEARCH_BYTES: usize = 1 << 20;

/// How a position will be solved. It depends on the memory allowed, never on time or load.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Approach {
    /// The book where it reaches, and a table in at most this many bytes.
    Table(usize),
    /// The book where it reaches, and a search with a memo of this many bytes.
    Search(usize),
    /// The book where it reaches, and a search of a few milliseconds.
    ShortSearch,
}

impl Approach {
    /// The table if it fits in `max_bytes`, whole or in a ring, and otherwise the search.
    pub fn choose(position: &Position, max_bytes: usize) -> Self {
        let Some(root) = table_root(position) else { return Self::Table(0) };
        match Window::fitting(position.board(), root, max_bytes) {
            Some(window) => Self::Table(window.bytes()),
            None => Self::Search(max_bytes.clamp(1 << 16, search::MAX_BYTES)),
        }
    }

    /// The table if it is small, and otherwise a short search.
    pub fn quick(position: &Position) -> Self {
        match table_bytes(position) {
            Some(bytes) if bytes <= QUICK_BYTES => Self::Table(bytes),
            _ => Self::ShortSearch,
        }
    }

    /// The least `max_bytes` that gives a table. `None` if that overflows.
    pub fn least_table_bytes(position: &Position) -> Option<u64> {
        table_root(position).map_or(Some(0), |root| Window::least_bytes(position.board(), root))
    }

    /// A search to try before a table in a ring, and for about how many nanoseconds: a sixth of the
    /// table's 1.5 for each byte. Only where there can be a draw, which a search often proves far sooner.
    pub(super) fn search_first(self, position: &Position) -> Option<(Self, usize)> {
        let Self::Table(bytes @ 1..) = self else { return None };
        let board = position.board();
        let can_draw = board.sum(board.all()).is_multiple_of(2);
        let whole = table_bytes(position).filter(|&whole| can_draw && whole > bytes)?;
        Some((Self::Search(bytes.min(search::MAX_BYTES)), whole / 4))
    }

    /// Whether it may take seconds, or never end.
    pub fn is_open_ended(self, position: &Position) -> bool {
        match self {
            Self::Table(_) => table_bytes(position).is_none_or(|bytes| bytes > LONG_BYTES),
            Self::Search(_) => true,
            Self::ShortSearch => false,
        }
    }

    /// A table takes time in step with its size. A search has no such bound.
    pub fn is_sure_to_end(self) -> bool {
        !matches!(self, Self::Search(_))
    }

    /// The workspace that it needs.
    pub fn bytes(self) -> usize {
        match self {
            Self::Table(bytes) | Self::Search(bytes) => bytes,
            Self::ShortSearch => SHORT_SEARCH_BYTES,
        }
    }
}

/// The size of the position's whole table. `None` if that overflows.
fn table_bytes(position: &Position) -> Option<usize> {
    let Some(root) = table_root(position) else { return Some(0) };
    Some(Window::new(position.board(), root, 0)?.bytes())
}

/// The state with the biggest table that the mover's turn may need. `None` if it needs none.
fn table_root(position: &Position) -> Option<State> {
    let board = position.board();
    let root = position.state();
    position.to_move()?;
    if !board.is_standard() || root.left() <= book::MIN_LEFT {
        return Some(root);
    }
    if root.left().saturating_sub(root.longest_turn(board)) >= book::MIN_LEFT {
        return None;
    }
    // The turn may leave the book. No table from there on is bigger than this one.
    let free = board.all() << (32 - book::MIN_LEFT) & board.all();
    // With a deficit of the right parity, since a table with draws is twice the size.
    Some(State { free, deficit: u16::from(board.sum(free).is_multiple_of(2)) })
}
