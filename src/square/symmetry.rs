//! Rotations and reflections.

use std::ops::Range;

use super::{Solution, Square};

/// Each of a symmetry's three bits stands for one reflection.
pub(crate) const SYMMETRIES: Range<u8> = 0..8;

/// All eight, starting with the solution itself. Each is made only when it is asked for.
pub(crate) fn images(columns: &[u32]) -> impl Iterator<Item = Solution> {
    SYMMETRIES.map(|symmetry| image(columns, symmetry))
}

/// Where a symmetry takes a square of a board of size `n`.
pub(crate) fn moved(square: Square, n: u32, symmetry: u8) -> Square {
    let flip = |line, bit: u8| if symmetry & bit == 0 { line } else { n - 1 - line };
    let row = flip(square.row, 1);
    let column = flip(square.column, 2);
    if symmetry & 4 == 0 { Square::new(row, column) } else { Square::new(column, row) }
}

fn image(columns: &[u32], symmetry: u8) -> Solution {
    let mut image = vec![0; columns.len()];
    for (row, &column) in (0..).zip(columns) {
        let queen = moved(Square::new(row, column), columns.len() as u32, symmetry);
        image[queen.row as usize] = queen.column;
    }
    image
}
