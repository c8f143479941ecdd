//! Lists of placements, each of which is the mask of its diagonals.
//!
//! Vectors read past the end of a list, so each lies at the start of a longer slice.

/// The room that a list needs past its end: four planes of the widest vectors.
pub(super) const LIST_PADDING: usize = 2048;

/// The first `len` masks of a slice.
#[derive(Clone, Copy)]
pub(super) struct Masks<'a> {
    pub(super) padded: &'a [u64],
    pub(super) len: usize,
}

/// Placements, with one *lane* after another. A lane has those that take the same set of columns.
#[derive(Clone, Copy)]
pub(super) struct List<'a> {
    pub(super) masks: &'a [u64],
    /// Where each lane begins, and where the last ends.
    pub(super) bounds: &'a [usize],
    /// The lane of the table that its first lane is.
    pub(super) first_lane: usize,
}

impl List<'_> {
    pub(super) fn len(&self) -> usize {
        self.bounds[self.bounds.len() - 1]
    }
}
