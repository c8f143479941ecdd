//! Finding and counting solutions.
//!
//! Make the cheap deductions, and then try a square with a star and without. The square is taken from
//! where the dead ends have been so far, so that the search stays with the hard part of the board.
//! An unlucky early choice can take very long to refute, so the search for one solution starts again
//! from time to time, with what it has learnt.

use rand::RngExt;

use super::bitboard::{Bitboard, Cell};
use super::claim::{DeadEnd, Source};
use super::layout::UNITS;
use super::position::Position;
use crate::checkpoint::{Checkpoint, Pacer, Stopped, Unfinished};
use crate::deduce::Difficulty;
use crate::random::{self, Random};

const FIRST_NODES: u64 = 100;
/// What is left of a dead end's weight at the next one.
const DECAY: f32 = 0.98;
/// Numbers that are too near to zero are slow to multiply.
const MIN_WEIGHT: f32 = 1e-6;

pub(crate) struct Search<'a> {
    /// For each unit, how many dead ends it has had a part in, the recent ones counting most.
    weights: [f32; UNITS],
    /// Since it was made.
    pub nodes: u64,
    node_limit: u64,
    random: Random,
    pacer: Pacer<'a>,
}

impl<'a> Search<'a> {
    /// The seed varies which solutions it finds first.
    pub fn new(seed: u64, checkpoint: &'a dyn Checkpoint) -> Self {
        let random = random::seeded(seed);
        let pacer = Pacer::new(checkpoint);
        Self { weights: [0.0; UNITS], nodes: 0, node_limit: 0, random, pacer }
    }

    /// The stars of a solution that is not the `known` one.
    pub fn find<const WORDS: usize>(
        &mut self,
        start: Position<WORDS>,
        known: Option<Bitboard<WORDS>>,
    ) -> Result<Option<Bitboard<WORDS>>, Stopped> {
        let mut max_nodes = FIRST_NODES;
        loop {
            match self.find_within(start, known, max_nodes) {
                Ok(found) => return Ok(found),
                Err(Unfinished::Stopped(stopped)) => return Err(stopped),
                Err(Unfinished::OutOfBudget) => max_nodes = max_nodes.saturating_mul(4),
            }
        }
    }

    /// The same, in one go of at most so many nodes.
    pub fn find_within<const WORDS: usize>(
        &mut self,
        start: Position<WORDS>,
        known: Option<Bitboard<WORDS>>,
        max_nodes: u64,
    ) -> Result<Option<Bitboard<WORDS>>, Unfinished> {
        let mut found = None;
        self.visit_solutions(start, max_nodes, &mut |stars| {
            found = Some(stars).filter(|_| known != Some(stars));
            found.is_none()
        })?;
        Ok(found)
    }

    /// The stars of each solution, or of so many of them.
    pub fn first_solutions<const WORDS: usize>(
        &mut self,
        start: Position<WORDS>,
        limit: usize,
    ) -> Result<Vec<Bitboard<WORDS>>, Stopped> {
        let mut found = Vec::new();
        let mut keep = |stars| {
            found.push(stars);
            found.len() < limit
        };
        self.visit_solutions(start, u64::MAX, &mut keep).map_err(|_| Stopped)?;
        Ok(found)
    }

    /// Visits each solution once, for as long as `visit` asks for more.
    pub fn visit_solutions<const WORDS: usize>(
        &mut self,
        start: Position<WORDS>,
        max_nodes: u64,
        visit: &mut dyn FnMut(Bitboard<WORDS>) -> bool,
    ) -> Result<(), Unfinished> {
        self.node_limit = self.nodes.saturating_add(max_nodes);
        self.explore(start, visit).map(drop)
    }

    /// Returns whether more solutions are wanted.
    fn explore<const WORDS: usize>(
        &mut self,
        mut position: Position<WORDS>,
        visit: &mut dyn FnMut(Bitboard<WORDS>) -> bool,
    ) -> Result<bool, Unfinished> {
        loop {
            self.nodes += 1;
            if self.nodes > self.node_limit {
                return Err(Unfinished::OutOfBudget);
            }
            self.pacer.spend(position.deduction_nanoseconds(Difficulty::Medium))?;
            if let Err(dead_end) = position.deduce(Difficulty::Medium) {
                self.learn_from(dead_end);
                return Ok(true);
            }
            let Some(cell) = self.choose(&position) else { return Ok(visit(position.stars)) };
            if !self.explore(position.with(cell), visit)? {
                return Ok(false);
            }
            position = position.without(cell);
        }
    }

    fn learn_from(&mut self, DeadEnd(source): DeadEnd) {
        self.weights.iter_mut().for_each(|weight| *weight = (*weight * DECAY).max(MIN_WEIGHT));
        match source {
            Source::Unit(unit) | Source::Band { region: unit, .. } => self.weights[unit] += 1.0,
            Source::TwoLines(line) => {
                self.weights[line] += 0.5;
                self.weights[line + 1] += 0.5;
            }
            Source::Crowded(_) => {}
        }
    }

    /// The free square whose units are the densest in stars and the heaviest, with a little chance
    /// thrown in. `None` if no square is free.
    fn choose<const WORDS: usize>(&mut self, position: &Position<WORDS>) -> Option<Cell> {
        let mut urgency = [0.0; UNITS];
        for unit in position.open_units() {
            let density = position.need(unit) as f32 / position.on(unit).len() as f32;
            urgency[unit] = (1.0 + self.weights[unit]) * density * density;
        }
        let score = |cell: Cell| {
            let units = position.layout.cells[cell].units();
            let urgency: f32 = units.iter().map(|&unit| urgency[unit]).sum();
            (cell, urgency * (10.0 + self.random.random::<f32>()))
        };
        let best = position.free.iter().map(score).max_by(|(_, a), (_, b)| a.total_cmp(b));
        best.map(|(cell, _)| cell)
    }
}
