//! The N-Queens questions.

mod board;
mod check;
mod count;
mod estimate;
mod explain;
mod hints;
mod legend;
mod puzzle;
mod solutions;
mod solve;
mod trace;

pub use self::board::JsonBoard;
pub(crate) use self::board::{BIG_BODY_BYTES, BoardFields, BoardRequest};
pub(crate) use self::check::board_of_solution;
pub use self::check::{CheckRequest, Conflict, Report};
pub(crate) use self::count::{Cost, CountBoard, Uncounted};
pub use self::count::{CountRequest, Counted};
pub(crate) use self::estimate::Sample;
pub use self::estimate::{Estimate, EstimateRequest};
pub use self::explain::ExplainRequest;
pub use self::hints::{Hints, HintsRequest};
pub use self::legend::Legend;
pub use self::puzzle::{Puzzle, PuzzleRequest};
pub use self::solutions::{SolutionsPage, SolutionsRequest};
pub(crate) use self::solve::MAX_GRID_SIZE;
pub use self::solve::{Completion, SolveOutcome, SolveRequest};
pub use self::trace::{TracePage, TraceRequest, TraceStep};
