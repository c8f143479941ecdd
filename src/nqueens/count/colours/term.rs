//! The rows and the columns that make a term, and how many terms it stands for.

/// The terms that have the same rows. Each array is by side.
#[derive(Clone, Copy)]
pub(super) struct Term {
    pub(super) rows: [u32; 2],
    /// White is 0.
    pub(super) colours: [usize; 2],
    /// Whether the side's table also holds for the piece's next rows.
    pub(super) keeps: [bool; 2],
    /// How many sets of rows it stands for.
    pub(super) weight: u32,
}

/// A set of columns, and its share in the weight of a term.
#[derive(Clone, Copy)]
pub(super) struct Columns {
    pub(super) set: u32,
    pub(super) transpose_weight: u32,
    pub(super) mirror_weight: u32,
}

impl Columns {
    /// The weight of the term that these listed columns make with others of that transpose weight.
    pub(super) fn weight_with(self, transpose_weight: u32) -> u64 {
        (self.transpose_weight.min(transpose_weight) * self.mirror_weight).into()
    }
}
