//! The two sides, and how a game ends.

use std::fmt;

/// A side. Black starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Color {
    /// Moves first.
    Black,
    /// Moves second.
    White,
}

impl std::ops::Not for Color {
    type Output = Self;

    fn not(self) -> Self {
        match self {
            Self::Black => Self::White,
            Self::White => Self::Black,
        }
    }
}

impl fmt::Display for Color {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::Black => "black",
            Self::White => "white",
        })
    }
}

/// How a game ends. It is named by colour, so it cannot be read from the wrong side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// That side has the greater total.
    Winner(Color),
    /// The totals are equal.
    Draw,
}

/// An outcome as the mover sees it. Better is greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Value {
    /// The opponent ends with the greater total.
    Loss,
    /// The totals end equal.
    Draw,
    /// The mover ends with the greater total.
    Win,
}

impl Value {
    /// The same outcome for the other side, if `passes`.
    pub(super) fn flipped_if(self, passes: bool) -> Self {
        match self {
            Self::Loss if passes => Self::Win,
            Self::Win if passes => Self::Loss,
            _ => self,
        }
    }

    pub(super) fn outcome(self, mover: Color) -> Outcome {
        match self {
            Self::Loss => Outcome::Winner(!mover),
            Self::Draw => Outcome::Draw,
            Self::Win => Outcome::Winner(mover),
        }
    }
}
