//! The gate: the one place where work leaves the async threads.
//!
//! It carries out the orders of the [`scheduler`] with real threads and a real clock. Once work has
//! run for 50 ms, it hands its core to whoever waits at its checkpoints, and takes turns from then on.

mod memory;
mod pool;
mod scheduler;
#[cfg(test)]
mod simulation;
#[cfg(test)]
mod tests;

use std::any::Any;
use std::cell::Cell;
use std::collections::HashMap;
use std::num::NonZero;
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use parking_lot::{Condvar, Mutex};
use tokio::sync::Notify;
use tokio_util::sync::CancellationToken;

pub use self::memory::{Class, Grant};
use self::pool::Pool;
pub use self::scheduler::{Demand, Priority};
use self::scheduler::{Order, Scheduler, TaskId};
use super::error::ServiceError;
use crate::api::nqueens::Cost;
use crate::{Checkpoint, Stopped, Workspace};

const FIRST_TURN: Duration = Duration::from_millis(50);
const LATER_TURN: Duration = Duration::from_millis(5);
/// How long an evicted worker has to finish what it is counting.
const EVICTION_GRACE: Duration = Duration::from_millis(200);

/// A snapshot, for metrics.
#[derive(Clone, Copy, Debug)]
pub struct Load {
    pub running: usize,
    pub queued: usize,
    pub paused: usize,
    pub granted_bytes: usize,
    pub pooled_bytes: usize,
}

/// Shares a fixed number of cores and bytes among all engine work.
pub struct Gate {
    pub threads: usize,
    /// The most memory that one question can have, beside a little of its own.
    pub largest_grant: usize,
    /// `threads`, or the machine's cores if those are fewer.
    real_cores: usize,
    state: Mutex<State>,
    pool: Pool,
}

struct State {
    scheduler: Scheduler,
    signals: HashMap<TaskId, Arc<Signals>>,
}

/// How a task hears of its orders.
#[derive(Default)]
struct Signals {
    started: Notify,
    resumed: Condvar,
    evicted_at: OnceLock<Instant>,
    cancelled: CancellationToken,
}

impl State {
    /// Gives the scheduler an event, and passes on its orders.
    fn apply<T>(&mut self, event: impl FnOnce(&mut Self) -> T) -> T {
        let outcome = event(self);
        for order in self.scheduler.orders.drain(..) {
            match order {
                Order::Run(id) => {
                    self.signals[&id].started.notify_one();
                    self.signals[&id].resumed.notify_one();
                }
                Order::Evict(id) => _ = self.signals[&id].evicted_at.set(Instant::now()),
            }
        }
        outcome
    }
}

impl Demand {
    /// New, bounded work.
    pub fn of(bytes: usize) -> Self {
        Self { bytes, ..Self::default() }
    }

    /// The same, for a request that was let in.
    pub fn admitted(bytes: usize) -> Self {
        Self { priority: Priority::Admitted, ..Self::of(bytes) }
    }
}

impl Gate {
    /// Enough for every thread to count the largest board, with room for other work beside.
    pub fn ample_bytes(threads: usize) -> usize {
        memory::KEPT_FROM_COUNTS + threads * (50 << 20)
    }

    /// At most `max_queue` requests may wait for their first turn.
    pub fn new(threads: usize, memory_bytes: usize, max_queue: usize) -> Arc<Self> {
        let scheduler = Scheduler::new(threads, memory_bytes, max_queue);
        Arc::new(Self {
            threads,
            largest_grant: crate::api::limit::largest_grant(memory_bytes),
            real_cores: std::thread::available_parallelism()
                .map_or(threads, NonZero::get)
                .min(threads),
            state: Mutex::new(State { scheduler, signals: HashMap::new() }),
            pool: Pool::default(),
        })
    }

    /// The cores that a count can really have.
    pub fn cores_for(&self, cost: Cost) -> usize {
        let share = self.state.lock().scheduler.memory.share(Class::Count(0));
        let workers = (share / cost.scratch_bytes.max(1)).min(self.real_cores);
        cost.tasks.min(workers as u64).max(1) as usize
    }

    /// Fails if any of these could never be granted to one request.
    pub fn check_sizes(&self, grants: &[Grant]) -> Result<(), ServiceError> {
        self.state.lock().scheduler.memory.check_sizes(grants)
    }

    pub fn load(&self) -> Load {
        let pooled_bytes = self.pool.bytes();
        let state = self.state.lock();
        let Scheduler { running, ref new, ref paused, ref memory, .. } = state.scheduler;
        Load {
            running,
            queued: new.len(),
            paused: paused.len(),
            granted_bytes: memory.granted,
            pooled_bytes,
        }
    }

    /// Waits for a core and memory. It fails if the queue is full, or the demand can never fit.
    pub async fn acquire(self: &Arc<Self>, demand: Demand) -> Result<Permit, ServiceError> {
        let permit = self.arrive(demand)?;
        permit.signals.started.notified().await;
        Ok(permit)
    }

