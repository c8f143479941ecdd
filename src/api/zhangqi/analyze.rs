//! `POST /zhangqi/analyze`

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::answer::{BestPlay, Description};
use super::request::{BoardNumber, CatchUpSize, GameRequest, PositionFields, TakenNumber};
use super::solver::{Solve, Task};
use crate::Checkpoint;
use crate::api::{Computed, Error, Limit, Request, TimeLimit};
use crate::zhangqi::{Color, Position, Prover};

/// A position to analyse. `{}` is the start of a game.
#[derive(Clone, Debug, Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"numbers": [1, 2, 3, 4, 5]}))]
#[non_exhaustive]
pub struct AnalyzeRequest {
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

impl GameRequest for AnalyzeRequest {
    fn position(&mut self) -> PositionFields<'_> {
        let Self { numbers, catch_up, black, white, to_move, moves, .. } = self;
        PositionFields { numbers, catch_up, black, white, to_move, moves }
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
    #[serde(flatten)]
    pub limit: Limit,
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
        let option =
            |(number, outcome)| NumberOption { number, best_play: BestPlay::from(outcome) };
        let turn = |(player, turn)| LineTurn { player, turn };
        let answer = Analysis {
            description: Description::of(position),
            best_play: analysis.best_play.into(),
            options: analysis.options.into_iter().map(option).collect(),
            line: analysis.line.into_iter().map(turn).collect(),
            limit: if is_complete { Limit::NONE } else { limit },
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

    fn time_limit(&self) -> Option<TimeLimit> {
        self.time_limit_ms
    }

    fn validate(mut self, _: &dyn Checkpoint) -> Result<Self::Question, Error> {
        let position = Position::new(self.position().take()?)?;
        Ok(Solve { position, task: Analyze })
    }
}
