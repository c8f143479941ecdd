//! A board drawn with a character for each square, and a row on each line.

use std::collections::BTreeMap;

use super::{NotationError, read_fen};
use crate::nqueens::{Board, Square};
use crate::text::blocks::{Block, Blocks, NO_BOARD};
use crate::text::body::Body;
use crate::text::cells::{whole_number, without_selectors};
use crate::text::{self, Content, Entry, Game, Grid, Lines, Sign, look};
use crate::{Checkpoint, Unlimited};

/// The largest board that is read from a grid. Its plain text has 34 MiB.
pub const MAX_GRID_SIZE: u32 = 6000;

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

/// Reads a grid of size `max_size` at most. The first row is row 0.
///
/// `Q q ♛ ♕ 1` are queens, `. _ - · 0` and blank cells are empty and `#` is blocked, unless `legend`
/// says otherwise. The text may be CSV, a Markdown table, a printed list or FEN, and may have a box,
/// labels, a caption or a first line with its size.
///
/// # Errors
///
/// If it is not one square board, is too large, or has a character whose meaning would be a guess.
pub fn read_grid(text: &str, legend: &Legend, max_size: u32) -> Result<Board, NotationError> {
    text::only(read_grids(text, legend, max_size))
}

/// Reads each board of a text in turn, as [`read_grid`] does. One that cannot be read gives its error.
pub fn read_grids<'a>(
    text: &'a str,
    legend: &Legend,
    max_size: u32,
) -> impl Iterator<Item = Entry<Board>> + use<'a> {
    boards(text, legend, max_size, &Unlimited).map(Entry::without_json)
}

/// The same, with JSON objects left for the caller.
pub(crate) fn boards<'a>(
    text: &'a str,
    legend: &Legend,
    max_size: u32,
    checkpoint: &'a dyn Checkpoint,
) -> impl Iterator<Item = Entry<Content<'a, Board>>> + use<'a> {
    let signs = Signs::new(legend, max_size);
    let mut blocks = Blocks::new(Lines::new(text, checkpoint));
    std::iter::from_fn(move || {
        let Entry { line, value } = blocks.next(&signs)?;
        Some(Entry { line, value: value.and_then(|block| signs.read(block, checkpoint)) })
    })
}

/// The signs that N-Queens boards are written with.
pub(super) struct Signs {
    legend: Legend,
    reserved: Vec<char>,
    max_size: u32,
}

impl Game for Signs {
    fn max_size(&self) -> usize {
        self.max_size.min(MAX_GRID_SIZE) as usize
    }

    fn has_signs(&self) -> bool {
        true
    }

    fn sign(&self, cell: &str) -> Sign {
        match self.meaning(cell) {
            Some(Cell::Empty) => Sign::Empty,
            Some(Cell::Queen | Cell::Blocked) => Sign::Mark,
            None => Sign::Other,
        }
    }

    fn reserved(&self) -> &[char] {
        &self.reserved
    }

    fn is_whole_board(&self, text: &str, _: &Lines) -> bool {
        let head = look::head(text).trim_start_matches('"');
        let first_field = head.split([' ', '_', '"']).next().unwrap_or_default();
        let is_in_fen = |it: char| it.is_ascii_digit() || "/.#pnbrqkPNBRQK".contains(it);
        let is_fen = first_field.contains('/') && first_field.chars().all(is_in_fen);
        is_fen && !self.reserved.contains(&'/') || head.contains("starbattle")
    }
}

impl Signs {
    pub(super) fn new(legend: &Legend, max_size: u32) -> Self {
        Self { legend: legend.clone(), reserved: legend.keys().copied().collect(), max_size }
    }

    /// In a solution a star can only be a piece, though on a board it might be an empty square.
    pub(super) fn of_solutions() -> Self {
        let legend = ['*', '★', '☆', '⭐'].map(|star| (star, Cell::Queen));
        Self { legend: legend.into(), reserved: Vec::new(), max_size: Board::MAX_SIZE }
    }

