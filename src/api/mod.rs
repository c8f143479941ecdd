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
mod error;
mod explain;
mod grid;
pub(crate) mod json;
mod key;
pub(crate) mod limit;
mod names;
pub mod nqueens;
pub(crate) mod picture;
pub(crate) mod problem;
mod puzzle;
mod queens_board;
mod question;
pub mod regions;
mod route;
mod solution;
mod square;
mod step;
mod values;
pub mod zhangqi;

use serde::Serialize;
use serde::de::DeserializeOwned;
use utoipa::ToSchema;

pub use self::answerer::Answerer;
pub use self::error::Error;
pub(crate) use self::explain::Explain;
pub use self::explain::Explanation;
pub use self::grid::{Grid, Regions};
pub(crate) use self::key::Key;
pub use self::limit::{LimitedBy, MemoryMbNeeded};
pub(crate) use self::names::Named;
pub use self::picture::picture;
pub use self::problem::{Code, Problem};
pub(crate) use self::puzzle::{Made, MakesPuzzles};
pub(crate) use self::queens_board::QueensBoard;
pub(crate) use self::question::{Asked, Computed, Needs, Question, Resources, Stamped};
pub use self::route::Route;
pub use self::square::{Coordinate, GivenSquare, JsonSquare, Played};
pub use self::step::{Step, StepLine, StepLineKind, StepReason};
pub use self::values::{Seed, TimeLimit, Whole};

/// A question as it is written. Only this crate's requests have it.
pub trait Request: DeserializeOwned + ToSchema + 'static {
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

    /// Checks the fields against each other.
    ///
    /// # Errors
    ///
    /// If they are no question.
    fn validate(self) -> Result<Asked<Self::Question>, Error>;

    /// Reads a JSON object.
    ///
    /// # Errors
    ///
    /// If it is not JSON, or a field is unknown or has the wrong type.
    fn from_json(json: &[u8]) -> Result<Self, Error> {
        json::parse(json)
    }
}

/// A way in to the questions, such as HTTP.
pub trait Door {
    /// Is told of one kind of request.
    fn add<R: Request>(&mut self);

    /// A count, which a service spreads over its cores.
    fn add_count(&mut self) {
        self.add::<nqueens::CountRequest>();
    }

    /// An estimate, whose time depends on those cores.
    fn add_estimate(&mut self) {
        self.add::<nqueens::EstimateRequest>();
    }
}

/// Tells a door of every question. A new question is a file, and a line here.
pub fn each_question(door: &mut impl Door) {
    door.add_count();
    door.add::<nqueens::SolutionsRequest>();
    door.add::<nqueens::SolveRequest>();
    door.add::<nqueens::HintsRequest>();
    door.add::<nqueens::ExplainRequest>();
    door.add::<nqueens::PuzzleRequest>();
    door.add::<nqueens::TraceRequest>();
    door.add::<nqueens::CheckRequest>();
    door.add_estimate();
    door.add::<regions::SolveRequest>();
    door.add::<regions::CountRequest>();
    door.add::<regions::CheckRequest>();
    door.add::<regions::ExplainRequest>();
    door.add::<regions::PuzzleRequest>();
    door.add::<regions::RepairRequest>();
    door.add::<zhangqi::MoveRequest>();
    door.add::<zhangqi::PositionRequest>();
    door.add::<zhangqi::AnalyzeRequest>();
    door.add::<zhangqi::ReviewRequest>();
}
