//! A region board as it is posted, and as answers give it back.

use serde::Serialize;
use utoipa::ToSchema;

use super::CheckRequest;
use crate::Checkpoint;
use crate::api::saved::{self, Game};
use crate::api::solution::Claim;
use crate::api::square::{add_squares, json_squares, placed};
use crate::api::{Error, GivenSquare, JsonSquare, Regions, Request, Size, Whole, Written};
use crate::deduce::Marks;
use crate::regions::Board;
use crate::regions::notation::{self, NotationError};
use crate::text::{self, Content};

pub(super) const EXAMPLE: &str = r#"{"regions": ["ABBCC", "ABCCD", "ADDDD", "EEDDD", "EEEDD"]}"#;

/// A request that has the fields of a region board.
pub trait BoardRequest: Request + Default + Clone {
    fn board(&mut self) -> BoardFields<'_>;

    /// Takes the board out of its fields.
    fn take_board(&mut self, checkpoint: &dyn Checkpoint) -> Result<Board, Error> {
        self.board().take(checkpoint).map(|puzzle| puzzle.board)
    }
}

/// Those fields, not yet checked against each other.
pub struct BoardFields<'a> {
    pub regions: &'a mut Option<Regions>,
    pub n: &'a mut Option<Size>,
    pub stars: &'a mut Option<Whole<1, 6>>,
    pub queens: &'a mut Option<Vec<GivenSquare>>,
    pub blocked: &'a mut Option<Vec<GivenSquare>>,
}

/// A board, and any solution that was saved with it.
pub(in crate::api) struct SavedBoard {
    pub board: Board,
    pub claim: Option<Claim>,
}

impl BoardFields<'_> {
    /// Adds to the clues that are there.
    pub fn add_clues(
        &mut self,
        queens: Option<Vec<GivenSquare>>,
        blocked: Option<Vec<GivenSquare>>,
    ) {
        add_squares(self.queens, queens);
        add_squares(self.blocked, blocked);
    }

    pub(in crate::api) fn take(self, checkpoint: &dyn Checkpoint) -> Result<SavedBoard, Error> {
        let SavedBoard { board, claim } = match self.regions.take() {
            Some(Regions(Written::Read(board))) => SavedBoard { board, claim: None },
            Some(Regions(Written::Text(text))) => read_text(&text, checkpoint)?,
            None => return Err(Error::Missing("regions".to_owned())),
        };
        let size = board.n();
        let n = self.n.map(|n| n.within(Board::MIN_SIZE..=Board::MAX_SIZE)).transpose()?;
        if let Some(n) = n.filter(|&n| n != size) {
            return Err(Error::WrongSize { field: "regions", size, n });
        }
        if let Some(stars) = self.stars.map(|stars| stars.0 as u32).filter(|&stars| stars != 1) {
            return Err(Error::notation("stars", NotationError::Stars { stars }));
        }
        let queens = placed(size, "queens", self.queens.take())?;
        let blocked = placed(size, "blocked", self.blocked.take())?;
        let clues = board.clues().and(&Marks::new(queens, blocked));
        Ok(SavedBoard { board: board.with_clues(clues)?, claim })
    }
}

/// The text may be a saved request or answer, with clues of its own.
fn read_text(text: &str, checkpoint: &dyn Checkpoint) -> Result<SavedBoard, Error> {
    let content = text::only(notation::boards(text, checkpoint));
    match content.map_err(|error| Error::notation("regions", error))? {
        Content::Read(board) => Ok(SavedBoard { board, claim: None }),
        Content::Json(json) => {
            let saved: CheckRequest = saved::request_in_field(json, Game::Regions)?;
            if saved.regions.as_ref().is_some_and(|regions| regions.0.text().contains("{\"")) {
                return Err(Error::invalid("regions", "the JSON in it has more JSON inside it"));
            }
            saved.take_puzzle(checkpoint).map_err(|error| error.within("regions"))
        }
    }
}

/// What a board has besides its regions. With it, an answer can be read back as the same puzzle.
#[derive(Clone, Debug, Default, Serialize, ToSchema)]
#[non_exhaustive]
pub struct Clues {
    /// The region board's given queens. Left out if it has none.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub queens: Vec<JsonSquare>,
    /// The region board's blocked squares. Left out if it has none.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub blocked: Vec<JsonSquare>,
}

impl Clues {
    pub(crate) fn of(board: &Board) -> Self {
        Self {
            queens: json_squares(board.clues().queens()),
            blocked: json_squares(board.clues().blocked()),
        }
    }
}
