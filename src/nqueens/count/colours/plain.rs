//! One cell of a table by plain backtracking: for a cell that has outgrown 16 bits.

use super::grid::{ByClass, Class, Row};
use crate::bits::ones;
use crate::checkpoint::{Pacer, Stopped};

/// The placements of a colour that have the columns of that row and lane of its table.
pub(super) fn cell(
    ByClass { tree, listed }: &ByClass<Class>,
    row: usize,
    lane: usize,
    pacer: &mut Pacer,
) -> Result<u64, Stopped> {
    let tree = Unfilled { rows: &tree.rows, columns: tree.sets[row] };
    let listed = Unfilled { rows: &listed.rows, columns: listed.sets[lane] };
    placements(tree, listed, 0, pacer)
}

/// The rows of a class that have no queen yet, and the columns left for them.
#[derive(Clone, Copy)]
struct Unfilled<'a> {
    rows: &'a [&'a Row],
    columns: u32,
}

/// The placements of two classes that avoid `attacked`.
///
/// The sum rises by one at a time, so no computer can run long enough to overflow it.
fn placements(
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
