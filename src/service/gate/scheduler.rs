//! Who gets the next core, and whether there is memory for them.

use std::collections::VecDeque;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::time::{Duration, Instant};

use parking_lot::Condvar;
use tokio::sync::Notify;

use super::{Demand, Load, Priority};
use crate::service::ServiceError;

/// Every piece of work is charged at least this, for its stack and small allocations.
const MIN_BYTES: usize = 128 << 10;
/// Grants up to this size may use the headroom, so big work never shuts small work out.
const SMALL_BYTES: usize = 4 << 20;
/// Paused work keeps its thread. This stays below tokio's limit of 512 blocking threads.
const MAX_STARTED: usize = 384;
/// Even under a flood of new requests, long work gets a turn this often.
const MAX_NEGLECT: Duration = Duration::from_millis(100);

/// One piece of work. Its atomics change only under the scheduler's lock, except `cancelled`.
#[derive(Default)]
pub(super) struct Ticket {
    bytes: AtomicUsize,
    open_ended: bool,
    has_memory: AtomicBool,
    has_core: AtomicBool,
    cancelled: AtomicBool,
    /// For its first turn.
    pub(super) granted: Notify,
    /// For later ones.
    pub(super) resumed: Condvar,
}

impl Ticket {
    pub(super) fn has_core(&self) -> bool {
        self.has_core.load(Relaxed)
    }

    pub(super) fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
        self.resumed.notify_one();
    }

    pub(super) fn is_cancelled(&self) -> bool {
        self.cancelled.load(Relaxed)
    }
}

pub(super) struct Scheduler {
    threads: usize,
    memory_bytes: usize,
    max_queue: usize,
    running: usize,
    started: usize,
    work_bytes: usize,
    open_ended_bytes: usize,
    leased_bytes: usize,
    new: VecDeque<Arc<Ticket>>,
    long: VecDeque<Arc<Ticket>>,
    last_long_turn: Instant,
}

impl Scheduler {
    pub(super) fn new(threads: usize, memory_bytes: usize, max_queue: usize) -> Self {
        Self {
            threads,
            memory_bytes,
            max_queue,
            running: 0,
            started: 0,
            work_bytes: 0,
            open_ended_bytes: 0,
            leased_bytes: 0,
            new: VecDeque::new(),
            long: VecDeque::new(),
            last_long_turn: Instant::now(),
        }
    }

    pub(super) fn load(&self) -> Load {
        Load {
            running: self.running,
            queued: self.new.len(),
            paused: self.long.len(),
            granted_bytes: self.work_bytes + self.leased_bytes,
            pooled_bytes: 0,
        }
    }

    pub(super) fn spare_bytes(&self) -> usize {
        self.memory_bytes - self.work_bytes - self.leased_bytes
    }

    pub(super) fn enqueue(&mut self, demand: Demand) -> Result<Arc<Ticket>, ServiceError> {
        let bytes = (demand.heap_bytes + demand.workspace_bytes).max(MIN_BYTES);
        if bytes > self.memory_bytes - self.headroom() {
            return Err(ServiceError::TooLarge { bytes });
        }
        let open_ended = demand.open_ended && bytes > SMALL_BYTES;
        let ticket = Arc::new(Ticket { bytes: bytes.into(), open_ended, ..Ticket::default() });
        let queue =
            if demand.priority == Priority::Background { &mut self.long } else { &mut self.new };
        queue.push_back(Arc::clone(&ticket));
        self.dispatch();
        if demand.priority == Priority::New && !ticket.has_core() && self.is_full_for(&ticket) {
            self.new.pop_back();
            return Err(ServiceError::Busy("the queue is full"));
        }
        Ok(ticket)
    }

    /// Puts running work at the back of the long queue. If nobody else waits, it goes straight on.
    pub(super) fn pause(&mut self, ticket: &Arc<Ticket>) {
        ticket.has_core.store(false, Relaxed);
        self.running -= 1;
        self.long.push_back(Arc::clone(ticket));
        self.dispatch();
    }

