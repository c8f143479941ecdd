//! `POST /nqueens`

use std::num::NonZero;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Legend;
use super::board::{BoardFields, BoardRequest};
use crate::api::{
    Asked, Computed, Error, GivenSquare, Grid, Needs, Question, Request, Resources, Size,
    TimeLimit, Whole,
};
use crate::nqueens::{Count, Counter, Miscount, Plan, SmallBoard, Solution, Tally, solve};
use crate::{Checkpoint, Stopped};

/// A board to count.
#[derive(Clone, Debug, Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"n": 8}))]
#[non_exhaustive]
pub struct CountRequest {
    /// The board's size. Required, unless another field shows it.
    #[schema(value_type = Option<u32>, minimum = 1, maximum = 32)]
    pub n: Option<Size>,
    /// Squares that must hold a queen.
    pub queens: Option<Vec<GivenSquare>>,
    /// Squares that may not. They do not stop an attack.
    pub blocked: Option<Vec<GivenSquare>>,
    pub grid: Option<Grid>,
    pub legend: Option<Legend>,
    /// In place of `n`: FEN with only queens, such as `1Q2/4/4/4`.
    pub fen: Option<String>,
    /// A count that is not done by then goes on as a job. Without it, the request waits.
    #[schema(value_type = Option<u32>, maximum = 120_000)]
    pub wait_ms: Option<Whole<0, 120_000>>,
    /// Stop a count that is not done by then, and give the error `out_of_time`. A job is not
    /// stopped. Default: no limit.
    #[schema(value_type = Option<u32>, minimum = 1, maximum = 120_000)]
    pub time_limit_ms: Option<TimeLimit>,
}

impl BoardRequest for CountRequest {
    const MAX_SIZE: u32 = SmallBoard::MAX_SIZE;

    fn board(&mut self) -> BoardFields<'_> {
        let Self { n, queens, blocked, grid, legend, fen, .. } = self;
        BoardFields { n, queens, blocked, grid, legend, fen }
    }
}

impl Request for CountRequest {
    type Answer = Counted;
    type Question = CountBoard;
    const PATH: &str = "/nqueens";
    const SUMMARY: &str = "Count the solutions";
    const EXAMPLE: &str = r#"{"n": 8}"#;

    fn time_limit(&self) -> Option<TimeLimit> {
        self.time_limit_ms
    }

    fn validate(mut self, checkpoint: &dyn Checkpoint) -> Result<Self::Question, Error> {
        let wait = self.wait_ms.map(|wait| Duration::from_millis(wait.0));
        Ok(CountBoard { board: self.take_small_board(checkpoint)?, wait })
    }
}

impl CountRequest {
    /// Counts on several threads. `progress` is told the fraction that is done, very often.
    ///
    /// # Errors
    ///
    /// If the request is refused, or the checkpoint stops it.
    pub fn answer_in_parallel(
        self,
        threads: NonZero<usize>,
        progress: impl Fn(f64) + Sync,
        checkpoint: &(dyn Checkpoint + Sync),
    ) -> Result<Counted, Error> {
        let asked = Asked::of(self, checkpoint)?;
        let deadline = asked.own_deadline();
        let checkpoint = &(checkpoint, &deadline);
        let plan = Plan::new(&asked.question.board);
        let tally = Counter::new(&plan).run(threads, |report| progress(report.done), checkpoint);
        let counted =
            tally.map_err(Uncounted::from).and_then(|tally| Counted::of(&plan, tally, checkpoint));
        counted.map_err(|error| asked.failure(error.stopped()))
    }
}

#[derive(Hash)]
pub struct CountBoard {
    pub board: SmallBoard,
    /// How long a service waits before it makes a job of it.
    pub wait: Option<Duration>,
}

impl Question for CountBoard {
    type Answer = Counted;
    const OUT_OF_TIME: Error = Error::CountOutOfTime;

