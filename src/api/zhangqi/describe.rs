//! `POST /zhangqi/position`

use serde::Deserialize;
use utoipa::ToSchema;

use super::answer::Description;
use super::request::{BoardNumber, CatchUpSize, GameRequest, PositionFields, TakenNumber};
use crate::api::{Computed, Error, Question, Request, Resources, TimeLimit};
use crate::zhangqi::{Color, Position};
use crate::{Checkpoint, Stopped};

/// A position to describe. `{}` is the start of a game.
#[derive(Clone, Debug, Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"moves": [7, 2]}))]
#[non_exhaustive]
pub struct PositionRequest {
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

impl GameRequest for PositionRequest {
    fn position(&mut self) -> PositionFields<'_> {
        let Self { numbers, catch_up, black, white, to_move, moves, .. } = self;
        PositionFields { numbers, catch_up, black, white, to_move, moves }
    }
}

impl Request for PositionRequest {
    type Answer = Description;
    type Question = Describe;
    const PATH: &str = "/zhangqi/position";
    const SUMMARY: &str = "Apply the rules, and say whose turn it is";
    const EXAMPLE: &str = r#"{"moves": [2, 17]}, or {} for a new game"#;

    fn time_limit(&self) -> Option<TimeLimit> {
        self.time_limit_ms
    }

    fn validate(mut self, _: &dyn Checkpoint) -> Result<Self::Question, Error> {
        Ok(Describe(Position::new(self.position().take()?)?))
    }
}

#[derive(Hash)]
pub struct Describe(Position);

impl Question for Describe {
    type Answer = Description;
    const IS_INSTANT: bool = true;

    fn compute(&self, _: Resources) -> Result<Computed<Description>, Stopped> {
        Ok(Computed::whole(Description::of(&self.0)))
    }
}
