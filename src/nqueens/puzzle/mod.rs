//! Boards as puzzles for people: explaining them, and making them.

mod explain;
mod generate;

pub use self::explain::explainer;
pub use self::generate::{Puzzle, PuzzleError, puzzle};
