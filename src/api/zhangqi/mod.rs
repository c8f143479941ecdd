//! The Zhangqi questions.

mod analyze;
mod answer;
mod describe;
mod play;
mod request;
mod review;
mod solver;

pub use self::analyze::{Analysis, AnalyzeRequest};
pub use self::answer::Description;
pub use self::describe::PositionRequest;
pub use self::play::{Move, MoveRequest};
pub use self::review::{Review, ReviewRequest};
