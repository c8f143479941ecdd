//! `POST /zhangqi/move`

use std::sync::Arc;
use std::time::Duration;

use axum::extract::State;
use serde::Serialize;
use utoipa::ToSchema;

use super::answer::{BestPlay, GameResult, JsonColor, JsonPosition, Totals};
use super::request::{JsonLevel, position_request};
use super::solver;
use crate::http::App;
use crate::http::body::{ApiRequest, Valid};
use crate::http::problem::Problem;
use crate::http::reply::{self, Reply, Stamped};
use crate::http::values::{self, Seed, TimeLimit};
use crate::service::{Answer, Computed, Demand, Gate, Key, Question, ServiceError};
use crate::zhangqi::{Level, Play, Position};
use crate::{Checkpoint, Stopped};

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

pub(super) struct ChooseTurn {
    position: Position,
    level: Level,
    seed: u64,
    time_limit: Duration,
}

impl ChooseTurn {
    fn answer(&self, play: Play) -> Move {
        Move {
            player: self.position.to_move().map(Into::into),
            first: play.turn.first().copied(),
            turn: play.turn,
            best_play: play.best_play.into(),
            after: JsonPosition::of(&play.after),
            best_play_after: play.best_play_after.into(),
            totals: Totals::of(&play.after),
            result: play.after.result().map(Into::into),
        }
    }
}

impl ApiRequest for MoveRequest {
    type Question = ChooseTurn;
    const EXAMPLE: &str = r#"{"moves": [2, 17]}, or {} for a new game"#;

    fn validate(self) -> Result<ChooseTurn, Problem> {
        Ok(ChooseTurn {
            position: self.position()?,
            level: self.level.map(Level::from).unwrap_or_default(),
            seed: values::seed(self.seed),
            time_limit: values::time_limit(self.time_limit_ms),
        })
    }
}

impl Question for ChooseTurn {
    fn key(&self) -> Key {
        Key::new("move", (&self.position, self.level, self.seed))
    }

    fn time_limit(&self) -> Duration {
        self.time_limit
    }

    fn demand(&self, gate: &Gate) -> Demand {
        solver::demand(&self.position, gate)
    }

    fn compute_blocking(
        &self,
        gate: &Gate,
        memory: &mut [u64],
        checkpoint: &dyn Checkpoint,
    ) -> Result<Computed, Stopped> {
        let play =
            solver::granted(&self.position, gate, memory, checkpoint).play(self.level, self.seed);
        let cut_short = play.cut_short;
        Ok(Computed::new(&self.answer(play), cut_short))
    }

    fn unknown(&self) -> Result<Answer, ServiceError> {
        Ok(Answer::new(&self.answer(solver::book_only(&self.position).play(self.level, self.seed))))
    }
}

/// Play a turn
#[utoipa::path(post, path = "/zhangqi/move", tag = "Zhangqi", operation_id = "move", request_body = MoveRequest,
    responses((status = 200, description = "The turn", body = Stamped<Move>)))]
pub(super) async fn play(State(app): State<Arc<App>>, request: Valid<MoveRequest>) -> Reply {
    reply::ask(&app, request).await
}
