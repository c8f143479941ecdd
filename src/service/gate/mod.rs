//! The gate: the one place where work leaves the async threads.
//!
//! It grants a core and memory together. New work goes first. Once work has run for 50 ms it is
//! *long*: at its checkpoints it hands its core to whoever waits, and takes turns from then on.

mod pool;
mod scheduler;
#[cfg(test)]
mod tests;
mod turn;

use std::sync::Arc;
use std::time::Instant;

use parking_lot::Mutex;

use self::pool::Pool;
use self::scheduler::{Scheduler, Ticket};
pub use self::turn::Turn;
use super::ServiceError;
use crate::Workspace;

/// Where work joins the queue.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Priority {
    /// A new request. It goes before long work, and a full queue refuses it.
    #[default]
    New,
    /// The next step of a request that was let in. It goes before long work too.
    Admitted,
    /// Long from the start.
    Background,
}

/// What a piece of work needs.
#[derive(Clone, Copy, Debug, Default)]
pub struct Demand {
    /// The most that it allocates for itself.
    pub heap_bytes: usize,
    /// The scratch memory that it borrows.
    pub workspace_bytes: usize,
    /// Whether it may hold its memory for many seconds. Such work shares half of the limit.
    pub open_ended: bool,
    /// Where it joins the queue.
    pub priority: Priority,
    /// When its checkpoint starts to say "stop".
    pub deadline: Option<Instant>,
}

impl Demand {
    /// New work that allocates this much.
    pub fn heap(heap_bytes: usize) -> Self {
        Self { heap_bytes, ..Self::default() }
    }
}

/// A snapshot, for metrics.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Load {
    /// Cores in use.
    pub running: usize,
    /// Requests that have not started.
    pub queued: usize,
    /// Long work that waits for its turn.
    pub paused: usize,
    /// Memory granted, to work and to transfers.
    pub granted_bytes: usize,
    /// Memory kept for reuse.
    pub pooled_bytes: usize,
}

/// Shares a fixed number of cores and bytes among all engine work.
pub struct Gate {
    threads: usize,
    memory_bytes: usize,
    scheduler: Mutex<Scheduler>,
    pool: Pool,
}

impl Gate {
    /// At most `max_queue` requests may wait for their first turn.
    pub fn new(threads: usize, memory_bytes: usize, max_queue: usize) -> Arc<Self> {
        let scheduler = Mutex::new(Scheduler::new(threads, memory_bytes, max_queue));
        Arc::new(Self { threads, memory_bytes, scheduler, pool: Pool::default() })
    }

    /// The number of cores.
    pub fn threads(&self) -> usize {
        self.threads
    }

    /// The most memory that one piece of work can have, beside a little of its own.
    pub fn largest_grant(&self) -> usize {
        self.memory_bytes / 4 * 3
    }

    /// What is in use now.
    pub fn load(&self) -> Load {
        Load { pooled_bytes: self.pool.bytes(), ..self.scheduler.lock().load() }
    }

    /// Runs `work` on a blocking thread, with its workspace. `None` if the deadline came first.
    ///
    /// Dropping the future stops the work at its next checkpoint.
    ///
    /// # Errors
    ///
    /// If the queue is full, the demand can never fit, or the work panics.
    pub async fn run_by_deadline<T: Send + 'static>(
        self: &Arc<Self>,
        demand: Demand,
        work: impl FnOnce(&Turn, &mut [u64]) -> T + Send + 'static,
    ) -> Result<Option<T>, ServiceError> {
        let ticket = self.scheduler.lock().enqueue(demand)?;
        let pass = Pass { gate: Arc::clone(self), ticket: Arc::clone(&ticket) };
        let granted = ticket.granted.notified();
        if let Some(deadline) = demand.deadline {
            let Ok(()) = tokio::time::timeout_at(deadline.into(), granted).await else {
                return Ok(None);
            };
        } else {
            granted.await;
        }

        let _stop = StopOnDrop(ticket);
        // The pass moves in, so the core and memory are held until the work has really ended.
        let task = tokio::task::spawn_blocking(move || {
            let mut workspace = pass.workspace(demand.workspace_bytes);
            let turn = Turn::new(&pass.gate.scheduler, &pass.ticket, demand);
            let output = work(&turn, workspace.as_mut().map_or(&mut [], Workspace::words));
            workspace.into_iter().for_each(|workspace| pass.gate.pool.put(workspace));
            output
        });
        task.await.map(Some).map_err(|error| {
            tracing::error!(%error, "an engine failed");
            ServiceError::Internal
        })
    }

    /// [`Self::run_by_deadline`], for work that has none.
    ///
    /// # Errors
    ///
    /// If the queue is full, the demand can never fit, or the work panics.
    pub async fn run<T: Send + 'static>(
        self: &Arc<Self>,
        demand: Demand,
        work: impl FnOnce(&Turn, &mut [u64]) -> T + Send + 'static,
    ) -> Result<T, ServiceError> {
        let output = self.run_by_deadline(Demand { deadline: None, ..demand }, work).await?;
        output.ok_or(ServiceError::Internal)
    }

    /// Sets memory aside for a request's body. Bodies hold half of the limit at most.
    ///
    /// # Errors
    ///
    /// If there is no room now, or never will be.
    pub fn lease_for_body(self: &Arc<Self>, bytes: usize) -> Result<Lease, ServiceError> {
        self.lease(bytes, self.memory_bytes / 2)
    }

    /// Sets memory aside for an answer on its way out. Slow uploads cannot crowd these out.
    ///
    /// # Errors
    ///
    /// If there is no room now, or never will be.
    pub fn lease_for_answer(self: &Arc<Self>, bytes: usize) -> Result<Lease, ServiceError> {
        self.lease(bytes, self.memory_bytes / 4 * 3)
    }

    /// Gives back the workspaces that have not been used lately.
    pub fn release_idle_memory(&self) {
        self.pool.release_idle();
    }

    fn lease(self: &Arc<Self>, bytes: usize, ceiling: usize) -> Result<Lease, ServiceError> {
        self.scheduler.lock().lease(bytes, ceiling)?;
        self.trim_pool();
        Ok(Lease { gate: Arc::clone(self), bytes })
    }

    /// The pool lives in whatever is not granted.
    fn trim_pool(&self) {
        let spare = self.scheduler.lock().spare_bytes();
        self.pool.trim(spare);
    }
}

/// Memory set aside until this is dropped.
pub struct Lease {
    gate: Arc<Gate>,
    bytes: usize,
}

impl Drop for Lease {
    fn drop(&mut self) {
        self.gate.scheduler.lock().end_lease(self.bytes);
    }
}

/// A place in the queue, and later a core and memory, until this is dropped.
struct Pass {
    gate: Arc<Gate>,
    ticket: Arc<Ticket>,
}

impl Pass {
    fn workspace(&self, bytes: usize) -> Option<Workspace> {
        let Gate { pool, scheduler, .. } = &*self.gate;
        let reused = pool
            .take(bytes)
            .filter(|kept| scheduler.lock().enlarge(&self.ticket, kept.bytes() - bytes));
        self.gate.trim_pool();
        reused.or_else(|| (bytes > 0).then(|| Workspace::new(bytes)))
    }
}

impl Drop for Pass {
    fn drop(&mut self) {
        self.gate.scheduler.lock().leave(&self.ticket);
    }
}

struct StopOnDrop(Arc<Ticket>);

impl Drop for StopOnDrop {
    fn drop(&mut self) {
        self.0.cancel();
    }
}
