//! The Zhangqi questions.

mod analyze;
mod answer;
mod describe;
mod play;
mod request;
mod review;
mod solver;

pub use self::analyze::AnalyzeRequest;
pub use self::answer::Description;
pub use self::describe::PositionRequest;
pub use self::play::MoveRequest;
pub use self::review::ReviewRequest;
