//! Reading a region board from text.

use std::str::FromStr;

use super::{Board, BoardError, address};
use crate::text::{self, Grid, NotationError, Reader};

/// Why a text is not a region board. Rows and columns count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// It is a web address, and not that of such a puzzle.
    #[error("the address {0}")]
    Address(&'static str),
    /// The text is not a square grid.
    #[error("{}", in_terms_of_regions(*.0))]
    Notation(#[from] NotationError),
    /// What it says is no region board.
    #[error(transparent)]
    Board(#[from] BoardError),
}

fn in_terms_of_regions(error: NotationError) -> String {
    match error {
        NotationError::BlankCell { row, column } => {
            format!("the cell at row {row}, column {column} is blank; give every square a region")
        }
        NotationError::NotSquare { rows, columns } => format!(
            "the board is {} wide and {rows} high; make it square, with spaces or commas between \
             symbols of several characters",
            text::in_squares(columns)
        ),
        NotationError::UnknownWord { .. } => {
            "the board has over 256 different symbols; it needs one region for each row".into()
        }
        NotationError::NoRows => {
            "the board has no rows; write one such as AABB on each line".into()
        }
        other => other.to_string(),
    }
}

fn board_of_grid(grid: &Grid) -> Result<Board, ReadError> {
    if let Some(blank) = grid.symbols.iter().position(String::is_empty) {
        let [row, column] = grid.place_of(blank);
        return Err(NotationError::BlankCell { row, column }.into());
    }
    Ok(Board::new(grid.n, |at| grid.cells[(at.row * grid.n + at.column) as usize])?)
}

/// Reads a grid in which each different symbol is a region, or a Star Battle address of puzz.link.
///
/// The grid may be plain rows, CSV, a Markdown table or a printed list, and may have a box or labels.
impl FromStr for Board {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        address::read(text).unwrap_or_else(|| {
            let reader = Reader { max: Self::MAX_SIZE, reserved: &[], make: &board_of_grid };
            Ok(text::only(reader.all(text)?)?)
        })
    }
}
