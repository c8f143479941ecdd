//! Boards and solutions as people write them: grids, lists, FEN, and the squares of chess.
//!
//! Nothing is guessed. Text that could mean two boards is refused, with its place.
//!
//! ```
//! use qisolve::nqueens::notation::{Cell, Legend, read_grid, write_fen};
//!
//! let legend = Legend::from_iter([('x', Cell::Empty)]);
//! let board = read_grid("x Q x x\nx x x x\nx x x x\nx x Q x", &legend, 32)?;
//! assert_eq!(write_fen(&board), "1Q2/4/4/2Q1");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod fen;
mod grid;
mod solution;
mod text;

pub use self::fen::{read_fen, write_fen};
pub(crate) use self::grid::boards;
pub use self::grid::{Cell, Legend, MAX_GRID_SIZE, read_grid, read_grids, write_grid};
pub(crate) use self::solution::solutions;
pub use self::solution::{WrittenSolution, read_solution, read_solutions};
pub use crate::square::{ChessSquare, InvalidSquare};
pub use crate::text::{Entry, NotationError};
