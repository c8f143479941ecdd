//! Zhangqi (丈棋): rules, and perfect play.
//!
//! Black starts. The mover takes free numbers until their total has caught up with the opponent's,
//! and then the turn passes. The greater total wins.
//!
//! Describe a position with a [`Setup`], validate it as a [`Position`], then [`play`] or [`analyze`].
//! Validate it as a [`Game`] to [`review()`] its moves. A [`Solver`] does all three in memory that it keeps.
//! For a small board, [`textbook`] gives the whole table of the dynamic programme.

mod approach;
mod board;
pub(crate) mod book;
mod color;
mod error;
mod heuristic;
mod holdings;
mod oracle;
mod player;
mod position;
mod prover;
mod review;
mod search;
mod solver;
mod state;
mod table;
#[cfg(test)]
mod tests;
pub mod textbook;

pub(crate) use self::approach::Approach;
pub use self::board::Board;
pub(crate) use self::book::{Generator, is_in_book};
pub use self::color::{Color, Outcome, Value};
pub use self::error::{MoveError, PositionError};
pub use self::player::Level;
pub use self::position::{Position, Setup};
pub(crate) use self::prover::Prover;
pub use self::prover::{Analysis, Play};
pub(crate) use self::review::review_in;
pub use self::review::{Game, Review, ReviewedPick};
pub use self::solver::{Solver, analyze, play, play_quickly, review};

const MAX_LEN: usize = 64;
const MAX_NUMBER: u16 = 1000;
