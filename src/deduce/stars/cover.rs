//! Showing that squares have little room, by covering them with tiles and with parts of units.

use super::bitboard::Bitboard;
use super::claim::{Claim, Trial};
use super::layout::{UnitIndex, unit_at};
use super::position::Position;
use crate::deduce::{Group, Proof};

/// The groups that the search for one cover may try.
const COVER_TRIES: u32 = 2000;

/// Squares that hold one star at most, or at most what a unit needs.
#[derive(Clone, Copy)]
pub(super) struct Part<const WORDS: usize> {
    pub squares: Bitboard<WORDS>,
    /// The tile or the unit that they are in.
    pub whole: Bitboard<WORDS>,
    unit: Option<UnitIndex>,
}

impl<const WORDS: usize> Position<'_, WORDS> {
    /// Groups that show these squares to have room for only so many stars. It is empty if none do.
    pub(super) fn groups_within(&self, squares: Bitboard<WORDS>, room: usize) -> Vec<Group> {
        self.groups(&self.cover(squares, room).unwrap_or_default())
    }

    /// For a claim that cannot be met. If no groups cover its squares, tiles take as many as they can,
    /// so that there is less to try.
    pub(super) fn trial(&self, claim: Claim<WORDS>) -> Proof {
        let left = self.layout.squares(claim.squares);
        if let Some(cover) = self.cover(claim.squares, claim.stars - 1) {
            return Proof::Trial { left, groups: self.groups(&cover), limits: Vec::new() };
        }
        let mut tiles = Vec::new();
        let mut core = claim;
        while let Some(tile) = self.spare_tile(core) {
            core = Claim { squares: core.squares - tile.squares, stars: core.stars - 1 };
            tiles.push(tile);
        }
        Proof::Trial { left, groups: self.groups(&tiles), limits: self.limits(core) }
    }

    /// The units that could take more of a claim's stars than they need, if only touching mattered.
    pub(super) fn limits(&self, claim: Claim<WORDS>) -> Vec<Group> {
        let part = |unit| {
            let whole = self.layout.units[unit];
            let squares = claim.squares & whole;
            let too_many = self.need(unit) + 1;
            let is_limit = too_many <= claim.stars && self.layout.may_hold(squares, too_many);
            is_limit.then_some(Part { squares, whole, unit: Some(unit) })
        };
        self.groups(&self.open_units().filter_map(part).collect::<Vec<_>>())
    }

    /// The fullest tile without which a claim of one star fewer still cannot be met.
    fn spare_tile(&self, claim: Claim<WORDS>) -> Option<Part<WORDS>> {
        let tiles = claim.squares.iter().flat_map(|cell| self.layout.cells[cell].tiles);
        let is_spare = |&tile: &Bitboard<WORDS>| {
            let others = Claim { squares: claim.squares - tile, stars: claim.stars - 1 };
            Trial::on(self).way(others).is_none()
        };
        let whole = tiles.filter(is_spare).max_by_key(|&tile| (tile & claim.squares).len())?;
        Some(Part { squares: whole & claim.squares, whole, unit: None })
    }

    /// Groups that cover these squares, and have room for at most so many stars. Tiles alone are
    /// easier to see, so they come first.
    pub(super) fn cover(&self, squares: Bitboard<WORDS>, room: usize) -> Option<Vec<Part<WORDS>>> {
        if Trial::on(self).way(Claim { squares, stars: room + 1 }).is_some() {
            return None;
        }
        [false, true].into_iter().find_map(|with_units| {
            let mut search =
                CoverSearch { position: self, with_units, tries: 0, parts: Vec::new() };
            search.finish(squares, room).then_some(search.parts)
        })
    }

    pub(super) fn groups(&self, cover: &[Part<WORDS>]) -> Vec<Group> {
        let group = |part: &Part<WORDS>| Group {
            squares: self.layout.squares(part.squares),
            unit: part.unit.map(unit_at),
            room: part.unit.map_or(1, |unit| self.need(unit)) as u32,
        };
        cover.iter().map(group).collect()
    }
}

struct CoverSearch<'a, const WORDS: usize> {
    position: &'a Position<'a, WORDS>,
    with_units: bool,
    tries: u32,
    parts: Vec<Part<WORDS>>,
}

impl<const WORDS: usize> CoverSearch<'_, WORDS> {
    /// Some group must cover the first square, so it tries each that could.
    fn finish(&mut self, squares: Bitboard<WORDS>, room: usize) -> bool {
        let Some(first) = squares.first() else { return true };
        let layout = self.position.layout;
        let square = &layout.cells[first];
        let part = |whole, unit| Part { squares: squares & whole, whole, unit };
        let tiles = square.tiles.map(|tile| part(tile, None));
        let units = square.units().map(|unit| part(layout.units[unit], Some(unit)));
        let units = &units[..if self.with_units { units.len() } else { 0 }];
        for part in tiles.iter().chain(units) {
            let cost = part.unit.map_or(1, |unit| self.position.need(unit));
            self.tries += 1;
            if cost > room || self.tries > COVER_TRIES {
                continue;
            }
            self.parts.push(*part);
            if self.finish(squares - part.squares, room - cost) {
                return true;
            }
            self.parts.pop();
        }
        false
    }
}
