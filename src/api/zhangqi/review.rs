//! `POST /zhangqi/review`

use serde::Serialize;
use utoipa::ToSchema;

use super::answer::BestPlay;
use super::request::position_request;
use super::solver::{limit_of, needs};
use crate::api::limit::{self, Limit, LimitedBy, MemoryMbNeeded};
use crate::api::{Asked, Computed, Error, Needs, Question, Request, Resources, TimeLimit};
use crate::zhangqi::{self, Approach, Color, Game, Position};
use crate::{Stopped, Unlimited};

position_request! {
    /// A game to review. Each of `moves` is judged; the other fields give the position before them.
    #[schema(example = json!({"catch_up": 5, "moves": [4, 1, 3]}))]
    struct ReviewRequest {
        pub time_limit_ms: Option<TimeLimit>,
    }
}

/// The verdict on each pick of a game.
#[derive(Debug, Serialize, ToSchema)]
#[schema(example = json!({
    "picks": [{
        "player": "black", "number": 7, "best_play_before": "black", "best_play_after": "white",
        "better": [2]
    }],
    "limited_by": null, "memory_mb_needed": null
}))]
#[non_exhaustive]
pub struct Review {
    /// One for each of `moves`, in order.
    pub picks: Vec<ReviewedPick>,
    #[schema(required)]
    pub limited_by: Option<LimitedBy>,
    pub memory_mb_needed: MemoryMbNeeded,
}

/// What one pick did to the game.
#[derive(Debug, Serialize, ToSchema)]
#[schema(example = json!({
    "player": "black", "number": 7, "best_play_before": "black", "best_play_after": "white",
    "better": [2]
}))]
#[non_exhaustive]
pub struct ReviewedPick {
    pub player: Color,
    pub number: u16,
    pub best_play_before: BestPlay,
    pub best_play_after: BestPlay,
    /// The picks that would have kept the outcome, ascending. Empty if this one did; null if unknown.
    #[schema(required)]
    pub better: Option<Vec<u16>>,
}

#[derive(Hash)]
pub struct ReviewGame {
    game: Game,
}

impl Request for ReviewRequest {
    type Answer = Review;
    type Question = ReviewGame;
    const PATH: &str = "/zhangqi/review";
    const SUMMARY: &str = "Find the picks that threw a game away";
    const EXAMPLE: &str = r#"{"moves": [2, 17, 5, 10]}"#;

    fn validate(self) -> Result<Asked<Self::Question>, Error> {
        let (time_limit, game) = (self.time_limit_ms, Game::new(self.setup()?)?);
        Ok(Asked::within(ReviewGame { game }, time_limit))
    }
}

impl ReviewGame {
    /// `limit` says what is lacking, given the first position whose pick has no verdict.
    fn answer(&self, review: zhangqi::Review, limit: impl Fn(&Position) -> Limit) -> Review {
        let unknown = review.picks.iter().zip(self.game.positions());
        let mut unknown = unknown.filter(|(pick, _)| pick.better.is_none());
        let (limited_by, memory_mb_needed) =
            unknown.next().map_or(limit::time_if(false), |(_, position)| limit(position));
        let picks = review.picks.into_iter().map(|pick| ReviewedPick {
            player: pick.player,
            number: pick.number,
            best_play_before: pick.best_play_before.into(),
            best_play_after: pick.best_play_after.into(),
            better: pick.better,
        });
        Review { picks: picks.collect(), limited_by, memory_mb_needed }
    }
}

impl Question for ReviewGame {
    type Answer = Review;

    fn needs(&self, max_bytes: usize) -> Needs {
        let is_open_ended = |at| Approach::choose(at, max_bytes).is_open_ended(at);
        needs(self.game.review_bytes(max_bytes), self.game.positions().iter().any(is_open_ended))
    }

    fn is_sure_to_end(&self, max_bytes: usize) -> bool {
        self.game.positions().iter().all(|at| Approach::choose(at, max_bytes).is_sure_to_end())
    }

    fn compute(&self, resources: Resources) -> Result<Computed<Review>, Stopped> {
        let Resources { max_bytes, workspace, checkpoint } = resources;
        let memory = &mut workspace[..self.game.review_bytes(max_bytes) / 8];
        let review = zhangqi::review_in(&self.game, memory, checkpoint);
        let cut_short = review.cut_short;
        Ok(Computed { answer: self.answer(review, |at| limit_of(at, max_bytes)), cut_short })
    }

    /// With no memory, it only looks in the book.
    fn unknown(&self) -> Option<Review> {
        let review = zhangqi::review_in(&self.game, &mut [], &Unlimited);
        Some(self.answer(review, |_| limit::time_if(true)))
    }
}
