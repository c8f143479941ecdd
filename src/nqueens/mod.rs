//! N-Queens: count, list, complete, hint, check, explain, and make puzzles.
//!
//! Make a [`Board`] (or a [`SmallBoard`], up to n=32), then ask a question of it. Long work takes a
//! [`Checkpoint`](crate::Checkpoint), through which the caller can stop it.

mod board;
mod candidates;
mod check;
mod count;
mod cover;
mod crowding;
mod cursor;
mod estimate;
mod exact;
mod explain;
mod heat_map;
mod hints;
mod list;
pub mod notation;
mod puzzle;
mod reduced;
mod relaxation;
mod sample;
mod solve;
mod stream;
mod symmetry;
mod taken;
#[cfg(test)]
mod tests;
pub mod textbook;
mod trace;
mod walk;

pub use self::board::{Board, BoardError, SmallBoard, Solution, Square};
pub use self::candidates::{Difficulty, RowOrColumn};
#[doc(hidden)]
pub use self::check::check_bytes;
pub use self::check::{Conflict, Line, Report, check, is_solution};
#[doc(hidden)]
pub use self::count::{Batches, Cut, Plan, Run, Tally, share};
pub use self::count::{Count, count, count_in_parallel};
pub use self::cursor::{Cursor, InvalidCursor};
pub use self::estimate::{Estimate, estimate};
pub use self::explain::{Reason, Step, StepKind, explain};
#[doc(hidden)]
pub use self::heat_map::heat_map_in;
pub use self::heat_map::{HeatMap, heat_map};
pub use self::hints::{Hints, hints};
pub use self::list::{Page, list};
pub use self::puzzle::{Puzzle, PuzzleError, puzzle};
pub use self::solve::solve;
#[doc(hidden)]
pub use self::solve::{Limits, solve_within};
#[doc(hidden)]
pub use self::stream::for_each_solution;
pub use self::trace::{Action, Attacks, Trace, TraceStep};
