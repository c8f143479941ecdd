//! A board as it is posted, in any notation.

use serde::Serialize;
use utoipa::ToSchema;

use super::{CheckRequest, Legend};
use crate::Checkpoint;
use crate::api::saved::{self, Game};
use crate::api::solution::ReadSolution;
use crate::api::square::{add_squares, json_squares, placed};
use crate::api::{Error, GivenSquare, Grid, JsonSquare, Request, Size, Written};
use crate::nqueens::notation::{self, NotationError, read_fen};
use crate::nqueens::{Board, SmallBoard};
use crate::text::{self, Content};

/// The limit of the routes that take a million queens.
pub const BIG_BODY_BYTES: usize = 32 << 20;

/// A request that has the fields of a board.
///
/// Each writes them out. With `#[serde(flatten)]`, serde would buffer the body and lose an error's path.
pub trait BoardRequest: Request + Default + Clone {
    /// The largest board that it takes.
    const MAX_SIZE: u32;

    fn board(&mut self) -> BoardFields<'_>;

    /// Takes the board out of its fields.
    fn take_board(&mut self, checkpoint: &dyn Checkpoint) -> Result<Board, Error> {
        self.board().take(Self::MAX_SIZE, checkpoint).map(|puzzle| puzzle.board)
    }

    /// The same, for a request whose boards are all small.
    fn take_small_board(&mut self, checkpoint: &dyn Checkpoint) -> Result<SmallBoard, Error> {
        Ok(self.take_board(checkpoint)?.try_into()?)
    }
}

/// Those fields, not yet checked against each other.
pub struct BoardFields<'a> {
    pub n: &'a mut Option<Size>,
    pub queens: &'a mut Option<Vec<GivenSquare>>,
    pub blocked: &'a mut Option<Vec<GivenSquare>>,
    pub grid: &'a mut Option<Grid>,
    pub legend: &'a mut Option<Legend>,
    pub fen: &'a mut Option<String>,
}

/// A board, and any solution that was saved with it.
pub(in crate::api) struct SavedBoard {
    pub board: Board,
    pub solution: Option<ReadSolution>,
}

impl From<Board> for SavedBoard {
    fn from(board: Board) -> Self {
        Self { board, solution: None }
    }
}

impl BoardFields<'_> {
    /// Whether they show the size, other than by `n`.
    pub(super) fn are_drawn(&self) -> bool {
        self.grid.is_some() || self.fen.is_some()
    }

    /// Adds to the clues that are there.
    pub fn add_clues(
        &mut self,
        queens: Option<Vec<GivenSquare>>,
        blocked: Option<Vec<GivenSquare>>,
    ) {
        add_squares(self.queens, queens);
        add_squares(self.blocked, blocked);
    }

    /// Sets the size, unless they state another.
    pub fn add_size(&mut self, n: Option<Size>) -> Result<(), Error> {
        match (*self.n, n) {
            (Some(Size(own)), Some(Size(other))) if own != other => {
                Err(Error::invalid("n", format!("n is given both as {other} and as {own}")))
            }
            _ => {
                *self.n = self.n.or(n);
                Ok(())
            }
        }
    }

    pub(in crate::api) fn take(
        mut self,
        max: u32,
        checkpoint: &dyn Checkpoint,
    ) -> Result<SavedBoard, Error> {
        let n = self.n.map(|n| n.within(1..=max)).transpose()?;
        let field = if self.grid.is_some() { "grid" } else { "fen" };
        let SavedBoard { board, solution } = match self.take_drawn(max, checkpoint)? {
            Some(drawn) => drawn,
            None => {
                let n = n.ok_or_else(|| Error::Missing("n".to_owned()))?;
                Board::new(n, Vec::new(), Vec::new())?.into()
            }
        };
        let size = board.n();
        if let Some(n) = n.filter(|&n| n != size) {
            return Err(Error::WrongSize { field, size, n });
        }
        let mut queens = placed(size, "queens", self.queens.take())?;
        let mut blocked = placed(size, "blocked", self.blocked.take())?;
        if queens.is_empty() && blocked.is_empty() {
            return Ok(SavedBoard { board, solution });
        }
        queens.extend_from_slice(board.queens());
        blocked.extend_from_slice(board.blocked());
        // A board may have millions of clues, so they are not held twice for long.
        drop(board);
        Ok(SavedBoard { board: Board::new(size, queens, blocked)?, solution })
    }

    /// The board in `grid` or in `fen`.
    fn take_drawn(
        &mut self,
        max: u32,
        checkpoint: &dyn Checkpoint,
    ) -> Result<Option<SavedBoard>, Error> {
        let legend = self.legend.take().unwrap_or_default();
        let saved = match (self.grid.take(), self.fen.take()) {
            (Some(_), Some(_)) => return Err(Error::Both("grid", "fen")),
            (None, _) if !legend.0.is_empty() => return Err(Error::Needs("legend", "grid")),
            (None, None) => return Ok(None),
            (None, Some(fen)) => {
                read_fen(&fen, max).map_err(|error| Error::notation("fen", error))?.into()
            }
            (Some(Grid(Written::Read(board))), None) => board.into(),
            (Some(Grid(Written::Text(text))), None) => read_text(&text, legend, max, checkpoint)?,
        };
        Ok(Some(saved))
    }
}

