//! The requests that a file stands for.
//!
//! A board in text becomes a request with just that board. A JSON object means what it would as a
//! request, because it is parsed as one, once [`fields`] has taken out what only an answer has.

mod fields;

use self::fields::Fields;
use super::nqueens::{self, Legend};
use super::{Error, GivenSolution, Grid, Regions, Request, Written, json, regions};
use crate::Unlimited;
use crate::nqueens::notation::{self, NotationError, WrittenSolution};
use crate::text::{self, Content, Entry};

/// JSON that is itself the text of a field may be this long.
const MAX_NESTED_BYTES: usize = 1 << 20;

/// A request from a file.
#[derive(Clone, Default)]
pub struct Saved<R> {
    pub request: R,
    /// The fields that were left out of it, and that its author should hear of.
    pub skipped: Vec<String>,
}

pub type SavedEntry<R> = Entry<Saved<R>, Error>;

/// Which game's fields give the board.
#[derive(Clone, Copy, PartialEq)]
pub enum Game {
    NQueens,
    Regions,
}

impl Game {
    /// The field that a file's text stands in for.
    fn field(self) -> &'static str {
        match self {
            Self::NQueens => "grid",
            Self::Regions => "regions",
        }
    }
}

/// A request for each N-Queens board of a text.
pub fn nqueens_requests<'a, R: nqueens::BoardRequest>(
    text: &'a str,
    legend: &Legend,
) -> impl Iterator<Item = SavedEntry<R>> + use<'a, R> {
    let boards = notation::boards(text, &legend.0, R::MAX_SIZE, &Unlimited);
    boards.flat_map(|entry| {
        requests(entry, Game::NQueens, Game::NQueens.field(), |request: &mut R, board| {
            *request.board().grid = Some(Grid(Written::Read(board)));
        })
    })
}

/// A request for each region board of a text.
pub fn regions_requests<R: regions::BoardRequest>(
    text: &str,
) -> impl Iterator<Item = SavedEntry<R>> {
    crate::regions::notation::boards(text, &Unlimited).flat_map(|entry| {
        requests(entry, Game::Regions, Game::Regions.field(), |request: &mut R, board| {
            *request.board().regions = Some(Regions(Written::Read(board)));
        })
    })
}

/// A request to check each solution of a text.
pub fn solution_requests<R: ChecksSolutions>(text: &str) -> impl Iterator<Item = SavedEntry<R>> {
    notation::solutions(text, &Unlimited).flat_map(|entry| {
        requests(entry, R::GAME, "solution", |request: &mut R, solution| {
            *request.solution() = Some(GivenSolution(Written::Read(solution)));
        })
    })
}

/// The `check` request of either game.
pub trait ChecksSolutions: Request + Default + Clone {
    const GAME: Game;

    fn solution(&mut self) -> &mut Option<GivenSolution>;

    fn one_based(&mut self) -> &mut Option<bool>;

    /// This request's solution and clues, on the board of `puzzle`.
    ///
    /// # Errors
    ///
    /// If it has another board of its own.
    fn against(self, puzzle: Self) -> Result<Self, Error>;
}

/// One request for an entry, or one for each solution if it is a page of them.
fn requests<T, R: Request + Default>(
    Entry { line, value }: Entry<Content<T>>,
    game: Game,
    field: &'static str,
    put: impl Fn(&mut R, T),
) -> Vec<SavedEntry<R>> {
    let values = match value {
        Ok(Content::Read(value)) => {
            let mut saved = Saved::default();
            put(&mut saved.request, value);
            vec![Ok(saved)]
        }
        Ok(Content::Json(json)) => from_object(json, game),
        Err(error) => vec![Err(Error::notation(field, error))],
    };
    values.into_iter().map(|value| Entry { line, value }).collect()
}

fn from_object<R: Request>(json: &str, game: Game) -> Vec<Result<Saved<R>, Error>> {
    let accepted = fields::names_of::<R>();
    let parse = |fields: Fields| {
        let Saved { request, skipped } = fields.into_request(game, accepted)?;
        Ok(Saved { request: json::parse_text(&request, &Unlimited)?, skipped })
    };
    match Fields::of(json) {
        Ok(fields) => fields.for_each_solution(accepted).into_iter().map(parse).collect(),
        Err(error) => vec![Err(error)],
    }
}

/// Refuses a huge string where none belongs, without copying it. serde's own error would quote it whole.
pub(super) fn check_strings(json: &str) -> Result<(), Error> {
    match serde_json::from_str(json).ok().and_then(Fields::overlong) {
        Some(name) => Err(Error::invalid(&name, format!("{name} is a string of over 1 MiB"))),
        None => Ok(()),
    }
}

/// The request in JSON that is the text of a board's field, as when a saved answer is pasted.
pub(super) fn request_in_field<R: Request>(json: &str, game: Game) -> Result<R, Error> {
    let field = game.field();
    if json.len() > MAX_NESTED_BYTES {
        return Err(Error::notation(field, NotationError::OverLimit("JSON of over 1 MiB")));
    }
    let saved = from_object(json, game).into_iter().map(|value| Entry { line: 1, value });
    text::only(saved).map(|saved| saved.request).map_err(|error| error.within(field))
}

/// The solution of an answer that is the text of `solution`.
pub(super) fn solution_in_field(json: &str) -> Result<WrittenSolution, Error> {
    let text = Fields::of(json)
        .and_then(Fields::into_solution)
        .map_err(|error| error.within("solution"))?;
    let solutions = notation::read_solutions(text.0.text());
    text::only(solutions).map_err(|error| Error::notation("solution", error))
}
