//! What the explainer asks of a board with several stars.

use std::sync::Arc;

use super::bitboard::{Bitboard, with_words_for};
use super::layout::{Layout, unit_at};
use super::position::Position;
use super::search::Search;
use crate::checkpoint::{Checkpoint, Pacer, Stopped};
use crate::deduce::engine::{Engine, Tightest};
use crate::deduce::{Difficulty, Marks, Reason, Rules, Step};
use crate::square::{Solution, squares_of};

pub(in crate::deduce) fn engine(rules: Rules) -> Arc<dyn Engine> {
    fn of_width<const WORDS: usize>(rules: Rules) -> Arc<dyn Engine> {
        Arc::new(SeveralStars::<WORDS> { layout: Layout::new(&rules), rules })
    }
    with_words_for!(rules.n(), of_width(rules))
}

struct SeveralStars<const WORDS: usize> {
    rules: Rules,
    layout: Layout<WORDS>,
}

impl<const WORDS: usize> SeveralStars<WORDS> {
    fn find(
        &self,
        marks: &Marks,
        known: Option<Bitboard<WORDS>>,
        mut search: Search,
    ) -> Result<Option<Solution>, Stopped> {
        let Some(start) = Position::new(&self.layout, marks) else { return Ok(None) };
        Ok(search.find(start, known)?.map(|stars| self.layout.solution(stars)))
    }
}

impl<const WORDS: usize> Engine for SeveralStars<WORDS> {
    fn rules(&self) -> &Rules {
        &self.rules
    }

    fn solve(
        &self,
        marks: &Marks,
        seed: u64,
        checkpoint: &dyn Checkpoint,
    ) -> Result<Option<Solution>, Stopped> {
        self.find(marks, None, Search::new(seed, checkpoint))
    }

    fn other_solution(
        &self,
        marks: &Marks,
        solution: &[u32],
        checkpoint: &dyn Checkpoint,
    ) -> Result<Option<Solution>, Stopped> {
        let known = self.layout.set_of(squares_of(solution, self.layout.stars));
        self.find(marks, Some(known), Search::new(0, checkpoint))
    }

    fn is_plainly_unique(&self, marks: &Marks) -> bool {
        // A search is quicker than suppositions.
        Position::new(&self.layout, marks)
            .is_some_and(|mut it| it.deduce(Difficulty::Hard).is_ok() && it.is_solved())
    }

    fn is_deducible(&self, marks: &Marks, checkpoint: &dyn Checkpoint) -> Result<bool, Stopped> {
        let Some(start) = Position::new(&self.layout, marks) else { return Ok(false) };
        let all = [Reason::ForcedChain, Reason::Supposition];
        Ok(start.difficulty(Difficulty::Expert, &all, &mut Pacer::new(checkpoint))?.is_some())
    }

    fn first_step(
        &self,
        reasons: &mut dyn Iterator<Item = Reason>,
        marks: &Marks,
        checkpoint: &dyn Checkpoint,
    ) -> Result<Option<Step>, Stopped> {
        let Some(position) = Position::new(&self.layout, marks) else { return Ok(None) };
        for reason in reasons {
            let step = if reason.is_supposition() {
                position.simplest_supposition(reason, &mut Pacer::new(checkpoint))?
            } else {
                position.simplest(reason)
            };
            if step.is_some() {
                return Ok(step);
            }
        }
        Ok(None)
    }

    fn tightest(&self, marks: &Marks) -> Option<Tightest> {
        let position = Position::new(&self.layout, marks)?;
        let unit = position.open_units().min_by_key(|&unit| position.on(unit).len())?;
        Some(Tightest { unit: unit_at(unit), free: self.layout.squares(position.on(unit)) })
    }

    fn starved_unit(&self, marks: &Marks) -> Option<Step> {
        let position = Position::new(&self.layout, marks)?;
        let units = position.sources(Reason::OneUnit);
        let source = units.into_iter().find(|&unit| position.is_dead_end(unit))?;
        Some(Step { squares: marks.queens.clone(), ..position.dead_end(source) })
    }
}
