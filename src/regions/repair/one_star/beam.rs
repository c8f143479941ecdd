//! A beam search over single repaintings, which keeps the boards with the fewest solutions.
//!
//! Repainting a square loses the solutions that have a queen there, and gains those that have one
//! there afterwards. Both are far quicker to count than the whole board. The first also bounds what
//! a square can achieve, so most squares are never tried.

use std::cmp::Reverse;

use rand::seq::SliceRandom;

use super::{COUNT_WORK, QUICK_WORK, Repairer};
use crate::checkpoint::Stopped;
use crate::deduce::{Candidates, Rules};
use crate::regions::Square;
use crate::regions::count::within_budget;
use crate::regions::painting::{can_leave, regions_beside};

/// The search gives up after this many repaintings in a row that bring no fewer solutions.
const PATIENCE: u32 = 3;

#[derive(Clone)]
struct Draft<const ROWS: usize> {
    rules: Rules<ROWS>,
    solutions: u128,
}

/// One solution has rank 0, more have higher ranks, and none has the highest.
fn rank(solutions: u128) -> u128 {
    solutions.wrapping_sub(1)
}

impl<const ROWS: usize> Repairer<'_, ROWS> {
    /// A board with one solution, with fewer than `bound` squares repainted from `start`.
    pub(super) fn beam(
        &mut self,
        start: &Rules<ROWS>,
        width: usize,
        bound: u32,
    ) -> Result<Option<Rules<ROWS>>, Stopped> {
        let max_work = if self.has_spent_its_effort() { QUICK_WORK } else { COUNT_WORK };
        let Some(solutions) = self.count(start, max_work)? else { return Ok(None) };
        let mut drafts = vec![Draft { rules: start.clone(), solutions }];
        let mut best = rank(solutions);
        let mut patience = PATIENCE;
        for _ in 1..bound {
            if best == 0 || patience == 0 {
                break;
            }
            let mut next = Vec::new();
            for draft in &drafts {
                if self.has_spent_its_effort() {
                    break;
                }
                self.add_repaintings(draft, start, &mut next, width)?;
            }
            let Some(first) = next.first() else { break };
            patience = if rank(first.solutions) < best { PATIENCE } else { patience - 1 };
            best = best.min(rank(first.solutions));
            drafts = next;
        }
        Ok((best == 0).then(|| drafts.swap_remove(0).rules))
    }

    /// Keeps `kept` sorted, and at most `width` long.
    fn add_repaintings(
        &mut self,
        draft: &Draft<ROWS>,
        start: &Rules<ROWS>,
        kept: &mut Vec<Draft<ROWS>>,
        width: usize,
    ) -> Result<(), Stopped> {
        let mut options = Vec::new();
        for square in draft.rules.board().iter() {
            let is_movable = draft.rules.region_of(square) == start.region_of(square)
                && regions_beside(&draft.rules, square).next().is_some()
                && can_leave(&draft.rules, square);
            // Once a square has been counted, what the counter remembers is of this draft.
            let is_same_board = !options.is_empty();
            if is_movable && let Some(lost) = self.through(&draft.rules, square, is_same_board)? {
                options.push((square, lost));
            }
        }
        options.shuffle(&mut self.random);
        options.sort_by_cached_key(|&(_, lost)| Reverse(lost));

        for (square, lost) in options {
            let left = draft.solutions - lost;
            if kept.get(width - 1).is_some_and(|worst| rank(worst.solutions) <= rank(left.max(1))) {
                break;
            }
            for region in regions_beside(&draft.rules, square) {
                let mut rules = draft.rules.clone();
                rules.paint(square, region);
                let Some(gained) = self.through(&rules, square, false)? else { continue };
                let solutions = left + gained;
                let is_same = |other: &Draft<ROWS>| {
                    other.solutions == solutions
                        && (0..rules.n()).all(|it| other.rules.region(it) == rules.region(it))
                };
                if !kept.iter().any(is_same) {
                    let place =
                        kept.partition_point(|other| rank(other.solutions) <= rank(solutions));
                    kept.insert(place, Draft { rules, solutions });
                    kept.truncate(width);
                }
            }
        }
        Ok(())
    }

    /// The solutions that have a queen on a square. `None` if they take too long to count.
    ///
    /// What the last count remembered still holds if it was of the same board.
    fn through(
        &mut self,
        rules: &Rules<ROWS>,
        square: Square,
        is_same_board: bool,
    ) -> Result<Option<u128>, Stopped> {
        let start = match Candidates::new(rules, self.clues) {
            Some(start) if self.clues.queens().contains(&square) => start,
            Some(start) if start.free.contains(square) => start.with(square),
            // No queen can go there, so this is a board with no free square.
            _ => Candidates::empty(rules).without(rules.board()),
        };
        if !is_same_board {
            self.counter.forget();
        }
        within_budget(self.counter.count(start, COUNT_WORK))
    }
}
