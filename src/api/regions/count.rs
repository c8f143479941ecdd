//! `POST /regions/count`

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::board::{self, BoardFields, BoardRequest, Clues};
use crate::api::{
    Computed, Error, GivenSquare, Limit, Needs, Question, Regions, Request, Resources, Size,
    TimeLimit, Whole,
};
use crate::regions::{self, Board};
use crate::{Checkpoint, Stopped};

/// A region board to count.
#[derive(Clone, Debug, Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = RegionsCountRequest, example = json!({"regions": ["ABBCC", "ABCCD", "ADDDD", "EEDDD", "EEEDD"]}))]
#[non_exhaustive]
pub struct CountRequest {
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
    pub time_limit_ms: Option<TimeLimit>,
}

impl BoardRequest for CountRequest {
    fn board(&mut self) -> BoardFields<'_> {
        let Self { regions, n, stars, queens, blocked, .. } = self;
        BoardFields { regions, n, stars, queens, blocked }
    }
}

/// The number of solutions.
#[derive(Debug, Serialize, ToSchema)]
#[schema(as = RegionsCounted, example = json!({
    "count": 1, "count_text": "1", "regions": ["ABBCC", "ABCCD", "ADDDD", "EEDDD", "EEEDD"],
    "stars": 1, "limited_by": null, "memory_mb_needed": null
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
    /// How many go in each row, column and region.
    pub stars: u32,
    #[serde(flatten)]
    pub clues: Clues,
    #[serde(flatten)]
    pub limit: Limit,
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

    fn time_limit(&self) -> Option<TimeLimit> {
        self.time_limit_ms
    }

    fn validate(mut self, checkpoint: &dyn Checkpoint) -> Result<Self::Question, Error> {
        Ok(Count { board: self.take_board(checkpoint)? })
    }
}

impl Count {
    fn answer(&self, count: Option<u128>) -> Counted {
        Counted {
            count,
            count_text: count.map(|count| count.to_string()),
            regions: self.board.rows(),
            stars: self.board.stars(),
            clues: Clues::of(&self.board),
            limit: Limit::time_if(count.is_none()),
        }
    }
}

impl Question for Count {
    type Answer = Counted;

    fn needs(&self, max_bytes: usize) -> Needs {
        Needs::search(regions::count_bytes(&self.board, max_bytes))
    }

    /// Ten long counts then fit in a server, with room for short ones beside them.
    fn offer(&self, max_bytes: usize) -> usize {
        max_bytes / 16
    }

    fn is_sure_to_end(&self, _: usize) -> bool {
        true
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
