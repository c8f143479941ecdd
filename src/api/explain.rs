//! What `/nqueens/explain` and `/regions/explain` share, which is all but the board.

use serde::Serialize;
use utoipa::ToSchema;

use super::regions::{Clues, likely_stars, search_bytes};
use super::{Computed, Error, Limit, Needs, Played, QueensBoard, Question, Resources, Seed, Step};
use crate::deduce::{Difficulty, Explainer, Marks, Notation, StepKind};
use crate::nqueens::Effort;
use crate::square::ChessSquare;
use crate::{Checkpoint, Stopped};

/// Every step of the largest board, with its text.
const STEPS_BYTES: usize = 1 << 20;
/// With several stars, for each square. A supposition has steps of its own.
const STAR_STEPS_BYTES: usize = 32 << 10;

/// The simplest next step.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[schema(example = json!({
    "solved": true, "step": null, "steps": null, "difficulty": null, "score": null, "effort": null,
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
    /// Null when `difficulty` is. It orders puzzles of one size: by difficulty, and then by effort.
    #[schema(required)]
    pub score: Option<u32>,
    /// Null when `difficulty` is. The points of the steps alone, which order puzzles of any size and difficulty.
    #[schema(required)]
    pub effort: Option<u32>,
    /// From `/regions/explain`: the regions, with the letters that `text` calls them by.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub regions: Option<Vec<String>>,
    /// From `/regions/explain`: how many go in each row, column and region.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stars: Option<u32>,
    /// From `/regions/explain`. If no number of stars was stated, and the board is a puzzle with 2 or 3
    /// but not with one: that number.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<u32>)]
    pub likely_stars: Option<Option<u32>>,
    #[serde(flatten)]
    pub clues: Clues,
    #[serde(flatten)]
    pub limit: Limit,
}

/// The fields that both explain requests have, beside those of their board.
pub struct ExplainFields<'a> {
    pub played: &'a mut Option<Played>,
    pub all: &'a mut Option<bool>,
    pub notation: &'a mut Option<Notation>,
    pub seed: &'a mut Option<Seed>,
}

#[derive(Hash)]
pub struct Explain {
    pub board: QueensBoard,
    pub played: Marks,
    pub all: bool,
    pub notation: Notation,
    seed: u64,
    may_guess_stars: bool,
}

impl Explain {
    pub(super) fn new(board: QueensBoard, fields: ExplainFields) -> Result<Self, Error> {
        let notation = fields.notation.unwrap_or_default();
        if notation == Notation::Chess && board.n() > ChessSquare::MAX_SIZE {
            let max = ChessSquare::MAX_SIZE;
            let detail = format!("chess notation is for n up to {max}; use pairs");
            return Err(Error::invalid("notation", detail));
        }
        Ok(Self {
            played: fields.played.take().unwrap_or_default().on(board.n())?,
            all: fields.all.unwrap_or_default(),
            notation,
            seed: fields.seed.unwrap_or_default().0,
            board,
            may_guess_stars: false,
        })
    }

    /// Whether the answer says if another number of stars is likely.
    pub(super) fn guessing_stars(self, may_guess_stars: bool) -> Self {
        Self { may_guess_stars, ..self }
    }

    /// With nothing found yet.
    fn blank(&self) -> Explanation {
        let regions = match &self.board {
            QueensBoard::Regions(board) => Some(board),
            QueensBoard::NQueens(_) => None,
        };
        Explanation {
            solved: false,
            step: None,
            steps: self.all.then(Vec::new),
            difficulty: None,
            score: None,
            effort: None,
            regions: regions.map(|board| board.rows()),
            stars: regions.map(|board| board.stars()),
            likely_stars: regions.map(|_| None),
            clues: regions.map(Clues::of).unwrap_or_default(),
            limit: Limit::TIME,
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
            // Without `all`, the first step is enough.
            let Some(steps) = &mut answer.steps else { return Ok(()) };
            steps.push(step);
        }
        answer.solved = answer.step.is_none();
        if self.all
            && let Some(grade) = explainer.grade(checkpoint)?
        {
            answer.score = Some(grade.score);
            answer.effort = Some(grade.effort);
            answer.difficulty = Some(grade.difficulty);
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
            QueensBoard::Regions(board) => search_bytes(board),
        };
        let steps_bytes = match self.board.stars() {
            _ if !self.all => 0,
            1 => STEPS_BYTES,
            _ => STAR_STEPS_BYTES * self.board.n().pow(2) as usize,
        };
        Needs::search(search_bytes + steps_bytes)
    }

    fn compute(&self, resources: Resources) -> Result<Computed<Explanation>, Stopped> {
        let explainer = self
            .board
            .explainer()
            .played(self.played.clone())
            .seed(self.seed)
            .notation(self.notation);
        let mut answer = self.blank();
        let cut_short = self.fill_in(&mut answer, &explainer, resources.checkpoint).is_err();
        answer.limit = Limit::time_if(cut_short);
        let QueensBoard::Regions(board) = &self.board else {
            return Ok(Computed { answer, cut_short });
        };
        // The steps stand whether or not there is time for this.
        let likely = likely_stars(board, self.may_guess_stars, resources.checkpoint);
        answer.likely_stars = Some(likely.unwrap_or_default());
        Ok(Computed { answer, cut_short: cut_short || likely.is_err() })
    }

    fn unknown(&self) -> Option<Explanation> {
        Some(self.blank())
    }
}
