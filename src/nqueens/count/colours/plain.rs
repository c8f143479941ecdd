//! One cell of a table by plain backtracking: for a cell that has outgrown 16 bits, and for tests.

use super::grid::Row;
use crate::bits::ones;
use crate::checkpoint::{Pacer, Stopped};

/// The placements of two classes, each with its rows and its columns, that avoid `attacked`.
///
/// The sum rises by one at a time, so no computer can run long enough to overflow it.
pub(super) fn placements(
    classes: [(&[&Row], u32); 2],
    attacked: u64,
    pacer: &mut Pacer,
) -> Result<u64, Stopped> {
    let [(rows, columns), other] = classes;
    let Some((row, below)) = rows.split_first() else {
        return if other.0.is_empty() {
            Ok(1)
        } else {
            placements([other, classes[0]], attacked, pacer)
        };
    };
    pacer.spend(20)?;
    let with_queen = |column: usize| {
        // The classes take turns, so that a clash between them shows early.
        let classes = [other, (below, columns ^ 1 << column)];
        placements(classes, attacked | row.diagonals[column], pacer)
    };
    ones(row.safe(columns, attacked)).map(with_queen).sum()
}
