//! The service's questions and their answers, as typed values that read and write its JSON.
//!
//! Each route has a [`Request`], with the fields that `openapi.yaml` describes. An [`Answerer`]
//! answers one in this process, with no HTTP and no async runtime.
//!
//! ```
//! use qisolve::Unlimited;
//! use qisolve::api::nqueens::SolveRequest;
//! use qisolve::api::{Answerer, Request};
//!
//! let request = SolveRequest::from_json(br#"{"n": 4, "queens": ["b4"]}"#)?;
//! let answer = Answerer::default().answer(request, &Unlimited)?;
//! assert_eq!(answer.solution, Some(vec![1, 3, 0, 2]));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// Doc comments here go into the OpenAPI document, where a field of a named type has that type's.
#![allow(missing_docs)]

mod answerer;
mod claim;
mod error;
mod explain;
pub(crate) mod json;
mod key;
pub(crate) mod limit;
mod line;
mod names;
pub mod nqueens;
mod pack;
pub(crate) mod picture;
pub(crate) mod problem;
mod puzzle;
mod queens_board;
mod question;
pub mod regions;
mod route;
pub(crate) mod saved;
mod solution;
pub(crate) mod spelling;
mod square;
mod step;
mod values;
mod written;
pub mod zhangqi;

use serde::Serialize;
use serde::de::DeserializeOwned;
use utoipa::ToSchema;

pub use self::answerer::Answerer;
pub use self::claim::{StepClaim, StepGroup, StepProof, StepShare, StepSum};
pub use self::error::Error;
pub use self::explain::Explanation;
pub(crate) use self::explain::{Explain, ExplainFields};
pub(crate) use self::key::Key;
pub use self::limit::{Limit, LimitedBy, MemoryMbNeeded};
pub use self::line::{StepLine, StepLineKind};
pub(crate) use self::names::Named;
pub use self::pack::Pack;
pub use self::picture::picture;
pub use self::problem::{Code, Problem};
pub use self::puzzle::{MakesPuzzles, PuzzleFacts};
pub(crate) use self::queens_board::QueensBoard;
pub(crate) use self::question::{Asked, Computed, Needs, Question, Resources, Stamped};
pub use self::route::Route;
pub(crate) use self::square::from_json_squares;
pub use self::square::{Coordinate, GivenSquare, JsonSquare, Played};
pub use self::step::{Step, StepReason, SupposedStep};
pub use self::values::{Seed, Size, TimeLimit, Whole};
pub use self::written::{GivenDesign, GivenSolution, Grid, Regions, Written};
use crate::{Checkpoint, Unlimited};

/// A question as it is written. Only this crate's requests have it.
pub trait Request: DeserializeOwned + ToSchema + Send + 'static {
    /// What a caller gets.
    type Answer: Serialize + ToSchema + Send + Sync + 'static;
    /// What it becomes once it is checked, for the crate's own use.
    type Question: Question<Answer = Self::Answer>;
    /// Its route, such as `/nqueens/solve`.
    const PATH: &str;
    /// What it does, in a few words.
    const SUMMARY: &str;
    /// Shown to someone who sent no object.
    const EXAMPLE: &str;
    /// The longest JSON that it may have.
    const MAX_BYTES: usize = 1 << 20;

    /// How long its caller will wait, if it says.
    fn time_limit(&self) -> Option<TimeLimit>;

    /// The most memory that [`Self::validate`] takes, if that can be much.
    fn reading_bytes(&self) -> usize {
        0
    }

    /// What to say if time runs out before its board is read.
    fn unread() -> Option<Self::Answer> {
        None
    }

    /// Reads its board or position, and checks the fields against each other.
    ///
    /// # Errors
    ///
    /// If they are no question, or the checkpoint stops the reading of a large board.
    fn validate(self, checkpoint: &dyn Checkpoint) -> Result<Self::Question, Error>;

    /// Reads a JSON object.
    ///
    /// # Errors
    ///
    /// If it is not JSON, or a field is unknown or has the wrong type.
    fn from_json(json: &[u8]) -> Result<Self, Error> {
        json::parse(json, &Unlimited)
    }
}

/// Something that has an entry for every question, such as the server's routes.
pub trait Registry {
    /// Is told of one kind of request.
    fn add<R: Request>(&mut self);
}

/// Adds every question to a registry. A new question needs a line here.
pub fn each_question(registry: &mut impl Registry) {
    registry.add::<nqueens::CountRequest>();
    registry.add::<nqueens::SolutionsRequest>();
    registry.add::<nqueens::SolveRequest>();
    registry.add::<nqueens::HintsRequest>();
    registry.add::<nqueens::ExplainRequest>();
    registry.add::<nqueens::PuzzleRequest>();
    registry.add::<nqueens::TraceRequest>();
    registry.add::<nqueens::CheckRequest>();
    registry.add::<nqueens::EstimateRequest>();
    registry.add::<regions::SolveRequest>();
    registry.add::<regions::CountRequest>();
    registry.add::<regions::CheckRequest>();
    registry.add::<regions::ExplainRequest>();
    registry.add::<regions::PuzzleRequest>();
    registry.add::<regions::RepairRequest>();
    registry.add::<zhangqi::MoveRequest>();
    registry.add::<zhangqi::PositionRequest>();
    registry.add::<zhangqi::AnalyzeRequest>();
    registry.add::<zhangqi::ReviewRequest>();
    registry.add::<zhangqi::TableRequest>();
}
