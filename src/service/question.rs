//! Answering a question that runs on one core: cache, flight, gate, engine.

use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use parking_lot::Mutex;

use super::Service;
use super::cache::{Answered, AnyAnswer, Kept, Shared, typed};
use super::error::ServiceError;
use super::gate::{Class, Demand, Permit, run_blocking};
use crate::api::{Asked, Computed, Key, Question, Resources};
use crate::{Checkpoint, Stopped, Unlimited};

/// How long a caller waits past its deadline, for what the engine has found so far.
const GRACE: Duration = Duration::from_millis(50);
/// A question up to this size needs no lease while it waits: the queue's length bounds those.
const UNLEASED_BYTES: usize = 256 << 10;

/// A flight's answer, if it has any, and whether its deadline cut it short.
pub(super) type Attempt = (Option<Arc<AnyAnswer>>, bool);

/// A computation's deadline: the latest of those of the callers that join before it starts.
#[derive(Default)]
pub(super) struct Deadline {
    latest: Mutex<Option<Instant>>,
    at_start: OnceLock<Option<Instant>>,
}

impl Checkpoint for (&Permit, Option<Instant>) {
    fn check(&self) -> Result<(), Stopped> {
        self.0.check_by(self.1)
    }
}

impl Service {
    /// Answers a question that came at `since`. `lease` is what its body was read into, and `keep`
    /// puts the answer in the form that is cached and given out.
    pub async fn answer<Q: Question, A: Kept>(
        self: &Arc<Self>,
        Asked { question, key, time_limit, .. }: Asked<Q>,
        since: Instant,
        lease: Option<Permit>,
        keep: fn(Q::Answer) -> A,
    ) -> Answered<A> {
        if Q::IS_INSTANT {
            let resources = Resources { max_bytes: 0, workspace: &mut [], checkpoint: &Unlimited };
            let computed = question.compute(resources).map_err(|Stopped| ServiceError::Internal)?;
            return Ok(Shared::new(keep(computed.answer)));
        }
        if let Some(answer) = self.cache.get(key) {
            return Ok(answer);
        }
        let lease = lease.filter(|_| question.own_bytes() > UNLEASED_BYTES);
        let lease = lease.inspect(|lease| lease.shrink_to(question.own_bytes()));
        let (question, own_deadline) = (Arc::new(question), since + time_limit);
        let mut partial = None;
        // A caller that joined late still has time when the flight is cut short, and starts another.
        while let Some(time_left) = own_deadline.checked_duration_since(Instant::now()) {
            let flight = self.questions.join((key, time_limit), |deadline| {
                *deadline.latest.lock() = Some(own_deadline);
                Arc::clone(self).compute(
                    Arc::clone(&question),
                    key,
                    deadline,
                    lease.is_some(),
                    keep,
                )
            });
            let deadline = &flight.status;
            let extend = |latest: &mut Option<Instant>| *latest = (*latest).max(Some(own_deadline));
            extend(&mut deadline.latest.lock());
            let out_of_time = async {
                tokio::time::sleep_until(own_deadline.into()).await;
                if deadline.at_start.get().is_some() {
                    tokio::time::sleep(GRACE).await;
                }
            };
            let (answer, is_late) = tokio::select! {
                attempt = flight.outcome() => attempt?,
                () = out_of_time => break,
            };
            // Of two partial answers, the one that had more time.
            let is_better = !is_late || time_left > time_limit / 2;
            partial = if is_better { answer.or(partial) } else { partial.or(answer) };
            if !is_late {
                break;
            }
        }
        if let Some(answer) = partial {
            return Ok(typed(answer, false));
        }
        let unknown = run_blocking(move || question.unknown().map(keep).map(Shared::new)).await?;
        unknown.ok_or(ServiceError::Busy("the request waited too long for its turn"))
    }

    async fn compute<Q: Question, A: Kept>(
        self: Arc<Self>,
        question: Arc<Q>,
        key: Key,
        deadline: Arc<Deadline>,
        holds_memory: bool,
        keep: fn(Q::Answer) -> A,
    ) -> Result<Attempt, ServiceError> {
        let max_bytes = self.gate.largest_grant;
        let needs = question.needs(max_bytes);
        let class = if needs.open_ended { Class::OpenEnded } else { Class::Bounded };
        let bytes = needs.heap_bytes + needs.workspace_bytes;
        if holds_memory {
            self.gate.check_sizes(&[(Class::Bounded, bytes + question.own_bytes())])?;
        }
        let permit = self.gate.acquire(Demand { class, holds_memory, ..Demand::of(bytes) }).await?;
        let deadline = *deadline.at_start.get_or_init(|| *deadline.latest.lock());
        let work = move |permit: &Permit, workspace: &mut [u64]| {
            let checkpoint = &(permit, deadline);
            let computed = question.compute(Resources { max_bytes, workspace, checkpoint });
            let is_whole = computed.as_ref().is_ok_and(|computed| !computed.cut_short);
            let answer = computed.ok().map(|Computed { answer, cut_short }| {
                let answer = Arc::new(keep(answer));
                if !cut_short {
                    self.cache.put(key, &answer);
                }
                answer as Arc<AnyAnswer>
            });
            (answer, !is_whole && deadline.is_some_and(|deadline| deadline.check().is_err()))
        };
        permit.run(needs.workspace_bytes, work).await
    }
}
