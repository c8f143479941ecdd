//! The questions about region puzzles.

mod board;
mod check;
mod count;
mod explain;
mod puzzle;
mod repair;
mod solve;

pub use self::board::Clues;
pub(crate) use self::board::{BoardFields, BoardRequest};
pub(super) use self::board::{likely_stars, search_bytes};
pub use self::check::{CheckRequest, Conflict, ConflictLine, Report};
pub use self::count::{CountRequest, Counted};
pub use self::explain::ExplainRequest;
pub use self::puzzle::{Puzzle, PuzzleRequest};
pub use self::repair::{Repair, RepairRequest};
pub use self::solve::{Completion, SolveRequest};