    fn meaning(&self, cell: &str) -> Option<Cell> {
        let cell = without_selectors(cell);
        let character = if cell.is_empty() { Some(' ') } else { cell.parse().ok() };
        if let Some(&meaning) = character.and_then(|character| self.legend.get(&character)) {
            return Some(meaning);
        }
        let is_any = |words: &[&str]| words.iter().any(|word| word.eq_ignore_ascii_case(cell));
        match cell {
            "Q" | "q" | "♛" | "♕" | "👑" | "1" => Some(Cell::Queen),
            "" | " " | "." | "_" | "-" | "·" | "⋅" | "⭘" | "0" => Some(Cell::Empty),
            "#" => Some(Cell::Blocked),
            _ if is_any(&["true"]) => Some(Cell::Queen),
            _ if is_any(&["false", "none", "null", "nan"]) => Some(Cell::Empty),
            _ if cell.get(1..2) == Some(".") => self.meaning(&whole_number(cell)?.to_string()),
            _ => None,
        }
    }

    pub(super) fn read<'a>(
        &self,
        block: Block<'a>,
        checkpoint: &dyn Checkpoint,
    ) -> Result<Content<'a, Board>, NotationError> {
        let board = match block.body {
            Body::Json(json) => return block.stated.of_json(json).map(Content::Json),
            Body::Line(line) => self.read_line(&line, checkpoint)?,
            Body::Rows(rows) => self.board(&Grid::of_rows(&rows, self, checkpoint)?, None)?,
            Body::Lines(rows) => {
                let spaced = rows.iter().position(|row| row.trim_matches(' ') != *row);
                self.board(&Grid::of_lines(rows, self, checkpoint)?, spaced)?
            }
        };
        block.stated.check(board.n())?;
        match block.stated.stars {
            None | Some(1) => Ok(Content::Read(board)),
            Some(_) => Err(NotationError::REGION_PUZZLE),
        }
    }

    fn read_line(&self, line: &str, checkpoint: &dyn Checkpoint) -> Result<Board, NotationError> {
        let head = look::head(line);
        if head.contains("starbattle") {
            Err(NotationError::REGION_PUZZLE)
        } else if !head.contains('/') {
            Err(NO_BOARD)
        } else if head.contains(['.', '#']) {
            let rows: Vec<_> = line.split_terminator('/').take(self.max_size() + 1).collect();
            self.board(&Grid::of_rows(&rows, self, checkpoint)?, None)
        } else {
            read_fen(line, self.max_size)
        }
    }

    /// `spaced_row` is the first that starts or ends with a space.
    fn board(&self, grid: &Grid, spaced_row: Option<usize>) -> Result<Board, NotationError> {
        let meanings: Vec<_> = grid.symbols.iter().map(|symbol| self.meaning(symbol)).collect();
        if let Some(unknown) = meanings.iter().position(Option::is_none) {
            let names = meanings.iter().filter(|meaning| meaning.is_none()).count();
            if names > 2 && meanings.len() == grid.n as usize {
                return Err(NotationError::REGION_PUZZLE);
            }
            let [row, column] = grid.place_of(unknown);
            return Err(NotationError::unknown(&grid.symbols[unknown], row, column));
        }
        // With no empty square, something else may have been meant for one.
        if !meanings.contains(&Some(Cell::Empty)) {
            let hash = grid.symbols.iter().position(|symbol| symbol == "#");
            if let Some(hash) = hash.filter(|_| !self.legend.contains_key(&'#')) {
                let [row, column] = grid.place_of(hash);
                return Err(NotationError::AmbiguousHash { row, column });
            }
            if let Some(row) = spaced_row.filter(|_| !self.legend.contains_key(&' ')) {
                return Err(NotationError::BlankCell { row: row as u32, column: 0 });
            }
        }
        let squares_with = |wanted| {
            let is_wanted = |&symbol: &u8| meanings[usize::from(symbol)] == Some(wanted);
            // A large grid's squares are most of the memory, so none is left spare.
            let mut squares =
                Vec::with_capacity(grid.cells.iter().filter(|it| is_wanted(it)).count());
            let places = (0..).zip(&grid.cells).filter(|(_, symbol)| is_wanted(symbol));
            squares.extend(places.map(|(at, _)| Square::new(at / grid.n, at % grid.n)));
            squares
        };
        let board = Board::new(grid.n, squares_with(Cell::Queen), squares_with(Cell::Blocked));
        Ok(board.expect("the size was checked"))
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
