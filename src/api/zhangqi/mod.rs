//! The Zhangqi questions.

mod analyze;
mod answer;
mod describe;
mod play;
mod request;
mod review;
mod solver;

pub use self::analyze::{Analysis, AnalyzeRequest, LineTurn, NumberOption};
pub use self::answer::{BestPlay, Description, GameResult, JsonPosition, Totals};
pub use self::describe::PositionRequest;
pub use self::play::{Move, MoveRequest};
pub(crate) use self::request::GameRequest;
pub use self::request::TakenNumber;
pub use self::review::{Review, ReviewRequest, ReviewedPick};
