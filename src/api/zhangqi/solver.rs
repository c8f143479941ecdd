//! Asking the Zhangqi solver, within the memory that may be had.

use std::hash::Hash;

use crate::api::{Computed, Limit, Needs, Question, Resources};
use crate::zhangqi::{Approach, Position, Prover, is_in_book};
use crate::{Stopped, Unlimited};

/// Decoded blocks of the book, and the turns that a lost player compares.
const HEAP_BYTES: usize = 3 << 20;

/// What is wanted of a position.
pub trait Goal: Hash + Send + Sync + 'static {
    type Answer: serde::Serialize + Send + Sync + 'static;

    fn approach(&self, position: &Position, max_bytes: usize) -> Approach {
        Approach::choose(position, max_bytes)
    }

    /// `limit` is what to say if the answer is incomplete.
    fn run(&self, position: &Position, solver: Prover, limit: Limit) -> Computed<Self::Answer>;
}

#[derive(Hash)]
pub struct Solve<T> {
    pub position: Position,
    pub goal: T,
}

impl<T: Goal> Question for Solve<T> {
    type Answer = T::Answer;

    fn needs(&self, max_bytes: usize) -> Needs {
        let approach = self.goal.approach(&self.position, max_bytes);
        needs(approach.bytes(), approach.is_open_ended(&self.position))
    }

    fn is_sure_to_end(&self, max_bytes: usize) -> bool {
        self.goal.approach(&self.position, max_bytes).is_sure_to_end()
    }

    fn reads_book(&self) -> bool {
        is_in_book(&self.position)
    }

    fn compute(&self, resources: Resources) -> Result<Computed<T::Answer>, Stopped> {
        let Resources { max_bytes, workspace, checkpoint } = resources;
        let approach = self.goal.approach(&self.position, max_bytes);
        let solver = Prover::new(&self.position, approach, workspace, checkpoint);
        Ok(self.goal.run(&self.position, solver, limit_of(&self.position, max_bytes)))
    }

    /// With no memory for a table, the solver only looks in the book and plays by rule of thumb.
    fn unknown(&self) -> Option<T::Answer> {
        let solver = Prover::new(&self.position, Approach::Table(0), &mut [], &Unlimited);
        Some(self.goal.run(&self.position, solver, Limit::TIME).answer)
    }
}

pub fn needs(workspace_bytes: usize, open_ended: bool) -> Needs {
    Needs { heap_bytes: HEAP_BYTES, workspace_bytes, open_ended }
}

/// What is lacking, if a position is left unproved.
pub fn limit_of(position: &Position, max_bytes: usize) -> Limit {
    match Approach::choose(position, max_bytes) {
        Approach::Table(_) => Limit::TIME,
        _ => Limit::memory(Approach::least_table_bytes(position)),
    }
}
