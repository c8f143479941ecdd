//! Boards as people write them: grids, FEN, and the squares of chess.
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

mod chess;
mod fen;
mod grid;
mod text;

pub use self::chess::ChessSquare;
pub use self::fen::{read_fen, write_fen};
pub use self::grid::{Cell, Legend, read_grid, write_grid};
pub use self::text::InvalidSquare;

/// Why a text is not a board. Rows and columns count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the messages say what the fields are")]
pub enum NotationError {
    /// Sites use `*` and `x` for queens, for blocked squares and for empty ones.
    #[error(
        "the {character:?} at row {row}, column {column} could be a queen, an empty square or a blocked one"
    )]
    UnknownCharacter { character: char, row: u32, column: u32 },
    /// Some programs print `#` for every empty square.
    #[error(
        "the '#' at row {row}, column {column} could be blocked or empty, since the grid has no empty square"
    )]
    AmbiguousHash { row: u32, column: u32 },
    /// Two commas or bars have nothing between them, in a grid that seems to use that for an empty square.
    #[error("the cell at row {row}, column {column} is blank; write an empty square as . or 0")]
    BlankCell { row: u32, column: u32 },
    /// FEN has some other piece, or a run that starts with 0.
    #[error(
        "the {character:?} at row {row}, column {column} is neither Q nor a number of empty squares; remove it"
    )]
    NotAQueen { character: char, row: u32, column: u32 },
    /// A row differs in length from the others.
    #[error(
        "row {row} has {squares} squares, not {expected}; give every row the same number, and count rows from 0"
    )]
    Ragged { row: u32, squares: u32, expected: u32 },
    /// The rows agree in length, and there are too many or too few of them.
    #[error(
        "the board is {columns} squares wide and {rows} high; make it square, and mark empty squares, since a space is none"
    )]
    NotSquare { rows: u32, columns: u32 },
    /// It has more rows, or a longer row, than the limit.
    #[error(
        "the board is larger than {max}×{max} at row {row}; give a smaller one, with each row apart"
    )]
    TooLarge { row: u32, max: u32 },
    /// The text is blank.
    #[error("the board has no rows; write one such as .Q.. on each line")]
    NoRows,
}

impl NotationError {
    /// The character that a [`Legend`] must explain, if that is the remedy.
    pub fn needs_legend_for(self) -> Option<char> {
        match self {
            Self::UnknownCharacter { character, .. } => Some(character),
            Self::AmbiguousHash { .. } => Some('#'),
            _ => None,
        }
    }
}

/// Checks that rows of these lengths make a square, and gives its size.
fn square_size(lengths: &[u32]) -> Result<u32, NotationError> {
    let rows = lengths.len() as u32;
    let first = *lengths.first().ok_or(NotationError::NoRows)?;
    // If the first row is the odd one out, it is the one to name.
    let expected = if lengths.contains(&rows) { rows } else { first };
    match (0..).zip(lengths).find(|&(_, &squares)| squares != expected) {
        Some((row, &squares)) => Err(NotationError::Ragged { row, squares, expected }),
        None if expected == rows => Ok(rows),
        None => Err(NotationError::NotSquare { rows, columns: expected }),
    }
}
