//! Claims from counting the stars of some rows, or of some columns.
//!
//! A *band* is lines that lie side by side, or all the lines but those. It needs so many stars, and
//! each region that reaches it can give it only so many. What the regions can give beyond the need is
//! the band's *slack*. So each region must give all that it can, less the slack.
//!
//! What a region can give is all the stars that it needs, or, `by_room`, only as many as fit in its
//! part of the band.

use std::ops::ControlFlow;

use super::bitboard::Bitboard;
use super::claim::{Claim, Findings, Source, Trial};
use super::layout::{FIRST_COLUMN, FIRST_ROW, UnitIndex};
use super::position::Position;
use crate::bits::{lowest, ones};
use crate::deduce::MAX_SIZE;

/// Some rows, or some columns.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Lines {
    /// [`FIRST_ROW`] or [`FIRST_COLUMN`].
    first_unit: UnitIndex,
    mask: u32,
}

impl Lines {
    pub fn units(self) -> impl Iterator<Item = UnitIndex> {
        ones(self.mask).map(move |line| self.first_unit + line)
    }
}

/// A band, and what is quick to add up about it.
#[derive(Clone, Copy)]
struct Band<const WORDS: usize> {
    lines: Lines,
    /// Its free squares.
    squares: Bitboard<WORDS>,
    /// A mask of the regions that reach it.
    regions: u32,
    /// Those of them that have free squares outside it too.
    straddling: u32,
    /// If each region could give all the stars that it needs.
    slack: i32,
}

