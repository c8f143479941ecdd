//! Bitmask backtracking, which counts, lists and heat maps share.
//!
//! The plain idea: go row by row with three masks, for the columns and the two kinds of diagonal
//! under attack. Try each free bit of the row, shift the diagonal masks by one, and recurse ([`tree`]).
//!
//! Recursion spends its time on mispredicted branches. So nodes are handled in batches, a vector at
//! a time, with no branch per node ([`batch`]). Where the solutions themselves are wanted, each
//! node also carries its [`Path`].

mod batch;
mod path;
mod stack;
mod tree;

use fearless_simd::{Level, dispatch};

pub(super) use self::batch::{bytes_to_count, bytes_to_visit};
pub(super) use self::path::Path;
pub(super) use self::tree::{Node, Row, Subtree, open_rows};
use crate::checkpoint::{Pacer, Stopped};

/// The ways to fill a subtree's rows, in [`bytes_to_count`] of scratch memory.
pub(super) fn count(
    level: Level,
    subtree: Subtree,
    scratch: &mut [u64],
    pacer: &mut Pacer,
) -> Result<u128, Stopped> {
    if subtree.rows.len() < batch::MIN_ROWS {
        return Ok(count_plainly(subtree));
    }
    dispatch!(level, simd => batch::count(simd, subtree, scratch, pacer))
}

/// The same, by plain recursion.
pub(super) fn count_plainly(subtree: Subtree) -> u128 {
    let mut solutions = 0;
    visit_plainly(subtree, Path::default(), &mut |_| solutions += 1);
    solutions
}

/// Shows `visitor` each of those ways, in no particular order. It takes [`bytes_to_visit`].
pub(super) fn visit(
    level: Level,
    subtree: Subtree,
    scratch: &mut [u64],
    pacer: &mut Pacer,
    mut visitor: impl FnMut(Path),
) -> Result<(), Stopped> {
    if subtree.rows.len() < batch::MIN_ROWS {
        visit_plainly(subtree, Path::default(), &mut visitor);
        return Ok(());
    }
    // The kernel is compiled once, and the loop over what it finds once for each visitor.
    let report = &mut |found: path::Found| found.paths().for_each(&mut visitor);
    dispatch!(level, simd => batch::visit(simd, subtree, scratch, pacer, report))
}

fn visit_plainly(Subtree { rows, node }: Subtree, path: Path, visitor: &mut impl FnMut(Path)) {
    let Some((&row, below)) = rows.split_first() else { return visitor(path) };
    for (column, child) in node.children(row) {
        visit_plainly(
            Subtree { rows: below, node: child },
            path.with(below.len(), column),
            visitor,
        );
    }
}
