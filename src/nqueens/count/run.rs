//! A range of a plan's units being counted, by any number of threads.

use std::ops::Range;

use parking_lot::Mutex;

use super::{Plan, Tally};
use crate::checkpoint::{Checkpoint, Stopped};

/// Hands out units and adds up their tallies. Its callers bring the threads.
#[derive(Debug)]
pub struct Run {
    plan: Plan,
    units: u64,
    state: Mutex<State>,
}

#[derive(Debug)]
struct State {
    unclaimed: Range<u64>,
    done: u64,
    tally: Tally,
}

impl Run {
    /// Counts the whole plan.
    pub fn new(plan: Plan) -> Self {
        Self::of_part(plan, 0, 1)
    }

    /// Counts one [`Plan::part`].
    pub fn of_part(plan: Plan, index: u64, parts: u64) -> Self {
        let unclaimed = plan.part(index, parts);
        let units = unclaimed.end - unclaimed.start;
        Self {
            plan,
            units,
            state: Mutex::new(State { unclaimed, done: 0, tally: Tally::default() }),
        }
    }

    /// What is being counted.
    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    /// Counts the next unclaimed unit. False if there is none.
    ///
    /// # Errors
    ///
    /// If the checkpoint stops it. The run can then never finish.
    pub fn step(&self, scratch: &mut [u64], checkpoint: &dyn Checkpoint) -> Result<bool, Stopped> {
        let Some(unit) = self.state.lock().unclaimed.next() else { return Ok(false) };
        let tally = self.plan.count_unit(unit, scratch, checkpoint)?;
        let mut state = self.state.lock();
        state.done += 1;
        state.tally += tally;
        Ok(true)
    }

    /// Whether any unit is still to be handed out.
    pub fn has_unclaimed(&self) -> bool {
        !self.state.lock().unclaimed.is_empty()
    }

    /// The units done, and the units in all.
    pub fn progress(&self) -> (u64, u64) {
        (self.state.lock().done, self.units)
    }

    /// The sum, once every unit is in.
    pub fn tally(&self) -> Option<Tally> {
        let state = self.state.lock();
        (state.done == self.units).then_some(state.tally)
    }
}
