//! Drawing a step: what it says, and what it follows from.

use std::fmt;

use super::svg::{CROSS, Canvas, DOT, INK, PLACE, REASON, RING, WRONG};
use super::{Hint, Picture};
use crate::deduce::{Claim, Group, Marks, Proof, StepKind, Sum, Unit};
use crate::square::Square;

/// Of tiles, and of other groups with little room.
const GROUP: &str = "#8a2be2";
const SMALL_CROSS: &str = "m4.2 4.2l1.6 1.6m0-1.6l-1.6 1.6";
const BADGE: &str = "m6.2 2a1.8 1.8 0 1 0 3.6 0a1.8 1.8 0 1 0-3.6 0";

const SOLID: &str = "none";
const DASHED: &str = "2 1.33";

impl Canvas<'_, '_> {
    pub fn step(&mut self, step: &Hint) -> fmt::Result {
        if self.picture.stars() > 1 {
            self.stroke(SMALL_CROSS, self.picture.ruled_out_by_stars(&[]), "#50535e", 0.3)?;
        }
        match step.steps.split_last() {
            Some((dead_end, steps)) => self.supposition(step, steps, dead_end)?,
            None => self.grounds(step)?,
        }
        let squares = step.squares.iter().copied();
        match step.kind {
            StepKind::Place | StepKind::Choose => {
                self.stroke(RING, squares.clone(), PLACE, 0.6)?;
                self.fill(self.piece(), squares, PLACE)
            }
            StepKind::Block => self.stroke(CROSS, squares, WRONG, 1.0),
            StepKind::Impossible => self.stroke(RING, squares, WRONG, 0.9),
        }
    }

    /// The units and the squares that a step follows from.
    fn grounds(&mut self, step: &Hint) -> fmt::Result {
        self.units(&step.within, DASHED)?;
        self.units(&step.units, SOLID)?;
        if let Some(claim) = &step.claim {
            self.claim(claim)?;
        }
        let because = step.because.iter().copied();
        if step.is_chain {
            let supposed = step.squares.iter().copied().chain(because.clone());
            self.stroke(self.piece(), supposed, REASON, 0.4)?;
            return (1..).zip(because).try_for_each(|(order, queen)| self.number(queen, order));
        }
        let marks = self.picture.clues.and(&self.picture.played);
        let taken: Vec<_> = marks.squares().collect();
        self.stroke(RING, because.clone().filter(|square| taken.contains(square)), REASON, 0.5)?;
        self.fill(DOT, because.filter(|square| !taken.contains(square)), REASON)
    }

    /// Each mark that follows from the supposed star has the number of its step.
    fn supposition(&mut self, whole: &Hint, steps: &[Hint], dead_end: &Hint) -> fmt::Result {
        let placed = steps.iter().filter(|step| step.kind == StepKind::Place);
        let stars: Vec<_> = placed.chain([whole]).flat_map(|it| it.squares.clone()).collect();
        let before = self.picture.ruled_out_by_stars(&[]);
        let is_marked = |at: &Square| steps.iter().any(|step| step.squares.contains(at));
        let mut out = self.picture.ruled_out_by_stars(&stars);
        out.retain(|square| !before.contains(square) && !is_marked(square));
        self.stroke(SMALL_CROSS, out, REASON, 0.4)?;
        self.grounds(dead_end)?;
        self.stroke(self.piece(), whole.squares.iter().copied(), REASON, 0.4)?;
        for (order, step) in (1..).zip(steps) {
            let shape = if step.kind == StepKind::Place { self.piece() } else { CROSS };
            self.stroke(shape, step.squares.iter().copied(), REASON, 0.4)?;
            step.squares.iter().try_for_each(|&square| self.number(square, order))?;
        }
        Ok(())
    }

    fn claim(&mut self, claim: &Claim) -> fmt::Result {
        match &claim.proof {
            Proof::Count { groups, filled, .. } => {
                self.units(filled, DASHED)?;
                self.groups(groups)?;
            }
            Proof::Trial { groups, limits, .. } => {
                self.groups(groups)?;
                self.groups(limits)?;
            }
            Proof::Ways { ways, limits } => {
                self.groups(limits)?;
                if ways.len() > 1 {
                    self.ways(ways)?;
                }
            }
            Proof::Within { .. } => {}
        }
        claim.sum.iter().try_for_each(|sum| self.sum(sum))
    }

