//! Fitting the Zhangqi solver into what the gate can grant.

use crate::service::{Demand, Gate};
use crate::zhangqi::{Method, Position, Solver};
use crate::{Checkpoint, Unlimited};

/// Decoded blocks of the book, and the turns that a lost player compares.
const HEAP_BYTES: usize = 3 << 20;

pub(super) fn demand(position: &Position, gate: &Gate) -> Demand {
    let method = Method::choose(position, gate.largest_grant());
    Demand {
        workspace_bytes: method.bytes(),
        open_ended: matches!(method, Method::Search(_)),
        ..Demand::heap(HEAP_BYTES)
    }
}

pub(super) fn granted<'a>(
    position: &'a Position,
    gate: &Gate,
    memory: &'a mut [u64],
    checkpoint: &'a dyn Checkpoint,
) -> Solver<'a> {
    Solver::new(position, Method::choose(position, gate.largest_grant()), memory, checkpoint)
}

/// With no memory for a table, it only looks in the book and plays by rule of thumb.
pub(super) fn book_only(position: &Position) -> Solver<'_> {
    Solver::new(position, Method::Table(0), &mut [], &Unlimited)
}
