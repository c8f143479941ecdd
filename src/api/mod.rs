//! Each question and its typed answer, as JSON. Nothing here knows of HTTP or of an async runtime.
//!
//! A new question is one file: a [`Request`] that validates into a [`Question`], and its answer.

pub mod json;
mod key;
pub mod limit;
pub mod nqueens;
pub mod problem;
mod values;
pub mod zhangqi;

use std::hash::Hash;
use std::sync::Arc;
use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;
use utoipa::ToSchema;

pub use self::key::Key;
use self::problem::Problem;
use self::values::TimeLimit;
use crate::{Checkpoint, Stopped};

/// A question as it is written.
pub trait Request: DeserializeOwned + ToSchema + 'static {
    /// What it becomes once it is checked.
    type Valid: Send + 'static;
    /// Shown to someone who sent no object.
    const EXAMPLE: &str;
    const MAX_BYTES: usize = 1 << 20;

    fn validate(self) -> Result<Self::Valid, Problem>;
}

/// Something to compute on one core. Its hash covers all that the answer depends on.
pub trait Question: Hash + Send + Sync + 'static {
    type Answer: Answer;

    /// The memory that it takes, if it may have up to `max_bytes`.
    fn needs(&self, max_bytes: usize) -> Needs;

    /// Whether it would end with no time limit. Work can be long, and still be sure to end.
    fn is_sure_to_end(&self, max_bytes: usize) -> bool {
        !self.needs(max_bytes).open_ended
    }

    /// Runs the engine. It fails if it is stopped with nothing to show.
    fn compute(&self, resources: Resources) -> Result<Computed<Self::Answer>, Stopped>;

    /// What to say if time runs out with nothing to show. It takes a millisecond or so.
    fn unknown(&self) -> Option<Self::Answer> {
        None
    }

    /// The memory of the question itself, if that can be large.
    fn own_bytes(&self) -> usize {
        0
    }
}

pub trait Answer: Serialize + ToSchema + Send + Sync + 'static {
    /// How many blocks of memory it holds, if they can be many. Each costs more than its JSON shows.
    fn allocations(&self) -> usize {
        4
    }
}

/// An answer, with the two fields that differ from one request to the next.
#[derive(Serialize)]
pub struct Stamped<A> {
    #[serde(flatten)]
    answer: Arc<A>,
    cached: bool,
    elapsed_ms: f64,
}

impl<A> Stamped<A> {
    pub fn new(answer: Arc<A>, cached: bool, elapsed: Duration) -> Self {
        Self { answer, cached, elapsed_ms: elapsed.as_micros() as f64 / 1000.0 }
    }
}

/// A checked question.
pub struct Asked<Q> {
    pub question: Q,
    /// Worked out with the parsing, since a big board takes a while to hash.
    pub key: Key,
    /// How long the caller will wait, queueing included.
    pub time_limit: Duration,
}

impl<Q: Question> Asked<Q> {
    fn within(question: Q, time_limit: Option<TimeLimit>) -> Self {
        Self { time_limit: values::time_limit(time_limit), ..Self::new(question) }
    }

    /// For a question that always ends soon, and so has no time limit of its own.
    fn new(question: Q) -> Self {
        Self { key: Key::of(&question), question, time_limit: Duration::from_mins(1) }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Needs {
    /// The most that it allocates for itself.
    pub heap_bytes: usize,
    /// The scratch memory that it borrows.
    pub workspace_bytes: usize,
    /// Whether it may run until its time limit.
    pub open_ended: bool,
}

impl Needs {
    pub fn heap(heap_bytes: usize) -> Self {
        Self { heap_bytes, ..Self::default() }
    }
}

/// What a question is computed with.
pub struct Resources<'a> {
    /// As [`Question::needs`] was told.
    pub max_bytes: usize,
    pub workspace: &'a mut [u64],
    pub checkpoint: &'a dyn Checkpoint,
}

pub struct Computed<A> {
    pub answer: A,
    /// If so, more time could give a better answer, and this one is never cached.
    pub cut_short: bool,
}

impl<A> Computed<A> {
    pub fn whole(answer: A) -> Self {
        Self { answer, cut_short: false }
    }
}
