//! The checkpoint of work that runs behind the gate.

use std::cell::Cell;
use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::Mutex;

use super::scheduler::{Scheduler, Ticket};
use super::{Demand, Priority};
use crate::{Checkpoint, Stopped};

/// Work is long once it has run for this time.
const FIRST_TURN: Duration = Duration::from_millis(50);
const LATER_TURN: Duration = Duration::from_millis(5);
/// A cancellation takes no lock, so paused work can miss its signal. It looks again this often.
const RECHECK: Duration = Duration::from_millis(100);

/// The checkpoint of work that runs behind the gate.
pub struct Turn<'a> {
    scheduler: &'a Mutex<Scheduler>,
    ticket: &'a Arc<Ticket>,
    deadline: Option<Instant>,
    started: Instant,
    ends: Cell<Instant>,
    paused: Cell<Duration>,
}

impl<'a> Turn<'a> {
    pub(super) fn new(
        scheduler: &'a Mutex<Scheduler>,
        ticket: &'a Arc<Ticket>,
        demand: Demand,
    ) -> Self {
        let started = Instant::now();
        let length = if demand.priority == Priority::Background { LATER_TURN } else { FIRST_TURN };
        let ends = Cell::new(started + length);
        Self {
            scheduler,
            ticket,
            deadline: demand.deadline,
            started,
            ends,
            paused: Cell::default(),
        }
    }

    /// How long it has had a core.
    pub fn worked(&self) -> Duration {
        self.started.elapsed().saturating_sub(self.paused.get())
    }

    fn may_go_on(&self) -> Result<Instant, Stopped> {
        let now = Instant::now();
        let is_late = self.deadline.is_some_and(|deadline| now >= deadline);
        if is_late || self.ticket.is_cancelled() { Err(Stopped) } else { Ok(now) }
    }
}

impl Checkpoint for Turn<'_> {
    fn check(&self) -> Result<(), Stopped> {
        let now = self.may_go_on()?;
        if now < self.ends.get() {
            return Ok(());
        }
        let mut scheduler = self.scheduler.lock();
        scheduler.pause(self.ticket);
        while !self.ticket.has_core() {
            let recheck = self.may_go_on()? + RECHECK;
            self.ticket
                .resumed
                .wait_until(&mut scheduler, self.deadline.map_or(recheck, |at| at.min(recheck)));
        }
        self.paused.set(self.paused.get() + now.elapsed());
        self.ends.set(Instant::now() + LATER_TURN);
        Ok(())
    }
}
