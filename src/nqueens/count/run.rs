//! A plan's units being counted, by workers that may stop in the middle of one.

use std::ops::Range;

use parking_lot::Mutex;

use super::{Plan, Tally};
use crate::checkpoint::{Checkpoint, Stopped};

/// Hands out units and adds up their tallies.
#[derive(Debug)]
pub struct Run {
    plan: Plan,
    state: Mutex<State>,
}

#[derive(Debug)]
struct State {
    unclaimed: Range<u64>,
    /// Units that were stopped before their end, and are to be counted again.
    returned: Vec<u64>,
    done: u64,
    tally: Tally,
}

impl Run {
    /// Counts the whole plan.
    pub fn new(plan: Plan) -> Self {
        let state = State {
            unclaimed: 0..plan.units(),
            returned: Vec::new(),
            done: 0,
            tally: Tally::default(),
        };
        Self { plan, state: Mutex::new(state) }
    }

    /// What is being counted.
    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    /// Counts the next unclaimed unit. False if there is none.
    ///
    /// # Errors
    ///
    /// If the checkpoint stops it. A later step then counts that unit again.
    pub fn step(&self, scratch: &mut [u64], checkpoint: &dyn Checkpoint) -> Result<bool, Stopped> {
        let mut state = self.state.lock();
        let Some(unit) = state.returned.pop().or_else(|| state.unclaimed.next()) else {
            return Ok(false);
        };
        drop(state);
        let counted = self.plan.count_unit(unit, scratch, checkpoint);
        let tally = counted.inspect_err(|Stopped| self.state.lock().returned.push(unit))?;
        let mut state = self.state.lock();
        state.done += 1;
        state.tally += tally;
        Ok(true)
    }

    /// Whether any unit is still to be handed out.
    pub fn has_unclaimed(&self) -> bool {
        let state = self.state.lock();
        !(state.unclaimed.is_empty() && state.returned.is_empty())
    }

    /// How many units are done.
    pub fn units_done(&self) -> u64 {
        self.state.lock().done
    }

    /// The share that is done, from 0 to 1.
    pub fn progress(&self) -> f64 {
        self.units_done() as f64 / self.plan.units().max(1) as f64
    }

    /// The sum, once every unit is in.
    pub fn tally(&self) -> Option<Tally> {
        let state = self.state.lock();
        (state.done == self.plan.units()).then_some(state.tally)
    }
}
