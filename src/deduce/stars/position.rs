//! The stars and free squares of a board, and making every deduction on them at full speed.

use std::ops::ControlFlow;

use super::bitboard::{Bitboard, Cell};
use super::claim::{Claim, DeadEnd, Findings, Source, Trial};
use super::layout::{FIRST_COLUMN, FIRST_ROW, Layout, UNITS, UnitIndex};
use crate::checkpoint::{Pacer, Stopped};
use crate::deduce::{Difficulty, Game, Marks, Reason};

#[derive(Clone, Copy)]
pub(crate) struct Position<'a, const WORDS: usize> {
    pub layout: &'a Layout<WORDS>,
    pub free: Bitboard<WORDS>,
    pub stars: Bitboard<WORDS>,
    /// The stars that each unit still needs.
    pub(super) needs: [u8; UNITS],
    /// Only a unit that has one of these squares can have anything new to say.
    news_for_units: Bitboard<WORDS>,
    news_for_two_lines: Bitboard<WORDS>,
}

/// How far a supposed star is followed.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Depth {
    /// Only the stars that single units force are placed.
    ForcedStars,
    /// Every deduction up to this difficulty is made.
    UpTo(Difficulty),
}

impl Depth {
    /// Those that a kind of supposition tries, in order.
    pub fn of(reason: Reason) -> &'static [Self] {
        match reason {
            Reason::ForcedChain => &[Self::ForcedStars],
            _ => &[Self::UpTo(Difficulty::Medium), Self::UpTo(Difficulty::Hard)],
        }
    }
}

impl<'a, const WORDS: usize> Position<'a, WORDS> {
    pub fn empty(layout: &'a Layout<WORDS>) -> Self {
        let rows = &layout.units[FIRST_ROW..][..layout.n];
        let free = rows.iter().fold(Bitboard::EMPTY, |all, &row| all | row);
        Self {
            layout,
            free,
            stars: Bitboard::EMPTY,
            needs: layout.quotas,
            news_for_units: free,
            news_for_two_lines: free,
        }
    }

    /// `None` if the stars break a rule.
    pub fn new(layout: &'a Layout<WORDS>, marks: &Marks) -> Option<Self> {
        let mut position = Self::empty(layout);
        position.block(layout.set_of(marks.blocked.iter().copied()));
        for &star in &marks.queens {
            if !position.free.contains(layout.cell(star)) {
                return None;
            }
            position.place(layout.cell(star));
        }
        Some(position)
    }

    pub fn is_solved(&self) -> bool {
        self.free.is_empty() && self.stars.len() == self.layout.n * self.layout.stars
    }

    /// The free squares of a unit.
    #[inline(always)]
    pub(super) fn on(&self, unit: UnitIndex) -> Bitboard<WORDS> {
        self.free & self.layout.units[unit]
    }

    #[inline(always)]
    pub(super) fn need(&self, unit: UnitIndex) -> usize {
        self.needs[unit].into()
    }

    pub(super) fn open_units(&self) -> impl Iterator<Item = UnitIndex> {
        self.layout.all_units().filter(|&unit| self.needs[unit] > 0)
    }

    /// The first of each two lines side by side that both need a star.
    pub(super) fn open_pairs(&self) -> impl Iterator<Item = UnitIndex> {
        let firsts = |first: UnitIndex| first..first + self.layout.n - 1;
        let lines = firsts(FIRST_ROW).chain(firsts(FIRST_COLUMN));
        lines.filter(|&line| self.needs[line] > 0 && self.needs[line + 1] > 0)
    }

    /// Puts a star on a free square.
    pub fn place(&mut self, cell: Cell) {
        let star = &self.layout.cells[cell];
        let out = self.layout.ruled_out_by(cell, &self.needs);
        for unit in star.units() {
            self.needs[unit] -= 1;
            self.tell(self.on(unit));
        }
        self.block(out);
        self.stars = self.stars | star.itself;
    }

    pub fn with(mut self, cell: Cell) -> Self {
        self.place(cell);
        self
    }

    pub fn without(mut self, cell: Cell) -> Self {
        self.block(self.layout.cells[cell].itself);
        self
    }

    #[inline(always)]
    pub fn block(&mut self, squares: Bitboard<WORDS>) {
        self.tell(squares & self.free);
        self.free = self.free - squares;
    }

    #[inline(always)]
    fn tell(&mut self, news: Bitboard<WORDS>) {
        self.news_for_units = self.news_for_units | news;
        self.news_for_two_lines = self.news_for_two_lines | news;
    }

    /// The findings must be those of this very position. Returns whether there were any.
    #[inline(always)]
    pub(super) fn follow(&mut self, findings: Findings<WORDS>) -> bool {
        if findings.is_empty() {
            return false;
        }
        self.block(findings.blocked);
        findings.forced.iter().for_each(|cell| self.place(cell));
        true
    }

