//! Larger changes, which are sure to bring a board nearer to one solution.

use rand::RngExt;

use super::Repairer;
use crate::bits::ones;
use crate::deduce::{Rules, Squares};
use crate::regions::painting::{are_apart, give_away};
use crate::regions::{Solution, Square};
use crate::square::queens_of;

/// Tries at a better placement, for each square of the board.
const SWAPS: usize = 50;

impl<const ROWS: usize> Repairer<'_, ROWS> {
    /// Leaves the smallest region that is not in `shrunk` only its queen in this solution.
    pub(super) fn shrink_a_region(
        &self,
        rules: &mut Rules<ROWS>,
        solution: &[u32],
        shrunk: &mut u32,
    ) {
        let whole = queens_of(solution).filter(|&queen| *shrunk >> rules.region_of(queen) & 1 == 0);
        let queen = whole.min_by_key(|&queen| rules.region(rules.region_of(queen)).len());
        let queen = queen.expect("with every region but one shrunk, there is one solution");
        *shrunk |= 1 << rules.region_of(queen);
        let mut rest = rules.region(rules.region_of(queen));
        rest.remove(queen);
        give_away(rules, rest, *shrunk);
    }

    /// Places queens in as many regions as it can, and moves each other region to a queen that is left over.
    pub(super) fn plant_a_solution(&mut self, rules: &mut Rules<ROWS>) {
        let placement = self.best_placement(rules);
        let mut missing = ones(missing_regions(rules, &placement));
        let mut seen = 0_u32;
        for queen in queens_of(&placement) {
            let region = rules.region_of(queen);
            if seen >> region & 1 == 1 {
                rules.paint(queen, missing.next().expect("there are as many regions as queens"));
            }
            seen |= 1 << region;
        }
        // A region that is now in more pieces than it was loses the smallest of those without its queen.
        let mut torn_off = Squares::default();
        for queen in queens_of(&placement) {
            let region = rules.region_of(queen);
            let mut pieces: Vec<_> =
                rules.region(region).pieces().filter(|it| !it.contains(queen)).collect();
            pieces.sort_by_cached_key(Squares::len);
            for piece in pieces.into_iter().take(self.sketch.spare_pieces(rules, region)) {
                torn_off = torn_off | piece;
            }
        }
        give_away(rules, torn_off, 0);
    }

    /// Swaps the columns of two queens for as long as that leaves no more squares in regions without one.
    fn best_placement(&mut self, rules: &Rules<ROWS>) -> Solution {
        let cost = |placement: &[u32]| -> u32 {
            ones(missing_regions(rules, placement)).map(|region| rules.region(region).len()).sum()
        };
        let n = rules.n();
        let mut best = self.placement.clone();
        for _ in 0..SWAPS * n * n {
            let mut next = best.clone();
            for _ in 0..self.random.random_range(1..=2) {
                next.swap(self.random.random_range(0..n), self.random.random_range(0..n));
            }
            if are_apart(&next) && cost(&next) <= cost(&best) && self.clues.agree_with(&next, 1) {
                best = next;
            }
        }
        best
    }
}

fn missing_regions<const ROWS: usize>(rules: &Rules<ROWS>, placement: &[u32]) -> u32 {
    let without = |regions: u32, queen: Square| regions & !(1 << rules.region_of(queen));
    queens_of(placement).fold(rules.units().regions, without)
}
