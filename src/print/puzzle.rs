//! A board that is fit to print: one with exactly one solution.

use crate::checkpoint::{Checkpoint, Stopped};
use crate::deduce::{Difficulty, Explainer, Marks, Notation, Step, StepKind};
use crate::picture::Picture;
use crate::{nqueens, regions};

/// Which rules a puzzle is played by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Kind {
    NQueens,
    Regions { stars: u32 },
}

/// A puzzle of either kind, with its solution and its difficulty.
#[derive(Clone, Debug)]
pub struct Puzzle {
    pub(super) kind: Kind,
    pub(super) n: u32,
    pub(super) has_clues: bool,
    pub(super) board: Picture,
    pub(super) solution: Picture,
    /// `None` if it is harder than any deduction.
    pub(super) difficulty: Option<Difficulty>,
    /// The sentences to print below its solution.
    pub(super) steps: Vec<String>,
}

/// Why a board is not printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NotAPuzzle {
    /// It has no solution.
    #[error("the board has no solution")]
    NoSolution,
    /// It has more than one.
    #[error("the board has several solutions")]
    SeveralSolutions,
    /// The checkpoint stopped the work of finding out.
    #[error(transparent)]
    Stopped(#[from] Stopped),
}

impl Puzzle {
    /// Solves and grades an N-Queens board.
    ///
    /// # Errors
    ///
    /// If it has not exactly one solution, or the checkpoint stops it.
    pub fn of_nqueens(
        board: &nqueens::SmallBoard,
        checkpoint: &dyn Checkpoint,
    ) -> Result<Self, NotAPuzzle> {
        let (pieces, difficulty) = solved(&nqueens::explainer(board), checkpoint)?;
        let picture = Picture::from(&**board);
        Ok(Self {
            kind: Kind::NQueens,
            n: board.n(),
            has_clues: !board.is_empty(),
            solution: picture.clone().played(&pieces),
            board: picture,
            difficulty,
            steps: Vec::new(),
        })
    }

    /// Solves and grades a region board.
    ///
    /// # Errors
    ///
    /// If it has not exactly one solution, or the checkpoint stops it.
    pub fn of_regions(
        board: &regions::Board,
        checkpoint: &dyn Checkpoint,
    ) -> Result<Self, NotAPuzzle> {
        let (pieces, difficulty) = solved(&regions::explainer(board), checkpoint)?;
        let picture = Picture::from(board);
        Ok(Self {
            kind: Kind::Regions { stars: board.stars() },
            n: board.n(),
            has_clues: *board.clues() != Marks::default(),
            solution: picture.clone().played(&pieces),
            board: picture,
            difficulty,
            steps: Vec::new(),
        })
    }

    /// Adds sentences to print below its solution, which gets the labels that they use.
    pub fn with_steps(self, sentences: Vec<String>, notation: Notation) -> Self {
        Self { steps: sentences, solution: self.solution.labels(notation), ..self }
    }
}

/// The queens or stars that the steps place, and the grade. A board with several solutions has a choice.
fn solved(
    explainer: &Explainer,
    checkpoint: &dyn Checkpoint,
) -> Result<(Marks, Option<Difficulty>), NotAPuzzle> {
    let mut pieces = Vec::new();
    for step in explainer.steps(checkpoint) {
        let step: Step = step?;
        match step.kind() {
            StepKind::Place => pieces.extend(step.squares),
            StepKind::Block => {}
            StepKind::Choose => return Err(NotAPuzzle::SeveralSolutions),
            StepKind::Impossible => return Err(NotAPuzzle::NoSolution),
        }
    }
    let difficulty = explainer.grade(checkpoint)?.map(|grade| grade.difficulty);
    Ok((Marks::new(pieces, Vec::new()), difficulty))
}
