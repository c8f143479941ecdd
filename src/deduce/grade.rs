//! How hard a puzzle is.

use super::{Reason, Step};

/// The hardest kind of deduction that a puzzle needs, when easier ones are always tried first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Difficulty {
    /// [`Reason::LastFreeSquare`] and [`Reason::Confined`].
    Easy,
    /// [`Reason::WouldEmptyLine`].
    #[default]
    Medium,
    /// [`Reason::Crowded`].
    Hard,
    /// [`Reason::ForcedChain`]. N-Queens has nothing crowded, and calls this hard.
    Expert,
}

impl Difficulty {
    /// From the easiest.
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert];
}

/// Each difficulty's scores start this far above the last one's.
const SCORES_PER_DIFFICULTY: u32 = 1000;

/// How hard a puzzle with one solution is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Grade {
    /// Its hardest step.
    pub difficulty: Difficulty,
    /// Orders puzzles of one size by effort. Its thousands are the difficulty, and each step adds points.
    pub score: u32,
}

impl Grade {
    /// `None` unless the steps are all deductions.
    pub(crate) fn of<'a>(steps: impl IntoIterator<Item = &'a Step>) -> Option<Self> {
        let (mut difficulty, mut points) = (Difficulty::Easy, 0);
        for step in steps {
            let (level, effort) = match step.reason {
                Reason::LastFreeSquare => (Difficulty::Easy, 1),
                Reason::Confined => (Difficulty::Easy, 2),
                Reason::WouldEmptyLine => (Difficulty::Medium, 2 + step.because.len().min(4)),
                Reason::Crowded => (Difficulty::Hard, 5 * step.units.len()),
                Reason::ForcedChain => (Difficulty::Expert, 15 + 5 * step.because.len()),
                _ => return None,
            };
            (difficulty, points) = (difficulty.max(level), points + effort as u32);
        }
        if difficulty < Difficulty::Expert {
            points = points.min(SCORES_PER_DIFFICULTY - 1);
        }
        Some(Self { difficulty, score: SCORES_PER_DIFFICULTY * difficulty as u32 + points })
    }
}
