//! Asking the Zhangqi solver, within what the gate can grant.

use std::hash::Hash;
use std::time::Duration;

use serde::Serialize;

use crate::service::{Answer, Computed, Demand, Gate, Key, Question, ServiceError};
use crate::zhangqi::{Method, Position, Solver};
use crate::{Checkpoint, Stopped, Unlimited};

/// Decoded blocks of the book, and the turns that a lost player compares.
const HEAP_BYTES: usize = 3 << 20;

/// What a route wants to know about a position.
pub(super) trait Task: Hash + Send + Sync + 'static {
    /// Keeps its answers apart from those of other tasks.
    const NAME: &str;

    /// The answer, and whether the solver was cut short.
    fn run(&self, position: &Position, solver: Solver) -> (impl Serialize, bool);
}

pub(super) struct Solve<T> {
    pub(super) position: Position,
    pub(super) task: T,
    pub(super) time_limit: Duration,
}

impl<T> Solve<T> {
    fn method(&self, gate: &Gate) -> Method {
        Method::choose(&self.position, gate.largest_grant())
    }
}

impl<T: Task> Question for Solve<T> {
    fn key(&self) -> Key {
        Key::new(T::NAME, (&self.position, &self.task))
    }

    fn time_limit(&self) -> Duration {
        self.time_limit
    }

    fn demand(&self, gate: &Gate) -> Demand {
        let method = self.method(gate);
        Demand {
            workspace_bytes: method.bytes(),
            open_ended: matches!(method, Method::Search(_)),
            ..Demand::heap(HEAP_BYTES)
        }
    }

    fn compute_blocking(
        &self,
        gate: &Gate,
        memory: &mut [u64],
        checkpoint: &dyn Checkpoint,
    ) -> Result<Computed, Stopped> {
        let solver = Solver::new(&self.position, self.method(gate), memory, checkpoint);
        let (answer, cut_short) = self.task.run(&self.position, solver);
        Ok(Computed::new(&answer, cut_short))
    }

    /// With no memory for a table, the solver only looks in the book and plays by rule of thumb.
    fn unknown(&self) -> Result<Answer, ServiceError> {
        let solver = Solver::new(&self.position, Method::Table(0), &mut [], &Unlimited);
        Ok(Answer::new(&self.task.run(&self.position, solver).0))
    }
}
