//! What `/nqueens/puzzle` and `/regions/puzzle` share, which is all but the board that they make.

use serde::Serialize;
use utoipa::ToSchema;

use super::{Limit, QueensBoard, Request, Seed, Step};
use crate::deduce::Notation;
use crate::{Checkpoint, Stopped};

/// The solutions of a small board, or one search of a larger one, and the steps.
pub(super) const HEAP_BYTES: usize = 2 << 20;

/// The puzzle request of either game.
pub trait MakesPuzzles: Request + Clone + Sync {
    /// Its field of that name.
    fn seed(&mut self) -> &mut Option<Seed>;

    /// What its answer has in common with the other game's.
    fn facts(answer: &Self::Answer) -> &PuzzleFacts;
}

/// The part of a request that both games have.
#[derive(Clone, Copy, Hash)]
pub(super) struct Recipe {
    pub seed: u64,
    /// Their notation, if they are wanted.
    steps: Option<Notation>,
}

/// What is said of a puzzle of either kind. What describes its board is null if time ran out.
#[derive(Debug, Serialize, ToSchema)]
#[non_exhaustive]
pub struct PuzzleFacts {
    /// The column of each row's queen. Null with several stars.
    #[schema(required)]
    pub solution: Option<Vec<u32>>,
    /// It orders puzzles of one size: by difficulty, and then by effort.
    #[schema(required)]
    pub score: Option<u32>,
    /// The points of its steps alone. It orders puzzles of any size and difficulty.
    #[schema(required)]
    pub effort: Option<u32>,
    /// The seed that makes it, in this release and in every later one.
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
    pub(crate) made: Option<Made>,
}

/// A puzzle of either kind, as its engine made it.
#[derive(Debug)]
pub(crate) struct Made {
    pub board: QueensBoard,
    /// Each row's columns in turn.
    pub solution: Vec<u32>,
    pub score: u32,
    pub effort: u32,
}

impl Recipe {
    pub(super) fn new(seed: Option<Seed>, steps: Option<bool>, notation: Option<Notation>) -> Self {
        Self {
            seed: seed.unwrap_or_default().0,
            steps: steps.unwrap_or_default().then(|| notation.unwrap_or_default()),
        }
    }

    pub(super) fn facts(
        &self,
        made: Made,
        checkpoint: &dyn Checkpoint,
    ) -> Result<PuzzleFacts, Stopped> {
        let explain = |notation| {
            let explainer = made.board.explainer().notation(notation);
            explainer.steps(checkpoint).map(|step| step.map(Step::from)).collect()
        };
        Ok(PuzzleFacts {
            solution: (made.board.stars() == 1).then(|| made.solution.clone()),
            score: Some(made.score),
            effort: Some(made.effort),
            seed: self.seed,
            fingerprint: Some(made.board.fingerprint()),
            steps: self.steps.map(explain).transpose()?,
            limit: Limit::NONE,
            made: Some(made),
        })
    }

    pub(super) fn unknown(&self) -> PuzzleFacts {
        PuzzleFacts {
            solution: None,
            score: None,
            effort: None,
            seed: self.seed,
            fingerprint: None,
            steps: None,
            limit: Limit::TIME,
            made: None,
        }
    }
}
