//! From a board's rows to its square of cells.

use super::cells::{SEPARATORS, cells, whole_number, without_selectors};
use super::labels::{self, LABELS_OR_REGIONS};
use super::{Game, NotationError, Sign, square_size};
use crate::Checkpoint;

/// A larger grid is no region puzzle, so it is refused at its first unknown sign.
const MAX_REGIONS: usize = 32;
/// The checkpoint is called each time that this many more cells have been read.
const CELLS_PER_CHECK: usize = 16 << 10;

/// A square of cells.
#[derive(Default)]
pub struct Grid {
    pub n: u32,
    /// The different cells, in order of first appearance. A blank one is empty.
    pub symbols: Vec<String>,
    /// Row by row, as places in `symbols`.
    pub cells: Vec<u8>,
}

impl Grid {
    /// Reads lines of text, which may have labels and padding around them.
    pub fn of_lines(
        mut rows: Vec<&str>,
        game: &dyn Game,
        checkpoint: &dyn Checkpoint,
    ) -> Result<Self, NotationError> {
        let labels = labels::remove(&mut rows, game)?;
        remove_padding(&mut rows, game);
        let grid = Self::of_rows(&rows, game, checkpoint).map_err(|error| match error {
            NotationError::NotSquare { .. } if labels.could_be_regions => LABELS_OR_REGIONS,
            other => other,
        })?;
        // The corner of a table may have a number too.
        let fits = |columns| columns == grid.n || labels.has_rows && columns == grid.n + 1;
        match labels.columns.map(|columns| columns as u32) {
            Some(stated) if !fits(stated) => Err(NotationError::WrongSize { stated, n: grid.n }),
            _ => Ok(grid),
        }
    }

    /// Reads rows that have nothing but cells.
    pub fn of_rows(
        rows: &[impl AsRef<str>],
        game: &dyn Game,
        checkpoint: &dyn Checkpoint,
    ) -> Result<Self, NotationError> {
        let max = game.max_size();
        let mut grid = Self::default();
        let mut lengths = Vec::new();
        for (row, text) in (0..).zip(rows) {
            let cells = cells(text.as_ref(), game, max + 1);
            if row as usize >= max || cells.len() > max {
                return Err(NotationError::TooLarge { row, max: max as u32 });
            }
            if grid.cells.len() % CELLS_PER_CHECK + cells.len() >= CELLS_PER_CHECK {
                checkpoint.check()?;
            }
            for (column, cell) in (0..).zip(&cells) {
                let is_new = grid.add(cell).ok_or(NotationError::TOO_MANY_SYMBOLS)?;
                if is_new
                    && game.has_signs()
                    && rows.len() > MAX_REGIONS
                    && game.sign(cell) == Sign::Other
                {
                    return Err(NotationError::unknown(cell, row, column));
                }
            }
            lengths.push(cells.len() as u32);
        }
        grid.n = square_size(&lengths)?;
        Ok(grid)
    }

    /// Says whether the symbol is new. `None` if there are more different ones than any board has.
    pub fn add(&mut self, cell: &str) -> Option<bool> {
        let cell = without_selectors(cell.trim_matches(|it| it == ' ' && cell.len() > 1));
        let number =
            (cell.len() > 1 && cell.contains(['.', '+'])).then(|| whole_number(cell)).flatten();
        let number = number.map(|number| number.to_string());
        let symbol = number.as_deref().unwrap_or(cell);
        let known = self.symbols.iter().position(|known| known == symbol);
        self.cells.push(known.unwrap_or(self.symbols.len()).try_into().ok()?);
        if known.is_none() {
            self.symbols.push(symbol.to_owned());
        }
        Some(known.is_none())
    }

    /// The row and column of a symbol's first cell.
    pub fn place_of(&self, symbol: usize) -> [u32; 2] {
        let at = self.cells.iter().position(|&cell| usize::from(cell) == symbol).unwrap_or(0);
        [at / self.n as usize, at % self.n as usize].map(|line| line as u32)
    }
}

impl NotationError {
    /// For a cell that is no known sign.
    pub(crate) fn unknown(cell: &str, row: u32, column: u32) -> Self {
        match cell.parse() {
            Ok(character) => Self::UnknownCharacter { character, row, column },
            Err(_) => Self::UnknownWord { row, column },
        }
    }
}

/// Drops the blank columns that a sheet has beside a board, unless blanks are its empty squares.
fn remove_padding(rows: &mut [&str], game: &dyn Game) {
    let is_separator =
        |it: char| (SEPARATORS.contains(&it) || it == '|') && !game.reserved().contains(&it);
    let is_padded = |row: &&str| {
        row.starts_with(is_separator) || row.trim_end_matches(' ').ends_with(is_separator)
    };
    let writes_empties = |row: &&str| {
        let cells = cells(row, game, game.max_size());
        cells.iter().any(|cell| !cell.is_empty() && game.sign(cell) == Sign::Empty)
    };
    if rows.is_empty()
        || !rows.iter().all(is_padded)
        || game.has_signs() && !rows.iter().any(writes_empties)
    {
        return;
    }
    let run = |characters: &mut dyn Iterator<Item = char>| {
        characters.take_while(|&it| is_separator(it)).count()
    };
    let left = rows.iter().map(|row| run(&mut row.chars())).min().unwrap_or(0);
    let right =
        rows.iter().map(|row| run(&mut row.trim_end_matches(' ').chars().rev())).min().unwrap_or(0);
    for row in rows.iter_mut().filter(|row| !row.trim_start().starts_with('|')) {
        let mut characters = row.trim_end_matches(' ').chars();
        characters.by_ref().take(left).for_each(drop);
        characters.by_ref().rev().take(right).for_each(drop);
        *row = characters.as_str();
    }
}
