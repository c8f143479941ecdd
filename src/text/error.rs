//! Why a text is not a board.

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
    /// A cell has several characters, and is no number.
    #[error(
        "the cell at row {row}, column {column} is not understood; write one character in each"
    )]
    UnknownWord { row: u32, column: u32 },
    /// Blanks seem to stand for empty squares, and do not make a square.
    #[error("the cell at row {row}, column {column} is blank; write each empty square as . or 0")]
    BlankCell { row: u32, column: u32 },
    /// FEN has some other piece, or a run that starts with 0.
    #[error(
        "the {character:?} at row {row}, column {column} is neither Q nor a number of empty squares; remove it"
    )]
    NotAQueen { character: char, row: u32, column: u32 },
    /// A row differs in length from the others.
    #[error(
        "row {row} has {}, not {expected}; give every row the same number, and count rows from 0",
        in_squares(*squares)
    )]
    Ragged { row: u32, squares: u32, expected: u32 },
    /// The rows agree in length, and there are too many or too few of them.
    #[error(
        "the board is {} wide and {rows} high; make it square, and write each empty square as . or 0",
        in_squares(*columns)
    )]
    NotSquare { rows: u32, columns: u32 },
    /// It has more rows, or a longer row, than the limit.
    #[error(
        "the board is larger than {max}×{max} at row {row}; give a smaller one, with each row apart"
    )]
    TooLarge { row: u32, max: u32 },
    /// It has more than one board.
    #[error("the text has {boards} boards; give one at a time")]
    Several { boards: usize },
    /// The text is blank.
    #[error("the board has no rows; write one such as .Q.. on each line")]
    NoRows,
}

impl NotationError {
    /// The character that a legend must explain, if that is the remedy.
    pub fn needs_legend_for(self) -> Option<char> {
        match self {
            Self::UnknownCharacter { character, .. } => Some(character),
            Self::AmbiguousHash { .. } => Some('#'),
            _ => None,
        }
    }
}

pub fn in_squares(length: u32) -> String {
    format!("{length} square{}", if length == 1 { "" } else { "s" })
}

/// Checks that rows of these lengths make a square, and gives its size.
pub fn square_size(lengths: &[u32]) -> Result<u32, NotationError> {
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
