//! The N-Queens questions.

mod board;
mod check;
mod count;
mod estimate;
mod hints;
mod solutions;
mod solve;

pub use self::board::JsonSquare;
pub use self::check::CheckRequest;
pub use self::count::{Cost, CountRequest, Counted};
pub use self::estimate::{Estimate, EstimateRequest, Sample};
pub use self::hints::HintsRequest;
pub use self::solutions::SolutionsRequest;
pub use self::solve::SolveRequest;
