//! `POST /zhangqi/move`

use serde::Serialize;
use utoipa::ToSchema;

use super::answer::{BestPlay, GameResult, JsonPosition, Totals};
use super::request::position_request;
use super::solver::{Solve, Task};
use crate::api::problem::Problem;
use crate::api::values::{self, Seed, TimeLimit};
use crate::api::{Answer, Asked, Computed, Request};
use crate::zhangqi::{Color, Level, Position, Solver};

position_request! {
    /// A position to move in. `{}` is the start of a game.
    #[schema(example = json!({"black": [2], "white": [17]}))]
    struct MoveRequest {
        /// In any letter case. Default: `perfect`.
        level: Option<Level>,
        seed: Option<Seed>,
        time_limit_ms: Option<TimeLimit>,
    }
}

/// The machine's turn. `best_play_after`, `totals` and `result` describe `after`.
#[derive(Serialize, ToSchema)]
#[schema(example = json!({
    "player": "black", "move": 3, "turn": [3], "best_play": "black",
    "after": {"numbers": [1, 2, 3, 4, 5], "black": [3], "white": [], "to_move": "white"},
    "best_play_after": "black", "totals": {"black": 3, "white": 0}, "result": null
}))]
pub struct Move {
    /// Who moves. Null if the game is decided.
    #[schema(required)]
    player: Option<Color>,
    /// The next number to take.
    #[serde(rename = "move")]
    #[schema(required)]
    first: Option<u16>,
    /// Every number taken until the turn passes. It is legal even when time runs out.
    turn: Vec<u16>,
    best_play: BestPlay,
    after: JsonPosition,
    best_play_after: BestPlay,
    totals: Totals,
    #[schema(required)]
    result: Option<GameResult>,
}

impl Answer for Move {}

#[derive(Hash)]
pub struct ChooseTurn {
    level: Level,
    seed: u64,
}

impl Task for ChooseTurn {
    type Answer = Move;

    fn run(&self, position: &Position, solver: Solver) -> Computed<Move> {
        let play = solver.play(self.level, self.seed);
        let answer = Move {
            player: position.to_move(),
            first: play.turn.first().copied(),
            turn: play.turn,
            best_play: play.best_play.into(),
            after: JsonPosition::of(&play.after),
            best_play_after: play.best_play_after.into(),
            totals: Totals::of(&play.after),
            result: play.after.result().map(Into::into),
        };
        Computed { answer, cut_short: play.cut_short }
    }
}

impl Request for MoveRequest {
    type Valid = Asked<Solve<ChooseTurn>>;
    const EXAMPLE: &str = r#"{"moves": [2, 17]}, or {} for a new game"#;

    fn validate(self) -> Result<Self::Valid, Problem> {
        let level = self.level.unwrap_or_default();
        Ok(Asked::within(
            Solve {
                position: self.position()?,
                task: ChooseTurn { level, seed: values::seed(self.seed) },
            },
            self.time_limit_ms,
        ))
    }
}
