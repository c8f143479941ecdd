//! N-Queens: count, list, complete, hint, check, explain, and make puzzles.
//!
//! Make a [`Board`] (or a [`SmallBoard`], up to n=32), then ask a question of it. Long work takes a
//! [`Checkpoint`](crate::Checkpoint), through which the caller can stop it.

mod board;
mod check;
mod count;
mod list;
pub mod notation;
mod puzzle;
mod search;
mod solve;
pub mod textbook;

pub use self::board::{Board, BoardError, SmallBoard};
pub(crate) use self::check::check_bytes;
pub use self::check::{Conflict, Line, Report, check, is_solution};
pub use self::count::{
    Count, Counter, Estimate, HeatMap, Miscount, Plan, Progress, Tally, count, count_in_parallel,
    estimate, heat_map,
};
pub(crate) use self::count::{heat_map_in, share};
pub use self::list::{Cursor, InvalidCursor, Page, Solutions, list, solutions};
pub use self::puzzle::{Puzzle, PuzzleError, explainer, puzzle};
pub(crate) use self::solve::{Effort, solve_within};
pub use self::solve::{Hints, hints, solve};
pub use self::textbook::trace::{Action, Attacks, Trace, TraceStep};
pub use crate::deduce::{Difficulty, Reason, StepKind};
pub use crate::square::{Solution, Square};
