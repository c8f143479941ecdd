//! `POST /regions/explain`

use serde::Deserialize;
use utoipa::ToSchema;

use super::board::{self, BoardFields, BoardRequest};
use crate::Checkpoint;
use crate::api::{
    Error, Explain, ExplainFields, Explanation, GivenSquare, Played, QueensBoard, Regions, Request,
    Seed, Size, TimeLimit, Whole,
};
use crate::deduce::Notation;

/// A region board to take one step on.
#[derive(Clone, Debug, Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = RegionsExplainRequest, example = json!({"regions": ["ABBCC", "ABCCD", "ADDDD", "EEDDD", "EEEDD"]}))]
#[non_exhaustive]
pub struct ExplainRequest {
    #[schema(required, nullable = false)]
    pub regions: Option<Regions>,
    /// The board's size. It need not be given.
    #[schema(value_type = Option<u32>, minimum = 4, maximum = 32)]
    pub n: Option<Size>,
    /// How many go in each row, column and region. Default: what the text of `regions` states, or else 1.
    #[schema(value_type = Option<u32>, minimum = 1, maximum = 6)]
    pub stars: Option<Whole<1, 6>>,
    /// Squares that must hold a queen, or a star.
    pub queens: Option<Vec<GivenSquare>>,
    /// Squares that may not.
    pub blocked: Option<Vec<GivenSquare>>,
    pub played: Option<Played>,
    /// Also give `steps`, `difficulty` and `score`. Default: false.
    pub all: Option<bool>,
    pub notation: Option<Notation>,
    pub seed: Option<Seed>,
    pub time_limit_ms: Option<TimeLimit>,
}

impl BoardRequest for ExplainRequest {
    fn board(&mut self) -> BoardFields<'_> {
        let Self { regions, n, stars, queens, blocked, .. } = self;
        BoardFields { regions, n, stars, queens, blocked }
    }
}

impl ExplainRequest {
    pub(crate) fn options(&mut self) -> ExplainFields<'_> {
        let Self { played, all, notation, seed, .. } = self;
        ExplainFields { played, all, notation, seed }
    }
}

impl Request for ExplainRequest {
    type Answer = Explanation;
    type Question = Explain;
    const PATH: &str = "/regions/explain";
    const SUMMARY: &str = "Explain the simplest next step in a region puzzle";
    const EXAMPLE: &str = board::EXAMPLE;

    fn time_limit(&self) -> Option<TimeLimit> {
        self.time_limit_ms
    }

    fn validate(mut self, checkpoint: &dyn Checkpoint) -> Result<Self::Question, Error> {
        let saved = self.board().take(checkpoint)?;
        let may_guess_stars = saved.may_guess_stars();
        let question = Explain::new(QueensBoard::Regions(saved.board), self.options())?;
        Ok(question.guessing_stars(may_guess_stars))
    }
}
