//! `POST /zhangqi/review`

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::answer::BestPlay;
use super::request::{BoardNumber, CatchUpSize, GameRequest, PositionFields, TakenNumber};
use super::solver::{limit_of, needs};
use crate::api::{Computed, Error, Limit, Needs, Question, Request, Resources, TimeLimit};
use crate::zhangqi::{self, Approach, Color, Game, Position};
use crate::{Checkpoint, Stopped, Unlimited};

/// A game to review. Each of `moves` is judged; the other fields give the position before them.
#[derive(Clone, Debug, Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"catch_up": 5, "moves": [4, 1, 3]}))]
#[non_exhaustive]
pub struct ReviewRequest {
    /// The whole board, taken numbers included. Default: the standard 32.
    #[schema(value_type = Option<Vec<u16>>, min_items = 1, max_items = 64)]
    pub numbers: Option<Vec<BoardNumber>>,
    /// In place of `numbers`: the Catch-Up board, with each number from 1 to this.
    #[schema(value_type = Option<u32>, minimum = 1, maximum = 64)]
    pub catch_up: Option<CatchUpSize>,
    /// What Black holds, in any order.
    #[schema(value_type = Option<Vec<u16>>)]
    pub black: Option<Vec<TakenNumber>>,
    /// What White holds, in any order.
    #[schema(value_type = Option<Vec<u16>>)]
    pub white: Option<Vec<TakenNumber>>,
    /// Who moves, given those holdings, in any letter case. Needed only where they leave it open.
    pub to_move: Option<Color>,
    /// Numbers taken after that, in order. The rules say by whom.
    #[schema(value_type = Option<Vec<u16>>)]
    pub moves: Option<Vec<TakenNumber>>,
    pub time_limit_ms: Option<TimeLimit>,
}

impl GameRequest for ReviewRequest {
    fn position(&mut self) -> PositionFields<'_> {
        let Self { numbers, catch_up, black, white, to_move, moves, .. } = self;
        PositionFields { numbers, catch_up, black, white, to_move, moves }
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
    #[serde(flatten)]
    pub limit: Limit,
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

    fn time_limit(&self) -> Option<TimeLimit> {
        self.time_limit_ms
    }

    fn validate(mut self, _: &dyn Checkpoint) -> Result<Self::Question, Error> {
        let game = Game::new(self.position().take()?)?;
        Ok(ReviewGame { game })
    }
}

impl ReviewGame {
    /// `limit` says what is lacking, given the first position whose pick has no verdict.
    fn answer(&self, review: zhangqi::Review, limit: impl Fn(&Position) -> Limit) -> Review {
        let mut verdicts = review.picks.iter().zip(self.game.positions());
        let first_unknown = verdicts.find(|(pick, _)| pick.better.is_none());
        let limit = first_unknown.map_or(Limit::NONE, |(_, position)| limit(position));
        let picks = review.picks.into_iter().map(|pick| ReviewedPick {
            player: pick.player,
            number: pick.number,
            best_play_before: pick.best_play_before.into(),
            best_play_after: pick.best_play_after.into(),
            better: pick.better,
        });
        Review { picks: picks.collect(), limit }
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

    fn reads_book(&self) -> bool {
        self.game.positions().iter().any(zhangqi::is_in_book)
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
        Some(self.answer(review, |_| Limit::TIME))
    }
}
