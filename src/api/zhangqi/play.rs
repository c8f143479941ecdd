//! `POST /zhangqi/move`

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::answer::{BestPlay, GameResult, JsonPosition, Totals};
use super::request::{BoardNumber, CatchUpSize, GameRequest, PositionFields, TakenNumber};
use super::solver::{Solve, Task};
use crate::Checkpoint;
use crate::api::{Computed, Error, Limit, Request, Seed, TimeLimit};
use crate::zhangqi::{Approach, Color, Level, Position, Prover};

/// A position to move in. `{}` is the start of a game.
#[derive(Clone, Debug, Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"black": [2], "white": [17]}))]
#[non_exhaustive]
pub struct MoveRequest {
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
    /// In any letter case. Default: `perfect`.
    pub level: Option<Level>,
    /// Below level `perfect`: whether to spend time on proving `best_play`. If false, the turn comes
    /// at once, and an outcome that would take longer is `unknown`. Default: true on the standard
    /// board, and false on any other.
    pub prove: Option<bool>,
    pub seed: Option<Seed>,
    pub time_limit_ms: Option<TimeLimit>,
}

impl GameRequest for MoveRequest {
    fn position(&mut self) -> PositionFields<'_> {
        let Self { numbers, catch_up, black, white, to_move, moves, .. } = self;
        PositionFields { numbers, catch_up, black, white, to_move, moves }
    }
}

/// The machine's turn. `best_play_after`, `totals` and `result` describe `after`.
#[derive(Debug, Serialize, ToSchema)]
#[schema(example = json!({
    "player": "black", "move": 3, "turn": [3], "best_play": "black",
    "after": {"numbers": [1, 2, 3, 4, 5], "black": [3], "white": [], "to_move": "white"},
    "best_play_after": "black", "totals": {"black": 3, "white": 0}, "result": null,
    "proved": true, "limited_by": null, "memory_mb_needed": null
}))]
#[non_exhaustive]
pub struct Move {
    /// Who moves. Null if the game is decided.
    #[schema(required)]
    pub player: Option<Color>,
    /// The next number to take.
    #[serde(rename = "move")]
    #[schema(required)]
    pub first: Option<u16>,
    /// Every number taken until the turn passes. It is legal even when time runs out.
    pub turn: Vec<u16>,
    pub best_play: BestPlay,
    pub after: JsonPosition,
    pub best_play_after: BestPlay,
    pub totals: Totals,
    #[schema(required)]
    pub result: Option<GameResult>,
    /// True only when the turn is proved to keep the position's outcome.
    pub proved: bool,
    #[serde(flatten)]
    pub limit: Limit,
}

#[derive(Hash)]
pub struct ChooseTurn {
    level: Level,
    seed: u64,
    proves: bool,
}

impl Task for ChooseTurn {
    type Answer = Move;

    fn approach(&self, position: &Position, max_bytes: usize) -> Approach {
        if self.proves { Approach::choose(position, max_bytes) } else { Approach::quick(position) }
    }

    fn run(&self, position: &Position, solver: Prover, limit: Limit) -> Computed<Move> {
        let play = solver.play(self.level, self.seed);
        let proved = play.is_proved();
        let is_known = play.best_play.is_some() && play.best_play_after.is_some();
        // A weaker level may mean to give up its outcome.
        let is_complete = proved || is_known && self.level != Level::Perfect;
        // A proof that was not asked for is left out to save time, whatever the memory.
        let limit = if is_complete || !self.proves { Limit::time_if(!is_complete) } else { limit };
        let answer = Move {
            player: position.to_move(),
            first: play.turn.first().copied(),
            turn: play.turn,
            best_play: play.best_play.into(),
            after: JsonPosition::of(&play.after),
            best_play_after: play.best_play_after.into(),
            totals: Totals::of(&play.after),
            result: play.after.result().map(Into::into),
            proved,
            limit,
        };
        Computed { answer, cut_short: play.cut_short }
    }
}

impl Request for MoveRequest {
    type Answer = Move;
    type Question = Solve<ChooseTurn>;
    const PATH: &str = "/zhangqi/move";
    const SUMMARY: &str = "Play a turn";
    const EXAMPLE: &str = r#"{"moves": [2, 17]}, or {} for a new game"#;

    fn time_limit(&self) -> Option<TimeLimit> {
        self.time_limit_ms
    }

    fn validate(mut self, _: &dyn Checkpoint) -> Result<Self::Question, Error> {
        let position = Position::new(self.position().take()?)?;
        let level = self.level.unwrap_or_default();
        let proves =
            level == Level::Perfect || self.prove.unwrap_or(position.board().is_standard());
        let task = ChooseTurn { level, seed: self.seed.unwrap_or_default().0, proves };
        Ok(Solve { position, task })
    }
}
