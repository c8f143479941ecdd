//! The N-Queens questions.

mod board;
mod check;
mod count;
mod estimate;
mod explain;
mod hints;
mod puzzle;
mod solutions;
mod solve;
mod trace;

pub use self::board::JsonSquare;
pub use self::check::CheckRequest;
pub use self::count::{Cost, CountRequest, Counted};
pub use self::estimate::{Estimate, EstimateRequest, Sample};
pub use self::explain::ExplainRequest;
pub use self::hints::HintsRequest;
pub use self::puzzle::PuzzleRequest;
pub use self::solutions::SolutionsRequest;
pub use self::solve::SolveRequest;
pub use self::trace::TraceRequest;
