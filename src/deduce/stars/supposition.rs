//! Looking ahead: suppose a star, and follow the deductions to a dead end.
//!
//! For each square that fails, deductions are made, the easier first, until a claim cannot be met.
//! Every mark that the dead end can do without is then left out. The square with the least left to
//! follow is the one to show.

use std::cmp::Reverse;

use super::bitboard::Cell;
use super::claim::{DeadEnd, Findings, Source, Trial};
use super::position::{Depth, Position};
use crate::checkpoint::{Pacer, Stopped};
use crate::deduce::{Difficulty, Game, Reason, Step, StepKind};

/// What a step costs a reader, on the scale of [`Position::weight`], before its claim is counted.
const STEP_WEIGHT: usize = 12;
/// Only so many of the squares that fail soonest are worth working out in full.
const SHORTLIST: usize = 12;

/// One star or one cross, and the source that it follows from.
#[derive(Clone, Copy)]
struct Mark {
    source: Source,
    cell: Cell,
    is_star: bool,
}

struct Refutation {
    start: Cell,
    marks: Vec<Mark>,
    dead_end: Source,
}

impl<const WORDS: usize> Position<'_, WORDS> {
    /// The supposition of this kind that has the least to follow, if there is any.
    pub(super) fn simplest_supposition(
        &self,
        reason: Reason,
        pacer: &mut Pacer,
    ) -> Result<Option<Step>, Stopped> {
        for &depth in Depth::of(reason) {
            let mut refutations = Vec::new();
            for start in self.free.iter() {
                if self.fails_with(start, depth, pacer)? {
                    refutations.extend(self.refute(start, depth, pacer)?);
                }
            }
            refutations.sort_by_cached_key(|it| it.marks.len());
            refutations.truncate(SHORTLIST);
            for refutation in &mut refutations {
                self.shorten(refutation, pacer)?;
            }
            let progress = |start| {
                let mut after = self.without(start);
                after.deduce(Difficulty::Hard).map_or(0, |_| (self.free - after.free).len())
            };
            let effort = |it: &&Refutation| (self.effort(it), Reverse(progress(it.start)));
            if let Some(best) = refutations.iter().min_by_key(effort) {
                return Ok(Some(self.supposition(reason, best)));
            }
        }
        Ok(None)
    }

    fn refute(
        &self,
        start: Cell,
        depth: Depth,
        pacer: &mut Pacer,
    ) -> Result<Option<Refutation>, Stopped> {
        let limit = match depth {
            Depth::ForcedStars => Difficulty::Easy,
            Depth::UpTo(limit) => limit,
        };
        let mut current = self.with(start);
        let mut marks = Vec::new();
        loop {
            pacer.spend(self.deduction_nanoseconds(limit))?;
            let kinds = Game::SeveralStars.deductions_up_to(limit);
            let kinds: Vec<_> = kinds.map(|kind| current.sources(kind.reason)).collect();
            if let Some(&dead_end) = kinds.iter().flatten().find(|&&it| current.is_dead_end(it)) {
                return Ok(Some(Refutation { start, marks, dead_end }));
            }
            let before = marks.len();
            for sources in kinds {
                for source in sources {
                    match current.findings(source) {
                        Ok(findings) => current.note(source, findings, depth, &mut marks),
                        Err(DeadEnd(dead_end)) => {
                            return Ok(Some(Refutation { start, marks, dead_end }));
                        }
                    }
                }
                if marks.len() > before {
                    break;
                }
            }
            if marks.len() == before {
                return Ok(None);
            }
        }
    }

    /// Follows the findings that this depth allows, and adds them to the marks.
    fn note(
        &mut self,
        source: Source,
        mut findings: Findings<WORDS>,
        depth: Depth,
        marks: &mut Vec<Mark>,
    ) {
        if depth == Depth::ForcedStars {
            findings = Findings { forced: findings.forced, ..Findings::NONE };
        }
        marks.extend(findings.forced.iter().map(|cell| Mark { source, cell, is_star: true }));
        marks.extend(findings.blocked.iter().map(|cell| Mark { source, cell, is_star: false }));
        self.follow(findings);
    }

    pub(super) fn is_dead_end(&self, source: Source) -> bool {
        match source {
            Source::Crowded(lines) => self.crowded_out(lines).is_none(),
            _ => Trial::on(self).way(self.claim(source)).is_none(),
        }
    }

    /// Makes a mark if it is new and follows from its source, and returns whether it did.
    fn try_mark(&mut self, Mark { source, cell, is_star }: Mark) -> bool {
        let follows = self.free.contains(cell)
            && match source {
                Source::Crowded(lines) => {
                    self.crowded_out(lines).is_some_and(|it| it.blocked.contains(cell))
                }
                _ if is_star => Trial::on(self).way_without(self.claim(source), cell).is_none(),
                _ => Trial::on(self).way_with(self.claim(source), cell).is_none(),
            };
        if follows {
            *self = if is_star { self.with(cell) } else { self.without(cell) };
        }
        follows
    }

    /// Leaves out each mark that the dead end does not need, from the last to the first.
    fn shorten(&self, refutation: &mut Refutation, pacer: &mut Pacer) -> Result<(), Stopped> {
        let Refutation { start, marks, dead_end } = refutation;
        let mut positions = vec![self.with(*start)];
        marks.retain(|&mark| {
            let mut next = *positions.last().expect("there is the start");
            let is_made = next.try_mark(mark);
            positions.extend(is_made.then_some(next));
            is_made
        });
        for index in (0..marks.len()).rev() {
            pacer.spend(200 * WORDS * (marks.len() - index))?;
            let mut current = positions[index];
            let mut later = marks[index + 1..].to_vec();
            later.retain(|&mark| current.try_mark(mark));
            if current.is_dead_end(*dead_end) {
                marks.truncate(index);
                marks.extend(later);
            }
        }
        Ok(())
    }

    fn effort(&self, refutation: &Refutation) -> usize {
        let weight = |it: &Self, source| STEP_WEIGHT + it.weight(source, it.claim(source));
        let mut current = self.with(refutation.start);
        let mut effort = 0;
        for marks in refutation.marks.chunk_by(|a, b| a.source == b.source) {
            effort += weight(&current, marks[0].source);
            marks.iter().for_each(|&mark| _ = current.try_mark(mark));
        }
        effort + weight(&current, refutation.dead_end)
    }

    fn supposition(&self, reason: Reason, refutation: &Refutation) -> Step {
        let mut current = self.with(refutation.start);
        let mut steps = Vec::new();
        for marks in refutation.marks.chunk_by(|a, b| a.source == b.source) {
            let cells =
                |is_star| marks.iter().filter(move |it| it.is_star == is_star).map(|it| it.cell);
            loop {
                let forced = current.free & cells(true).collect();
                let blocked = current.free & cells(false).collect();
                let wanted = Findings { forced, blocked };
                if wanted.is_empty() {
                    break;
                }
                let (step, findings) = current.step(marks[0].source, wanted);
                current.follow(findings);
                steps.push(step);
            }
        }
        let dead_end = current.dead_end(refutation.dead_end);

        let mut step =
            Step::new(reason, [self.layout.square(refutation.start)], dead_end.units.clone());
        for placing in steps.iter().filter(|step| step.kind == StepKind::Place) {
            step.because.extend(&placing.squares);
            if reason == Reason::ForcedChain {
                step.forced_by.extend(placing.squares.iter().map(|_| placing.units[0]));
            }
        }
        steps.push(dead_end);
        Step { steps, ..step }
    }
}
