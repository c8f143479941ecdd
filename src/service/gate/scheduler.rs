//! Who gets the next core, and whether there is memory for them.
//!
//! It is a plain state machine. Its methods are events, and it answers with [`Order`]s. It has no
//! clock and no threads, so a simulation can drive it. Its rules:
//!
//! - A task gets its first core and all its memory together, and never waits for memory again.
//! - New tasks get cores first, and then paused ones that are sure to end soon. The task that has
//!   been paused longest gets a turn for each 100 ms of such work.
//! - The oldest waiter reserves its memory, and workers of counts are evicted to make room for it.
//! - A count always gets one worker, and more only while all counts have fewer than there are cores.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::time::Duration;

use super::memory::{Class, Grant, Memory, SMALL_BYTES};
use crate::service::error::ServiceError;

/// Every task is charged at least this, for its stack and small allocations.
const MIN_BYTES: usize = 128 << 10;
/// How much other work may run before the task that has been paused longest gets a turn.
const MAX_NEGLECT: Duration = Duration::from_millis(100);

/// Tasks are numbered as they arrive.
pub(super) type TaskId = u64;

/// Where a task joins the queue for a core.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Priority {
    /// The next step of a request that was let in.
    Admitted,
    /// A new request. A full queue refuses it.
    #[default]
    New,
    /// Among the paused tasks.
    Background,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Demand {
    pub bytes: usize,
    pub class: Class,
    pub priority: Priority,
    /// Whoever holds memory must not wait for more, so this is granted its memory at once or refused.
    pub holds_memory: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Order {
    /// The task has a core, and its memory.
    Run(TaskId),
    /// The worker is to leave soon, even if that loses work.
    Evict(TaskId),
}

#[derive(Default)]
struct Task {
    demand: Demand,
    /// Whether it came as bounded work. A small search is only classed so for its memory.
    ends_soon: bool,
    has_core: bool,
    is_evicted: bool,
}

/// What the waiters so far, oldest first, keep from younger ones.
#[derive(Default)]
struct Claims {
    /// The first that only has to outwait bounded work and evictions.
    reserver: Option<Demand>,
    /// What is held by work that may outlast its wait: long work, and all that came after it.
    outlasting: usize,
    /// Whether one waits for open-ended work to end. No more of that starts.
    on_open_ended: bool,
    /// The first that is to be a count's only worker, and waits for others to leave. No more start.
    on_counts: Option<Demand>,
}

/// The tasks that wait for memory, taken oldest first.
#[derive(Default)]
struct Survey {
    /// Those that could have their memory now.
    startable: BTreeSet<TaskId>,
    claims: Claims,
}

#[derive(Default)]
pub(super) struct Scheduler {
    threads: usize,
    max_queue: usize,
    pub(super) memory: Memory,
    pub(super) running: usize,
    tasks: BTreeMap<TaskId, Task>,
    next_id: TaskId,
    without_memory: BTreeSet<TaskId>,
    /// The two queues for a core.
    pub(super) new: VecDeque<TaskId>,
    pub(super) paused: VecDeque<TaskId>,
    neglect: Duration,
    /// For the caller to take, and carry out.
    pub(super) orders: Vec<Order>,
}

impl Scheduler {
    pub(super) fn new(threads: usize, memory_bytes: usize, max_queue: usize) -> Self {
        Self { threads, max_queue, memory: Memory::new(memory_bytes), ..Self::default() }
    }

    /// A task asks for a core and memory, or a transfer for memory alone.
    pub(super) fn arrive(&mut self, mut demand: Demand) -> Result<TaskId, ServiceError> {
        let is_transfer = matches!(demand.class, Class::Body | Class::Answer);
        if !is_transfer {
            demand.bytes = demand.bytes.max(MIN_BYTES);
        }
        let ends_soon = demand.class == Class::Bounded;
        if demand.class == Class::OpenEnded && demand.bytes <= SMALL_BYTES {
            demand.class = Class::Bounded;
        }
        let class = if is_transfer { demand.class } else { Class::Bounded };
        self.memory.check_sizes(&[Grant { class, bytes: demand.bytes }])?;
        let id = self.next_id;
        self.next_id += 1;
        if !is_transfer && !demand.holds_memory {
            self.without_memory.insert(id);
        } else if self.claim(&mut self.survey().claims, id, demand) {
            self.memory.grant(demand.class, demand.bytes);
        } else {
            return Err(ServiceError::Busy("the memory for large bodies and answers is in use"));
        }
        self.tasks.insert(id, Task { demand, ends_soon, ..Task::default() });
        match demand.priority {
            _ if is_transfer => return Ok(id),
            Priority::Admitted => {
                let is_admitted =
                    |id: &TaskId| self.tasks[id].demand.priority == Priority::Admitted;
                self.new.insert(self.new.partition_point(is_admitted), id);
            }
            Priority::New => self.new.push_back(id),
            Priority::Background => self.paused.push_back(id),
        }
        self.grant_cores();
        if demand.priority == Priority::New && !self.has_core(id) && self.is_full_for(demand) {
            self.leave(id, Duration::ZERO);
            return Err(ServiceError::Busy("the queue is full"));
        }
        self.evict();
        Ok(id)
    }

    /// A task has had its turn. If nobody else waits, it goes straight on.
    pub(super) fn pause(&mut self, id: TaskId, turn: Duration) {
        self.take_core(id, turn);
        self.paused.push_back(id);
        self.grant_cores();
        self.evict();
    }

    /// A task has ended, or is no longer wanted.
    pub(super) fn leave(&mut self, id: TaskId, last_turn: Duration) {
        if self.has_core(id) {
            self.take_core(id, last_turn);
        } else {
            self.new.retain(|&queued| queued != id);
            self.paused.retain(|&queued| queued != id);
        }
        if let Some(Task { demand, .. }) = self.tasks.remove(&id)
            && !self.without_memory.remove(&id)
        {
            self.memory.release(demand.class, demand.bytes);
        }
        self.grant_cores();
        self.evict();
    }

    /// Changes a grant's size. It grows only for bounded work, and only into what is not reserved.
    pub(super) fn resize(&mut self, id: TaskId, change: impl FnOnce(usize) -> usize) -> bool {
        let reserved = self.survey().claims.reserver.map_or(0, |reserver| reserver.bytes);
        let Some(Task { demand, .. }) = self.tasks.get_mut(&id) else { return false };
        let bytes = change(demand.bytes);
        self.memory.release(demand.class, demand.bytes);
        let may_grow = demand.class == Class::Bounded && self.memory.fits(bytes, reserved);
        let is_granted = bytes <= demand.bytes || may_grow;
        if is_granted {
            demand.bytes = bytes;
        }
        self.memory.grant(demand.class, demand.bytes);
        self.grant_cores();
        is_granted
    }

    pub(super) fn has_core(&self, id: TaskId) -> bool {
        self.tasks.get(&id).is_some_and(|task| task.has_core)
    }

    /// Whether a count should give up one of its workers, to keep the counts level.
    pub(super) fn has_too_many_workers(&self, count: u64) -> bool {
        let own = self.memory.workers_of(count);
        let has_fewer = |id: &TaskId| match self.tasks[id].demand.class {
            Class::Count(other) => self.memory.workers_of(other) + 1 < own,
            _ => false,
        };
        own > 1 && self.memory.workers() > self.threads
            || self.without_memory.iter().any(has_fewer)
            || self.survey().claims.on_counts.is_some()
    }

    /// Big work can wait a long time for memory. It has half the queue, so small work still gets in.
    fn is_full_for(&self, demand: Demand) -> bool {
        let big = self.new.iter().filter(|id| self.tasks[id].demand.bytes > SMALL_BYTES).count();
        self.new.len() > self.max_queue
            || demand.bytes > SMALL_BYTES && big > self.max_queue.div_ceil(2)
    }

    fn take_core(&mut self, id: TaskId, turn: Duration) {
        self.tasks.entry(id).and_modify(|task| task.has_core = false);
        self.running -= 1;
        self.neglect += turn;
    }

    fn grant_cores(&mut self) {
        while self.running < self.threads {
            let startable = self.survey().startable;
            let can_run = |id: &TaskId| !self.without_memory.contains(id) || startable.contains(id);
            let new = self.new.iter().position(can_run);
            let brief = self.paused.iter().position(|id| self.tasks[id].ends_soon && can_run(id));
            let next = match self.paused.iter().position(can_run) {
                Some(oldest) if new.or(brief).is_none() || self.neglect > MAX_NEGLECT => {
                    self.neglect = Duration::ZERO;
                    self.paused.remove(oldest)
                }
                _ => new.and_then(|at| self.new.remove(at)).or_else(|| self.paused.remove(brief?)),
            };
            let Some(id) = next else { return };
            let Some(task) = self.tasks.get_mut(&id) else { return };
            if self.without_memory.remove(&id) {
                self.memory.grant(task.demand.class, task.demand.bytes);
            }
            task.has_core = true;
            self.running += 1;
            self.orders.push(Order::Run(id));
        }
    }

    fn survey(&self) -> Survey {
        let mut survey = Survey::default();
        for &id in &self.without_memory {
            if self.claim(&mut survey.claims, id, self.tasks[&id].demand) {
                survey.startable.insert(id);
            }
        }
        survey
    }

    /// Whether a waiter could have its memory now, in spite of older claims. It adds its own.
    fn claim(&self, claims: &mut Claims, id: TaskId, demand: Demand) -> bool {
        let memory = &self.memory;
        let bytes = demand.bytes;
        let is_extra = matches!(demand.class, Class::Count(count) if memory.workers_of(count) > 0);
        let class = match demand.class {
            Class::OpenEnded if claims.on_open_ended => return false,
            Class::Count(_) if is_extra && memory.workers() >= self.threads => return false,
            // So a short count never waits for the long ones.
            Class::Count(_) if !is_extra && bytes <= SMALL_BYTES => Class::Bounded,
            Class::Count(_) if claims.on_counts.is_some() => return false,
            class => class,
        };
        if memory.is_within_share(class, bytes, memory.open_ended) {
            if let Some(reserver) = claims.reserver {
                // Either there is room for both now, or there will be once older work has ended.
                let limit = if bytes <= SMALL_BYTES { memory.limit } else { memory.capacity() };
                let leaves_room = claims.outlasting + reserver.bytes + bytes <= limit;
                return memory.fits(bytes, if leaves_room { 0 } else { reserver.bytes });
            }
            let younger =
                self.tasks.range(id + 1..).filter(|(id, _)| !self.without_memory.contains(id));
            let younger: usize = younger.map(|(_, task)| task.demand.bytes).sum();
            claims.outlasting = memory.open_ended + memory.counts + younger;
            claims.reserver = Some(demand);
            return memory.fits(bytes, 0);
        }
        if !is_extra && memory.is_within_share(class, bytes, 0) {
            claims.on_open_ended = true;
        } else if !is_extra {
            claims.on_counts = Some(demand);
        }
        false
    }

    /// Evicts the youngest workers, until the claims can be met once those and all bounded work end.
    fn evict(&mut self) {
        let claims = self.survey().claims;
        let for_counts = self.memory.capacity().saturating_sub(self.memory.open_ended);
        if let Some(demand) = claims.reserver {
            self.evict_down_to(for_counts.saturating_sub(demand.bytes), 0);
        }
        if let Some(demand) = claims.on_counts {
            let share = for_counts.min(self.memory.share(demand.class));
            // One count does not take the last worker of another, or neither might ever get anything done.
            self.evict_down_to(share.saturating_sub(demand.bytes), 1);
        }
    }

    /// Evicts workers until the rest hold at most `limit` bytes, but leaves each count `spared` of them.
    fn evict_down_to(&mut self, limit: usize, spared: usize) {
        if self.memory.counts <= limit {
            return;
        }
        let mut held = 0;
        for (rank, id) in self.workers_by_rank() {
            let Some(task) = self.tasks.get_mut(&id) else { continue };
            task.is_evicted = rank >= spared && held + task.demand.bytes > limit;
            if task.is_evicted {
                self.orders.push(Order::Evict(id));
            } else {
                held += task.demand.bytes;
            }
        }
    }

    /// The workers that are not evicted: each count's oldest, then each one's second, and so on.
    fn workers_by_rank(&self) -> BTreeSet<(usize, TaskId)> {
        let mut next_ranks = BTreeMap::new();
        let mut ranked = BTreeSet::new();
        for (&id, task) in &self.tasks {
            if let Class::Count(count) = task.demand.class
                && !task.is_evicted
                && !self.without_memory.contains(&id)
            {
                let rank = next_ranks.entry(count).or_insert(0);
                ranked.insert((*rank, id));
                *rank += 1;
            }
        }
        ranked
    }
}
