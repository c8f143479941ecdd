//! `POST /zhangqi/move`

use std::sync::Arc;

use axum::extract::State;
use serde::Serialize;
use utoipa::ToSchema;

use super::answer::{BestPlay, GameResult, JsonColor, JsonPosition, Totals};
use super::request::{JsonLevel, position_request};
use super::solver::{Solve, Task};
use crate::http::App;
use crate::http::body::{ApiRequest, Valid};
use crate::http::problem::Problem;
use crate::http::reply::{self, Reply, Stamped};
use crate::http::values::{self, Seed, TimeLimit};
use crate::zhangqi::{Level, Position, Solver};

position_request! {
    /// A position to move in. `{}` is the start of a game.
    #[schema(example = json!({"black": [2], "white": [17]}))]
    struct MoveRequest {
        level: Option<JsonLevel>,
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
struct Move {
    /// Who moves. Null if the game is decided.
    #[schema(required)]
    player: Option<JsonColor>,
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

#[derive(Hash)]
pub(super) struct ChooseTurn {
    level: Level,
    seed: u64,
}

impl Task for ChooseTurn {
    const NAME: &str = "move";

    fn run(&self, position: &Position, solver: Solver) -> (impl Serialize, bool) {
        let play = solver.play(self.level, self.seed);
        let answer = Move {
            player: position.to_move().map(Into::into),
            first: play.turn.first().copied(),
            turn: play.turn,
            best_play: play.best_play.into(),
            after: JsonPosition::of(&play.after),
            best_play_after: play.best_play_after.into(),
            totals: Totals::of(&play.after),
            result: play.after.result().map(Into::into),
        };
        (answer, play.cut_short)
    }
}

impl ApiRequest for MoveRequest {
    type Question = Solve<ChooseTurn>;
    const EXAMPLE: &str = r#"{"moves": [2, 17]}, or {} for a new game"#;

    fn validate(self) -> Result<Self::Question, Problem> {
        let level = self.level.map(Level::from).unwrap_or_default();
        Ok(Solve {
            position: self.position()?,
            task: ChooseTurn { level, seed: values::seed(self.seed) },
            time_limit: values::time_limit(self.time_limit_ms),
        })
    }
}

/// Play a turn
#[utoipa::path(post, path = "/zhangqi/move", tag = "Zhangqi", operation_id = "move", request_body = MoveRequest,
    responses((status = 200, description = "The turn", body = Stamped<Move>)))]
pub(super) async fn play(State(app): State<Arc<App>>, request: Valid<MoveRequest>) -> Reply {
    reply::ask(&app, request).await
}
