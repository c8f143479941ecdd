//! The N-Queens commands.

mod board;
pub(super) mod check;
pub(super) mod count;
mod counter;
pub(super) mod estimate;
pub(super) mod explain;
pub(super) mod hints;
mod ledger;
pub(super) mod list;
pub(super) mod puzzle;
pub(super) mod solve;
pub(super) mod trace;
pub(super) mod verify;
