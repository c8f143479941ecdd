//! Repainting a few squares so that a board has exactly one solution.
//!
//! [`beam`] looks for the fewest single repaintings that do it. Where there are too many solutions
//! to count, or it finds nothing, [`force`] first shrinks a small region to its queen. That always
//! ends, since a board on which all regions but one are single squares has one solution. Last, each
//! changed square that can have its old region back gets it.
//!
//! This is repeated with wider beams until a fixed amount of work is done. No clock is read, so a
//! seed gives the same repair on any machine.

mod beam;
mod force;

use rand::RngExt;

use super::count::Counter;
use super::solve::search;
use super::{Board, Solution, Square};
use crate::checkpoint::{Checkpoint, Stopped, Unfinished};
use crate::deduce::{Candidates, Marks, Rules, Squares};
use crate::random::{self, Random};

/// No new attempt starts after this many nodes of counting, which take about half a second.
const EFFORT_NODES: u64 = 1_500_000;
/// A board that takes more nodes than this has too many solutions to compare its repaintings.
const COUNT_NODES: u64 = 50_000;
const MAX_WIDTH: usize = 256;

/// A board that has exactly one solution, and how it differs from the one that was given.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Repair {
    /// No region is in more pieces than it was, and the clues are the same.
    pub board: Board,
    /// Its only solution.
    pub solution: Solution,
    /// The squares that went to another region, sorted.
    pub changed: Vec<Square>,
    /// Whether the checkpoint ended the search for a smaller repair.
    pub cut_short: bool,
}

/// Repaints as few squares as it can find, so that the board has exactly one solution.
///
/// `None` if the given queens and blocked squares allow no solution, however the board is painted.
///
/// # Errors
///
/// If the checkpoint stops it before it has any repair.
pub fn repair(
    board: &Board,
    seed: u64,
    checkpoint: &dyn Checkpoint,
) -> Result<Option<Repair>, Stopped> {
    let (sketch, clues) = (&board.rules(), board.clues());
    // With the rows as regions, only the clues stand in the way.
    let by_rows = Rules::of_regions(sketch.n(), |square| square.row as usize);
    let Some(placement) = search(&by_rows, clues, seed, checkpoint)? else { return Ok(None) };
    let (counter, random) = (Counter::new(checkpoint), random::seeded(seed));
    let mut repairer = Repairer { sketch, clues, placement, counter, random, checkpoint };

    let mut best = repairer.attempt(1, u32::MAX)?.expect("nothing bounds the first attempt");
    let (mut width, mut cut_short) = (1, false);
    while repairer.counter.nodes < EFFORT_NODES && width < MAX_WIDTH && !cut_short {
        let changes = repairer.changed(&best).len();
        if changes <= 1 {
            break;
        }
        width *= 2;
        match repairer.attempt(width, changes) {
            Ok(better) => best = better.unwrap_or(best),
            Err(Stopped) => cut_short = true,
        }
    }
    // Counting it took few nodes, so this is quick.
    let solution = search(&best, clues, 0, &crate::Unlimited)?.expect("it has one solution");
    let changed = repairer.changed(&best).iter().collect();
    Ok(Some(Repair { board: Board::of_rules(&best, clues.clone()), solution, changed, cut_short }))
}

struct Repairer<'a> {
    sketch: &'a Rules,
    clues: &'a Marks,
    /// Queens that obey every rule but that of the regions.
    placement: Solution,
    counter: Counter<'a>,
    random: Random,
    checkpoint: &'a dyn Checkpoint,
}

impl Repairer<'_> {
    /// A repair that changes fewer squares than `bound`, if it finds one.
    fn attempt(&mut self, width: usize, bound: u32) -> Result<Option<Rules>, Stopped> {
        let (mut rules, mut shrunk) = (self.sketch.clone(), 0);
        let mut repaired = loop {
            if let Some(repaired) = self.beam(&rules, width, bound)? {
                break repaired;
            }
            // Restoring seldom wins back more than half.
            if self.changed(&rules).len() / 2 >= bound {
                return Ok(None);
            }
            match search(&rules, self.clues, self.random.random(), self.checkpoint)? {
                Some(solution) => self.shrink_a_region(&mut rules, &solution, &mut shrunk),
                None => self.plant_a_solution(&mut rules),
            }
        };
        while self.restore_a_square(&mut repaired)? {}
        Ok((self.changed(&repaired).len() < bound).then_some(repaired))
    }

    fn restore_a_square(&mut self, rules: &mut Rules) -> Result<bool, Stopped> {
        let mut is_better = false;
        for square in self.changed(rules).iter() {
            let regions = [rules.region_of(square), self.sketch.region_of(square)];
            rules.paint(square, regions[1]);
            if regions.iter().all(|&region| self.spare_pieces(rules, region) == 0)
                && self.count(rules)? == Some(1)
            {
                is_better = true;
            } else {
                rules.paint(square, regions[0]);
            }
        }
        Ok(is_better)
    }

    /// How many more pieces a region is in than it was.
    fn spare_pieces(&self, rules: &Rules, region: usize) -> usize {
        let [now, before] = [rules, self.sketch].map(|it| it.region(region).pieces().count());
        now.saturating_sub(before)
    }

    fn changed(&self, rules: &Rules) -> Squares {
        let moved = |region| rules.region(region) - self.sketch.region(region);
        (0..rules.n()).fold(Squares::default(), |changed, region| changed | moved(region))
    }

    /// `None` if that takes too long.
    fn count(&mut self, rules: &Rules) -> Result<Option<u128>, Stopped> {
        let Some(start) = Candidates::new(rules, self.clues) else { return Ok(Some(0)) };
        unless_too_long(self.counter.count(start, COUNT_NODES))
    }
}

fn unless_too_long<T>(result: Result<T, Unfinished>) -> Result<Option<T>, Stopped> {
    match result {
        Err(Unfinished::Stopped(stopped)) => Err(stopped),
        other => Ok(other.ok()),
    }
}
