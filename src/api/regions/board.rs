//! A region board as it is posted, and as answers give it back.

use serde::Serialize;
use utoipa::ToSchema;

use super::CheckRequest;
use crate::api::saved::{self, Game};
use crate::api::solution::ReadSolution;
use crate::api::square::{add_squares, json_squares, placed};
use crate::api::{Error, GivenSquare, JsonSquare, Regions, Request, Size, Whole, Written};
use crate::deduce::Marks;
use crate::regions::notation::{self, ReadBoard};
use crate::regions::{self, Board};
use crate::text::{self, Content};
use crate::{Checkpoint, Stopped};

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
    /// Whether its text or a field says how many stars it has.
    pub states_stars: bool,
    pub solution: Option<ReadSolution>,
}

impl SavedBoard {
    /// Whether it may have been meant for several stars. A board under 8×8 has no room for two.
    pub(super) fn may_guess_stars(&self) -> bool {
        !self.states_stars && self.board.n() >= 8
    }
}

impl From<ReadBoard> for SavedBoard {
    fn from(ReadBoard { board, states_stars }: ReadBoard) -> Self {
        Self { board, states_stars, solution: None }
    }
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
        let SavedBoard { mut board, states_stars, solution } = match self.regions.take() {
            Some(Regions(Written::Read(board))) => board.into(),
            Some(Regions(Written::Text(text))) => read_text(&text, checkpoint)?,
            None => return Err(Error::Missing("regions".to_owned())),
        };
        let size = board.n();
        let stated = Stated { field: "regions", size, stars: states_stars.then(|| board.stars()) };
        stated.check_size(*self.n)?;
        let stars = stated.stars_with(*self.stars)?;
        if let Some(stars) = stars {
            board = board.with_stars(stars)?;
        }
        let queens = placed(size, "queens", self.queens.take())?;
        let blocked = placed(size, "blocked", self.blocked.take())?;
        let clues = board.clues().and(&Marks::new(queens, blocked));
        Ok(SavedBoard { board: board.with_clues(clues)?, states_stars: stars.is_some(), solution })
    }

    /// Sets the number of stars, unless another is set already.
    pub fn add_stars(&mut self, stars: Whole<1, 6>) -> Result<(), Error> {
        match self.stars.replace(stars) {
            Some(own) if own.0 != stars.0 => Err(stars_disagree(own.0 as u32, stars.0 as u32)),
            _ => Ok(()),
        }
    }
}

/// What the text of a board or a design says, which the request's other fields must agree with.
pub(super) struct Stated {
    /// The field that has the text.
    pub field: &'static str,
    pub size: u32,
    pub stars: Option<u32>,
}

impl Stated {
    pub(super) fn check_size(&self, n: Option<Size>) -> Result<(), Error> {
        let Some(n) = n else { return Ok(()) };
        let n = n.within(Board::MIN_SIZE..=Board::MAX_SIZE)?;
        if n != self.size {
            return Err(Error::WrongSize { field: self.field, size: self.size, n });
        }
        Ok(())
    }

    /// The number of stars, if the text or the field `stars` gives one.
    pub(super) fn stars_with(&self, given: Option<Whole<1, 6>>) -> Result<Option<u32>, Error> {
        let given = given.map(|stars| stars.0 as u32);
        match (self.stars, given) {
            (Some(stated), Some(given)) if stated != given => Err(stars_disagree(stated, given)),
            _ => Ok(given.or(self.stars)),
        }
    }
}

fn stars_disagree(stated: u32, given: u32) -> Error {
    let detail = format!("stars is {given}, but the board states {stated}; leave one of them out");
    Error::invalid("stars", detail)
}

/// How many stars the board was probably meant to have, if that may be guessed.
pub(in crate::api) fn likely_stars(
    board: &Board,
    may_guess_stars: bool,
    checkpoint: &dyn Checkpoint,
) -> Result<Option<u32>, Stopped> {
    if may_guess_stars { regions::likely_stars(board, checkpoint) } else { Ok(None) }
}

/// The tables of a search with several stars, which a guess at their number takes too.
pub(in crate::api) fn search_bytes(board: &Board) -> usize {
    600 * board.n().pow(2) as usize
}

/// The column of each row's queen. `None` if there are several stars to a row.
pub(super) fn columns(board: &Board, solution: Option<&[u32]>) -> Option<Vec<u32>> {
    solution.filter(|_| board.stars() == 1).map(<[u32]>::to_vec)
}

pub(super) fn squares(board: &Board, solution: Option<&[u32]>) -> Option<Vec<JsonSquare>> {
    solution.map(|solution| json_squares(&board.squares_of(solution)))
}

/// The text may be a saved request or answer, with clues of its own.
fn read_text(text: &str, checkpoint: &dyn Checkpoint) -> Result<SavedBoard, Error> {
    let content = text::only(notation::boards(text, checkpoint));
    match content.map_err(|error| Error::notation("regions", error))? {
        Content::Read(board) => Ok(board.into()),
        Content::Json(json) => {
            let saved: CheckRequest = saved::request_in_field(json, Game::Regions)?;
            if saved.regions.as_ref().is_some_and(|regions| regions.0.has_json()) {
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
