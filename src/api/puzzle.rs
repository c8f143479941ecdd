//! What `/nqueens/puzzle` and `/regions/puzzle` share, which is all but the board that they make.

use serde::Serialize;
use utoipa::ToSchema;

use super::{Limit, QueensBoard, Request, Seed, Size, Step, TimeLimit};
use crate::deduce::{Difficulty, Notation};
use crate::{Checkpoint, Stopped};

/// The solutions of a small board, or one search of a larger one, and the steps.
pub(super) const HEAP_BYTES: usize = 2 << 20;

/// The puzzle request of either game.
pub trait MakesPuzzles: Request {
    /// The request with these fields, and no others.
    fn with(fields: PuzzleFields) -> Self;

    fn facts(answer: &Self::Answer) -> &PuzzleFacts;
}

/// The fields that both requests have.
#[derive(Clone, Copy)]
pub struct PuzzleFields {
    pub n: Size,
    pub difficulty: Option<Difficulty>,
    pub seed: Option<Seed>,
    pub steps: Option<bool>,
    pub notation: Option<Notation>,
    pub time_limit_ms: Option<TimeLimit>,
}

/// What a puzzle of either kind is made from.
#[derive(Clone, Copy, Hash)]
pub(super) struct Recipe {
    pub n: u32,
    pub difficulty: Difficulty,
    pub seed: u64,
    /// Their notation, if they are wanted.
    pub steps: Option<Notation>,
}

/// What is said of a puzzle of either kind. What describes its board is null if time ran out.
#[derive(Debug, Serialize, ToSchema)]
#[non_exhaustive]
pub struct PuzzleFacts {
    /// The column of each row's queen. Null with several stars.
    #[schema(required)]
    pub solution: Option<Vec<u32>>,
    pub difficulty: Difficulty,
    /// It orders puzzles of one size by effort.
    #[schema(required)]
    pub score: Option<u32>,
    /// The seed that makes it.
    pub seed: u64,
    /// The same for puzzles that differ only by rotation, reflection or their regions' letters.
    #[schema(required)]
    pub fingerprint: Option<String>,
    /// Null unless they were asked for.
    #[schema(required)]
    pub steps: Option<Vec<Step>>,
    #[serde(flatten)]
    pub limit: Limit,
    #[serde(skip)]
    board: Option<QueensBoard>,
    /// Each row's columns in turn.
    #[serde(skip)]
    columns: Vec<u32>,
}

/// A puzzle of either kind that was made in time.
pub(crate) struct Made<'a> {
    pub board: &'a QueensBoard,
    pub solution: &'a [u32],
    pub difficulty: Difficulty,
    pub score: u32,
    pub seed: u64,
    pub fingerprint: &'a str,
    pub steps: &'a [Step],
}

impl Recipe {
    /// `n` has been checked.
    pub(super) fn new(n: u32, fields: PuzzleFields) -> Self {
        let wants_steps = fields.steps.unwrap_or_default();
        Self {
            n,
            difficulty: fields.difficulty.unwrap_or_default(),
            seed: fields.seed.unwrap_or_default().0,
            steps: wants_steps.then(|| fields.notation.unwrap_or_default()),
        }
    }

    pub(super) fn facts(
        &self,
        board: QueensBoard,
        solution: Vec<u32>,
        score: u32,
        checkpoint: &dyn Checkpoint,
    ) -> Result<PuzzleFacts, Stopped> {
        let explain = |notation| {
            let explainer = board.explainer().notation(notation);
            explainer.steps(checkpoint).map(|step| step.map(Step::from)).collect()
        };
        Ok(PuzzleFacts {
            solution: (board.stars() == 1).then(|| solution.clone()),
            columns: solution,
            score: Some(score),
            fingerprint: Some(board.fingerprint()),
            steps: self.steps.map(explain).transpose()?,
            limit: Limit::NONE,
            board: Some(board),
            ..self.unknown()
        })
    }

    pub(super) fn unknown(&self) -> PuzzleFacts {
        PuzzleFacts {
            solution: None,
            difficulty: self.difficulty,
            score: None,
            seed: self.seed,
            fingerprint: None,
            steps: None,
            limit: Limit::TIME,
            board: None,
            columns: Vec::new(),
        }
    }
}

impl PuzzleFacts {
    /// `None` if time ran out.
    pub(crate) fn made(&self) -> Option<Made<'_>> {
        Some(Made {
            board: self.board.as_ref()?,
            solution: &self.columns,
            difficulty: self.difficulty,
            score: self.score?,
            seed: self.seed,
            fingerprint: self.fingerprint.as_ref()?,
            steps: self.steps.as_deref().unwrap_or_default(),
        })
    }
}
