//! `POST /zhangqi/analyze`

use std::sync::Arc;

use axum::extract::State;
use serde::Serialize;
use utoipa::ToSchema;

use super::answer::{BestPlay, Description, JsonColor};
use super::request::position_request;
use super::solver::{Solve, Task};
use crate::http::App;
use crate::http::body::{ApiRequest, Valid};
use crate::http::problem::Problem;
use crate::http::reply::{self, Reply, Stamped};
use crate::http::values::{self, TimeLimit};
use crate::zhangqi::{Position, Solver};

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

#[derive(Hash)]
pub(super) struct Analyze;

impl Task for Analyze {
    const NAME: &str = "analyze";

    fn run(&self, position: &Position, solver: Solver) -> (impl Serialize, bool) {
        let analysis = solver.analyze();
        let (options, line) = (analysis.options.into_iter(), analysis.line.into_iter());
        let answer = Analysis {
            description: Description::of(position),
            best_play: analysis.best_play.into(),
            options: options
                .map(|(number, outcome)| NumberOption { number, best_play: outcome.into() })
                .collect(),
            line: line.map(|(player, turn)| LineTurn { player: player.into(), turn }).collect(),
        };
        (answer, analysis.cut_short)
    }
}

impl ApiRequest for AnalyzeRequest {
    type Question = Solve<Analyze>;
    const EXAMPLE: &str = r#"{"moves": [2, 17]}, or {} for a new game"#;

    fn validate(self) -> Result<Self::Question, Problem> {
        Ok(Solve {
            position: self.position()?,
            task: Analyze,
            time_limit: values::time_limit(self.time_limit_ms),
        })
    }
}

/// Find how every option ends
#[utoipa::path(post, path = "/zhangqi/analyze", tag = "Zhangqi", request_body = AnalyzeRequest,
    responses((status = 200, description = "The analysis", body = Stamped<Analysis>)))]
pub(super) async fn analyze(State(app): State<Arc<App>>, request: Valid<AnalyzeRequest>) -> Reply {
    reply::ask(&app, request).await
}
