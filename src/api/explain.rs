//! What `/nqueens/explain` and `/regions/explain` share, which is all but the board.

use serde::Serialize;
use utoipa::ToSchema;

use super::limit::{self, LimitedBy, MemoryMbNeeded};
use super::{Computed, Error, Needs, Played, QueensBoard, Question, Resources, Seed, Step};
use crate::deduce::{Difficulty, Explainer, Marks, Notation, StepKind};
use crate::nqueens::Effort;
use crate::square::ChessSquare;
use crate::{Checkpoint, Stopped};

/// Every step of the largest board, with its text.
const STEPS_BYTES: usize = 1 << 20;

/// Declares an explain request, through the macro that gives it a board's fields.
macro_rules! explain_request {
    ($board_request:ident! { $($head:tt)* }) => {
        $board_request! {
            $($head)* {
                pub played: Option<crate::api::Played>,
                /// Also give `steps`, `difficulty` and `score`. Default: false.
                pub all: Option<bool>,
                pub notation: Option<crate::deduce::Notation>,
                pub seed: Option<crate::api::Seed>,
                pub time_limit_ms: Option<crate::api::TimeLimit>,
            }
        }
    };
}
pub(super) use explain_request;

/// The simplest next step.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[schema(example = json!({
    "solved": true, "step": null, "steps": null, "difficulty": null, "score": null,
    "limited_by": null, "memory_mb_needed": null
}))]
#[non_exhaustive]
pub struct Explanation {
    /// Whether the given and the played queens are a whole solution.
    pub solved: bool,
    /// Null if the board is solved, or time ran out.
    #[schema(required)]
    pub step: Option<Step>,
    /// With `all`: every step from here, or those that were found in time.
    #[schema(required)]
    pub steps: Option<Vec<Step>>,
    /// With `all`: the hardest step that the clues need. Null unless they have one solution and need
    /// no search. N-Queens has no `expert`.
    #[schema(required)]
    pub difficulty: Option<Difficulty>,
    /// Null when `difficulty` is. It orders puzzles of one size by effort.
    #[schema(required)]
    pub score: Option<u32>,
    /// From `/regions/explain`: the regions, with the letters that `text` calls them by.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub regions: Option<Vec<String>>,
    #[schema(required)]
    pub limited_by: Option<LimitedBy>,
    pub memory_mb_needed: MemoryMbNeeded,
}

#[derive(Hash)]
pub struct Explain {
    pub board: QueensBoard,
    pub played: Marks,
    all: bool,
    notation: Notation,
    seed: u64,
}

impl Explain {
    pub(super) fn new(
        board: QueensBoard,
        played: Option<Played>,
        all: Option<bool>,
        notation: Option<Notation>,
        seed: Option<Seed>,
    ) -> Result<Self, Error> {
        let (notation, max) = (notation.unwrap_or_default(), ChessSquare::MAX_SIZE);
        if notation == Notation::Chess && board.n() > max {
            let detail = format!("chess notation is for n up to {max}; use pairs");
            return Err(Error::invalid("notation", detail));
        }
        let played = played.unwrap_or_default().on(board.n())?;
        Ok(Self {
            board,
            played,
            all: all == Some(true),
            notation,
            seed: seed.unwrap_or_default().0,
        })
    }

    /// With nothing found yet.
    fn blank(&self) -> Explanation {
        let (limited_by, memory_mb_needed) = limit::time_if(true);
        Explanation {
            solved: false,
            step: None,
            steps: self.all.then(Vec::new),
            difficulty: None,
            score: None,
            regions: matches!(self.board, QueensBoard::Regions(_)).then(|| self.board.rows()),
            limited_by,
            memory_mb_needed,
        }
    }

    /// What it has filled in stays true if it is stopped.
    fn fill_in(
        &self,
        answer: &mut Explanation,
        explainer: &Explainer,
        checkpoint: &dyn Checkpoint,
    ) -> Result<(), Stopped> {
        for step in explainer.steps(checkpoint) {
            let step = Step::from(step?);
            answer.step.get_or_insert_with(|| step.clone());
            let Some(steps) = &mut answer.steps else { return Ok(()) };
            steps.push(step);
        }
        answer.solved = answer.step.is_none();
        if self.all
            && let Some(grade) = explainer.grade(checkpoint)?
        {
            answer.score = Some(grade.score);
            answer.difficulty = Some(match self.board {
                QueensBoard::NQueens(_) => grade.difficulty.min(Difficulty::Hard),
                QueensBoard::Regions(_) => grade.difficulty,
            });
        }
        Ok(())
    }
}

impl Explanation {
    /// Whether the board, with the played marks, is proved to have no solution.
    pub(crate) fn is_impossible(&self) -> bool {
        self.step.as_ref().is_some_and(|step| step.kind == StepKind::Impossible)
    }
}

impl Question for Explain {
    type Answer = Explanation;

    fn needs(&self, _: usize) -> Needs {
        let search_bytes = match &self.board {
            QueensBoard::NQueens(board) => Effort::default().bytes(board),
            QueensBoard::Regions(_) => 0,
        };
        Needs::search(search_bytes + if self.all { STEPS_BYTES } else { 0 })
    }

    fn compute(&self, resources: Resources) -> Result<Computed<Explanation>, Stopped> {
        let explainer = self.board.explainer().played(self.played.clone());
        let (explainer, mut answer) =
            (explainer.seed(self.seed).notation(self.notation), self.blank());
        let cut_short = self.fill_in(&mut answer, &explainer, resources.checkpoint).is_err();
        (answer.limited_by, _) = limit::time_if(cut_short);
        Ok(Computed { answer, cut_short })
    }

    fn unknown(&self) -> Option<Explanation> {
        Some(self.blank())
    }
}
