//! Drawing requests and answers.

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::nqueens::{self, Legend};
use super::square::placed;
use super::{Code, Error, GivenSquare, Grid, JsonSquare, Played, Regions, Step, json, regions};
use crate::deduce::{Marks, Notation};
use crate::picture::{Hint, Picture};
use crate::square::Square;

/// The fields of any request or answer that can be drawn.
#[derive(Default, Deserialize)]
struct Layer {
    n: Option<u32>,
    queens: Option<Vec<GivenSquare>>,
    blocked: Option<Vec<GivenSquare>>,
    grid: Option<Grid>,
    legend: Option<Legend>,
    fen: Option<String>,
    regions: Option<Regions>,
    board: Option<Box<Self>>,
    solution: Option<Vec<u32>>,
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
    let layers: Vec<Layer> = json::with_paths(layers)?;
    let mut layers: Vec<_> =
        layers.into_iter().map(|mut it| it.board.take().map_or(it, |board| *board)).collect();
    let no_board = || {
        Error::coded(
            Code::MissingField,
            "n",
            "there is no board to draw; give `n`, `grid` or `regions`",
        )
    };
    let (mut picture, n) = layers.iter_mut().find_map(Layer::take_board).ok_or_else(no_board)??;
    for layer in layers {
        let clues =
            Marks::new(placed(n, "queens", layer.queens)?, placed(n, "blocked", layer.blocked)?);
        picture = picture.played(&clues).played(&layer.played.unwrap_or_default().on(n)?);
        if let Some(solution) = layer.solution.filter(|_| layer.difficulty.is_none()) {
            picture = picture.solution(&solution);
        }
        if let Some(counts) = layer.counts {
            picture = picture.heat(counts);
        } else if let Some(squares) = layer.squares {
            picture = picture.played(&ruled_out(&squares));
        }
        picture = layer.changed.iter().fold(picture, |it, changed| it.marked(squares(changed)));
        picture = layer.notation.into_iter().fold(picture, Picture::labels);
        picture = layer.step.iter().fold(picture, |it, step| it.hint(step.into()));
    }
    Ok(picture)
}

impl Layer {
    fn take_board(&mut self) -> Option<Result<(Picture, u32), Error>> {
        let rows = [self.solution.as_ref().map(Vec::len), self.squares.as_ref().map(Vec::len)];
        let n = self.n.map(i64::from).or(rows.into_iter().flatten().next().map(|n| n as i64));
        if n.is_none() && self.regions.is_none() && self.grid.is_none() && self.fen.is_none() {
            return None;
        }
        let (queens, blocked) = (self.queens.take(), self.blocked.take());
        if self.regions.is_some() {
            let board =
                regions::GivenBoard { regions: self.regions.take(), queens, blocked }.checked();
            return Some(board.map(|board| (Picture::from(&board), board.n())));
        }
        // A puzzle gives its clues twice.
        let grid = self.grid.take().filter(|_| queens.is_none() && blocked.is_none());
        let (legend, fen) = (self.legend.take(), self.fen.take());
        let board = nqueens::GivenBoard { n, queens, blocked, grid, legend, fen }
            .checked(Picture::MAX_SIZE);
        Some(board.map(|board| (Picture::from(&board), board.n())))
    }
}

pub(crate) fn squares(squares: &[JsonSquare]) -> Vec<Square> {
    squares.iter().map(|square| square.0.into()).collect()
}

/// A cross on each square that hints show to be in no solution.
pub(crate) fn ruled_out(hints: &[Vec<Option<bool>>]) -> Marks {
    let all = (0..)
        .zip(hints)
        .flat_map(|(row, hints)| (0..).map(move |column| Square::new(row, column)).zip(hints));
    Marks::new(
        Vec::new(),
        all.filter(|(_, hint)| **hint == Some(false)).map(|(square, _)| square).collect(),
    )
}

impl From<&Step> for Hint {
    fn from(step: &Step) -> Self {
        let [units, within] =
            [&step.units, &step.within].map(|it| it.iter().map(|&unit| unit.into()).collect());
        Self {
            kind: step.kind,
            squares: squares(&step.squares),
            because: squares(&step.because),
            units,
            within,
            is_chain: !step.forced_by.is_empty(),
            text: step.text.clone(),
        }
    }
}
