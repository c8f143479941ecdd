//! Answering a question that runs on one core: cache, flight, gate, engine.

use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use parking_lot::Mutex;

use super::Service;
use super::cache::{Answered, AnyAnswer, Kept, Shared, typed};
use super::error::ServiceError;
use super::gate::{Class, Demand, Grant, Permit, run_blocking};
use crate::api::{Asked, Computed, Error, Key, Needs, Question, Resources};
use crate::{Checkpoint, Stopped, Unlimited};

/// How long a caller waits past its deadline, for what the engine has found so far.
const GRACE: Duration = Duration::from_millis(50);
/// A question up to this size needs no lease while it waits: the queue's length bounds those.
const UNLEASED_BYTES: usize = 256 << 10;

/// What a flight ended with.
#[derive(Clone)]
pub(super) struct Attempt {
    answer: Option<Arc<AnyAnswer>>,
    /// Whether its deadline cut it short.
    is_late: bool,
}

/// A computation's deadline: the latest of those of the callers that join before it starts.
#[derive(Default)]
pub(super) struct Deadline {
    latest: Mutex<Option<Instant>>,
    at_start: OnceLock<Option<Instant>>,
}

impl Deadline {
    fn extend_to(&self, deadline: Instant) {
        let mut latest = self.latest.lock();
        *latest = (*latest).max(Some(deadline));
    }
}

impl Checkpoint for (&Permit, Option<Instant>) {
    fn check(&self) -> Result<(), Stopped> {
        self.0.check_by(self.1)
    }
}

/// A question of any type, whose answer is kept as an `A`. Through it, one copy of the code below
/// serves every question, which saves much of the time to compile.
trait Work<A>: Send + Sync {
    fn is_instant(&self) -> bool;
    fn needs(&self, max_bytes: usize) -> Needs;
    fn own_bytes(&self) -> usize;
    /// `None` if it is stopped with nothing to show.
    fn compute(&self, resources: Resources) -> Result<Option<Computed<A>>, Error>;
    fn unknown(&self) -> Option<A>;
}

struct Keeping<Q: Question, A> {
    question: Q,
    keep: fn(Q::Answer) -> A,
}

impl<Q: Question, A> Work<A> for Keeping<Q, A> {
    fn is_instant(&self) -> bool {
        Q::IS_INSTANT
    }

    fn needs(&self, max_bytes: usize) -> Needs {
        self.question.needs(self.question.offer(max_bytes))
    }

    fn own_bytes(&self) -> usize {
        self.question.own_bytes()
    }

    fn compute(&self, resources: Resources) -> Result<Option<Computed<A>>, Error> {
        let max_bytes = self.question.offer(resources.max_bytes);
        let computed = self.question.compute(Resources { max_bytes, ..resources });
        let Ok(Computed { answer, cut_short }) = computed else { return Ok(None) };
        match Q::refusal(&answer) {
            Some(error) => Err(error),
            None => Ok(Some(Computed { answer: (self.keep)(answer), cut_short })),
        }
    }

    fn unknown(&self) -> Option<A> {
        self.question.unknown().map(self.keep)
    }
}

/// One caller's question.
struct Call<A> {
    work: Arc<dyn Work<A>>,
    key: Key,
    deadline: Instant,
    time_limit: Duration,
    has_own_limit: bool,
    /// What its body was read into.
    lease: Option<Permit>,
}

impl Service {
    /// `keep` puts the answer in the form that is cached and given out.
    pub fn answer<Q: Question, A: Kept>(
        self: &Arc<Self>,
        asked: Asked<Q>,
        lease: Option<Permit>,
        keep: fn(Q::Answer) -> A,
    ) -> impl Future<Output = Answered<A>> {
        let time_limit = asked.time_limit();
        self.answer_call(Call {
            key: asked.key(),
            work: Arc::new(Keeping { question: asked.question, keep }),
            deadline: asked.since + time_limit,
            time_limit,
            has_own_limit: asked.own_limit.is_some(),
            lease,
        })
    }

    async fn answer_call<A: Kept>(self: &Arc<Self>, call: Call<A>) -> Answered<A> {
        let Call { work, key, deadline, time_limit, has_own_limit, lease } = call;
        if work.is_instant() {
            let resources = Resources { max_bytes: 0, workspace: &mut [], checkpoint: &Unlimited };
            let computed = work.compute(resources)?.ok_or(ServiceError::Internal)?;
            return Ok(Shared::new(computed.answer));
        }
        if let Some(answer) = self.cache.get(key) {
            return Ok(answer);
        }
        let lease = lease.filter(|_| work.own_bytes() > UNLEASED_BYTES);
        let lease = lease.inspect(|lease| lease.shrink_to(work.own_bytes()));
        let holds_memory = lease.is_some();
        let mut best = None;
        // A caller that joined late still has time when the flight is cut short, and starts another.
        while let Some(time_left) = deadline.checked_duration_since(Instant::now()) {
            let flight = self.questions.join((key, time_limit), |shared| {
                shared.extend_to(deadline);
                Arc::clone(self).compute(Arc::clone(&work), key, shared, holds_memory)
            });
            flight.status.extend_to(deadline);
            let out_of_time = async {
                tokio::time::sleep_until(deadline.into()).await;
                if flight.status.at_start.get().is_some() {
                    tokio::time::sleep(GRACE).await;
                }
            };
            let Attempt { answer, is_late } = tokio::select! {
                attempt = flight.outcome() => attempt?,
                () = out_of_time => break,
            };
            // Of two partial answers, the one that had more time.
            let is_better = !is_late || time_left > time_limit / 2;
            best = if is_better { answer.or(best) } else { best.or(answer) };
            if !is_late {
                break;
            }
        }
        if let Some(answer) = best {
            return Ok(typed(answer, false));
        }
        match run_blocking(move || work.unknown()).await? {
            Some(unknown) => Ok(Shared::new(unknown)),
            None if has_own_limit => Err(Error::OutOfTime.into()),
            None => Err(ServiceError::Busy("the request waited too long for its turn")),
        }
    }

    async fn compute<A: Kept>(
        self: Arc<Self>,
        work: Arc<dyn Work<A>>,
        key: Key,
        deadline: Arc<Deadline>,
        holds_memory: bool,
    ) -> Result<Attempt, ServiceError> {
        let max_bytes = self.gate.largest_grant;
        let needs = work.needs(max_bytes);
        let class = if needs.open_ended { Class::OpenEnded } else { Class::Bounded };
        let bytes = needs.heap_bytes + needs.workspace_bytes;
        if holds_memory {
            let whole = Grant { class: Class::Bounded, bytes: bytes + work.own_bytes() };
            self.gate.check_sizes(&[whole])?;
        }
        let permit = self.gate.acquire(Demand { class, holds_memory, ..Demand::of(bytes) }).await?;
        let deadline = *deadline.at_start.get_or_init(|| *deadline.latest.lock());
        let attempt = move |permit: &Permit, workspace: &mut [u64]| {
            let checkpoint = &(permit, deadline);
            let computed = work.compute(Resources { max_bytes, workspace, checkpoint })?;
            let is_whole = computed.as_ref().is_some_and(|computed| !computed.cut_short);
            let answer = computed.map(|computed| Arc::new(computed.answer));
            if let Some(answer) = answer.as_ref().filter(|_| is_whole) {
                self.cache.put(key, answer);
            }
            Ok(Attempt {
                answer: answer.map(|answer| answer as Arc<AnyAnswer>),
                is_late: !is_whole && deadline.is_some_and(|deadline| deadline.check().is_err()),
            })
        };
        permit.run(needs.workspace_bytes, attempt).await?
    }
}
