//! The names for how hard a puzzle is.

#[cfg(doc)]
use super::Reason;

/// The hardest kind of deduction that a puzzle needs, when easier ones are always tried first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Difficulty {
    /// [`Reason::LastFreeSquare`] and [`Reason::Confined`]. With several stars, [`Reason::OneUnit`].
    Easy,
    /// [`Reason::WouldEmptyLine`]. With several stars, [`Reason::Crowded`], [`Reason::TwoLines`] and
    /// [`Reason::Band`].
    #[default]
    Medium,
    /// [`Reason::Crowded`]. With several stars, [`Reason::BandRoom`].
    Hard,
    /// [`Reason::ForcedChain`] and [`Reason::Supposition`]. N-Queens has no such puzzles: nothing is
    /// crowded there, and a chain is hard.
    Expert,
}

impl Difficulty {
    /// From the easiest.
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert];
}
