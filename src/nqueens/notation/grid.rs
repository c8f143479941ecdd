//! A board drawn with a character for each square, and a row on each line.

use std::collections::BTreeMap;

use super::{NotationError, square_size};
use crate::nqueens::{Board, Square};

/// What a character stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    /// A square that must hold a queen.
    Queen,
    /// A square that may.
    Empty,
    /// A square that may not.
    Blocked,
}

/// Meanings that add to the usual ones, or replace them.
pub type Legend = BTreeMap<char, Cell>;

fn usual_meaning(character: char) -> Option<Cell> {
    match character {
        'Q' | 'q' | '♛' | '♕' | '1' => Some(Cell::Queen),
        '.' | '_' | '-' | '0' => Some(Cell::Empty),
        '#' => Some(Cell::Blocked),
        _ => None,
    }
}

/// White space, a byte-order mark, or the selector that phones put after a symbol.
fn is_invisible(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\u{FEFF}' | '\u{FE0E}' | '\u{FE0F}')
}

/// Reads a grid of size `max_size` at most. The first row is row 0.
///
/// `Q q ♛ ♕ 1` are queens, `. _ - 0` are empty and `#` is blocked, unless `legend` says otherwise.
/// White space, commas and `|` between cells mean nothing, and nor do blank lines.
///
/// # Errors
///
/// If it is not square, is too large, or has a character whose meaning would be a guess.
pub fn read_grid(text: &str, legend: &Legend, max_size: u32) -> Result<Board, NotationError> {
    let mut reader = Reader { max: max_size.min(Board::MAX_SIZE), ..Reader::default() };
    for line in text.split(['\n', '\r']) {
        reader.read_row(line, legend)?;
    }
    if let Some(doubt) = reader.doubt.filter(|_| !reader.has_empty_square) {
        return Err(doubt);
    }
    let n = square_size(&reader.lengths)?;
    Ok(Board::new(n, reader.queens, reader.blocked).expect("the size was checked"))
}

#[derive(Default)]
struct Reader {
    max: u32,
    lengths: Vec<u32>,
    queens: Vec<Square>,
    blocked: Vec<Square>,
    has_empty_square: bool,
    /// The first thing that may stand for an empty square, if nothing else does.
    doubt: Option<NotationError>,
}

impl Reader {
    fn read_row(&mut self, line: &str, legend: &Legend) -> Result<(), NotationError> {
        let (row, mut column, mut follows_divider) = (self.lengths.len() as u32, 0, false);
        for character in line.chars() {
            let chosen = legend.get(&character).copied();
            let cell = match chosen.or_else(|| usual_meaning(character)) {
                Some(cell) => cell,
                None if is_invisible(character) => continue,
                None if matches!(character, ',' | '|') => {
                    if std::mem::replace(&mut follows_divider, true) {
                        self.doubt.get_or_insert(NotationError::BlankCell { row, column });
                    }
                    continue;
                }
                None => return Err(NotationError::UnknownCharacter { character, row, column }),
            };
            if row.max(column) >= self.max {
                return Err(NotationError::TooLarge { row, max: self.max });
            }
            match cell {
                Cell::Queen => self.queens.push(Square::new(row, column)),
                Cell::Blocked => self.blocked.push(Square::new(row, column)),
                Cell::Empty => self.has_empty_square = true,
            }
            if character == '#' && chosen.is_none() {
                self.doubt.get_or_insert(NotationError::AmbiguousHash { row, column });
            }
            (column, follows_divider) = (column + 1, false);
        }
        self.lengths.extend((column > 0).then_some(column));
        Ok(())
    }
}

/// Writes a string for each row: `Q` is a queen, `#` is blocked and `.` is empty.
///
/// A queen hides a blocked square that it stands on.
pub fn write_grid(board: &Board) -> Vec<String> {
    let n = board.n() as usize;
    let mut rows = vec![vec!['.'; n]; n];
    for (squares, character) in [(board.blocked(), '#'), (board.queens(), 'Q')] {
        for square in squares {
            rows[square.row as usize][square.column as usize] = character;
        }
    }
    rows.into_iter().map(String::from_iter).collect()
}
