//! Moving squares between the regions of a puzzle, until it looks drawn and is hard enough.
//!
//! Moves are chosen by annealing, in which squares flow from large regions to small ones and long
//! borders cost more. It uses whole numbers only, so that a seed gives the same puzzle anywhere.

use std::ops::{Range, RangeInclusive};

use rand::RngExt;

use super::symmetry::{is_symmetric, mismatches};
use crate::checkpoint::{Pacer, Stopped};
use crate::deduce::{Difficulty, Marks, Rules, Squares};
use crate::random::Random;
use crate::regions::painting::{can_leave, neighbours};
use crate::regions::{Board, Solution, Square};

/// Regions that agree with a design and a solution.
pub(super) struct Start {
    pub rules: Rules,
    pub solution: Solution,
    pub stars: Squares,
}

/// What one more side of border costs. The other costs are set against it.
const BORDER_COST: i32 = 10;
/// What a square costs more in a region twice as large.
const SIZE_COST: i32 = 10;
/// What it costs more beyond the limit on a region's size, and less up to the least size.
const LIMIT_COST: i32 = 40;
/// What a side costs that differs from its image.
const MISMATCH_COST: i32 = 12;

/// Tells whether regions still make a puzzle.
pub(super) trait Judge<const ROWS: usize> {
    /// Whether a quick look shows that this square must not go to that region.
    fn is_sure_to_fail(&self, _rules: &Rules<ROWS>, _square: Square, _region: usize) -> bool {
        false
    }

    /// The hardest deduction that the puzzle needs. `None` if those up to the limit do not solve it.
    fn difficulty(
        &mut self,
        rules: &Rules<ROWS>,
        limit: Difficulty,
        pacer: &mut Pacer,
    ) -> Result<Option<Difficulty>, Stopped>;
}

pub(super) struct Plan {
    pub wanted: Difficulty,
    /// If not, an easier puzzle will do too.
    pub is_exact: bool,
    /// Harder deductions wait until the regions have their shapes.
    pub while_shaping: Difficulty,
    /// Of a region.
    pub sizes: RangeInclusive<i32>,
    /// For each stage, the least and the most. A round tries as many moves as there are squares.
    pub rounds: [Range<u32>; 4],
    /// A bit for each region that stays as it is, whatever its size.
    pub fixed: u32,
    /// The one under which most borders should match.
    pub symmetry: Option<u8>,
}

/// What came of the regions that a drawing started from.
pub(super) enum Growth {
    /// The deductions that the plan allows do not solve them.
    NoPuzzle,
    /// They did not reach the plan's sizes or difficulty.
    Stunted,
    Done(Board),
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    /// Only regions that are too small may grow. Later, the others would have taken their room.
    Sprouting,
    /// Squares flow from large regions to small ones, until none is too large.
    Growing,
    /// Only moves that tidy the borders are likely.
    Smoothing,
    /// No move may make the puzzle easier, until it is hard enough.
    Hardening,
}

/// A puzzle on its way.
pub(super) struct Drawing<'a, 'b, const ROWS: usize, J> {
    rules: Rules<ROWS>,
    /// The solution's queens or stars, which never change their regions.
    solution: Squares<ROWS>,
    sizes: Vec<i32>,
    plan: Plan,
    /// The hardest deduction that it needs now.
    needed: Difficulty,
    judge: J,
    random: &'a mut Random,
    pacer: &'a mut Pacer<'b>,
}

impl<'a, 'b, const ROWS: usize, J: Judge<ROWS>> Drawing<'a, 'b, ROWS, J> {
    /// The regions must make an easy puzzle.
    pub fn new(
        rules: Rules<ROWS>,
        solution: Squares<ROWS>,
        plan: Plan,
        judge: J,
        random: &'a mut Random,
        pacer: &'a mut Pacer<'b>,
    ) -> Self {
        let sizes = (0..rules.n()).map(|region| rules.region(region).len() as i32).collect();
        Self { rules, solution, sizes, plan, needed: Difficulty::Easy, judge, random, pacer }
    }

    /// The same as [`Self::finish`], for regions that may make a harder puzzle, or none.
    pub fn grown(mut self) -> Result<Growth, Stopped> {
        let Some(needed) = self.judge.difficulty(&self.rules, self.plan.wanted, self.pacer)? else {
            return Ok(Growth::NoPuzzle);
        };
        self.needed = needed;
        self.plan.while_shaping = self.plan.while_shaping.max(needed);
        let board = self.finish()?.map(|rules| Board::of_rules(&rules, Marks::default()));
        Ok(board.map_or(Growth::Stunted, Growth::Done))
    }

