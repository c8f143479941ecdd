//! Boards in a text that someone saved. Besides a grid, that may be this API's own JSON.

use serde::Deserialize;

use super::{GivenBoard, Legend};
use crate::api::{Error, GivenSquare, Grid, json};
use crate::nqueens::Board;
use crate::nqueens::notation::{NotationError, read_grids};

/// The fields of any request or answer that give boards.
#[derive(Deserialize)]
pub(crate) struct Saved {
    n: Option<u32>,
    queens: Option<Vec<GivenSquare>>,
    blocked: Option<Vec<GivenSquare>>,
    grid: Option<Grid>,
    legend: Option<Legend>,
    fen: Option<String>,
    board: Option<Box<Self>>,
    solution: Option<Vec<u32>>,
    solutions: Option<Vec<Vec<u32>>>,
}

impl Saved {
    pub(crate) fn into_solutions(self) -> impl Iterator<Item = Vec<u32>> {
        self.solution.into_iter().chain(self.solutions.into_iter().flatten())
    }

    /// A puzzle gives its clues, and not its solution.
    fn into_boards(mut self, max: u32) -> Result<Vec<Board>, Error> {
        if let Some(board) = self.board {
            return board.into_boards(max);
        }
        if let Some(Grid(text)) = &self.grid {
            let legend = self.legend.unwrap_or_default().0;
            return read_grids(text, &legend, max).map_err(|error| Error::Notation("grid", error));
        }
        let (queens, blocked, fen) = (self.queens.take(), self.blocked.take(), self.fen.take());
        let has_clues = queens.is_some() || fen.is_some();
        if has_clues || self.solution.is_none() && self.solutions.is_none() {
            let n = self.n.map(i64::from);
            return Ok(vec![
                GivenBoard { n, queens, blocked, fen, ..Default::default() }.checked(max)?,
            ]);
        }
        self.into_solutions().map(|columns| Ok(Board::of_solution(&columns)?)).collect()
    }
}

impl Grid {
    /// Every board that it has, each of size `max` at most.
    pub(crate) fn boards(&self, legend: &Legend, max: u32) -> Result<Vec<Board>, Error> {
        let refuse = |error| Error::Notation("grid", error);
        let objects = if legend.0.contains_key(&'{') {
            Vec::new()
        } else {
            json::objects::<Saved>(&self.0, "grid")?
        };
        if objects.is_empty() {
            // JSON's escapes, such as \u265b, are beyond the reader of text.
            let json = serde_json::from_str::<Self>(self.0.trim_start_matches('\u{FEFF}')).ok();
            return read_grids(&json.as_ref().unwrap_or(self).0, &legend.0, max).map_err(refuse);
        }
        let boards = objects.into_iter().map(|object| object.into_boards(max));
        let boards = boards.collect::<Result<Vec<_>, _>>().map_err(Error::within_grid)?.concat();
        match boards.iter().map(Board::n).max() {
            None => Err(refuse(NotationError::NoRows)),
            Some(n) if n > max => Err(refuse(NotationError::TooLarge { row: max, max })),
            Some(_) => Ok(boards),
        }
    }
}

impl Error {
    /// The same fault, in JSON that is the text of `grid`.
    fn within_grid(self) -> Self {
        match self {
            Self::Notation(_, error) => Self::Notation("grid", error),
            other => Self::invalid("grid", format!("the grid is JSON, and is no board: {other}")),
        }
    }
}
