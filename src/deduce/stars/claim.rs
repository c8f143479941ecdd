//! Claims, and what follows from one.
//!
//! A *way* to meet a claim is that many stars on its squares, which obey all the rules. There can be
//! thousands, and they are never listed. Only the stars of the first way can be forced, and only the
//! squares that it rules out can be blocked. Each suspect is then tried, and a way that clears one
//! clears many others too.

use super::band::Lines;
use super::bitboard::{Bitboard, Cell};
use super::layout::{Layout, UNITS, UnitIndex};
use super::position::Position;

/// Where a claim comes from.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Source {
    Unit(UnitIndex),
    /// This line and the next.
    TwoLines(UnitIndex),
    /// These lines need all the stars of the regions that reach them, or more.
    Crowded(Lines),
    /// This region must give the lines what the others cannot.
    Band {
        lines: Lines,
        region: UnitIndex,
        by_room: bool,
    },
}

/// These free squares hold at least so many stars.
#[derive(Clone, Copy)]
pub(super) struct Claim<const WORDS: usize> {
    pub squares: Bitboard<WORDS>,
    pub stars: usize,
}

/// What follows from a claim.
#[derive(Clone, Copy)]
pub(super) struct Findings<const WORDS: usize> {
    pub forced: Bitboard<WORDS>,
    pub blocked: Bitboard<WORDS>,
}

impl<const WORDS: usize> Findings<WORDS> {
    pub const NONE: Self = Self { forced: Bitboard::EMPTY, blocked: Bitboard::EMPTY };

    pub fn is_empty(self) -> bool {
        (self.forced | self.blocked).is_empty()
    }
}

/// A claim cannot be met, so the position has no solution.
#[derive(Clone, Copy)]
pub(crate) struct DeadEnd(pub(super) Source);

/// Some stars, and the squares that they leave free.
#[derive(Clone, Copy)]
pub(super) struct Way<const WORDS: usize> {
    pub stars: Bitboard<WORDS>,
    pub free: Bitboard<WORDS>,
}

/// Tries stars on a position, which it leaves as it is.
pub(super) struct Trial<'a, const WORDS: usize> {
    layout: &'a Layout<WORDS>,
    needs: [u8; UNITS],
    start: Way<WORDS>,
}

impl<'a, const WORDS: usize> Trial<'a, WORDS> {
    #[inline(always)]
    pub fn on(position: &Position<'a, WORDS>) -> Self {
        let start = Way { stars: Bitboard::EMPTY, free: position.free };
        Self { layout: position.layout, needs: position.needs, start }
    }

    /// `None` if the claim cannot be met.
    pub fn findings(&mut self, claim: Claim<WORDS>) -> Option<Findings<WORDS>> {
        self.suspect(claim, self.start.free)
    }

    /// The same, but it blocks no square.
    pub fn forced(&mut self, claim: Claim<WORDS>) -> Option<Findings<WORDS>> {
        self.suspect(claim, Bitboard::EMPTY)
    }

    fn suspect(
        &mut self,
        claim: Claim<WORDS>,
        may_block: Bitboard<WORDS>,
    ) -> Option<Findings<WORDS>> {
        let first = self.way(claim)?;
        let mut findings =
            Findings { forced: first.stars, blocked: may_block - first.free - first.stars };
        let mut tried = Bitboard::EMPTY;
        while let Some(cell) = ((findings.forced | findings.blocked) - tried).first() {
            tried = tried | self.layout.cells[cell].itself;
            let witness = match findings.forced.contains(cell) {
                true => self.way_without(claim, cell),
                false => self.way_with(claim, cell),
            };
            if let Some(way) = witness {
                findings.forced = findings.forced & way.stars;
                findings.blocked = findings.blocked - way.free - way.stars;
            }
        }
        Some(findings)
    }

    pub fn way(&mut self, claim: Claim<WORDS>) -> Option<Way<WORDS>> {
        self.extend::<false>(self.start, claim.squares, claim.stars)
    }

    /// A way that has no star on this square.
    #[inline(always)]
    pub fn way_without(&mut self, claim: Claim<WORDS>, cell: Cell) -> Option<Way<WORDS>> {
        self.extend::<true>(self.start, claim.squares - self.layout.cells[cell].itself, claim.stars)
    }

