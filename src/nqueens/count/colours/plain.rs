//! One cell of a table by plain backtracking: for a cell that has outgrown 16 bits, and for tests.

use super::grid::Row;
use crate::bits::ones;
use crate::checkpoint::{Pacer, Stopped};

/// The rows of a class that have no queen yet, and the columns left for them.
#[derive(Clone, Copy)]
pub(super) struct Unfilled<'a> {
    pub(super) rows: &'a [&'a Row],
    pub(super) columns: u32,
}

/// The placements of two classes that avoid `attacked`.
///
/// The sum rises by one at a time, so no computer can run long enough to overflow it.
pub(super) fn placements(
    class: Unfilled,
    other: Unfilled,
    attacked: u64,
    pacer: &mut Pacer,
) -> Result<u64, Stopped> {
    let Some((row, below)) = class.rows.split_first() else {
        return if other.rows.is_empty() {
            Ok(1)
        } else {
            placements(other, class, attacked, pacer)
        };
    };
    pacer.spend(20)?;
    let mut total = 0;
    for column in ones(row.safe(class.columns, attacked)) {
        let rest = Unfilled { rows: below, columns: class.columns ^ 1 << column };
        // The classes take turns, so that a clash between them shows early.
        total += placements(other, rest, attacked | row.diagonals[column], pacer)?;
    }
    Ok(total)
}
