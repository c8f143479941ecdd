//! `POST /nqueens/solutions`

use serde::Serialize;
use utoipa::ToSchema;

use super::board::board_request;
use crate::Stopped;
use crate::api::limit::{self, LimitedBy, MemoryMbNeeded};
use crate::api::{Asked, Computed, Error, Needs, Question, Request, Resources, TimeLimit, Whole};
use crate::nqueens::{self, Cursor, SmallBoard};

board_request! {
    /// A page of a board's solutions.
    #[schema(example = json!({"n": 8, "limit": 3}))]
    struct SolutionsRequest up to 32 {
        /// The most solutions on the page. Default: 100.
        #[schema(value_type = Option<u32>, minimum = 1, maximum = 10_000)]
        pub limit: Option<Whole<1, 10_000>>,
        /// The `next_cursor` of the page before, for the same board and `unique_only`.
        pub cursor: Option<String>,
        /// Keep only the smallest solution of each symmetry class. For empty boards.
        pub unique_only: Option<bool>,
        pub time_limit_ms: Option<TimeLimit>,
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
    #[schema(required)]
    pub limited_by: Option<LimitedBy>,
    pub memory_mb_needed: MemoryMbNeeded,
}

impl SolutionsPage {
    fn new(solutions: Vec<Vec<u32>>, next: Option<&Cursor>, cut_short: bool) -> Self {
        let (limited_by, memory_mb_needed) = limit::time_if(cut_short);
        Self { solutions, next_cursor: next.map(Cursor::to_string), limited_by, memory_mb_needed }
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

    fn validate(mut self) -> Result<Asked<Self::Question>, Error> {
        let board: SmallBoard = self.take_board()?;
        let unique_only = self.unique_only.unwrap_or_default();
        if unique_only && !board.is_empty() {
            return Err(Error::NeedsEmptyBoard("unique_only"));
        }
        let mut cursor = Cursor::start(board, unique_only);
        if let Some(text) = self.cursor {
            cursor = cursor.seek(text.trim())?;
        }
        let limit = self.limit.map_or(100, |limit| limit.0 as usize);
        Ok(Asked::within(List { cursor, limit }, self.time_limit_ms))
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
