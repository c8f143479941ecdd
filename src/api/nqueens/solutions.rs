//! `POST /nqueens/solutions`

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Legend;
use super::board::{BoardFields, BoardRequest};
use crate::api::{
    Computed, Error, GivenSquare, Grid, Limit, Needs, Question, Request, Resources, Size,
    TimeLimit, Whole,
};
use crate::nqueens::{self, Cursor, SmallBoard};
use crate::{Checkpoint, Stopped};

/// A page of a board's solutions.
#[derive(Clone, Debug, Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"n": 8, "limit": 3}))]
#[non_exhaustive]
pub struct SolutionsRequest {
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
    /// The most solutions on the page. Default: 100.
    #[schema(value_type = Option<u32>, minimum = 1, maximum = 10_000)]
    pub limit: Option<Whole<1, 10_000>>,
    /// The `next_cursor` of the page before, for the same board and `unique_only`.
    pub cursor: Option<String>,
    /// Keep only the smallest solution of each symmetry class. For empty boards.
    pub unique_only: Option<bool>,
    pub time_limit_ms: Option<TimeLimit>,
}

impl BoardRequest for SolutionsRequest {
    const MAX_SIZE: u32 = SmallBoard::MAX_SIZE;

    fn board(&mut self) -> BoardFields<'_> {
        let Self { n, queens, blocked, grid, legend, fen, .. } = self;
        BoardFields { n, queens, blocked, grid, legend, fen }
    }
}

/// Solutions, in lexicographic order.
#[derive(Debug, Serialize, ToSchema)]
#[schema(example = json!({
    "solutions": [[1, 3, 0, 2], [2, 0, 3, 1]], "next_cursor": null,
    "limited_by": null, "memory_mb_needed": null
}))]
#[non_exhaustive]
pub struct SolutionsPage {
    /// Each is the column of every row's queen.
    pub solutions: Vec<Vec<u32>>,
    /// Where the list goes on, or null at its end. A page may be short or empty and still have one.
    #[schema(required)]
    pub next_cursor: Option<String>,
    #[serde(flatten)]
    pub limit: Limit,
}

impl SolutionsPage {
    fn new(solutions: Vec<Vec<u32>>, next: Option<&Cursor>, cut_short: bool) -> Self {
        let limit = Limit::time_if(cut_short);
        Self { solutions, next_cursor: next.map(Cursor::to_string), limit }
    }
}

#[derive(Hash)]
pub struct List {
    pub cursor: Cursor,
    limit: usize,
}

impl Request for SolutionsRequest {
    type Answer = SolutionsPage;
    type Question = List;
    const PATH: &str = "/nqueens/solutions";
    const SUMMARY: &str = "List the solutions, a page at a time";
    const EXAMPLE: &str = r#"{"n": 8}"#;

    fn time_limit(&self) -> Option<TimeLimit> {
        self.time_limit_ms
    }

    fn validate(mut self, checkpoint: &dyn Checkpoint) -> Result<Self::Question, Error> {
        let board = self.take_small_board(checkpoint)?;
        let unique_only = self.unique_only.unwrap_or_default();
        if unique_only && !board.is_empty() {
            return Err(Error::NeedsEmptyBoard("unique_only"));
        }
        let mut cursor = Cursor::start(board, unique_only);
        if let Some(text) = self.cursor {
            cursor = cursor.seek(text.trim())?;
        }
        let limit = self.limit.map_or(100, |limit| limit.0 as usize);
        Ok(List { cursor, limit })
    }
}

impl Question for List {
    type Answer = SolutionsPage;

    fn needs(&self, _: usize) -> Needs {
        // A solution of 32 columns, in memory and as text.
        Needs::search(400 * self.limit)
    }

    fn compute(&self, resources: Resources) -> Result<Computed<Self::Answer>, Stopped> {
        let page = nqueens::list(&self.cursor, self.limit, resources.checkpoint);
        let answer = SolutionsPage::new(page.solutions, page.next.as_ref(), page.cut_short);
        Ok(Computed { answer, cut_short: page.cut_short })
    }

    fn unknown(&self) -> Option<Self::Answer> {
        Some(SolutionsPage::new(Vec::new(), Some(&self.cursor), true))
    }
}
