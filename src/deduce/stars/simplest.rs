//! Of the deductions that a board with several stars has, the one to show.

use std::ops::ControlFlow;

use super::band::Lines;
use super::bitboard::Bitboard;
use super::claim::{Claim, Findings, Source};
use super::layout::{UnitIndex, unit_at};
use super::position::Position;
use crate::deduce::{self, Proof, Reason, Share, Step, StepKind, Sum};

impl<const WORDS: usize> Position<'_, WORDS> {
    /// The step of this kind that has the least to hold in mind, if there is any.
    pub(super) fn simplest(&self, reason: Reason) -> Option<Step> {
        let mut steps = self.sources(reason).into_iter().filter_map(|source| {
            let findings = self.findings(source).ok().filter(|it| !it.is_empty())?;
            let (step, _) = self.step(source, findings);
            Some(step)
        });
        // A proof by trial is the hardest to see, however small its claim is.
        let is_trial = |step: &Step| {
            matches!(step.claim.as_ref().map(|it| &it.proof), Some(Proof::Trial { .. }))
        };
        let lightest = steps.next()?;
        if !is_trial(&lightest) {
            return Some(lightest);
        }
        Some(steps.find(|step| !is_trial(step)).unwrap_or(lightest))
    }

    /// The sources of a kind of deduction, from the lightest.
    pub(super) fn sources(&self, reason: Reason) -> Vec<Source> {
        let mut weighed = Vec::with_capacity(3 * self.layout.n);
        let mut add = |source: Source, claim: Claim<WORDS>| {
            if source.reason() == reason {
                weighed.push((self.weight(source, claim), source));
            }
            ControlFlow::<()>::Continue(())
        };
        let with_claim = |source| add(source, self.claim(source));
        let _ = match reason {
            Reason::OneUnit => self.open_units().map(Source::Unit).try_for_each(with_claim),
            Reason::TwoLines => self.open_pairs().map(Source::TwoLines).try_for_each(with_claim),
            Reason::BandRoom => self.visit_bands_by_room(add),
            _ => self.visit_bands(add),
        };
        weighed.sort_by_cached_key(|&(weight, _)| weight);
        weighed.into_iter().map(|(_, source)| source).collect()
    }

    /// Roughly how much there is to hold in mind: the squares, the stars, and the units of a sum.
    pub(super) fn weight(&self, source: Source, claim: Claim<WORDS>) -> usize {
        let of_claim = claim.squares.len() + 2 * claim.stars;
        match source {
            Source::Unit(_) | Source::TwoLines(_) => of_claim,
            Source::Crowded(lines) => 6 * self.shorter_side(lines).units().count(),
            Source::Band { lines, .. } => of_claim + 6 * self.shorter_side(lines).units().count(),
        }
    }

    /// A sum can be told of a band or of all the other lines. This is whichever is fewer.
    fn shorter_side(&self, lines: Lines) -> Lines {
        let sides = [self.open_lines(lines), self.other_lines(lines)];
        let with_lines = sides.into_iter().filter(|side| side.units().next().is_some());
        with_lines.min_by_key(|side| side.units().count()).unwrap_or(lines)
    }

    /// A step for some of a source's findings, and those that it is for.
    pub(super) fn step(&self, source: Source, wanted: Findings<WORDS>) -> (Step, Findings<WORDS>) {
        if let Source::Crowded(lines) = source {
            let squares = self.layout.squares(wanted.blocked);
            let step = Step { squares, ..self.crowded_step(Reason::Crowded, lines) };
            return (step, wanted);
        }
        let claim = self.claim(source);
        let argument = self.argument(claim, wanted);
        let Findings { forced, blocked } = argument.findings;
        let step = Step {
            squares: self.layout.squares(forced | blocked),
            kind: if forced.is_empty() { StepKind::Block } else { StepKind::Place },
            ..self.step_of_claim(source.reason(), source, claim, argument.proof)
        };
        (step, argument.findings)
    }

    /// The step for a source whose claim cannot be met.
    pub(super) fn dead_end(&self, source: Source) -> Step {
        if let Source::Crowded(lines) = source {
            return self.crowded_step(Reason::NoRoom, lines);
        }
        let claim = self.claim(source);
        self.step_of_claim(Reason::NoRoom, source, claim, self.why_no_room(claim))
    }

    /// It has no squares of its own yet.
    fn step_of_claim(
        &self,
        reason: Reason,
        source: Source,
        claim: Claim<WORDS>,
        proof: Proof,
    ) -> Step {
        let (units, sum): (Vec<UnitIndex>, _) = match source {
            Source::Unit(unit) => (vec![unit], None),
            Source::TwoLines(line) => (vec![line, line + 1], None),
            Source::Crowded(lines) => (self.open_lines(lines).units().collect(), None),
            Source::Band { lines, region, by_room } => {
                let told = self.shorter_side(lines);
                (told.units().collect(), Some(self.sum(lines, told, region, by_room)))
            }
        };
        Step {
            because: self.layout.squares(claim.squares),
            claim: Some(deduce::Claim { stars: claim.stars as u32, sum, proof }),
            ..Step::new(reason, [], units.into_iter().map(unit_at))
        }
    }

    /// The sum for a band, told of its own lines or of the others.
    fn sum(&self, band: Lines, told: Lines, region: UnitIndex, by_room: bool) -> Sum {
        let squares = self.on_lines(band);
        let outside = told != self.open_lines(band);
        let share = |other: UnitIndex| {
            let need = self.need(other);
            let room = self.share(other, squares, by_room);
            let stars = if outside { need - room } else { room };
            let is_short = (1..need).contains(&room);
            let groups = if is_short {
                self.groups_within(squares & self.on(other), room)
            } else {
                Vec::new()
            };
            Share { region: unit_at(other), stars: stars as u32, need: need as u32, groups }
        };
        let others = (0..self.layout.n).filter(|&other| other != region);
        Sum {
            need: self.need_of_lines(told) as u32,
            region: unit_at(region),
            outside,
            shares: others.map(share).filter(|share| share.stars > 0).collect(),
        }
    }

    /// Either the band lies within some regions, or the other regions lie within the other lines.
    fn crowded_step(&self, reason: Reason, band: Lines) -> Step {
        let told = self.shorter_side(band);
        let lines: Vec<_> = told.units().collect();
        let squares = self.on_lines(band);
        let (units, within): (_, Vec<_>) = if told == self.open_lines(band) {
            (lines, self.regions_on(squares).collect())
        } else {
            let is_outside = |&it: &UnitIndex| self.need(it) > 0 && !self.on(it).meets(squares);
            ((0..self.layout.n).filter(is_outside).collect(), lines)
        };
        let free = units.iter().fold(Bitboard::EMPTY, |all, &unit| all | self.on(unit));
        let need = |units: &[UnitIndex]| units.iter().map(|&unit| self.need(unit) as u32).sum();
        let proof = Proof::Within { need: need(&within) };
        Step {
            because: self.layout.squares(free),
            within: within.into_iter().map(unit_at).collect(),
            claim: Some(deduce::Claim { stars: need(&units), sum: None, proof }),
            ..Step::new(reason, [], units.into_iter().map(unit_at))
        }
    }
}

impl Source {
    pub fn reason(self) -> Reason {
        match self {
            Self::Unit(_) => Reason::OneUnit,
            Self::TwoLines(_) => Reason::TwoLines,
            Self::Crowded(_) => Reason::Crowded,
            Self::Band { by_room: false, .. } => Reason::Band,
            Self::Band { by_room: true, .. } => Reason::BandRoom,
        }
    }
}
