//! The board that a repair starts from, and how a repainted one differs from it.

use crate::deduce::{Rules, Squares};
use crate::regions::Square;

#[derive(Clone, Copy)]
pub(super) struct Sketch<'a, const ROWS: usize> {
    pub original: &'a Rules<ROWS>,
}

impl<const ROWS: usize> Sketch<'_, ROWS> {
    /// The squares that are in another region now.
    pub fn changed(self, rules: &Rules<ROWS>) -> Squares<ROWS> {
        let moved = |region| rules.region(region) - self.original.region(region);
        (0..rules.n()).fold(Squares::default(), |changed, region| changed | moved(region))
    }

    /// How many more pieces a region is in than it was.
    pub fn spare_pieces(self, rules: &Rules<ROWS>, region: usize) -> usize {
        let pieces = |rules: &Rules<ROWS>| rules.region(region).pieces().count();
        pieces(rules).saturating_sub(pieces(self.original))
    }

    /// Gives a square its old region back, unless that would tear a region or leave one empty.
    /// Returns whether it did.
    pub fn restore(self, rules: &mut Rules<ROWS>, square: Square) -> bool {
        let now = rules.region_of(square);
        let before = self.original.region_of(square);
        rules.paint(square, before);
        let is_sound = !rules.region(now).is_empty()
            && [now, before].iter().all(|&it| self.spare_pieces(rules, it) == 0);
        if !is_sound {
            rules.paint(square, now);
        }
        is_sound
    }
}
