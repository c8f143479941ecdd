//! `POST /regions/count`

use serde::Serialize;
use utoipa::ToSchema;

use super::board::{self, board_request};
use crate::Stopped;
use crate::api::limit::{self, LimitedBy, MemoryMbNeeded};
use crate::api::{Asked, Computed, Error, Needs, Question, Request, Resources, TimeLimit};
use crate::regions::{self, Board};

board_request! {
    /// A region board to count.
    #[schema(as = RegionsCountRequest, example = json!({"regions": ["ABBCC", "ABCCD", "ADDDD", "EEDDD", "EEEDD"]}))]
    struct CountRequest {
        pub time_limit_ms: Option<TimeLimit>,
    }
}

/// The number of solutions.
#[derive(Debug, Serialize, ToSchema)]
#[schema(as = RegionsCounted, example = json!({
    "count": 1, "count_text": "1", "regions": ["ABBCC", "ABCCD", "ADDDD", "EEDDD", "EEEDD"],
    "limited_by": null, "memory_mb_needed": null
}))]
#[non_exhaustive]
pub struct Counted {
    /// The exact number. Null if time ran out.
    #[schema(required, format = Int64)]
    pub count: Option<u128>,
    /// `count`, as a string of digits.
    #[schema(required)]
    pub count_text: Option<String>,
    /// The regions as they were read, lettered in order of first appearance.
    pub regions: Vec<String>,
    #[schema(required)]
    pub limited_by: Option<LimitedBy>,
    pub memory_mb_needed: MemoryMbNeeded,
}

#[derive(Hash)]
pub struct Count {
    board: Board,
}

impl Request for CountRequest {
    type Answer = Counted;
    type Question = Count;
    const PATH: &str = "/regions/count";
    const SUMMARY: &str = "Count a region puzzle's solutions";
    const EXAMPLE: &str = board::EXAMPLE;

    fn validate(mut self) -> Result<Asked<Self::Question>, Error> {
        Ok(Asked::within(Count { board: self.take_board()? }, self.time_limit_ms))
    }
}

impl Count {
    fn answer(&self, count: Option<u128>) -> Counted {
        let (limited_by, memory_mb_needed) = limit::time_if(count.is_none());
        let count_text = count.map(|count| count.to_string());
        Counted { count, count_text, regions: self.board.rows(), limited_by, memory_mb_needed }
    }
}

impl Question for Count {
    type Answer = Counted;

    fn needs(&self, max_bytes: usize) -> Needs {
        Needs::search(regions::COUNT_BYTES.min(max_bytes))
    }

    fn compute(&self, resources: Resources) -> Result<Computed<Counted>, Stopped> {
        let max_bytes = self.needs(resources.max_bytes).heap_bytes;
        let count = regions::count_within(&self.board, max_bytes, resources.checkpoint)?;
        Ok(Computed::whole(self.answer(Some(count))))
    }

    fn unknown(&self) -> Option<Counted> {
        Some(self.answer(None))
    }
}
