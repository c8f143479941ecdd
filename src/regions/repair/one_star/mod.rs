//! Repairing a board with one star.
//!
//! [`beam`] looks for the fewest single repaintings that do it. Where there are too many solutions
//! to count, or it finds nothing, [`force`] first shrinks a small region to its queen. That always
//! ends, since a board on which all regions but one are single squares has one solution. Last, each
//! changed square that can have its old region back gets it.
//!
//! This is repeated with wider beams until a fixed amount of work is done.

mod beam;
mod force;

use rand::RngExt;

use super::sketch::Sketch;
use super::{REPAIR_BYTES, Repair};
use crate::checkpoint::{Checkpoint, Stopped};
use crate::deduce::{Candidates, Marks, Rules};
use crate::random::{self, Random};
use crate::regions::count::{Counter, within_budget};
use crate::regions::solve::search;
use crate::regions::{Board, Solution};

/// The counting that a repair may do, which takes a second or so. After it, only what is quick is done.
const EFFORT: u64 = 20_000_000;
/// A board that takes more than this to count has too many solutions to compare its repaintings.
const COUNT_WORK: u64 = 400_000;
/// Enough to show that a board has one solution, if it is of any use as a puzzle.
const QUICK_WORK: u64 = 20_000;
const MAX_WIDTH: usize = 256;

pub(super) fn repair<const ROWS: usize>(
    board: &Board,
    seed: u64,
    checkpoint: &dyn Checkpoint,
) -> Result<Option<Repair>, Stopped> {
    let rules = board.compact_rules::<ROWS>();
    let sketch = Sketch { original: &rules };
    let clues = board.clues();
    // With the rows as regions, only the clues stand in the way.
    let by_rows = Rules::<ROWS>::of_regions(rules.n(), |square| square.row as usize);
    let Some(placement) = search(&by_rows, clues, seed, checkpoint)? else { return Ok(None) };
    let counter = Counter::new(REPAIR_BYTES / 2, checkpoint);
    let random = random::seeded(seed);
    let mut repairer = Repairer { sketch, clues, placement, counter, random, checkpoint };

    let mut best = repairer.attempt(1, u32::MAX)?.expect("nothing bounds the first attempt");
    let cut_short = repairer.improve(&mut best).is_err();
    // Counting it took few nodes, so this is quick.
    let solution = search(&best, clues, 0, &crate::Unlimited)?.expect("it has one solution");
    let changed = repairer.sketch.changed(&best).iter().collect();
    Ok(Some(Repair { board: Board::of_rules(&best, clues.clone()), solution, changed, cut_short }))
}

struct Repairer<'a, const ROWS: usize> {
    sketch: Sketch<'a, ROWS>,
    clues: &'a Marks,
    /// Queens that obey every rule but that of the regions.
    placement: Solution,
    counter: Counter<'a, ROWS>,
    random: Random,
    checkpoint: &'a dyn Checkpoint,
}

impl<const ROWS: usize> Repairer<'_, ROWS> {
    /// Tries ever wider beams.
    fn improve(&mut self, best: &mut Rules<ROWS>) -> Result<(), Stopped> {
        let mut width = 1;
        while width < MAX_WIDTH
            && self.sketch.changed(best).len() > 1
            && !self.has_spent_its_effort()
        {
            width *= 2;
            if let Some(better) = self.attempt(width, self.sketch.changed(best).len())? {
                *best = better;
            }
        }
        Ok(())
    }

    fn has_spent_its_effort(&self) -> bool {
        self.counter.work > EFFORT
    }

    /// A repair that changes fewer squares than `bound`, if it finds one.
    fn attempt(&mut self, width: usize, bound: u32) -> Result<Option<Rules<ROWS>>, Stopped> {
        let mut rules = self.sketch.original.clone();
        let mut shrunk = 0;
        let repaired = loop {
            if let Some(repaired) = self.beam(&rules, width, bound)? {
                break repaired;
            }
            // Restoring seldom wins back more than half.
            if self.sketch.changed(&rules).len() / 2 >= bound {
                return Ok(None);
            }
            match search(&rules, self.clues, self.random.random(), self.checkpoint)? {
                Some(solution) => self.shrink_a_region(&mut rules, &solution, &mut shrunk),
                None => self.plant_a_solution(&mut rules),
            }
        };
        let repaired = self.without_spare_changes(repaired)?;
        Ok((self.sketch.changed(&repaired).len() < bound).then_some(repaired))
    }

    /// Restores each square that the one solution does not depend on, until there is none.
    fn without_spare_changes(&mut self, mut rules: Rules<ROWS>) -> Result<Rules<ROWS>, Stopped> {
        loop {
            let changed = self.sketch.changed(&rules);
            for square in changed.iter() {
                let region = rules.region_of(square);
                if self.sketch.restore(&mut rules, square)
                    && self.count(&rules, QUICK_WORK)? != Some(1)
                {
                    rules.paint(square, region);
                }
            }
            if self.sketch.changed(&rules) == changed {
                return Ok(rules);
            }
        }
    }

    /// `None` if that takes too long.
    fn count(&mut self, rules: &Rules<ROWS>, max_work: u64) -> Result<Option<u128>, Stopped> {
        let Some(start) = Candidates::new(rules, self.clues) else { return Ok(Some(0)) };
        self.counter.forget();
        within_budget(self.counter.count(start, max_work))
    }
}
