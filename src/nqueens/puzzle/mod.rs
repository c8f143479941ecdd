//! Boards as puzzles for people: the deductions, explaining them, and making boards that need them.

mod candidates;
mod explain;
mod generate;

pub use self::candidates::{Difficulty, RowOrColumn};
pub use self::explain::{Reason, Step, StepKind, explain};
pub use self::generate::{Puzzle, PuzzleError, puzzle};