    fn needs(&self, max_bytes: usize) -> Needs {
        Needs {
            workspace_bytes: Plan::scratch_bytes_for(&self.board, max_bytes),
            ..Needs::default()
        }
    }

    fn compute(&self, resources: Resources) -> Result<Computed<Counted>, Stopped> {
        let plan = Plan::new(&self.board);
        let tally = Counter::new(&plan).run_in(resources.workspace, resources.checkpoint)?;
        let counted = Counted::of(&plan, tally, resources.checkpoint);
        counted.map(Computed::whole).map_err(Uncounted::stopped)
    }
}

/// The number of solutions.
#[derive(Debug, Serialize, ToSchema)]
#[non_exhaustive]
pub struct Counted {
    /// The board's size.
    #[schema(example = 8)]
    pub n: u32,
    /// The exact number of solutions. It passes 2^53 at n=26, and 2^63 at n=29: from there on, in
    /// JavaScript and in other languages respectively, read `count_text`.
    #[schema(format = Int64, example = 92)]
    pub count: u128,
    /// `count`, as a string of digits.
    #[schema(example = "92")]
    pub count_text: String,
    /// Solutions up to rotation and reflection. Null unless the board is empty.
    #[schema(required, format = Int64, example = 12)]
    pub unique: Option<u128>,
    /// `unique`, as a string of digits.
    #[schema(required, example = "12")]
    pub unique_text: Option<String>,
    /// Solutions that a half turn leaves unchanged. Null unless the board is empty.
    #[schema(required, format = Int64, example = 4)]
    pub half_turn: Option<u128>,
    /// Those of them that a quarter turn leaves unchanged too. Null unless the board is empty.
    #[schema(required, format = Int64, example = 0)]
    pub quarter_turn: Option<u128>,
    /// One solution, as the column of each row's queen. Null if there is none.
    #[schema(required, value_type = Option<Vec<u32>>, example = json!([0, 4, 7, 5, 2, 6, 1, 3]))]
    pub solution: Option<Solution>,
}

/// Why a count has no answer.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Uncounted {
    #[error(transparent)]
    Stopped(#[from] Stopped),
    #[error(transparent)]
    Miscount(#[from] Miscount),
}

impl Uncounted {
    /// For callers that cannot report a faulty machine.
    fn stopped(self) -> Stopped {
        match self {
            Self::Stopped(stopped) => stopped,
            Self::Miscount(miscount) => panic!("{miscount}"),
        }
    }
}

impl Counted {
    /// Ends a count, however it was run: checks the total of all its tasks, and finds a solution.
    pub(crate) fn of(
        plan: &Plan,
        tally: Tally,
        checkpoint: &dyn Checkpoint,
    ) -> Result<Self, Uncounted> {
        plan.total(tally)?;
        let solution = match plan.solution() {
            _ if tally.solutions == 0 => None,
            None => solve(plan.board(), 0, checkpoint)?,
            known => known.cloned(),
        };
        Ok(Self::new(plan.board(), tally, solution))
    }

    pub(crate) fn new(board: &SmallBoard, tally: Tally, solution: Option<Solution>) -> Self {
        let Count { total, unique, half_turn, quarter_turn } = Count::new(board, tally);
        Self {
            n: board.n(),
            count: total,
            count_text: total.to_string(),
            unique,
            unique_text: unique.map(|unique| unique.to_string()),
            half_turn,
            quarter_turn,
            solution,
        }
    }
}

/// What a count takes.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Cost {
    pub core_seconds: f64,
    /// No more cores than this can share it.
    pub tasks: u64,
    /// For each core.
    pub scratch_bytes: usize,
}

impl Cost {
    pub fn of(plan: &Plan, core_seconds: f64, max_bytes: usize) -> Self {
        Self {
            core_seconds,
            tasks: plan.units(),
            scratch_bytes: plan.scratch_bytes_within(max_bytes),
        }
    }
}
