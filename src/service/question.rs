//! Answering a question that runs on one core: cache, flight, gate, engine.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use parking_lot::Mutex;

use super::Service;
use super::cache::{Answered, AnyAnswer, Shared};
use super::error::ServiceError;
use super::gate::{Class, Demand, Permit};
use crate::api::{Asked, Computed, Key, Question, Resources};
use crate::{Checkpoint, Stopped};

/// How long a caller waits past its deadline, for what the engine has found so far.
const GRACE: Duration = Duration::from_millis(50);
/// A question up to this size needs no lease while it waits: the queue's length bounds those.
const UNLEASED_BYTES: usize = 256 << 10;
/// Enough for [`Question::unknown`].
const FALLBACK_BYTES: usize = 256 << 10;

/// A flight's answer, if it has any, and whether its deadline cut it short.
pub(super) type Attempt = (Option<Shared<AnyAnswer>>, bool);

/// A shared computation runs until the last of its callers' deadlines.
#[derive(Default)]
pub(super) struct Deadline {
    latest: Mutex<Option<Instant>>,
    has_passed: AtomicBool,
    has_started: OnceLock<()>,
}

impl Checkpoint for (&Deadline, &Permit) {
    fn check(&self) -> Result<(), Stopped> {
        let (deadline, permit) = self;
        let is_late = deadline.latest.lock().is_some_and(|latest| Instant::now() >= latest);
        if deadline.has_passed.fetch_or(is_late, Relaxed) || is_late {
            Err(Stopped)
        } else {
            permit.check()
        }
    }
}

impl Service {
    /// Answers a question that came at `since`. `lease` is what its body was read into.
    pub async fn answer<Q: Question>(
        self: &Arc<Self>,
        Asked { question, key, time_limit }: Asked<Q>,
        since: Instant,
        lease: Option<Permit>,
    ) -> Answered<Q::Answer> {
        if let Some(answer) = self.cache.get(key) {
            return Ok(answer);
        }
        let lease = lease.filter(|_| question.own_bytes() > UNLEASED_BYTES);
        let lease = lease.inspect(|lease| lease.shrink_to(question.own_bytes()));
        let (question, own_deadline) = (Arc::new(question), since + time_limit);
        let mut partial = None;
        // A caller may join just as the deadline before its own passes, and must then start again.
        while Instant::now() < own_deadline {
            let flight = self.questions.join((key, time_limit), |deadline| {
                Arc::clone(self).compute(Arc::clone(&question), key, deadline, lease.is_some())
            });
            let deadline = &flight.status;
            let extend = |latest: &mut Option<Instant>| *latest = (*latest).max(Some(own_deadline));
            extend(&mut deadline.latest.lock());
            let out_of_time = async {
                tokio::time::sleep_until(own_deadline.into()).await;
                if deadline.has_started.get().is_some() {
                    tokio::time::sleep(GRACE).await;
                }
            };
            let (answer, is_late) = tokio::select! {
                attempt = flight.outcome() => attempt?,
                () = out_of_time => break,
            };
            partial = answer.or(partial);
            if !is_late {
                break;
            }
        }
        if let Some(answer) = partial {
            return Ok(answer.typed());
        }
        let demand = Demand { holds_memory: lease.is_some(), ..Demand::admitted(FALLBACK_BYTES) };
        let unknown = self.gate.run(demand, move |_| question.unknown().map(Shared::new)).await?;
        unknown.ok_or(ServiceError::Busy("the request waited too long for its turn"))
    }

    async fn compute<Q: Question>(
        self: Arc<Self>,
        question: Arc<Q>,
        key: Key,
        deadline: Arc<Deadline>,
        holds_memory: bool,
    ) -> Result<Attempt, ServiceError> {
        let max_bytes = self.gate.largest_grant;
        let needs = question.needs(max_bytes);
        let class = if needs.open_ended { Class::OpenEnded } else { Class::Bounded };
        let bytes = needs.heap_bytes + needs.workspace_bytes;
        if holds_memory {
            self.gate.check_size(bytes + question.own_bytes())?;
        }
        let permit = self.gate.acquire(Demand { class, holds_memory, ..Demand::of(bytes) }).await?;
        deadline.has_started.set(()).ok();
        let work = move |permit: &Permit, workspace: &mut [u64]| {
            let checkpoint = &(&*deadline, permit);
            let computed = question.compute(Resources { max_bytes, workspace, checkpoint });
            let answer = computed.ok().map(|Computed { answer, cut_short }| {
                let answer = Shared::new(answer);
                if !cut_short {
                    self.cache.put(key, &answer);
                }
                answer.erased()
            });
            (answer, deadline.has_passed.load(Relaxed))
        };
        permit.run(needs.workspace_bytes, work).await
    }
}
