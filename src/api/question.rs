//! A checked request, as the service and the [`Answerer`](super::Answerer) compute it.

use std::hash::Hash;
use std::sync::OnceLock;
use std::time::Duration;

use serde::Serialize;

use super::{Error, Key, Request, TimeLimit};
use crate::platform::Instant;
use crate::{Checkpoint, Stopped};

/// Something to compute on one core. Its hash covers all that the answer depends on.
pub trait Question: Hash + Send + Sync + 'static {
    type Answer: Serialize + Send + Sync + 'static;

    /// Whether it takes so little that it is not worth a place in a queue or a cache.
    const IS_INSTANT: bool = false;
    const DEFAULT_TIME_LIMIT: Duration = Duration::from_secs(10);
    /// What a caller gets when its own time limit runs out, and there is no [`Self::unknown`].
    const OUT_OF_TIME: Error = Error::OutOfTime;

    /// The memory that it takes, if it may have up to `max_bytes`.
    fn needs(&self, _max_bytes: usize) -> Needs {
        Needs::default()
    }

    /// How much of `max_bytes` a server offers it. Work that any amount would speed up gets a share.
    fn offer(&self, max_bytes: usize) -> usize {
        max_bytes
    }

    /// Whether it would end with no time limit. Work can be long, and still be sure to end.
    fn is_sure_to_end(&self, max_bytes: usize) -> bool {
        !self.needs(max_bytes).open_ended
    }

    /// Whether it looks in Zhangqi's opening book.
    fn reads_book(&self) -> bool {
        false
    }

    /// Runs the engine. It fails if it is stopped with nothing to show.
    fn compute(&self, resources: Resources) -> Result<Computed<Self::Answer>, Stopped>;

    /// The error to give in place of an answer, for a fault that only the engine could find.
    fn refusal(_answer: &Self::Answer) -> Option<Error> {
        None
    }

    /// What to say if time runs out with nothing to show. It takes a millisecond or so.
    fn unknown(&self) -> Option<Self::Answer> {
        None
    }

    /// The memory of the question itself, if that can be large.
    fn own_bytes(&self) -> usize {
        0
    }
}

/// A checked question, and how long its caller will wait.
pub(crate) struct Asked<Q> {
    pub question: Q,
    /// Only a server wants it, for its cache.
    key: OnceLock<Key>,
    /// Time limits count from here.
    pub since: Instant,
    /// What the request said.
    pub own_limit: Option<Duration>,
}

impl<Q: Question> Asked<Q> {
    pub fn of<R: Request<Question = Q>>(
        request: R,
        checkpoint: &dyn Checkpoint,
    ) -> Result<Self, Error> {
        Self::since(Instant::now(), request, checkpoint)
    }

    /// Checks a request that came at `since`. Reading its board counts against its time limit.
    pub fn since<R: Request<Question = Q>>(
        since: Instant,
        request: R,
        checkpoint: &dyn Checkpoint,
    ) -> Result<Self, Error> {
        let own_limit = request.time_limit().map(|TimeLimit(limit)| limit);
        let deadline = Deadline::after(since, own_limit);
        let question = request.validate(&(checkpoint, &deadline)).map_err(|error| match error {
            Error::Stopped if deadline.check().is_err() => Error::OutOfTime,
            other => other,
        })?;
        Ok(Self { question, key: OnceLock::new(), since, own_limit })
    }

    pub fn key(&self) -> Key {
        *self.key.get_or_init(|| Key::of(&self.question))
    }

    /// Works out the key now, on this thread, since a big board takes a while to hash.
    pub fn with_key(self) -> Self {
        self.key();
        self
    }

    /// How long the caller will wait, queueing included.
    pub fn time_limit(&self) -> Duration {
        self.own_limit.unwrap_or(Q::DEFAULT_TIME_LIMIT)
    }

    pub fn own_deadline(&self) -> Deadline {
        Deadline::after(self.since, self.own_limit)
    }

    /// The error for work that was stopped with nothing to show.
    pub fn failure(&self, _: Stopped) -> Error {
        if self.own_deadline().check().is_err() { Q::OUT_OF_TIME } else { Error::Stopped }
    }
}

/// When work must stop, if ever.
#[derive(Clone, Copy)]
pub(crate) struct Deadline(pub Option<Instant>);

impl Deadline {
    pub fn after(since: Instant, limit: Option<Duration>) -> Self {
        Self(limit.and_then(|limit| since.checked_add(limit)))
    }
}

impl Checkpoint for Deadline {
    fn check(&self) -> Result<(), Stopped> {
        self.0.map_or(Ok(()), |deadline| deadline.check())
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
