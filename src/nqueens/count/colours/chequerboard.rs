//! What counting by colours works out about a board before it starts.

use super::edition::{Edition, MAX_NECKLACE_ROWS};
use super::grid::Grid;
use super::mirror;
use super::scratch::Layout;
use super::slide::Slide;
use super::symmetry::Symmetries;

#[derive(Clone, Debug)]
pub(super) struct Chequerboard {
    pub(super) grid: Grid,
    pub(super) slide: Slide,
    pub(super) symmetries: Symmetries,
    /// Whether some lanes of a table can be copied from their [`mirror`] images.
    pub(super) is_mirrored: bool,
    pub(super) layout: Layout,
    pub(super) edition: Edition,
}

impl Chequerboard {
    /// `free` has the free columns of each row, and 0 for a row that already has its queen.
    pub(super) fn new(free: &[u32], edition: Edition) -> Self {
        let grid = Grid::new(free);
        let slide = Slide::new(free);
        Self {
            symmetries: Symmetries::new(free, &grid, &slide),
            layout: Layout::new(grid.n(), grid.most_open_columns(), edition),
            is_mirrored: mirror::holds(free),
            edition,
            grid,
            slide,
        }
    }

    /// Whether a piece has every rotation of its rows, and so lists the same classes many times.
    pub(super) fn has_necklaces(&self) -> bool {
        let is_small = self.grid.n() <= MAX_NECKLACE_ROWS;
        self.edition == Edition::Second && self.slide.moves() && is_small
    }
}
