//! What stands on a board.

use super::{Step, StepKind};
use crate::square::Square;

/// Queens and blocked squares: a puzzle's clues, or a player's queens and crosses. In Star
/// Battle, the queens are the stars.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Marks {
    pub(crate) queens: Vec<Square>,
    pub(crate) blocked: Vec<Square>,
}

impl Marks {
    /// The order of the lists, and repeats in them, do not matter.
    pub fn new(mut queens: Vec<Square>, mut blocked: Vec<Square>) -> Self {
        for squares in [&mut queens, &mut blocked] {
            squares.sort();
            squares.dedup();
        }
        Self { queens, blocked }
    }

    /// The queens, sorted.
    pub fn queens(&self) -> &[Square] {
        &self.queens
    }

    /// The blocked squares, sorted.
    pub fn blocked(&self) -> &[Square] {
        &self.blocked
    }

    pub(crate) fn and(&self, other: &Self) -> Self {
        Self::new(
            [&self.queens[..], &other.queens].concat(),
            [&self.blocked[..], &other.blocked].concat(),
        )
    }

    /// The marks once a step is followed. `None` if it leads nowhere.
    pub(super) fn after(&self, step: &Step) -> Option<Self> {
        let squares = step.squares.clone();
        let added = match step.kind() {
            StepKind::Place | StepKind::Choose => Self::new(squares, Vec::new()),
            StepKind::Block => Self::new(Vec::new(), squares),
            StepKind::Impossible => return None,
        };
        Some(self.and(&added))
    }

    pub(crate) fn squares(&self) -> impl Iterator<Item = Square> {
        self.queens.iter().chain(&self.blocked).copied()
    }

    /// Whether a solution has all its queens, and none on its blocked squares. The solution has
    /// `per_row` columns for each row.
    pub(crate) fn agree_with(&self, solution: &[u32], per_row: usize) -> bool {
        let has_queen =
            |at: &Square| solution[at.row as usize * per_row..][..per_row].contains(&at.column);
        self.queens.iter().all(has_queen) && !self.blocked.iter().any(has_queen)
    }
}
