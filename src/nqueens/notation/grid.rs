//! A board drawn with a character for each square, and a row on each line.

use std::collections::BTreeMap;

use super::{NotationError, read_fen};
use crate::nqueens::{Board, Square};
use crate::text::{self, Grid, Reader};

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

fn meaning(symbol: &str, legend: &Legend) -> Option<Cell> {
    let chosen = symbol.parse().ok().and_then(|character| legend.get(&character).copied());
    chosen.or_else(|| match symbol.to_lowercase().as_str() {
        "q" | "♛" | "♕" | "👑" | "1" | "true" => Some(Cell::Queen),
        "" | "." | "_" | "-" | "·" | "⋅" | "⭘" | "0" | "false" => Some(Cell::Empty),
        // As programs print a blank cell.
        "none" | "null" | "nan" => Some(Cell::Empty),
        "#" => Some(Cell::Blocked),
        // As NumPy and spreadsheets write them: 1. or 1.0 or 1.000e+00.
        number if number.get(1..2) == Some(".") && number.parse::<f64>().ok()?.fract() == 0.0 => {
            meaning(&number.parse::<f64>().ok()?.to_string(), legend)
        }
        _ => None,
    })
}

/// Reads a grid of size `max_size` at most. The first row is row 0.
///
/// `Q q ♛ ♕ 1` are queens, `. _ - · 0` and blank cells are empty and `#` is blocked, unless `legend`
/// says otherwise. The text may be CSV, a Markdown table, a printed list or FEN, and may have a box,
/// labels or a first line with its size.
///
/// # Errors
///
/// If it is not one square board, is too large, or has a character whose meaning would be a guess.
pub fn read_grid(text: &str, legend: &Legend, max_size: u32) -> Result<Board, NotationError> {
    text::only(read_grids(text, legend, max_size)?)
}

/// Reads one board or several, as [`read_grid`] does. Blank lines or rules go between them.
///
/// # Errors
///
/// If any of them is not a board.
pub fn read_grids(text: &str, legend: &Legend, max_size: u32) -> Result<Vec<Board>, NotationError> {
    let lines = || text.lines().filter(|line| !line.trim().is_empty());
    if !legend.contains_key(&'/') && text.contains('/') && lines().all(|line| line.contains('/')) {
        return lines().map(|line| read_fen(line, max_size)).collect();
    }
    let (max, reserved) = (max_size.min(Board::MAX_SIZE), &Vec::from_iter(legend.keys().copied()));
    Reader { max, reserved, make: &|grid| board(grid, legend) }.all(text)
}

fn board(grid: &Grid, legend: &Legend) -> Result<Board, NotationError> {
    let cell = |(index, symbol): (usize, &String)| {
        meaning(symbol, legend).ok_or_else(|| match (grid.place_of(index), symbol.parse()) {
            ([row, column], Ok(character)) => {
                NotationError::UnknownCharacter { character, row, column }
            }
            ([row, column], Err(_)) => NotationError::UnknownWord { row, column },
        })
    };
    let meanings = grid.symbols.iter().enumerate().map(cell).collect::<Result<Vec<_>, _>>()?;
    // With no empty square, something else may have been meant for one.
    if !meanings.contains(&Cell::Empty) {
        let hash = grid.symbols.iter().position(|it| it == "#" && !legend.contains_key(&'#'));
        if let Some([row, column]) = hash.map(|symbol| grid.place_of(symbol)) {
            return Err(NotationError::AmbiguousHash { row, column });
        }
        if let Some([row, column]) = grid.lost_blank {
            return Err(NotationError::BlankCell { row, column });
        }
    }
    let squares_with = |wanted| {
        let places =
            (0..).zip(&grid.cells).filter(|(_, cell)| meanings[usize::from(**cell)] == wanted);
        places.map(|(at, _)| Square::new(at / grid.n, at % grid.n)).collect()
    };
    Ok(Board::new(grid.n, squares_with(Cell::Queen), squares_with(Cell::Blocked))
        .expect("the size was checked"))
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
