//! `POST /nqueens`

use std::num::NonZero;
use std::time::Duration;

use serde::Serialize;
use utoipa::ToSchema;

use super::board::board_request;
use crate::api::{Asked, Computed, Error, Needs, Question, Request, Resources, Whole};
use crate::nqueens::{Count, Counter, Plan, SmallBoard, Solution, Tally, solve};
use crate::{Checkpoint, Stopped};

board_request! {
    /// A board to count.
    #[schema(example = json!({"n": 8}))]
    struct CountRequest up to 32 {
        /// A count that is not done by then goes on as a job. Without it, the request waits.
        #[schema(value_type = Option<u32>, maximum = 120_000)]
        pub wait_ms: Option<Whole<0, 120_000>>,
    }
}

impl Request for CountRequest {
    type Answer = Counted;
    type Question = CountBoard;
    const PATH: &str = "/nqueens";
    const SUMMARY: &str = "Count the solutions";
    const EXAMPLE: &str = r#"{"n": 8}"#;

    fn validate(mut self) -> Result<Asked<Self::Question>, Error> {
        let patience = self.wait_ms.map(|wait| Duration::from_millis(wait.0));
        Ok(Asked::new(CountBoard { board: self.take_board()?, patience }))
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
        let plan = Plan::new(&self.validate()?.question.board);
        let tally = Counter::new(&plan).run(threads, |report| progress(report.done), checkpoint);
        tally
            .and_then(|tally| Counted::checked(&plan, tally, checkpoint))
            .map_err(|Stopped| Error::Stopped)
    }
}

#[derive(Hash)]
pub struct CountBoard {
    pub board: SmallBoard,
    /// How long a service waits before it makes a job of it.
    pub patience: Option<Duration>,
}

impl Question for CountBoard {
    type Answer = Counted;

    fn needs(&self, max_bytes: usize) -> Needs {
        Needs {
            workspace_bytes: Plan::scratch_bytes_for(&self.board, max_bytes),
            ..Needs::default()
        }
    }

    fn compute(&self, resources: Resources) -> Result<Computed<Counted>, Stopped> {
        let (plan, Resources { workspace, checkpoint, .. }) = (Plan::new(&self.board), resources);
        let tally = Counter::new(&plan).run_in(workspace, checkpoint)?;
        Counted::checked(&plan, tally, checkpoint).map(Computed::whole)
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

impl Counted {
    fn checked(plan: &Plan, tally: Tally, checkpoint: &dyn Checkpoint) -> Result<Self, Stopped> {
        plan.total(tally).expect(crate::nqueens::SOUND_MACHINE);
        Self::of(plan, tally, checkpoint)
    }

    /// Finds a solution too, if there is one and the plan has none.
    pub(crate) fn of(
        plan: &Plan,
        tally: Tally,
        checkpoint: &dyn Checkpoint,
    ) -> Result<Self, Stopped> {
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
    pub units: u64,
    /// For each core.
    pub scratch_bytes: usize,
}

impl Cost {
    pub fn of(plan: &Plan, core_seconds: f64, max_bytes: usize) -> Self {
        Self {
            core_seconds,
            units: plan.units(),
            scratch_bytes: plan.scratch_bytes_within(max_bytes),
        }
    }
}