    pub(super) fn leave(&mut self, ticket: &Arc<Ticket>) {
        if ticket.has_core.swap(false, Relaxed) {
            self.running -= 1;
        } else {
            self.new.retain(|waiting| !Arc::ptr_eq(waiting, ticket));
            self.long.retain(|waiting| !Arc::ptr_eq(waiting, ticket));
        }
        if ticket.has_memory.swap(false, Relaxed) {
            let bytes = ticket.bytes.load(Relaxed);
            self.started -= 1;
            self.work_bytes -= bytes;
            self.open_ended_bytes -= if ticket.open_ended { bytes } else { 0 };
        }
        self.dispatch();
    }

    /// Adds to a grant, so that it can reuse a bigger workspace. False if that might hold others up.
    pub(super) fn enlarge(&mut self, ticket: &Ticket, bytes: usize) -> bool {
        let fits =
            bytes == 0 || !ticket.open_ended && bytes + self.headroom() <= self.spare_bytes();
        if fits {
            ticket.bytes.fetch_add(bytes, Relaxed);
            self.work_bytes += bytes;
        }
        fits
    }

    /// `ceiling` limits all leases together.
    pub(super) fn lease(&mut self, bytes: usize, ceiling: usize) -> Result<(), ServiceError> {
        if bytes > ceiling {
            return Err(ServiceError::TooLarge { bytes });
        }
        if self.leased_bytes + bytes > ceiling || !self.has_room_for(bytes) {
            return Err(ServiceError::Busy("the memory for large bodies and answers is in use"));
        }
        self.leased_bytes += bytes;
        Ok(())
    }

    pub(super) fn end_lease(&mut self, bytes: usize) {
        self.leased_bytes -= bytes;
        self.dispatch();
    }

    /// Big work can wait a long time for memory. It has half the queue, so small work still gets in.
    fn is_full_for(&self, ticket: &Ticket) -> bool {
        let is_big = |ticket: &Ticket| ticket.bytes.load(Relaxed) > SMALL_BYTES;
        let big = self.new.iter().filter(|waiting| is_big(waiting)).count();
        self.new.len() > self.max_queue || is_big(ticket) && big > self.max_queue.div_ceil(2)
    }

    fn dispatch(&mut self) {
        while self.running < self.threads {
            let first_able = |queue: &VecDeque<Arc<Ticket>>| {
                queue.iter().position(|ticket| self.can_run(ticket))
            };
            let next = match (first_able(&self.new), first_able(&self.long)) {
                (new, Some(long))
                    if new.is_none() || self.last_long_turn.elapsed() > MAX_NEGLECT =>
                {
                    self.last_long_turn = Instant::now();
                    self.long.remove(long)
                }
                (new, _) => new.and_then(|new| self.new.remove(new)),
            };
            let Some(ticket) = next else { return };
            self.running += 1;
            ticket.has_core.store(true, Relaxed);
            if ticket.has_memory.swap(true, Relaxed) {
                ticket.resumed.notify_one();
            } else {
                let bytes = ticket.bytes.load(Relaxed);
                self.started += 1;
                self.work_bytes += bytes;
                self.open_ended_bytes += if ticket.open_ended { bytes } else { 0 };
                ticket.granted.notify_one();
            }
        }
    }

    fn can_run(&self, ticket: &Ticket) -> bool {
        let bytes = ticket.bytes.load(Relaxed);
        let is_within_share = !ticket.open_ended
            || self.open_ended_bytes == 0
            || self.open_ended_bytes + bytes <= self.memory_bytes / 2;
        ticket.has_memory.load(Relaxed)
            || self.started < MAX_STARTED && is_within_share && self.has_room_for(bytes)
    }

    fn has_room_for(&self, bytes: usize) -> bool {
        let headroom = if bytes > SMALL_BYTES { self.headroom() } else { 0 };
        bytes + headroom <= self.spare_bytes()
    }

    fn headroom(&self) -> usize {
        self.memory_bytes / 16
    }
}
