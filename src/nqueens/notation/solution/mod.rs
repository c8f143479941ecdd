//! Solutions as people and programs write them, for either kind of queens puzzle.
//!
//! A file of them may be a solver's output that is being graded. So the only lines that get no entry
//! are those that show that they are headings, totals or comments. Any other line that is no
//! solution is an entry with an error.

mod drawn;
mod items;
mod reader;
mod table;

pub(crate) use self::reader::solutions;
use super::{ChessSquare, NotationError};
use crate::Unlimited;
use crate::nqueens::Board;
use crate::text::{self, Entry};

/// A solution as it was written. Its board says where its squares are, and whether they are enough.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum WrittenSolution {
    /// The column of each row's queen.
    Columns(Vec<i64>),
    /// The row and the column of each queen.
    Pairs(Vec<[i64; 2]>),
    /// The square of each queen, as in chess.
    Names(Vec<ChessSquare>),
    /// A grid, or FEN.
    Drawn(Board),
}

/// Reads a list of columns, of `[row, column]` or of chess squares, or a drawn board.
///
/// ```
/// use qisolve::nqueens::notation::{WrittenSolution, read_solution};
///
/// assert_eq!(read_solution("q = [1, 3, 0, 2];")?, WrittenSolution::Columns(vec![1, 3, 0, 2]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// If the text is not one solution.
pub fn read_solution(text: &str) -> Result<WrittenSolution, NotationError> {
    text::only(read_solutions(text))
}

/// Reads each solution of a text in turn. One that cannot be read gives its error.
pub fn read_solutions(text: &str) -> impl Iterator<Item = Entry<WrittenSolution>> {
    solutions(text, &Unlimited).map(Entry::without_json)
}
