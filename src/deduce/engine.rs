//! What the explainer asks of a board. One star in each unit and several have an engine each.

use super::{Marks, Reason, Rules, Step, Unit};
use crate::checkpoint::{Checkpoint, Stopped};
use crate::square::{Solution, Square};

/// An open unit with few free squares.
pub(super) struct Tightest {
    pub unit: Unit,
    pub free: Vec<Square>,
}

pub(super) trait Engine: Send + Sync + std::panic::RefUnwindSafe {
    fn rules(&self) -> &Rules;

    /// Finds a solution that has these marks, if there is one. The seed varies which.
    fn solve(
        &self,
        marks: &Marks,
        seed: u64,
        checkpoint: &dyn Checkpoint,
    ) -> Result<Option<Solution>, Stopped>;

    /// Finds one that differs from this one, if there is any.
    fn other_solution(
        &self,
        marks: &Marks,
        solution: &[u32],
        checkpoint: &dyn Checkpoint,
    ) -> Result<Option<Solution>, Stopped>;

    /// Whether deductions that are quicker than a search solve it. If so, it has exactly one solution.
    fn is_plainly_unique(&self, marks: &Marks) -> bool;

    /// Whether any deductions solve it.
    fn is_deducible(&self, marks: &Marks, checkpoint: &dyn Checkpoint) -> Result<bool, Stopped>;

    /// The simplest step of the first of these kinds that the board has. It has no text yet.
    fn first_step(
        &self,
        reasons: &mut dyn Iterator<Item = Reason>,
        marks: &Marks,
        checkpoint: &dyn Checkpoint,
    ) -> Result<Option<Step>, Stopped>;

    /// `None` if the board is solved.
    fn tightest(&self, marks: &Marks) -> Option<Tightest>;

    /// The step for a unit that the marks leave too little room, if they obey the rules and there is one.
    fn starved_unit(&self, marks: &Marks) -> Option<Step>;
}
