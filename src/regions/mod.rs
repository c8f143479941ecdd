//! Region puzzles: solve, count, check, explain, make and repair them.
//!
//! An n×n board is painted in n regions. Put one queen in each row, each column and each region, so
//! that no two touch, even at a corner. It is also known as Star Battle with one star. A board
//! [`with_stars`](Board::with_stars) has that many in each, and every question here takes one.
//!
//! ```
//! use qisolve::Unlimited;
//! use qisolve::regions::{Board, count, solve};
//!
//! let board: Board = "ABBCC\nABCCD\nADDDD\nEEDDD\nEEEDD".parse()?;
//! assert_eq!(count(&board, &Unlimited)?, 1);
//! assert_eq!(solve(&board, 0, &Unlimited)?, Some(vec![1, 3, 0, 4, 2]));
//!
//! let rows = Board::new(9, |square| square.row)?.with_stars(2)?;
//! assert_eq!(count(&rows, &Unlimited)?, 664);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod check;
mod count;
mod design;
mod generate;
pub mod notation;
mod painting;
mod repair;
mod solve;

pub use self::board::{Board, BoardError};
pub use self::check::{Conflict, Report, check};
pub use self::count::count;
pub(crate) use self::count::{count_bytes, count_within};
pub use self::design::{Design, DesignError};
pub use self::generate::{
    Puzzle, PuzzleError, Style, finish, puzzle, puzzle_in_style, puzzle_with_stars,
};
pub(crate) use self::repair::REPAIR_BYTES;
pub use self::repair::{Repair, repair};
pub use self::solve::{explainer, likely_stars, other_solution, solve};
pub use crate::deduce::Difficulty;
pub use crate::square::{Solution, Square};
