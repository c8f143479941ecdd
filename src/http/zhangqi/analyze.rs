//! `POST /zhangqi/analyze`

use std::sync::Arc;
use std::time::Duration;

use axum::extract::State;
use serde::Serialize;
use utoipa::ToSchema;

use super::answer::{BestPlay, Description, JsonColor};
use super::request::position_request;
use super::solver;
use crate::http::App;
use crate::http::body::{ApiRequest, Valid};
use crate::http::problem::Problem;
use crate::http::reply::{self, Reply, Stamped};
use crate::http::values::{self, TimeLimit};
use crate::service::{Answer, Computed, Demand, Gate, Key, Question, ServiceError};
use crate::zhangqi::{self, Position};
use crate::{Checkpoint, Stopped};

position_request! {
    /// A position to analyse. `{}` is the start of a game.
    #[schema(example = json!({"numbers": [1, 2, 3, 4, 5]}))]
    struct AnalyzeRequest {
        time_limit_ms: Option<TimeLimit>,
    }
}

/// How a position and each of its options end.
#[derive(Serialize, ToSchema)]
struct Analysis {
    #[serde(flatten)]
    description: Description,
    best_play: BestPlay,
    /// Each distinct free number: the mover's wins, then draws, unknowns and losses, each ascending.
    options: Vec<NumberOption>,
    /// Perfect play from here, as far as it is known without further heavy work.
    line: Vec<LineTurn>,
}

/// How the game ends if the mover takes this number next.
#[derive(Serialize, ToSchema)]
#[schema(example = json!({"number": 3, "best_play": "black"}))]
struct NumberOption {
    number: u16,
    best_play: BestPlay,
}

/// One turn of perfect play.
#[derive(Serialize, ToSchema)]
#[schema(example = json!({"player": "black", "turn": [3]}))]
struct LineTurn {
    player: JsonColor,
    turn: Vec<u16>,
}

pub(super) struct Analyze {
    position: Position,
    time_limit: Duration,
}

impl Analyze {
    fn answer(&self, analysis: zhangqi::Analysis) -> Analysis {
        let options = analysis.options.into_iter();
        let line = analysis.line.into_iter();
        Analysis {
            description: Description::of(&self.position),
            best_play: analysis.best_play.into(),
            options: options
                .map(|(number, outcome)| NumberOption { number, best_play: outcome.into() })
                .collect(),
            line: line.map(|(player, turn)| LineTurn { player: player.into(), turn }).collect(),
        }
    }
}

impl ApiRequest for AnalyzeRequest {
    type Question = Analyze;
    const EXAMPLE: &str = r#"{"moves": [2, 17]}, or {} for a new game"#;

    fn validate(self) -> Result<Analyze, Problem> {
        Ok(Analyze {
            position: self.position()?,
            time_limit: values::time_limit(self.time_limit_ms),
        })
    }
}

impl Question for Analyze {
    fn key(&self) -> Key {
        Key::new("analyze", &self.position)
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
        let analysis = solver::granted(&self.position, gate, memory, checkpoint).analyze();
        let cut_short = analysis.cut_short;
        Ok(Computed::new(&self.answer(analysis), cut_short))
    }

    fn unknown(&self) -> Result<Answer, ServiceError> {
        Ok(Answer::new(&self.answer(solver::book_only(&self.position).analyze())))
    }
}

/// Find how every option ends
#[utoipa::path(post, path = "/zhangqi/analyze", tag = "Zhangqi", request_body = AnalyzeRequest,
    responses((status = 200, description = "The analysis", body = Stamped<Analysis>)))]
pub(super) async fn analyze(State(app): State<Arc<App>>, request: Valid<AnalyzeRequest>) -> Reply {
    reply::ask(&app, request).await
}