    /// A way that goes with a star on this square, which may be outside the claim.
    #[inline(always)]
    pub fn way_with(&mut self, claim: Claim<WORDS>, cell: Cell) -> Option<Way<WORDS>> {
        let others = claim.stars.saturating_sub(claim.squares.contains(cell).into());
        self.extend_through::<true>(self.start, cell, claim.squares, others)
    }

    /// How many stars fit on these squares, up to a limit.
    pub fn room(&mut self, squares: Bitboard<WORDS>, limit: usize) -> usize {
        let fits = |&stars: &usize| self.way(Claim { squares, stars }).is_some();
        (2..=limit).rev().find(fits).unwrap_or(limit.min((!squares.is_empty()).into()))
    }

    /// Adds so many stars from among the options, which must be free.
    ///
    /// A way that is built `BACKWARDS` differs more from the first one, and so clears more suspects.
    fn extend<const BACKWARDS: bool>(
        &mut self,
        way: Way<WORDS>,
        mut options: Bitboard<WORDS>,
        stars: usize,
    ) -> Option<Way<WORDS>> {
        if stars == 0 {
            return Some(way);
        }
        // The first try mostly works, so the bound is not worked out before it.
        loop {
            let cell = if BACKWARDS { options.last() } else { options.first() }?;
            options = options - self.layout.cells[cell].itself;
            if let Some(way) = self.extend_through::<BACKWARDS>(way, cell, options, stars - 1) {
                return Some(way);
            }
            if !self.layout.may_hold(options, stars)
                || stars > 2 && !self.are_needed(options, stars)
            {
                return None;
            }
        }
    }

    /// Whether the regions that these squares lie in need so many stars, and so do their rows and their
    /// columns. Without this bound, a long line would be tried in every way before it failed.
    fn are_needed(&self, squares: Bitboard<WORDS>, stars: usize) -> bool {
        (0..3).all(|kind| {
            let mut rest = squares;
            let mut need = 0;
            while let Some(cell) = rest.first().filter(|_| need < stars) {
                let unit = self.layout.cells[cell].units()[kind];
                need += usize::from(self.needs[unit]);
                rest = rest - self.layout.units[unit];
            }
            need >= stars
        })
    }

    /// Adds a star on this square, and then so many more.
    #[inline(always)]
    fn extend_through<const BACKWARDS: bool>(
        &mut self,
        way: Way<WORDS>,
        cell: Cell,
        options: Bitboard<WORDS>,
        more: usize,
    ) -> Option<Way<WORDS>> {
        let star = &self.layout.cells[cell];
        let free = way.free - self.layout.ruled_out_by(cell, &self.needs);
        let way = Way { stars: way.stars | star.itself, free };
        if more == 0 {
            return Some(way);
        }
        star.units().iter().for_each(|&unit| self.needs[unit] -= 1);
        let whole = self.extend::<BACKWARDS>(way, options & free, more);
        star.units().iter().for_each(|&unit| self.needs[unit] += 1);
        whole
    }
}

impl<const WORDS: usize> Layout<WORDS> {
    /// What a new star stands on or touches, and the units that it fills.
    #[inline(always)]
    pub(super) fn ruled_out_by(&self, cell: Cell, needs: &[u8; UNITS]) -> Bitboard<WORDS> {
        let mut out = self.cells[cell].around;
        for unit in self.cells[cell].units() {
            if needs[unit] == 1 {
                out = out | self.units[unit];
            }
        }
        out
    }
}

impl<const WORDS: usize> Position<'_, WORDS> {
    /// What a source claims here. It may be no stars at all.
    #[inline(always)]
    pub(super) fn claim(&self, source: Source) -> Claim<WORDS> {
        match source {
            Source::Unit(unit) => Claim { squares: self.on(unit), stars: self.need(unit) },
            Source::TwoLines(line) => Claim {
                squares: self.on(line) | self.on(line + 1),
                stars: self.need(line) + self.need(line + 1),
            },
            Source::Crowded(lines) => {
                Claim { squares: self.on_lines(lines), stars: self.need_of_lines(lines) }
            }
            Source::Band { lines, region, by_room } => self.band_claim(lines, region, by_room),
        }
    }

    pub(super) fn findings(&self, source: Source) -> Result<Findings<WORDS>, DeadEnd> {
        match source {
            Source::Crowded(lines) => self.crowded_out(lines),
            _ => Trial::on(self).findings(self.claim(source)),
        }
        .ok_or(DeadEnd(source))
    }
}
