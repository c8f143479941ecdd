//! The N-Queens questions.

mod board;
mod check;
mod count;
mod estimate;
mod explain;
mod grid;
mod hints;
mod puzzle;
mod solutions;
mod solve;
mod square;
mod trace;

pub use self::board::{BIG_BODY_BYTES, JsonBoard};
pub use self::check::{CheckRequest, Report, looks_one_based};
pub use self::count::{Cost, CountRequest, Counted};
pub use self::estimate::{Estimate, EstimateRequest, Sample};
pub use self::explain::ExplainRequest;
pub use self::hints::HintsRequest;
pub use self::puzzle::{Puzzle, PuzzleRequest};
pub use self::solutions::SolutionsRequest;
pub use self::solve::{MAX_GRID_SIZE, SolveRequest};
pub use self::square::JsonSquare;
pub use self::trace::TraceRequest;