    /// Runs work that needs no workspace. See [`Permit::run`].
    pub async fn run<T: Send + 'static>(
        self: &Arc<Self>,
        demand: Demand,
        work: impl FnOnce(&Permit) -> T + Send + 'static,
    ) -> Result<T, ServiceError> {
        self.acquire(demand).await?.run(0, |permit, _| work(permit)).await
    }

    /// Sets memory aside for a body or an answer. It fails if there is no room now.
    pub fn lease(self: &Arc<Self>, class: Class, bytes: usize) -> Result<Permit, ServiceError> {
        self.arrive(Demand { class, ..Demand::of(bytes) }).inspect(|_| self.trim_pool())
    }

    /// Gives back the workspaces that have not been used lately.
    pub fn release_idle_memory(&self) {
        self.pool.release_idle();
    }

    fn arrive(self: &Arc<Self>, demand: Demand) -> Result<Permit, ServiceError> {
        let signals = Arc::new(Signals::default());
        let id = self.state.lock().apply(|state| -> Result<TaskId, ServiceError> {
            let id = state.scheduler.arrive(demand)?;
            state.signals.insert(id, Arc::clone(&signals));
            Ok(id)
        })?;
        let length = if demand.priority == Priority::Background { LATER_TURN } else { FIRST_TURN };
        let turn = Cell::new(Turn::starting_now(length));
        Ok(Permit { gate: Arc::clone(self), id, signals, turn })
    }

    /// The pool lives in whatever is not granted.
    fn trim_pool(&self) {
        let state = self.state.lock();
        let spare = state.scheduler.memory.limit - state.scheduler.memory.granted;
        drop(state);
        self.pool.trim(spare);
    }
}

/// The time for which a task may keep its core.
#[derive(Clone, Copy)]
struct Turn {
    began: Instant,
    length: Duration,
}

impl Turn {
    fn starting_now(length: Duration) -> Self {
        Self { began: Instant::now(), length }
    }
}

/// A place in the queue, and later what was granted, until this is dropped.
pub struct Permit {
    gate: Arc<Gate>,
    id: TaskId,
    signals: Arc<Signals>,
    turn: Cell<Turn>,
}

impl Permit {
    /// Runs `work` on a blocking thread, with that much of the grant as its workspace.
    ///
    /// Dropping the future stops the work at its next checkpoint. It fails if the work panics.
    pub async fn run<T: Send + 'static>(
        self,
        workspace_bytes: usize,
        work: impl FnOnce(&Self, &mut [u64]) -> T + Send + 'static,
    ) -> Result<T, ServiceError> {
        let _cancel = self.signals.cancelled.clone().drop_guard();
        // The permit moves in, so the core and memory are held until the work has really ended.
        run_blocking(move || {
            self.turn.set(Turn::starting_now(self.turn.get().length));
            let mut workspace = self.workspace(workspace_bytes);
            let output = work(&self, workspace.as_mut().map_or(&mut [], Workspace::words));
            if let Some(workspace) = workspace {
                self.gate.pool.put(workspace);
            }
            output
        })
        .await
    }

    /// Gives back all but `bytes`.
    pub fn shrink_to(&self, bytes: usize) {
        self.gate
            .state
            .lock()
            .apply(|state| state.scheduler.resize(self.id, |held| held.min(bytes)));
    }

    pub fn is_evicted(&self) -> bool {
        self.signals.evicted_at.get().is_some()
    }

    /// Whether this count should give up a worker, to keep the counts level.
    pub fn has_too_many_workers(&self, count: u64) -> bool {
        self.gate.state.lock().scheduler.has_too_many_workers(count)
    }

    fn workspace(&self, bytes: usize) -> Option<Workspace> {
        let is_granted = |kept: &Workspace| {
            let enlarged = |held| held + kept.bytes() - bytes;
            self.gate.state.lock().apply(|state| state.scheduler.resize(self.id, enlarged))
        };
        let reused = self.gate.pool.take(bytes).filter(is_granted);
        self.gate.trim_pool();
        reused.or_else(|| (bytes > 0).then(|| Workspace::new(bytes)))
    }

    /// The checkpoint of work with a deadline, which also ends a pause.
    pub fn check_by(&self, deadline: Option<Instant>) -> Result<(), Stopped> {
        let may_go_on = || {
            let eviction = self.signals.evicted_at.get().map(|&at| at + EVICTION_GRACE);
            deadline.into_iter().chain(eviction).try_for_each(|end| end.check())?;
            if self.signals.cancelled.is_cancelled() { Err(Stopped) } else { Ok(()) }
        };
        may_go_on()?;
        let Turn { began, length } = self.turn.get();
        if began.elapsed() >= length {
            let mut state = self.gate.state.lock();
            state.apply(|state| state.scheduler.pause(self.id, began.elapsed()));
            while !state.scheduler.has_core(self.id) {
                may_go_on()?;
                // Cancelling sends no signal, so it is looked for now and then.
                let recheck = Instant::now() + FIRST_TURN;
                let wake_at = deadline.map_or(recheck, |at| at.min(recheck));
                self.signals.resumed.wait_until(&mut state, wake_at);
            }
            self.turn.set(Turn::starting_now(LATER_TURN));
        }
        Ok(())
    }
}

impl Checkpoint for Permit {
    fn check(&self) -> Result<(), Stopped> {
        self.check_by(None)
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        self.gate.state.lock().apply(|state| {
            state.scheduler.leave(self.id, self.turn.get().began.elapsed());
            state.signals.remove(&self.id);
        });
    }
}

/// Runs work on a blocking thread. Without a permit, it must be too brief to be worth a turn.
pub(super) async fn run_blocking<T: Send + 'static>(
    work: impl FnOnce() -> T + Send + 'static,
) -> Result<T, ServiceError> {
    // tokio's task code is compiled anew for each type that is spawned, so all work is given one type.
    let output = spawn_erased(Box::new(move || Box::new(work()))).await?;
    Ok(*output.downcast().expect("it is what the work returned"))
}

type AnyOutput = Box<dyn Any + Send>;

async fn spawn_erased(
    work: Box<dyn FnOnce() -> AnyOutput + Send>,
) -> Result<AnyOutput, ServiceError> {
    tokio::task::spawn_blocking(work).await.map_err(|error| {
        // Otherwise it was cancelled before it started, because the process is ending.
        if error.is_panic() {
            tracing::error!(%error, "an engine failed");
        }
        ServiceError::Internal
    })
}