    /// Makes every deduction up to a difficulty that supposes nothing, the easier first, and returns
    /// the hardest that it used. Their order makes no difference to a board that has a solution.
    pub fn deduce(&mut self, limit: Difficulty) -> Result<Difficulty, DeadEnd> {
        let mut hardest = Difficulty::Easy;
        'again: while !self.is_solved() {
            for deduction in Game::SeveralStars.deductions_up_to(limit) {
                if self.deduce_by(deduction.reason)? {
                    hardest = hardest.max(deduction.difficulty);
                    continue 'again;
                }
            }
            break;
        }
        Ok(hardest)
    }

    /// The hardest deduction that solving it takes, if those up to a difficulty do. Of the
    /// suppositions, it makes only these kinds.
    pub fn difficulty(
        mut self,
        limit: Difficulty,
        suppositions: &[Reason],
        pacer: &mut Pacer,
    ) -> Result<Option<Difficulty>, Stopped> {
        pacer.spend(self.deduction_nanoseconds(limit))?;
        let Ok(hardest) = self.deduce(limit) else { return Ok(None) };
        if self.is_solved() || limit < Difficulty::Expert {
            return Ok(self.is_solved().then_some(hardest));
        }
        let depths = suppositions.iter().flat_map(|&reason| Depth::of(reason));
        'again: while !self.is_solved() {
            for &depth in depths.clone() {
                let before = self.free;
                for cell in before.iter() {
                    if self.free.contains(cell) && self.fails_with(cell, depth, pacer)? {
                        self = self.without(cell);
                        if self.deduce(Difficulty::Easy).is_err() {
                            return Ok(None);
                        }
                    }
                }
                if self.free != before {
                    let Ok(_) = self.deduce(limit) else { return Ok(None) };
                    continue 'again;
                }
            }
            return Ok(None);
        }
        Ok(Some(Difficulty::Expert))
    }

    /// Whether a star here leads to a dead end.
    pub(super) fn fails_with(
        &self,
        cell: Cell,
        depth: Depth,
        pacer: &mut Pacer,
    ) -> Result<bool, Stopped> {
        let mut supposed = self.with(cell);
        let (limit, outcome) = match depth {
            Depth::ForcedStars => (Difficulty::Easy, supposed.place_forced()),
            Depth::UpTo(limit) => (limit, supposed.deduce(limit).map(drop)),
        };
        pacer.spend(self.deduction_nanoseconds(limit))?;
        Ok(outcome.is_err())
    }

    /// Roughly what [`Self::deduce`] takes.
    pub fn deduction_nanoseconds(&self, limit: Difficulty) -> usize {
        25 * self.layout.n.pow(2) * WORDS * (1 + limit as usize)
    }

    fn place_forced(&mut self) -> Result<(), DeadEnd> {
        while self.deduce_by_units(|trial, claim| trial.forced(claim))? {}
        Ok(())
    }

    /// Makes deductions of one kind, and returns whether there was any.
    fn deduce_by(&mut self, reason: Reason) -> Result<bool, DeadEnd> {
        match reason {
            Reason::OneUnit => self.deduce_by_units(|trial, claim| trial.findings(claim)),
            Reason::TwoLines => self.deduce_by_two_lines(),
            Reason::Band => self.deduce_by_bands(false),
            Reason::BandRoom => self.deduce_by_bands(true),
            // One pass over the bands also finds those that are crowded.
            _ => Ok(false),
        }
    }

    #[inline(always)]
    fn deduce_by_units(
        &mut self,
        find: impl Fn(&mut Trial<WORDS>, Claim<WORDS>) -> Option<Findings<WORDS>>,
    ) -> Result<bool, DeadEnd> {
        let news = std::mem::replace(&mut self.news_for_units, Bitboard::EMPTY);
        let mut has_found = false;
        for unit in self.layout.all_units() {
            if self.need(unit) > 0
                && self.layout.units[unit].meets(news)
                && !self.layout.is_merged(unit)
            {
                let source = Source::Unit(unit);
                let findings = find(&mut Trial::on(self), self.claim(source));
                has_found |= self.follow(findings.ok_or(DeadEnd(source))?);
            }
        }
        Ok(has_found)
    }

    fn deduce_by_two_lines(&mut self) -> Result<bool, DeadEnd> {
        let news = std::mem::replace(&mut self.news_for_two_lines, Bitboard::EMPTY);
        let mut has_found = false;
        let before = *self;
        for line in before.open_pairs() {
            if (self.layout.units[line] | self.layout.units[line + 1]).meets(news) {
                has_found |= self.follow(self.findings(Source::TwoLines(line))?);
            }
        }
        Ok(has_found)
    }

    /// It stops at the first that finds anything, since that changes the sums.
    fn deduce_by_bands(&mut self, by_room: bool) -> Result<bool, DeadEnd> {
        let mut trial = Trial::on(self);
        let visit = |source, claim: Claim<WORDS>| {
            let findings = match source {
                Source::Crowded(lines) => self.crowded_out(lines),
                Source::Band { region, .. } if self.layout.is_merged(region) => {
                    Some(Findings::NONE)
                }
                _ => trial.findings(claim),
            };
            match findings {
                Some(findings) if findings.is_empty() => ControlFlow::Continue(()),
                _ => ControlFlow::Break(findings.ok_or(DeadEnd(source))),
            }
        };
        let first = if by_room { self.visit_bands_by_room(visit) } else { self.visit_bands(visit) };
        match first {
            ControlFlow::Break(findings) => Ok(self.follow(findings?)),
            ControlFlow::Continue(()) => Ok(false),
        }
    }
}
