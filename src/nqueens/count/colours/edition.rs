//! The ways that a board's terms have been cut into pieces. Ledgers store pieces by number, so an
//! edition never changes.

/// With more rows, a whole necklace of terms would make too long a piece.
pub(super) const MAX_NECKLACE_ROWS: usize = 21;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::nqueens::count) enum Edition {
    /// A piece is one run of terms that share tables.
    First,
    /// On a small board, a piece has every rotation of its even rows with every rotation of its odd
    /// ones, so that few lists serve many terms. A piece of a large board has twice as many lanes.
    /// A lane and its mirror image are in the same piece.
    Second,
}