    /// `None` if a stage does not reach its goal in its rounds.
    pub fn finish(mut self) -> Result<Option<Rules<ROWS>>, Stopped> {
        for stage in [Stage::Sprouting, Stage::Growing, Stage::Smoothing, Stage::Hardening] {
            if !self.anneal(stage, self.plan.rounds[stage as usize].clone())? {
                return Ok(None);
            }
        }
        Ok(Some(self.rules))
    }

    fn min_size(&self) -> i32 {
        *self.plan.sizes.start()
    }

    fn max_size(&self) -> i32 {
        *self.plan.sizes.end()
    }

    /// Whether the stage reached its goal.
    fn anneal(&mut self, stage: Stage, rounds: Range<u32>) -> Result<bool, Stopped> {
        for round in 0..rounds.end {
            for _ in 0..self.rules.n() {
                if round >= rounds.start && self.has_reached(stage) {
                    return Ok(true);
                }
                (0..self.rules.n()).try_for_each(|_| self.try_move(stage))?;
            }
        }
        Ok(false)
    }

    fn has_reached(&self, stage: Stage) -> bool {
        let free = (0..).zip(&self.sizes).filter(|&(region, _)| !self.is_fixed(region));
        let mut sizes = free.map(|(_, &size)| size);
        match stage {
            Stage::Sprouting => sizes.all(|size| size >= self.min_size()),
            Stage::Growing | Stage::Smoothing => sizes.all(|size| size <= self.max_size()),
            Stage::Hardening => {
                (self.needed == self.plan.wanted || !self.plan.is_exact)
                    && sizes.all(|size| size <= self.max_size())
                    && self.plan.symmetry.is_none_or(|symmetry| is_symmetric(&self.rules, symmetry))
            }
        }
    }

    fn is_fixed(&self, region: usize) -> bool {
        self.plan.fixed >> region & 1 == 1
    }

    /// What it costs the symmetry, if there is one, to move a square to this region.
    fn symmetry_cost(&mut self, square: Square, to: usize) -> i32 {
        let Some(symmetry) = self.plan.symmetry else { return 0 };
        let from = self.rules.region_of(square);
        let before = mismatches(&self.rules, square, symmetry);
        self.rules.paint(square, to);
        let after = mismatches(&self.rules, square, symmetry);
        self.rules.paint(square, from);
        MISMATCH_COST * (after - before)
    }

    /// What it costs a region to grow to this size.
    fn growth_cost(&self, size: i32) -> i32 {
        let beyond = i32::from(size > self.max_size()) - i32::from(size <= self.min_size());
        SIZE_COST * (size * size).ilog2() as i32 / 2 + LIMIT_COST * beyond
    }

    /// The cost that one move may have. Each `heat` of cost halves its chance.
    fn tolerance(&mut self, heat: i32) -> i32 {
        heat * self.random.random::<u32>().trailing_zeros() as i32
            + self.random.random_range(0..heat)
    }

    fn try_move(&mut self, stage: Stage) -> Result<(), Stopped> {
        let n = self.rules.n();
        let square = Square::new(
            self.random.random_range(0..n as u32),
            self.random.random_range(0..n as u32),
        );
        let Some(beside) = neighbours(square, n).nth(self.random.random_range(0..4)) else {
            return Ok(());
        };
        let from = self.rules.region_of(square);
        let to = self.rules.region_of(beside);
        if to == from
            || self.is_fixed(from)
            || self.is_fixed(to)
            || self.solution.contains(square)
            || self.sizes[from] <= self.min_size()
            || stage == Stage::Sprouting && self.sizes[to] >= self.min_size()
        {
            return Ok(());
        }
        let around = neighbours(square, n).map(|other| self.rules.region_of(other));
        let new_borders: i32 = around.map(|it| i32::from(it == from) - i32::from(it == to)).sum();
        let cost = BORDER_COST * new_borders + self.growth_cost(self.sizes[to] + 1)
            - self.growth_cost(self.sizes[from])
            + self.symmetry_cost(square, to);
        let heat = match stage {
            Stage::Sprouting | Stage::Growing => 6,
            Stage::Smoothing => 2,
            // A small board has so few moves that it needs the untidy ones too.
            Stage::Hardening => (112 / n as i32).clamp(5, 14),
        };
        if cost > self.tolerance(heat)
            || self.judge.is_sure_to_fail(&self.rules, square, to)
            || !can_leave(&self.rules, square)
        {
            return Ok(());
        }

        let limit = match stage {
            Stage::Hardening => self.plan.wanted,
            _ => self.plan.wanted.min(self.plan.while_shaping),
        };
        self.rules.paint(square, to);
        if let Some(needed) = self.judge.difficulty(&self.rules, limit, self.pacer)?
            && (stage != Stage::Hardening || needed >= self.needed)
        {
            self.needed = needed;
            self.sizes[from] -= 1;
            self.sizes[to] += 1;
        } else {
            self.rules.paint(square, from);
        }
        Ok(())
    }
}
