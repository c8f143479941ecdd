//! Why a text is not a board.

use super::MAX_COUNTED;
use crate::Stopped;

/// Why a text is not a board, or not a solution. Rows and columns count from 0.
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
    /// A cell has several characters, and is no sign that is known.
    #[error(
        "the cell at row {row}, column {column} is not understood; write 0, 1 or one character in each"
    )]
    UnknownWord { row: u32, column: u32 },
    /// Spaces seem to stand for empty squares.
    #[error("the cell at row {row}, column {column} is blank; write each empty square as . or 0")]
    BlankCell { row: u32, column: u32 },
    /// A square of a region board is in no region.
    #[error(
        "the cell at row {row}, column {column} is blank, or a hole in the board; give every square a region"
    )]
    Hole { row: u32, column: u32 },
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
        "the board is not square: it is {} wide and {rows} high; look for a row or a column that is missing or repeated",
        in_squares(*columns)
    )]
    NotSquare { rows: u32, columns: u32 },
    /// A line is too long for a row, and its symbols make no square.
    #[error(
        "the line has {symbols} symbols: as a whole board that is not square, and as one row its board is larger than {max}×{max}"
    )]
    NotSquareLine { symbols: u32, max: u32 },
    /// It has more rows, or a longer row, than the limit.
    #[error(
        "the board is larger than {max}×{max} at row {row}; give a smaller one, with each row apart"
    )]
    TooLarge { row: u32, max: u32 },
    /// A region board has fewer rows than any puzzle.
    #[error("a region board is from 4×4 to 32×32, and this one is {n}×{n}")]
    TooSmall { n: u32 },
    /// The text is past one of the reader's limits.
    #[error("the text is no board, since it has {0}")]
    OverLimit(&'static str),
    /// There are more or fewer regions than rows.
    #[error(
        "the board is {n}×{n}, so it needs {n} regions, and it has {regions}; each different symbol is a region, and case matters"
    )]
    RegionCount { n: u32, regions: u32 },
    /// It has more than one board. They are counted up to 100.
    #[error(
        "the text has {boards}{} boards; give one at a time",
        if *boards < MAX_COUNTED { "" } else { " or more" }
    )]
    Several { boards: usize },
    /// The text is blank.
    #[error("the board has no rows; write each row on a line")]
    NoRows,
    /// A header, a caption or the labels give another size than the rows do.
    #[error(
        "the text gives the size as {stated}, but the board is {n}×{n}; look for a row and a column that are missing"
    )]
    WrongSize { stated: u32, n: u32 },
    /// The puzzle is for another number of stars than can be played.
    #[error("the puzzle has {stars} stars in each row, and it may have from 1 to 6")]
    Stars { stars: u32 },
    /// It could be read in two ways, which give different answers.
    #[error("this could be {one}, or {other}; {advice}")]
    TwoReadings { one: &'static str, other: &'static str, advice: &'static str },
    /// It is something else than what was asked for.
    #[error("this is {found}; {advice}")]
    Foreign { found: &'static str, advice: &'static str },
    /// It is a web address or a code, and not that of a whole puzzle with the usual rules.
    #[error("the address or code {0}")]
    Address(&'static str),
    /// An entry of a solution, counted from 0, is neither a column nor a square.
    #[error(
        "entry {index} of the solution is not like the others, or is no whole number; write a list such as 1,3,0,2"
    )]
    NotAColumn { index: u32 },
    /// The checkpoint stopped the reading.
    #[error(transparent)]
    Stopped(#[from] Stopped),
}

impl NotationError {
    pub(crate) const CUT_OFF: Self =
        Self::Foreign { found: "a list that is cut off", advice: "copy all of it" };
    pub(crate) const TOO_MANY_SYMBOLS: Self = Self::OverLimit("over 256 different symbols");
    /// A board of one game was given to the other.
    pub(crate) const REGION_PUZZLE: Self = Self::Foreign {
        found: "a region puzzle",
        advice: "use `qisolve regions`, or the routes under /regions",
    };

    /// The character that a legend must explain, if that is the remedy.
    pub fn needs_legend_for(self) -> Option<char> {
        match self {
            Self::UnknownCharacter { character, .. } => Some(character),
            Self::AmbiguousHash { .. } => Some('#'),
            _ => None,
        }
    }
}

fn in_squares(length: u32) -> String {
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
