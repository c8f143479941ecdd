//! How long a plan would take on this CPU, by running a sample of it.

use std::time::Duration;

use rand::seq::IndexedRandom;

use super::backtrack::{Backtrack, Start};
use super::colours::Sampler;
use super::plan::{Method, Plan, golden_point};
use super::sample::Sample;
use crate::checkpoint::{Checkpoint, Pacer, Stopped};
use crate::platform::thread_time;
use crate::random::{self, Random};
use crate::workspace::Workspace;

/// A backtracker's tasks can take years, so it is timed on subtrees of about this many nodes.
const SUBTREE_NODES: f64 = 200_000.0;
const SAMPLE_SIZE: usize = 2000;
/// An estimate from fewer would rest on luck.
const MIN_PIECES: u64 = 8;

impl Plan {
    /// Estimates the seconds that one core needs for the whole plan, from a sample that takes
    /// about `sample_time`.
    ///
    /// # Errors
    ///
    /// If the checkpoint stops it.
    pub fn core_seconds(
        &self,
        sample_time: Duration,
        checkpoint: &dyn Checkpoint,
    ) -> Result<f64, Stopped> {
        let mut scratch = Workspace::new(self.scratch_bytes());
        self.core_seconds_in(scratch.words(), |spent, _| spent > sample_time, checkpoint)
    }

    /// After each piece of the sample, `is_enough` gets the time spent and the estimate so far.
    pub(crate) fn core_seconds_in(
        &self,
        scratch: &mut [u64],
        is_enough: impl Fn(Duration, f64) -> bool,
        checkpoint: &dyn Checkpoint,
    ) -> Result<f64, Stopped> {
        let pacer = &mut Pacer::new(checkpoint);
        let random = &mut random::seeded(0);
        match &*self.method {
            // A board that is split by its cross takes under a millisecond.
            Method::Impossible | Method::Cross(_) => Ok(0.0),
            Method::Colours(colours) => extrapolate(colours.pieces() as f64, is_enough, |index| {
                let is_long = colours.has_long_pieces();
                let mut sampler =
                    if is_long { Sampler::path(random, &thread_time) } else { Sampler::Whole };
                let piece = golden_point(index, colours.pieces());
                colours.count(self.level, piece, scratch, &mut sampler, pacer)?;
                Ok(sampler.seconds())
            }),
            Method::Backtrack(backtrack, frontier) => {
                let subtrees = sample_subtrees(backtrack, frontier, random, pacer)?;
                extrapolate(subtrees.level_size(), is_enough, |_| {
                    if let Some(&start) = subtrees.nodes.choose(random) {
                        backtrack.count(self.level, start, scratch, pacer)?;
                    }
                    Ok(None)
                })
            }
        }
    }
}

/// Samples the highest level whose subtrees are small. Next to all the work lies below it.
fn sample_subtrees(
    backtrack: &Backtrack,
    frontier: &[Start],
    random: &mut Random,
    pacer: &mut Pacer,
) -> Result<Sample<Start>, Stopped> {
    let top = Sample { nodes: frontier.to_vec(), weight: 1.0 };
    let mut levels = Vec::new();
    for level in top.levels(|start| backtrack.children(start), SAMPLE_SIZE, random) {
        pacer.spend(50 * level.nodes.len())?;
        levels.push(level);
    }
    let has_small_subtrees = |&depth: &usize| {
        let nodes: f64 = levels[depth..].iter().map(Sample::level_size).sum();
        nodes <= SUBTREE_NODES * levels[depth].level_size()
    };
    let depth = (0..levels.len()).find(has_small_subtrees).unwrap_or(0);
    Ok(levels.swap_remove(depth))
}

/// `run_piece` gets a serial number. If it runs only part of one, it gives the whole's time.
fn extrapolate(
    pieces: f64,
    is_enough: impl Fn(Duration, f64) -> bool,
    mut run_piece: impl FnMut(u64) -> Result<Option<f64>, Stopped>,
) -> Result<f64, Stopped> {
    let start = thread_time();
    let mut sampled_seconds = 0.0;
    for done in 1..=(2.0 * pieces).ceil() as u64 {
        let before = thread_time();
        let whole = run_piece(done)?;
        let after = thread_time();
        sampled_seconds += whole.unwrap_or(after.saturating_sub(before).as_secs_f64());
        let seconds = sampled_seconds * pieces / done as f64;
        if done as f64 >= 2.0 * pieces
            || done >= MIN_PIECES && is_enough(after.saturating_sub(start), seconds)
        {
            return Ok(seconds);
        }
    }
    Ok(0.0)
}
