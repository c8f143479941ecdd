//! Why a finding follows from a claim, in a form that a person can check.
//!
//! Most follow by counting. Some *groups* of the claim's squares have room for only so many stars: a
//! 2×2 tile for one, and part of a unit for what the unit needs. So the *rest* must hold the others.
//! That forces a star if the rest is one square, and blocks the squares that would leave it too few.
//!
//! Where that shows nothing, the ways are listed if they are few. Last, the square is tried.

use std::cmp::Reverse;

use super::bitboard::{Bitboard, Cell};
use super::claim::{Claim, Findings};
use super::cover::Part;
use super::layout::{UnitIndex, unit_at};
use super::position::Position;
use crate::deduce::Proof;

/// A longer list of ways is no help.
const MAX_WAYS: usize = 4;
/// Up to this many stars, the only way to place them needs no proof.
const MAX_OBVIOUS_STARS: usize = 2;

/// Some of a claim's findings, and why they hold.
pub(super) struct Argument<const WORDS: usize> {
    pub findings: Findings<WORDS>,
    pub proof: Proof,
}

/// A proof by counting that some squares are blocked.
struct Count<const WORDS: usize> {
    cover: Vec<Part<WORDS>>,
    rest: Claim<WORDS>,
    /// The units that a star on a blocked square would fill, or that the rest fills.
    filled: Vec<UnitIndex>,
    blocked: Bitboard<WORDS>,
}