impl<const WORDS: usize> Position<'_, WORDS> {
    pub(super) fn on_lines(&self, lines: Lines) -> Bitboard<WORDS> {
        lines.units().fold(Bitboard::EMPTY, |squares, line| squares | self.on(line))
    }

    pub(super) fn need_of_lines(&self, lines: Lines) -> usize {
        lines.units().map(|line| self.need(line)).sum()
    }

    /// Those of these lines that still need a star.
    pub(super) fn open_lines(&self, lines: Lines) -> Lines {
        let open = ones(lines.mask).filter(|line| self.need(lines.first_unit + line) > 0);
        Lines { mask: open.map(|line| 1 << line).sum(), ..lines }
    }

    /// The other lines of the same direction that still need a star.
    pub(super) fn other_lines(&self, lines: Lines) -> Lines {
        self.open_lines(Lines { mask: lowest(self.layout.n) & !lines.mask, ..lines })
    }

    /// The regions that have any of these squares.
    pub(super) fn regions_on(&self, squares: Bitboard<WORDS>) -> impl Iterator<Item = UnitIndex> {
        (0..self.layout.n).filter(move |&region| self.layout.units[region].meets(squares))
    }

    /// The most stars that a region can have on these free squares.
    pub(super) fn share(
        &self,
        region: UnitIndex,
        squares: Bitboard<WORDS>,
        by_room: bool,
    ) -> usize {
        let part = squares & self.layout.units[region];
        if part.is_empty() {
            0
        } else if by_room && part != self.on(region) {
            Trial::on(self).room(part, self.need(region))
        } else {
            self.need(region)
        }
    }

    pub(super) fn band_claim(
        &self,
        lines: Lines,
        region: UnitIndex,
        by_room: bool,
    ) -> Claim<WORDS> {
        let squares = self.on_lines(lines);
        let others = self.regions_on(squares).filter(|&other| other != region);
        let given: usize = others.map(|other| self.share(other, squares, by_room)).sum();
        let stars = self.need_of_lines(lines).saturating_sub(given);
        Claim { squares: squares & self.layout.units[region], stars }
    }

    /// With no slack, the regions that reach a band have no star outside it. `None` if it is short of stars.
    pub(super) fn crowded_out(&self, lines: Lines) -> Option<Findings<WORDS>> {
        let squares = self.on_lines(lines);
        let mut given = 0;
        let mut outside = Bitboard::EMPTY;
        for region in self.regions_on(squares) {
            given += self.need(region);
            outside = outside | (self.on(region) - squares);
        }
        let slack = given.checked_sub(self.need_of_lines(lines))?;
        Some(if slack == 0 {
            Findings { blocked: outside, ..Findings::NONE }
        } else {
            Findings::NONE
        })
    }

    /// Visits each band's claims, and each band with no slack, that something may follow from.
    pub(super) fn visit_bands<B>(
        &self,
        mut visit: impl FnMut(Source, Claim<WORDS>) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        self.visit_sums(|band| {
            if band.slack < 0 || band.slack == 0 && band.straddling != 0 {
                let claim = Claim { squares: band.squares, stars: 0 };
                return visit(Source::Crowded(band.lines), claim);
            }
            if band.slack < self.layout.stars as i32 {
                for region in ones(band.straddling).filter(|&it| self.need(it) as i32 > band.slack)
                {
                    let squares = band.squares & self.layout.units[region];
                    let claim = Claim { squares, stars: self.need(region) - band.slack as usize };
                    visit(Source::Band { lines: band.lines, region, by_room: false }, claim)?;
                }
            }
            ControlFlow::Continue(())
        })
    }

    /// Visits the claims that only the regions' room in a band gives.
    pub(super) fn visit_bands_by_room<B>(
        &self,
        mut visit: impl FnMut(Source, Claim<WORDS>) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let mut trial = Trial::on(self);
        // One band after another often has the same part of a region. So the last two parts of each
        // are kept, with their room.
        let mut known = [(Bitboard::EMPTY, 0); MAX_SIZE];
        let mut known_before = known;
        self.visit_sums(|band| {
            // Each region that reaches the band has room for one star at least.
            let most_lost: usize = ones(band.straddling).map(|it| self.need(it) - 1).sum();
            if band.slack - most_lost as i32 >= self.layout.stars as i32 {
                return ControlFlow::Continue(());
            }
            let mut slack = band.slack;
            for region in ones(band.straddling) {
                let part = band.squares & self.layout.units[region];
                if known[region].0 != part {
                    std::mem::swap(&mut known[region], &mut known_before[region]);
                }
                if known[region].0 != part {
                    known[region] = (part, trial.room(part, self.need(region)));
                }
                slack -= (self.need(region) - known[region].1) as i32;
            }
            if slack == band.slack {
                return ControlFlow::Continue(());
            }
            // A region that lies wholly in the band says nothing new, unless it is asked for too many.
            let regions = if slack < 0 { band.regions } else { band.straddling };
            for region in ones(regions) {
                let squares = band.squares & self.layout.units[region];
                let is_straddling = band.straddling >> region & 1 == 1;
                let room = if is_straddling { known[region].1 } else { self.need(region) };
                if let Ok(stars @ 1..) = usize::try_from(room as i32 - slack) {
                    let source = Source::Band { lines: band.lines, region, by_room: true };
                    visit(source, Claim { squares, stars })?;
                }
            }
            ControlFlow::Continue(())
        })
    }

    /// Visits every band once. Each sum grows from that of the band before.
    #[inline(always)]
    fn visit_sums<B>(
        &self,
        mut visit: impl FnMut(Band<WORDS>) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let n = self.layout.n;
        let need_of = |regions: u32| ones(regions).map(|it| self.need(it) as i32).sum::<i32>();
        for first_unit in [FIRST_ROW, FIRST_COLUMN] {
            let mut regions_in = [0_u32; MAX_SIZE];
            let mut regions_from = [0_u32; MAX_SIZE + 1];
            let mut open = 0_u32;
            for line in (0..n).rev() {
                let cells = self.on(first_unit + line).iter();
                regions_in[line] =
                    cells.fold(0, |all, it| all | 1 << self.layout.cells[it].units()[0]);
                regions_from[line] = regions_from[line + 1] | regions_in[line];
                open |= u32::from(self.need(first_unit + line) > 0) << line;
            }
            let mut regions_before = 0;
            for first in ones(open) {
                let lines = Lines { first_unit, mask: 0 };
                let mut band =
                    Band { lines, squares: Bitboard::EMPTY, regions: 0, straddling: 0, slack: 0 };
                // What the lines need beyond the regions that lie wholly in them.
                let mut slack_outside = 0;
                let mut enclosed = 0;
                for last in ones(open & !lowest(first)) {
                    let need = self.need(first_unit + last) as i32;
                    let regions_outside = regions_before | regions_from[last + 1];
                    band.lines.mask |= 1 << last;
                    band.squares = band.squares | self.on(first_unit + last);
                    band.slack += need_of(regions_in[last] & !band.regions) - need;
                    band.regions |= regions_in[last];
                    band.straddling = band.regions & regions_outside;
                    slack_outside += need - need_of(band.regions & !regions_outside & !enclosed);
                    enclosed = band.regions & !regions_outside;
                    visit(band)?;

                    // The lines outside a band at the edge are a band themselves.
                    let others = open & !band.lines.mask;
                    if others & lowest(first) != 0 && others & !lowest(last) != 0 {
                        visit(Band {
                            lines: Lines { first_unit, mask: others },
                            squares: self.free - band.squares,
                            regions: regions_outside,
                            straddling: band.straddling,
                            slack: slack_outside,
                        })?;
                    }
                }
                regions_before |= regions_in[first];
            }
        }
        ControlFlow::Continue(())
    }
}
