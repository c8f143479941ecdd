//! Boards of either kind as SVG.
//!
//! ```
//! use qisolve::picture::Picture;
//! use qisolve::regions::Board;
//!
//! let board: Board = "ABBCC\nABCCD\nADDDD\nEEDDD\nEEEDD".parse()?;
//! let svg = Picture::from(&board).solution(&[1, 3, 0, 4, 2]).to_string();
//! assert!(svg.starts_with("<svg"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod palette;
mod step;
mod svg;

pub(crate) use self::palette::region_colour;
use crate::deduce::{Claim, Marks, Notation, Step, StepKind, Unit};
use crate::square::{Square, squares_of};
use crate::{nqueens, regions};

/// A board, and what is drawn on it. `Display` writes it as SVG. Anything off the board is left out.
///
/// It needs fonts only for labels and numbers, and has no ids, so that several can share a page.
#[derive(Clone, Debug, Default)]
pub struct Picture {
    n: u32,
    regions: Option<regions::Board>,
    clues: Marks,
    played: Marks,
    heat: Vec<Vec<Option<u128>>>,
    marked: Vec<Square>,
    step: Option<Hint>,
    labels: Option<Notation>,
    /// Its width on paper, in millimetres, if it is drawn with black lines alone.
    width_in_lines: Option<f64>,
}

/// What is drawn of a step.
#[derive(Clone, Debug)]
pub(crate) struct Hint {
    pub kind: StepKind,
    pub squares: Vec<Square>,
    pub because: Vec<Square>,
    pub units: Vec<Unit>,
    pub within: Vec<Unit>,
    pub is_chain: bool,
    pub claim: Option<Claim>,
    pub steps: Vec<Hint>,
    pub text: String,
}

impl From<&Step> for Hint {
    fn from(step: &Step) -> Self {
        let Step { squares, because, units, within, forced_by, claim, text, .. } = step.clone();
        Self {
            kind: step.kind(),
            squares,
            because,
            units,
            within,
            is_chain: !forced_by.is_empty(),
            claim,
            steps: step.steps.iter().map(Self::from).collect(),
            text,
        }
    }
}

impl From<&nqueens::Board> for Picture {
    fn from(board: &nqueens::Board) -> Self {
        let clues = Marks::new(board.queens().to_vec(), board.blocked().to_vec());
        Self { n: board.n(), clues, ..Self::default() }
    }
}

impl From<&regions::Board> for Picture {
    fn from(board: &regions::Board) -> Self {
        let clues = board.clues().clone();
        Self { n: board.n(), regions: Some(board.clone()), clues, ..Self::default() }
    }
}

impl Picture {
    /// The largest board that is worth drawing. A larger one's queens are smaller than a pixel.
    pub const MAX_SIZE: u32 = 1000;

    /// Adds a player's queens and crosses.
    pub fn played(self, marks: &Marks) -> Self {
        Self { played: self.played.and(marks), ..self }
    }

    /// Adds the queens or stars of a solution.
    pub fn solution(self, columns: &[u32]) -> Self {
        let pieces = squares_of(columns, self.stars()).collect();
        self.played(&Marks::new(pieces, Vec::new()))
    }

    /// In each row.
    fn stars(&self) -> usize {
        self.regions.as_ref().map_or(1, |board| board.stars() as usize)
    }

    /// Shades each square by a number, given by row and column, and writes it there.
    pub fn heat(self, counts: Vec<Vec<Option<u128>>>) -> Self {
        Self { heat: counts, ..self }
    }

    /// Draws a ring on each of these squares.
    pub fn marked(self, squares: Vec<Square>) -> Self {
        Self { marked: squares, ..self }
    }

    /// Shows what a step says, with the units and squares that it follows from. It adds labels.
    pub fn step(self, step: &Step) -> Self {
        self.hint(step.into())
    }

    pub(crate) fn hint(self, hint: Hint) -> Self {
        Self { step: Some(hint), labels: self.labels.or(Some(Notation::Pairs)), ..self }
    }

    /// Draws the board and its pieces with black lines alone, as a printer of books wants. None is
    /// thinner than 0.75 pt when the picture is this many millimetres wide.
    pub fn in_lines(self, millimetres: f64) -> Self {
        Self { width_in_lines: Some(millimetres), ..self }
    }

    /// Names the rows, the columns and the regions, as the steps' text does.
    pub fn labels(self, notation: Notation) -> Self {
        Self { labels: Some(notation), ..self }
    }
}
