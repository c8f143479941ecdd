//! `POST /zhangqi/analyze`

use serde::Serialize;
use utoipa::ToSchema;

use super::answer::{BestPlay, Description};
use super::request::position_request;
use super::solver::{Solve, Task};
use crate::api::limit::{self, Limit, LimitedBy, MemoryMbNeeded};
use crate::api::{Asked, Computed, Error, Request, TimeLimit};
use crate::zhangqi::{Color, Position, Prover};

position_request! {
    /// A position to analyse. `{}` is the start of a game.
    #[schema(example = json!({"numbers": [1, 2, 3, 4, 5]}))]
    struct AnalyzeRequest {
        pub time_limit_ms: Option<TimeLimit>,
    }
}

/// How a position and each of its options end.
#[derive(Debug, Serialize, ToSchema)]
#[non_exhaustive]
pub struct Analysis {
    #[serde(flatten)]
    pub description: Description,
    pub best_play: BestPlay,
    /// Each distinct free number: the mover's wins, then draws, unknowns and losses, each ascending.
    pub options: Vec<NumberOption>,
    /// Perfect play from here, as far as it is known without further heavy work.
    pub line: Vec<LineTurn>,
    #[schema(required)]
    pub limited_by: Option<LimitedBy>,
    pub memory_mb_needed: MemoryMbNeeded,
}

/// How the game ends if the mover takes this number next.
#[derive(Debug, Serialize, ToSchema)]
#[schema(example = json!({"number": 3, "best_play": "black"}))]
#[non_exhaustive]
pub struct NumberOption {
    pub number: u16,
    pub best_play: BestPlay,
}

/// One turn of perfect play.
#[derive(Debug, Serialize, ToSchema)]
#[schema(example = json!({"player": "black", "turn": [3]}))]
#[non_exhaustive]
pub struct LineTurn {
    pub player: Color,
    pub turn: Vec<u16>,
}

#[derive(Hash)]
pub struct Analyze;

impl Task for Analyze {
    type Answer = Analysis;

    fn run(&self, position: &Position, solver: Prover, limit: Limit) -> Computed<Analysis> {
        let analysis = solver.analyze();
        let is_complete = analysis.best_play.is_some()
            && analysis.options.iter().all(|(_, outcome)| outcome.is_some());
        let (limited_by, memory_mb_needed) =
            if is_complete { limit::time_if(false) } else { limit };
        let (options, line) = (analysis.options.into_iter(), analysis.line.into_iter());
        let answer = Analysis {
            description: Description::of(position),
            best_play: analysis.best_play.into(),
            options: options
                .map(|(number, outcome)| NumberOption { number, best_play: outcome.into() })
                .collect(),
            line: line.map(|(player, turn)| LineTurn { player, turn }).collect(),
            limited_by,
            memory_mb_needed,
        };
        Computed { answer, cut_short: analysis.cut_short }
    }
}

impl Request for AnalyzeRequest {
    type Answer = Analysis;
    type Question = Solve<Analyze>;
    const PATH: &str = "/zhangqi/analyze";
    const SUMMARY: &str = "Find how every option ends";
    const EXAMPLE: &str = r#"{"moves": [2, 17]}, or {} for a new game"#;

    fn validate(self) -> Result<Asked<Self::Question>, Error> {
        let (time_limit, position) = (self.time_limit_ms, Position::new(self.setup()?)?);
        Ok(Asked::within(Solve { position, task: Analyze }, time_limit))
    }
}
