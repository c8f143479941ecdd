//! The deductions for one queen in each unit, which serve N-Queens and region puzzles.
//!
//! A unit that needs one queen has as many ways as free squares. So all units can be looked at
//! together, with a few vector instructions, which is many times quicker than a claim for each.

mod candidates;
mod chain;
mod confinement;
mod simplest;

pub(crate) use self::candidates::Candidates;
use self::simplest::{marks_against, simplest};
use super::engine::{Engine, Tightest};
use super::{Difficulty, MAX_SIZE, Marks, Reason, Rules, Squares, Step, Unit};
use crate::checkpoint::{Checkpoint, Stopped};
use crate::square::{Solution, queens_of};

/// Finds a solution that has these marks, if there is one. The seed varies which.
pub(crate) type Search =
    fn(&Rules, &Marks, u64, &dyn Checkpoint) -> Result<Option<Solution>, Stopped>;

pub(super) struct OneStar {
    pub rules: Rules,
    pub search: Search,
}

impl Engine for OneStar {
    fn rules(&self) -> &Rules {
        &self.rules
    }

    fn solve(
        &self,
        marks: &Marks,
        seed: u64,
        checkpoint: &dyn Checkpoint,
    ) -> Result<Option<Solution>, Stopped> {
        (self.search)(&self.rules, marks, seed, checkpoint)
    }

    /// Another solution agrees with this one down to some row, and differs there. The last rows are
    /// tried first, since they leave the least to search.
    fn other_solution(
        &self,
        marks: &Marks,
        solution: &[u32],
        checkpoint: &dyn Checkpoint,
    ) -> Result<Option<Solution>, Stopped> {
        let mut agreed: Vec<_> =
            queens_of(solution).filter(|it| !marks.queens.contains(it)).collect();
        while let Some(differs) = agreed.pop() {
            checkpoint.check()?;
            let marks = marks.and(&Marks::new(agreed.clone(), vec![differs]));
            if let Some(other) = self.solve(&marks, 0, checkpoint)? {
                return Ok(Some(other));
            }
        }
        Ok(None)
    }

    fn is_plainly_unique(&self, marks: &Marks) -> bool {
        Candidates::new(&self.rules, marks)
            .is_some_and(|it| it.deduced(Difficulty::Expert).is_solved())
    }

    fn is_deducible(&self, marks: &Marks, _: &dyn Checkpoint) -> Result<bool, Stopped> {
        Ok(self.is_plainly_unique(marks))
    }

    fn first_step(
        &self,
        mut reasons: &mut dyn Iterator<Item = Reason>,
        marks: &Marks,
        _: &dyn Checkpoint,
    ) -> Result<Option<Step>, Stopped> {
        let Some(candidates) = Candidates::new(&self.rules, marks) else { return Ok(None) };
        Ok((&mut reasons).find_map(|reason| simplest(reason, &candidates, marks)))
    }

    fn tightest(&self, marks: &Marks) -> Option<Tightest> {
        let candidates = Candidates::new(&self.rules, marks)?;
        let unit = candidates.tightest()?;
        Some(Tightest { unit, free: candidates.on(unit).iter().collect() })
    }

    fn starved_unit(&self, marks: &Marks) -> Option<Step> {
        let unit = Candidates::new(&self.rules, marks)?.empty_unit()?;
        let mut because = marks_against(&self.rules, marks, unit);
        because.retain(|&mark| self.rules.squares_of(unit).contains(mark));
        Some(Step { because, ..Step::new(Reason::EmptyLine, marks.queens.iter().copied(), [unit]) })
    }
}
