//! A solution's rotations and reflections.

use super::Solution;

/// All eight, starting with the solution itself. Each is made only when it is asked for.
pub(super) fn images(columns: &[u32]) -> impl Iterator<Item = Solution> {
    (0..8).map(|symmetry| image(columns, symmetry))
}

/// Each of the symmetry's three bits stands for one reflection.
fn image(columns: &[u32], symmetry: u8) -> Solution {
    let last = columns.len() as u32 - 1;
    let flip = |line, bit: u8| if symmetry & bit == 0 { line } else { last - line };
    let mut image = vec![0; columns.len()];
    for (row, &column) in (0..).zip(columns) {
        let (row, column) = (flip(row, 1), flip(column, 2));
        let (row, column) = if symmetry & 4 == 0 { (row, column) } else { (column, row) };
        image[row as usize] = column;
    }
    image
}