/// The text of `grid` may be a saved request or answer.
fn read_text(
    text: &str,
    legend: Legend,
    max: u32,
    checkpoint: &dyn Checkpoint,
) -> Result<SavedBoard, Error> {
    let content = text::only(notation::boards(text, &legend.0, max, checkpoint));
    match content.map_err(|error| Error::notation("grid", error))? {
        Content::Read(board) => Ok(board.into()),
        Content::Json(json) => {
            read_json(json, legend, max, checkpoint).map_err(|error| error.within("grid"))
        }
    }
}

fn read_json(
    json: &str,
    legend: Legend,
    max: u32,
    checkpoint: &dyn Checkpoint,
) -> Result<SavedBoard, Error> {
    let mut saved: CheckRequest = saved::request_in_field(json, Game::NQueens)?;
    if saved.grid.as_ref().is_some_and(|grid| grid.0.has_json()) {
        return Err(Error::invalid("grid", "it has more JSON inside it"));
    }
    saved.legend.get_or_insert_default().add_all(legend)?;
    let has_clues = saved.board().are_drawn() || saved.queens.is_some() || saved.blocked.is_some();
    let read = if has_clues {
        saved.take_puzzle(checkpoint)?
    } else {
        // With nothing but a solution, its queens are the board.
        saved.validate(checkpoint)?.board.into()
    };
    if read.board.n() > max {
        return Err(Error::notation("grid", NotationError::TooLarge { row: max, max }));
    }
    Ok(read)
}

/// The most memory that reading these takes: a byte for each cell, and eight for each square.
pub(super) fn reading_bytes(grid: Option<&Grid>, fen: Option<&String>) -> usize {
    9 * (grid.map_or(0, |grid| grid.0.text().len()) + fen.map_or(0, String::len))
}

/// A board as `n` and lists of squares.
#[derive(Debug, Serialize, ToSchema)]
#[schema(as = Board, example = json!({"n": 4, "queens": [[0, 1]], "blocked": []}))]
#[non_exhaustive]
pub struct JsonBoard {
    pub n: u32,
    pub queens: Vec<JsonSquare>,
    pub blocked: Vec<JsonSquare>,
}

impl From<&Board> for JsonBoard {
    fn from(board: &Board) -> Self {
        Self {
            n: board.n(),
            queens: json_squares(board.queens()),
            blocked: json_squares(board.blocked()),
        }
    }
}

pub fn board_bytes(board: &Board) -> usize {
    size_of_val(board.queens()) + size_of_val(board.blocked())
}