    /// Each square has the numbers of the ways that use it.
    fn ways(&mut self, ways: &[Vec<Square>]) -> fmt::Result {
        let mut squares = ways.concat();
        squares.sort();
        squares.dedup();
        for square in squares {
            let own = (1..).zip(ways).filter(|(_, way)| way.contains(&square));
            let numbers: Vec<_> = own.map(|(number, _)| number.to_string()).collect();
            self.text(square, [5.0, 8.2], 2.4, REASON, numbers.join(","))?;
        }
        Ok(())
    }

    /// Each of the other regions has a badge with its share.
    fn sum(&mut self, sum: &Sum) -> fmt::Result {
        let step = self.picture.step.as_ref().map(|step| step.steps.last().unwrap_or(step));
        let lines = step.map_or(&[][..], |step| &step.units);
        for share in &sum.shares {
            self.groups(&share.groups)?;
            let is_in_both = |&at: &Square| {
                self.picture.unit_at(at, &[share.region]).is_some()
                    && self.picture.unit_at(at, lines).is_some()
            };
            let Some(square) = self.picture.all_squares().find(is_in_both) else { continue };
            self.fill(BADGE, [square], "#fff")?;
            self.stroke(BADGE, [square], REASON, 0.3)?;
            self.text(square, [8.0, 2.0], 2.8, INK, share.stars)?;
        }
        Ok(())
    }

    /// A tile is a rounded box. Part of a unit has a dashed outline.
    fn groups(&mut self, groups: &[Group]) -> fmt::Result {
        for Group { squares, unit, .. } in groups {
            if unit.is_some() {
                let style =
                    format!(r#"stroke="{GROUP}" stroke-width=".9" stroke-dasharray="1 1.5""#);
                self.outline(|square| squares.contains(&square).then_some(()), style)?;
                continue;
            }
            let n = self.picture.n;
            let span = |line: fn(&Square) -> u32| {
                let lines = squares.iter().filter(|at| at.row.max(at.column) < n).map(line);
                let first = lines.clone().min()?;
                Some((10 * first + 1, 10 * (lines.max()? - first) + 8))
            };
            if let Some((x, width)) = span(|at| at.column)
                && let Some((y, height)) = span(|at| at.row)
            {
                writeln!(
                    self.out,
                    r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="2.5" fill="none" stroke="{GROUP}" stroke-width=".7"/>"#
                )?;
            }
        }
        Ok(())
    }

    /// With several stars they are reasoned about together, so they have one outline.
    fn units(&mut self, units: &[Unit], dashes: &str) -> fmt::Result {
        let picture = self.picture;
        let part = |square| {
            picture.unit_at(square, units).map(|unit| (picture.stars() == 1).then_some(unit))
        };
        let style =
            format_args!(r#"stroke="{REASON}" stroke-width="1.1" stroke-dasharray="{dashes}""#);
        self.outline(part, style)
    }

    fn number(&mut self, square: Square, order: u32) -> fmt::Result {
        self.text(square, [8.3, 8.4], 3.0, REASON, order)
    }
}

impl Picture {
    fn all_squares(&self) -> impl Iterator<Item = Square> + use<> {
        Square::all(self.n)
    }

    /// The first of these units that a square of the board is in.
    fn unit_at(&self, square: Square, units: &[Unit]) -> Option<Unit> {
        self.units_at(square).find(|unit| units.contains(unit))
    }

    fn units_at(&self, square: Square) -> impl Iterator<Item = Unit> + use<> {
        let region = self.regions.as_ref().map(|board| Unit::Region(board.region_of(square)));
        [Unit::Row(square.row), Unit::Column(square.column)].into_iter().chain(region)
    }

    /// The unmarked squares that touch a star, or are in a unit that has all its stars, with these supposed ones.
    fn ruled_out_by_stars(&self, supposed: &[Square]) -> Vec<Square> {
        let marks = self.clues.and(&self.played).and(&Marks::new(supposed.to_vec(), Vec::new()));
        let stars = marks.queens().iter().copied().filter(|at| at.row.max(at.column) < self.n);
        let is_full = |unit| {
            stars.clone().filter(|&star| self.unit_at(star, &[unit]).is_some()).count()
                >= self.stars()
        };
        let is_out = |&square: &Square| {
            stars.clone().any(|star| star.touches(square)) || self.units_at(square).any(is_full)
        };
        let is_unmarked = |square: &Square| marks.squares().all(|mark| mark != *square);
        self.all_squares().filter(is_unmarked).filter(is_out).collect()
    }
}
