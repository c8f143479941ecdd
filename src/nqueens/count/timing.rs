//! How long a plan would take on this CPU, by running a random sample of it.

use std::cell::Cell;
use std::time::{Duration, Instant};

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::backtrack::{Backtrack, Start};
use super::plan::{Method, Plan};
use crate::checkpoint::{Checkpoint, Pacer, Stopped};
use crate::nqueens::sample::Sample;
use crate::random::{self, Random};

/// A backtracker's units can take years, so it is timed on subtrees of about this many nodes.
const SUBTREE_NODES: f64 = 200_000.0;
const SAMPLE_SIZE: usize = 2000;

impl Plan {
    /// Estimates the seconds that one core needs for the whole plan.
    ///
    /// After each piece of the sample, `is_enough` gets the time spent and the estimate so far.
    ///
    /// # Errors
    ///
    /// If the checkpoint stops it.
    pub fn core_seconds(
        &self,
        scratch: &mut [u64],
        is_enough: impl Fn(Duration, f64) -> bool,
        checkpoint: &dyn Checkpoint,
    ) -> Result<f64, Stopped> {
        let stopwatch = Stopwatch { checkpoint, paused: Cell::default() };
        let pacer = &mut Pacer::new(&stopwatch);
        let random = &mut random::seeded(0);
        match &self.method {
            Method::Impossible => Ok(0.0),
            Method::Join(join) => stopwatch.extrapolate(join.splits() as f64, is_enough, || {
                join.count(self.level, random.random_range(0..join.splits()), scratch, pacer)
            }),
            Method::Backtrack(backtrack) => {
                let subtrees = sample_subtrees(backtrack, random, pacer)?;
                stopwatch.extrapolate(subtrees.level_size(), is_enough, || {
                    let start = subtrees.nodes.choose(random);
                    start.map_or(Ok(0), |&start| backtrack.count(self.level, start, scratch, pacer))
                })
            }
        }
    }
}

/// Samples the highest level whose subtrees are small. Next to all the work lies below it.
fn sample_subtrees(
    backtrack: &Backtrack,
    random: &mut Random,
    pacer: &mut Pacer,
) -> Result<Sample<Start>, Stopped> {
    let mut levels = vec![Sample { nodes: backtrack.frontier().to_vec(), weight: 1.0 }];
    while let Some(level) = levels.last().filter(|level| !level.nodes.is_empty()) {
        pacer.spend(50 * level.nodes.len())?;
        levels.push(level.descend(|start| backtrack.children(start), SAMPLE_SIZE, random));
    }
    let has_small_subtrees = |&depth: &usize| {
        let nodes: f64 = levels[depth..].iter().map(Sample::level_size).sum();
        nodes <= SUBTREE_NODES * levels[depth].level_size()
    };
    let depth = (0..levels.len()).find(has_small_subtrees).unwrap_or(0);
    Ok(levels.swap_remove(depth))
}

/// Keeps count of the time spent in the checkpoint, where the core may be lent to other work.
struct Stopwatch<'a> {
    checkpoint: &'a dyn Checkpoint,
    paused: Cell<Duration>,
}

impl Stopwatch<'_> {
    fn extrapolate(
        &self,
        pieces: f64,
        is_enough: impl Fn(Duration, f64) -> bool,
        mut run_random_piece: impl FnMut() -> Result<u128, Stopped>,
    ) -> Result<f64, Stopped> {
        self.paused.take();
        let (start, mut done) = (Instant::now(), 0.0);
        loop {
            run_random_piece()?;
            done += 1.0;
            let worked = start.elapsed().saturating_sub(self.paused.get());
            let seconds = worked.as_secs_f64() * pieces / done;
            if done >= 2.0 * pieces || is_enough(worked, seconds) {
                return Ok(seconds);
            }
        }
    }
}

impl Checkpoint for Stopwatch<'_> {
    fn check(&self) -> Result<(), Stopped> {
        let start = Instant::now();
        self.checkpoint.check()?;
        self.paused.set(self.paused.get() + start.elapsed());
        Ok(())
    }
}
