//! Drawing requests and answers.

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::claim::converted;
use super::nqueens::{self, Legend};
use super::regions;
use super::square::{from_json_squares, placed};
use super::{
    Code, Error, GivenSquare, Grid, JsonSquare, Played, Regions, Size, Step, SupposedStep, Whole,
    json,
};
use crate::Unlimited;
use crate::deduce::{Marks, Notation};
use crate::picture::{Hint, Picture};
use crate::square::Square;

/// The fields of any request or answer that can be drawn.
#[derive(Default, Deserialize)]
struct Layer {
    n: Option<Size>,
    stars: Option<Whole<1, 6>>,
    queens: Option<Vec<GivenSquare>>,
    blocked: Option<Vec<GivenSquare>>,
    grid: Option<Grid>,
    legend: Option<Legend>,
    fen: Option<String>,
    regions: Option<Regions>,
    board: Option<Box<Self>>,
    solution: Option<Vec<u32>>,
    solution_squares: Option<Vec<JsonSquare>>,
    played: Option<Played>,
    counts: Option<Vec<Vec<Option<u128>>>>,
    squares: Option<Vec<Vec<Option<bool>>>>,
    changed: Option<Vec<JsonSquare>>,
    step: Option<Step>,
    notation: Option<Notation>,
    /// Only puzzles and explanations have one.
    difficulty: Option<IgnoredAny>,
}

/// Draws a JSON list of requests and answers, one over another. The first that has a board gives it.
///
/// The others can add a solution, a player's marks, a heat map or a step. A puzzle's own solution
/// is left out, so that its picture can be handed to a player.
///
/// # Errors
///
/// If none has a board, or a field is not what the API's field of that name would be.
pub fn picture(layers: &[u8]) -> Result<Picture, Error> {
    let mut layers: Vec<Layer> = json::with_paths(layers, &Unlimited)?;
    // A report has its board as an object of its own.
    for layer in &mut layers {
        if let Some(board) = layer.board.take() {
            *layer = *board;
        }
    }
    let Some(base) = layers.iter_mut().find(|layer| layer.has_board()) else {
        let detail = "there is no board to draw; give `n`, `grid` or `regions`";
        return Err(Error::coded(Code::MissingField, "n", detail));
    };
    let (picture, n) = base.take_board()?;
    layers.into_iter().try_fold(picture, |picture, layer| layer.draw(picture, n))
}

impl Layer {
    /// The size that it states, or that its solution or its hints have.
    fn size(&self) -> Option<Size> {
        let rows = self.solution.as_ref().map(Vec::len).or(self.squares.as_ref().map(Vec::len));
        self.n.or(rows.map(|rows| Size(rows as i64)))
    }

    fn has_board(&self) -> bool {
        self.size().is_some() || self.regions.is_some() || self.grid.is_some() || self.fen.is_some()
    }

    /// A picture of its board, and the board's size.
    fn take_board(&mut self) -> Result<(Picture, u32), Error> {
        let n = &mut self.size();
        let Self { stars, queens, blocked, grid, legend, fen, regions, .. } = self;
        if regions.is_some() {
            let fields = regions::BoardFields { regions, n, stars, queens, blocked };
            let board = fields.take(&Unlimited)?.board;
            return Ok((Picture::from(&board), board.n()));
        }
        let fields = nqueens::BoardFields { n, queens, blocked, grid, legend, fen };
        let board = fields.take(Picture::MAX_SIZE, &Unlimited)?.board;
        Ok((Picture::from(&board), board.n()))
    }

    fn draw(self, mut picture: Picture, n: u32) -> Result<Picture, Error> {
        let queens = placed(n, "queens", self.queens)?;
        let blocked = placed(n, "blocked", self.blocked)?;
        picture = picture.played(&Marks::new(queens, blocked));
        picture = picture.played(&self.played.unwrap_or_default().on(n)?);
        if let Some(solution) = self.solution.filter(|_| self.difficulty.is_none()) {
            picture = picture.solution(&solution);
        }
        if let Some(stars) = self.solution_squares.filter(|_| self.difficulty.is_none()) {
            picture = picture.played(&Marks::new(from_json_squares(&stars), Vec::new()));
        }
        if let Some(counts) = self.counts {
            picture = picture.heat(counts);
        } else if let Some(squares) = self.squares {
            picture = picture.played(&ruled_out(&squares));
        }
        if let Some(changed) = self.changed {
            picture = picture.marked(from_json_squares(&changed));
        }
        if let Some(notation) = self.notation {
            picture = picture.labels(notation);
        }
        if let Some(step) = &self.step {
            picture = picture.hint(step.into());
        }
        Ok(picture)
    }
}

/// A cross on each square that hints show to be in no solution.
pub(crate) fn ruled_out(hints: &[Vec<Option<bool>>]) -> Marks {
    let mut crosses = Vec::new();
    for (row, hints) in (0..).zip(hints) {
        let impossible = (0..).zip(hints).filter(|(_, hint)| **hint == Some(false));
        crosses.extend(impossible.map(|(column, _)| Square::new(row, column)));
    }
    Marks::new(Vec::new(), crosses)
}

impl From<&Step> for Hint {
    fn from(step: &Step) -> Self {
        Self {
            kind: step.kind,
            squares: from_json_squares(&step.squares),
            because: from_json_squares(&step.because),
            units: converted(step.units.clone()),
            within: converted(step.within.clone()),
            is_chain: !step.forced_by.is_empty(),
            claim: step.claim.clone().map(Into::into),
            steps: step.steps.iter().map(Self::from).collect(),
            text: step.text.clone(),
        }
    }
}

impl From<&SupposedStep> for Hint {
    fn from(step: &SupposedStep) -> Self {
        Self {
            kind: step.kind,
            squares: from_json_squares(&step.squares),
            because: from_json_squares(&step.because),
            units: converted(step.units.clone()),
            within: converted(step.within.clone()),
            is_chain: false,
            claim: Some(step.claim.clone().into()),
            steps: Vec::new(),
            text: step.text.clone(),
        }
    }
}
