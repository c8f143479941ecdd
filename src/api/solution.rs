//! A solution that is sent to be checked.

use super::square::Coordinate;
use super::{Error, GivenSolution, GivenSquare, Written, saved};
use crate::Checkpoint;
use crate::nqueens::Board;
use crate::nqueens::notation::{self, NotationError, WrittenSolution};
use crate::square::Square;
use crate::text::{self, Content};

const MAX_ENTRIES: usize = Board::MAX_SIZE as usize;

/// A solution that has been read, and is yet to be put on its board.
pub(super) struct ReadSolution {
    written: WrittenSolution,
    /// What its rows and columns count from.
    first: i64,
}

impl GivenSolution {
    /// The most memory that reading it takes.
    pub(super) fn reading_bytes(&self) -> usize {
        let text = self.0.text();
        // A list has each column as a number and as a square. Other text may be a grid.
        if is_list_of_numbers(text) { 16 * MAX_ENTRIES.min(text.len() / 2) } else { 9 * text.len() }
    }
}

fn is_list_of_numbers(text: &str) -> bool {
    let inside = text.strip_prefix('[').unwrap_or_default().trim_start();
    inside.starts_with(|first: char| first.is_ascii_digit())
}

impl ReadSolution {
    pub(super) fn read(
        given: Option<GivenSolution>,
        one_based: Option<bool>,
        checkpoint: &dyn Checkpoint,
    ) -> Result<Option<Self>, Error> {
        let first = i64::from(one_based == Some(true));
        let written = match given {
            None if first == 1 => return Err(Error::Needs("one_based", "solution")),
            None => return Ok(None),
            Some(GivenSolution(Written::Read(written))) => written,
            Some(GivenSolution(Written::Text(text))) => read_text(&text, checkpoint)?,
        };
        Ok(Some(Self { written, first }))
    }

    /// The size of the board that it is for, if it has a queen in each row.
    pub(super) fn size(&self) -> u32 {
        match &self.written {
            WrittenSolution::Drawn(board) => board.n(),
            _ => self.len() as u32,
        }
    }

    fn len(&self) -> usize {
        match &self.written {
            WrittenSolution::Columns(columns) => columns.len(),
            WrittenSolution::Pairs(pairs) => pairs.len(),
            WrittenSolution::Names(names) => names.len(),
            WrittenSolution::Drawn(board) => board.queens().len(),
        }
    }

    /// Its queens on an `n`×`n` board, sorted. There must be n different ones.
    pub(super) fn queens(&self, n: u32) -> Result<Vec<Square>, Error> {
        self.pieces(n, 1)
    }

    /// The same, for a board with so many in each row.
    pub(super) fn pieces(&self, n: u32, per_row: u32) -> Result<Vec<Square>, Error> {
        let size = self.len() as u32;
        if size != n && per_row == 1 {
            return Err(Error::WrongSize { field: "solution", size, n });
        }
        if size != n * per_row {
            let detail = format!(
                "the solution has {size} stars, but {n} rows of {per_row} need {}; give the square of each",
                n * per_row
            );
            return Err(Error::invalid("solution", detail));
        }
        let mut queens = match &self.written {
            WrittenSolution::Columns(columns) => self.queens_in_columns(columns, n)?,
            WrittenSolution::Pairs(pairs) => self.queens_at_pairs(pairs, n)?,
            WrittenSolution::Names(names) => {
                let place = |(index, &name)| GivenSquare::Chess(name).on(n, "solution", index);
                names.iter().enumerate().map(place).collect::<Result<_, _>>()?
            }
            WrittenSolution::Drawn(board) if board.n() == n => board.queens().to_vec(),
            WrittenSolution::Drawn(board) => {
                let detail = format!("the solution is drawn on {0}×{0}, but n is {n}", board.n());
                return Err(Error::invalid("solution", detail));
            }
        };
        queens.sort_unstable();
        match queens.array_windows().find(|[one, next]| one == next) {
            Some([twice, _]) => {
                Err(Error::invalid("solution", format!("the solution has {twice} twice")))
            }
            None => Ok(queens),
        }
    }

    /// Each row has the same number of them.
    fn queens_in_columns(&self, columns: &[i64], n: u32) -> Result<Vec<Square>, Error> {
        let per_row = (columns.len() as u32 / n.max(1)).max(1);
        let mut queens = Vec::with_capacity(columns.len());
        for (index, &column) in (0..).zip(columns) {
            match self.line(column, n) {
                Some(column) => queens.push(Square::new(index / per_row, column)),
                None if self.first == 0 && is_one_based(columns.iter().copied(), n) => {
                    return Err(Error::OneBased { row: index, n });
                }
                None => return Err(self.off_board(index, format_args!("column {column}"), n)),
            }
        }
        Ok(queens)
    }

    fn queens_at_pairs(&self, pairs: &[[i64; 2]], n: u32) -> Result<Vec<Square>, Error> {
        let mut queens = Vec::with_capacity(pairs.len());
        for (index, &[row, column]) in (0..).zip(pairs) {
            if let Some(row) = self.line(row, n)
                && let Some(column) = self.line(column, n)
            {
                queens.push(Square { row, column });
            } else if self.first == 0 && is_one_based(pairs.iter().map(|pair| pair[0]), n) {
                return Err(Error::OneBased { row: index, n });
            } else {
                return Err(self.off_board(index, format_args!("[{row}, {column}]"), n));
            }
        }
        Ok(queens)
    }

    /// A row or column as it was written, counted from 0.
    fn line(&self, number: i64, n: u32) -> Option<u32> {
        Coordinate::from(number.saturating_sub(self.first)).get().filter(|&line| line < n)
    }

    fn off_board(&self, index: u32, what: std::fmt::Arguments, n: u32) -> Error {
        let last = i64::from(n) - 1 + self.first;
        let detail =
            format!("{what} is off the board: columns count from {} to {last}", self.first);
        Error::invalid(format!("solution[{index}]"), detail)
    }
}

fn read_text(text: &str, checkpoint: &dyn Checkpoint) -> Result<WrittenSolution, Error> {
    // Most solutions are a plain list, which serde reads several times as fast.
    let commas = || text.bytes().filter(|&byte| byte == b',').count();
    let is_plain = text == "[]" || (is_list_of_numbers(text) && commas() < MAX_ENTRIES);
    if is_plain && let Ok(columns) = serde_json::from_str(text) {
        return Ok(WrittenSolution::Columns(columns));
    }
    match text::only(notation::solutions(text, checkpoint)) {
        Ok(Content::Read(written)) => Ok(written),
        Ok(Content::Json(json)) => saved::solution_in_field(json),
        Err(error @ NotationError::NotAColumn { index }) => {
            Err(Error::invalid(format!("solution[{index}]"), error))
        }
        Err(error) => Err(Error::notation("solution", error)),
    }
}

/// Whether n numbers are a permutation of 1 to n.
fn is_one_based(mut numbers: impl Iterator<Item = i64>, n: u32) -> bool {
    let mut is_seen = vec![false; n as usize + 1];
    is_seen[0] = true;
    numbers.all(|number| {
        let slot = usize::try_from(number).ok().and_then(|number| is_seen.get_mut(number));
        slot.is_some_and(|is_seen| !std::mem::replace(is_seen, true))
    })
}

/// The given queens that are not among a solution's, which are sorted.
pub(super) fn missing(given: &[Square], queens: &[Square]) -> Vec<Square> {
    given.iter().copied().filter(|queen| queens.binary_search(queen).is_err()).collect()
}
