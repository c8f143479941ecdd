//! Timing a piece that would take seconds, from one random path through it.
//!
//! Wherever the work branches, one branch is taken, and the time from there on counts once for each
//! (Knuth's estimator). The count that comes out means nothing.

use std::ops::Range;
use std::time::Duration;

use rand::RngExt;

use crate::bits::ones;
use crate::random::Random;

pub(in crate::nqueens::count) enum Sampler<'a> {
    /// Takes every branch.
    Whole,
    Path(Path<'a>),
}

pub(in crate::nqueens::count) struct Path<'a> {
    random: &'a mut Random,
    clock: &'a dyn Fn() -> Duration,
    last_reading: Duration,
    /// The terms of the run that the one taken stands for.
    steps: f64,
    /// The same for the branch of the tree.
    branches: f64,
    round_seconds: f64,
    seconds: f64,
}

impl<'a> Sampler<'a> {
    pub(in crate::nqueens::count) fn path(
        random: &'a mut Random,
        clock: &'a dyn Fn() -> Duration,
    ) -> Self {
        let last_reading = clock();
        Self::Path(Path {
            random,
            clock,
            last_reading,
            steps: 1.0,
            branches: 1.0,
            round_seconds: 0.0,
            seconds: 0.0,
        })
    }

    /// What the whole piece would have taken. `None` if the whole piece was run.
    pub(in crate::nqueens::count) fn seconds(mut self) -> Option<f64> {
        self.end_round(1.0);
        if let Self::Path(path) = self { Some(path.seconds) } else { None }
    }

    pub(super) fn is_partial(&self) -> bool {
        matches!(self, Self::Path(_))
    }

    /// Which of a run's terms to count.
    pub(super) fn choose_step(&mut self, steps: usize) -> Range<usize> {
        self.end_round(1.0);
        let Self::Path(path) = self else { return 0..steps };
        path.steps = steps as f64;
        let step = path.random.random_range(0..steps);
        step..step + 1
    }

    /// Which of a row's safe columns to try.
    pub(super) fn choose_column(&mut self, columns: u32) -> u32 {
        let Self::Path(path) = self else { return columns };
        path.read_clock();
        let choices = columns.count_ones().max(1);
        path.branches *= f64::from(choices);
        let chosen = ones(columns).nth(path.random.random_range(0..choices) as usize);
        chosen.map_or(0, |column| 1 << column)
    }

    /// Counts the time since the last call for that many rounds.
    pub(super) fn end_round(&mut self, rounds: f64) {
        if let Self::Path(path) = self {
            path.read_clock();
            path.seconds += std::mem::take(&mut path.round_seconds) * rounds * path.steps;
            path.branches = 1.0;
        }
    }
}

impl Path<'_> {
    fn read_clock(&mut self) {
        let before = std::mem::replace(&mut self.last_reading, (self.clock)());
        self.round_seconds +=
            self.last_reading.saturating_sub(before).as_secs_f64() * self.branches;
    }
}
