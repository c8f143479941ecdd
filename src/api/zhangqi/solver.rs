//! Asking the Zhangqi solver, within the memory that may be had.

use std::hash::Hash;

use crate::api::{Answer, Computed, Needs, Question, Resources};
use crate::zhangqi::{Approach, Position, Solver};
use crate::{Stopped, Unlimited};

/// Decoded blocks of the book, and the turns that a lost player compares.
const HEAP_BYTES: usize = 3 << 20;

/// What is wanted of a position.
pub trait Task: Hash + Send + Sync + 'static {
    type Answer: Answer;

    fn run(&self, position: &Position, solver: Solver) -> Computed<Self::Answer>;
}

#[derive(Hash)]
pub struct Solve<T> {
    pub position: Position,
    pub task: T,
}

impl<T: Task> Question for Solve<T> {
    type Answer = T::Answer;

    fn needs(&self, max_bytes: usize) -> Needs {
        let approach = Approach::choose(&self.position, max_bytes);
        let open_ended = matches!(approach, Approach::Search(_));
        Needs { heap_bytes: HEAP_BYTES, workspace_bytes: approach.bytes(), open_ended }
    }

    fn compute(&self, resources: Resources) -> Result<Computed<T::Answer>, Stopped> {
        let Resources { max_bytes, workspace, checkpoint } = resources;
        let approach = Approach::choose(&self.position, max_bytes);
        let solver = Solver::new(&self.position, approach, workspace, checkpoint);
        Ok(self.task.run(&self.position, solver))
    }

    /// With no memory for a table, the solver only looks in the book and plays by rule of thumb.
    fn unknown(&self) -> Option<T::Answer> {
        let solver = Solver::new(&self.position, Approach::Table(0), &mut [], &Unlimited);
        Some(self.task.run(&self.position, solver).answer)
    }
}