impl<const WORDS: usize> Position<'_, WORDS> {
    /// The plainest argument for some of these findings, of which there must be one at least.
    pub(super) fn argument(&self, claim: Claim<WORDS>, wanted: Findings<WORDS>) -> Argument<WORDS> {
        if wanted.forced.is_empty() {
            self.why_blocked(claim, wanted.blocked)
        } else {
            self.why_forced(claim, wanted.forced)
        }
    }

    /// Why these squares have no room for so many stars.
    pub(super) fn why_no_room(&self, claim: Claim<WORDS>) -> Proof {
        match self.cover(claim.squares, claim.stars - 1) {
            Some(cover) => self.count(&cover, Claim { squares: Bitboard::EMPTY, stars: 0 }, &[]),
            None => self.trial(claim),
        }
    }

    fn why_forced(&self, claim: Claim<WORDS>, forced: Bitboard<WORDS>) -> Argument<WORDS> {
        let argument =
            |forced, proof| Argument { findings: Findings { forced, ..Findings::NONE }, proof };
        let is_only_way = forced.len() == claim.stars && forced != claim.squares;
        if is_only_way && claim.stars <= MAX_OBVIOUS_STARS {
            let ways = vec![self.layout.squares(forced)];
            return argument(forced, Proof::Ways { ways, limits: self.limits(claim) });
        }
        let one_by_one = forced.iter().map(|cell| self.layout.cells[cell].itself);
        for squares in std::iter::once(forced).chain(one_by_one) {
            let rest = Claim { squares, stars: squares.len() };
            if let Some(cover) = self.cover(claim.squares - squares, claim.stars - rest.stars) {
                return argument(squares, self.count(&cover, rest, &[]));
            }
        }
        if let Some(ways) = self.few_ways(claim) {
            return argument(forced, ways);
        }
        let first = forced.iter().take(1).collect();
        argument(first, self.trial(Claim { squares: claim.squares - first, ..claim }))
    }

    fn why_blocked(&self, claim: Claim<WORDS>, wanted: Bitboard<WORDS>) -> Argument<WORDS> {
        let argument =
            |blocked, proof| Argument { findings: Findings { blocked, ..Findings::NONE }, proof };
        let plain = self.plainest_count(claim, wanted);
        let count =
            plain.or_else(|| wanted.iter().find_map(|cell| self.count_by_both(claim, cell)));
        if let Some(Count { cover, rest, filled, blocked }) = count {
            return argument(blocked & wanted, self.count(&cover, rest, &filled));
        }
        if let Some(ways) = self.few_ways(claim) {
            return argument(wanted, ways);
        }
        let trial = |cell: Cell| {
            let supposed = self.with(cell);
            let stars = claim.stars - usize::from(claim.squares.contains(cell));
            (cell, supposed.trial(Claim { squares: claim.squares & supposed.free, stars }))
        };
        let plainest =
            wanted.iter().map(trial).min_by_key(|(_, proof)| proof.squares_to_try().len());
        let (cell, proof) = plainest.expect("something is wanted");
        argument(self.layout.cells[cell].itself, proof)
    }

    /// Of the counts that take only touching or only one unit to see, the one that blocks the most.
    fn plainest_count(&self, claim: Claim<WORDS>, wanted: Bitboard<WORDS>) -> Option<Count<WORDS>> {
        let mut best: Option<Count<WORDS>> = None;
        let mut untried = wanted;
        let mut tried_units = 0_u128;
        while let Some(cell) = untried.first() {
            let square = &self.layout.cells[cell];
            untried = untried - square.itself;
            let units =
                square.units().into_iter().filter(move |&unit| tried_units >> unit & 1 == 0);
            let by_units = units.filter_map(|unit| self.count_by_unit(claim, unit));
            for count in by_units.chain(self.count_by_touch(claim, cell)) {
                let worth =
                    |it: &Count<WORDS>| ((it.blocked & wanted).len(), Reverse(it.cover.len()));
                untried = untried - count.blocked;
                if count.blocked.meets(wanted)
                    && best.as_ref().is_none_or(|it| worth(&count) > worth(it))
                {
                    best = Some(count);
                }
            }
            tried_units |= square.units().iter().map(|unit| 1 << unit).sum::<u128>();
        }
        best
    }

    /// The rest holds one star, and a star on this square would touch all of it.
    fn count_by_touch(&self, claim: Claim<WORDS>, cell: Cell) -> Option<Count<WORDS>> {
        let square = &self.layout.cells[cell];
        let (cover, rest) = self.split(claim, square.around - square.itself, 1)?;
        let touch_all = |all, cell: Cell| all & self.layout.cells[cell].around;
        let blocked = rest.squares.iter().fold(self.free - rest.squares, touch_all);
        Some(Count { cover, rest, filled: Vec::new(), blocked })
    }

    /// The rest lies in a unit, and holds all the stars that the unit needs.
    fn count_by_unit(&self, claim: Claim<WORDS>, unit: UnitIndex) -> Option<Count<WORDS>> {
        let (cover, rest) = self.split(claim, self.on(unit), self.need(unit))?;
        Some(Count { cover, rest, filled: vec![unit], blocked: self.on(unit) - rest.squares })
    }

    /// The rest holds one star. A star on this square would touch some of it, and fill the units of the others.
    fn count_by_both(&self, claim: Claim<WORDS>, cell: Cell) -> Option<Count<WORDS>> {
        let square = &self.layout.cells[cell];
        let out = self.layout.ruled_out_by(cell, &self.needs) - square.itself;
        let (cover, rest) = self.split(claim, out, 1)?;
        let mut untouched = rest.squares - square.around;
        let mut filled = Vec::new();
        for unit in square.units() {
            if self.need(unit) == 1 && self.on(unit).meets(untouched) {
                untouched = untouched - self.on(unit);
                filled.push(unit);
            }
        }
        Some(Count { cover, rest, filled, blocked: square.itself })
    }

    /// Shows that so many of a claim's stars lie in an area, by covering its squares outside it.
    fn split(
        &self,
        claim: Claim<WORDS>,
        area: Bitboard<WORDS>,
        stars: usize,
    ) -> Option<(Vec<Part<WORDS>>, Claim<WORDS>)> {
        if !claim.squares.meets(area) {
            return None;
        }
        let mut cover = self.cover(claim.squares - area, claim.stars.checked_sub(stars)?)?;
        // Each group takes all that it can, since a smaller rest blocks more.
        let mut squares = claim.squares;
        for part in &mut cover {
            part.squares = part.whole & squares;
            squares = squares - part.squares;
        }
        (!squares.is_empty()).then_some((cover, Claim { squares, stars }))
    }

    fn count(&self, cover: &[Part<WORDS>], rest: Claim<WORDS>, filled: &[UnitIndex]) -> Proof {
        Proof::Count {
            groups: self.groups(cover),
            rest: self.layout.squares(rest.squares),
            stars: rest.stars as u32,
            filled: filled.iter().map(|&unit| unit_at(unit)).collect(),
        }
    }

    /// Every way to meet a claim, if they are few.
    fn few_ways(&self, claim: Claim<WORDS>) -> Option<Proof> {
        let mut ways = Vec::new();
        self.add_ways(claim, &mut ways);
        let squares = |&stars: &Bitboard<WORDS>| self.layout.squares(stars - self.stars);
        let ways: Vec<_> = ways.iter().map(squares).collect();
        (ways.len() <= MAX_WAYS).then(|| Proof::Ways { ways, limits: self.limits(claim) })
    }

    fn add_ways(&self, claim: Claim<WORDS>, ways: &mut Vec<Bitboard<WORDS>>) {
        if claim.stars == 0 {
            return ways.push(self.stars);
        }
        let mut squares = claim.squares;
        for cell in claim.squares.iter() {
            if ways.len() > MAX_WAYS || !self.layout.may_hold(squares, claim.stars) {
                return;
            }
            squares = squares - self.layout.cells[cell].itself;
            let next = self.with(cell);
            next.add_ways(Claim { squares: squares & next.free, stars: claim.stars - 1 }, ways);
        }
    }
}
