//! A checked request, as the service and the [`Answerer`](super::Answerer) compute it.

use std::hash::Hash;
use std::time::Duration;

use serde::Serialize;

use super::{Key, TimeLimit};
use crate::{Checkpoint, Stopped};

/// Something to compute on one core. Its hash covers all that the answer depends on.
pub trait Question: Hash + Send + Sync + 'static {
    type Answer: Serialize + Send + Sync + 'static;

    /// Whether it takes so little that it is not worth a place in a queue or a cache.
    const IS_INSTANT: bool = false;

    /// The memory that it takes, if it may have up to `max_bytes`.
    fn needs(&self, _max_bytes: usize) -> Needs {
        Needs::default()
    }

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

/// A checked question.
pub struct Asked<Q> {
    pub(crate) question: Q,
    /// Worked out with the parsing, since a big board takes a while to hash.
    pub(crate) key: Key,
    /// How long the caller will wait, queueing included.
    pub(crate) time_limit: Duration,
    /// Whether the caller chose that.
    pub(crate) has_own_limit: bool,
}

impl<Q: Question> Asked<Q> {
    pub(super) fn within(question: Q, own: Option<TimeLimit>) -> Self {
        let TimeLimit(time_limit) = own.unwrap_or_default();
        Self { time_limit, has_own_limit: own.is_some(), ..Self::new(question) }
    }

    /// For a request that has no field for a time limit.
    pub(super) fn new(question: Q) -> Self {
        let time_limit = Duration::from_mins(1);
        Self { key: Key::of(&question), question, time_limit, has_own_limit: false }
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

    /// The same, for a search that nothing but its time limit may end.
    pub fn search(heap_bytes: usize) -> Self {
        Self { open_ended: true, ..Self::heap(heap_bytes) }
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

/// An answer, with the two fields that differ from one request to the next.
#[derive(Serialize)]
pub(crate) struct Stamped<A> {
    #[serde(flatten)]
    answer: A,
    cached: bool,
    elapsed_ms: f64,
}

impl<A> Stamped<A> {
    pub fn new(answer: A, cached: bool, elapsed: Duration) -> Self {
        Self { answer, cached, elapsed_ms: elapsed.as_micros() as f64 / 1000.0 }
    }
}
