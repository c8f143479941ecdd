//! `POST /nqueens/explain`

use serde::Deserialize;
use utoipa::ToSchema;

use super::Legend;
use super::board::{BoardFields, BoardRequest};
use crate::Checkpoint;
use crate::api::{
    Error, Explain, ExplainFields, Explanation, GivenSquare, Grid, Played, QueensBoard, Request,
    Seed, Size, TimeLimit,
};
use crate::deduce::Notation;
use crate::nqueens::SmallBoard;

/// A board to take one step on.
#[derive(Clone, Debug, Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"n": 4, "queens": [[0, 1]]}))]
#[non_exhaustive]
pub struct ExplainRequest {
    /// The board's size. Required, unless another field shows it.
    #[schema(value_type = Option<u32>, minimum = 1, maximum = 32)]
    pub n: Option<Size>,
    /// Squares that must hold a queen.
    pub queens: Option<Vec<GivenSquare>>,
    /// Squares that may not. They do not stop an attack.
    pub blocked: Option<Vec<GivenSquare>>,
    pub grid: Option<Grid>,
    pub legend: Option<Legend>,
    /// In place of `n`: FEN with only queens, such as `1Q2/4/4/4`.
    pub fen: Option<String>,
    pub played: Option<Played>,
    /// Also give `steps`, `difficulty` and `score`. Default: false.
    pub all: Option<bool>,
    pub notation: Option<Notation>,
    pub seed: Option<Seed>,
    pub time_limit_ms: Option<TimeLimit>,
}

impl BoardRequest for ExplainRequest {
    const MAX_SIZE: u32 = SmallBoard::MAX_SIZE;

    fn board(&mut self) -> BoardFields<'_> {
        let Self { n, queens, blocked, grid, legend, fen, .. } = self;
        BoardFields { n, queens, blocked, grid, legend, fen }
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
    const PATH: &str = "/nqueens/explain";
    const SUMMARY: &str = "Explain the simplest next step";
    const EXAMPLE: &str = r#"{"n": 8, "queens": [[0, 3]]}"#;

    fn time_limit(&self) -> Option<TimeLimit> {
        self.time_limit_ms
    }

    fn validate(mut self, checkpoint: &dyn Checkpoint) -> Result<Self::Question, Error> {
        let board = QueensBoard::NQueens(self.take_small_board(checkpoint)?);
        Explain::new(board, self.options())
    }
}
