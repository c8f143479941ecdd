//! `POST /zhangqi/table`

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::request::{BoardNumber, given_board};
use crate::api::names::names;
use crate::api::{Code, Computed, Error, Needs, Question, Request, Resources, TimeLimit, Whole};
use crate::zhangqi::Value;
use crate::zhangqi::textbook::{self, SmallBoard};
use crate::{Checkpoint, Stopped};

/// A cell in memory, and as text in a buffer that has grown.
const CELL_BYTES: usize = 32;

/// A small board, whose whole table is wanted.
#[derive(Clone, Debug, Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"numbers": [1, 2]}))]
#[non_exhaustive]
pub struct TableRequest {
    /// The board: up to ten numbers. Required, unless `catch_up` is given.
    #[schema(value_type = Option<Vec<u16>>, min_items = 1, max_items = 10)]
    pub numbers: Option<Vec<BoardNumber>>,
    /// In place of `numbers`: the Catch-Up board, with each number from 1 to this.
    #[schema(value_type = Option<u32>, minimum = 1, maximum = 10)]
    pub catch_up: Option<Whole<1, { SmallBoard::MAX_LEN as u64 }>>,
    pub time_limit_ms: Option<TimeLimit>,
}

/// The table of the dynamic programme.
#[derive(Debug, Serialize, ToSchema)]
#[non_exhaustive]
pub struct OutcomeTable {
    /// One for each distinct set of numbers that can be left: those with fewer numbers first, and
    /// then in lexicographic order.
    pub rows: Vec<TableRow>,
}

/// How the game ends from one set of numbers. The mover's deficit is how far the mover is behind.
#[derive(Debug, Serialize, ToSchema)]
#[schema(example = json!({"left": [1, 2], "outcomes": ["win", "draw", "win"], "picks": [2, 2, 1]}))]
#[non_exhaustive]
pub struct TableRow {
    /// The numbers that are left, ascending.
    pub left: Vec<u16>,
    /// At each deficit, from 0 to the board's largest number.
    pub outcomes: Vec<MoverOutcome>,
    /// At each deficit, the smallest number that achieves the outcome. Null if nothing is left.
    pub picks: Vec<Option<u16>>,
}

/// How the game ends for the mover.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MoverOutcome {
    Win,
    Draw,
    Loss,
}

names!(MoverOutcome, "How the game ends for the mover, if both sides play perfectly.":
    Win = "win", Draw = "draw", Loss = "loss");

impl From<textbook::Row> for TableRow {
    fn from(textbook::Row { left, outcomes, picks }: textbook::Row) -> Self {
        let named = |outcome| match outcome {
            Value::Win => MoverOutcome::Win,
            Value::Draw => MoverOutcome::Draw,
            Value::Loss => MoverOutcome::Loss,
        };
        Self { left, outcomes: outcomes.into_iter().map(named).collect(), picks }
    }
}

#[derive(Hash)]
pub struct Tabulate(SmallBoard);

impl Request for TableRequest {
    type Answer = OutcomeTable;
    type Question = Tabulate;
    const PATH: &str = "/zhangqi/table";
    const SUMMARY: &str = "Show the whole table of a small board";
    const EXAMPLE: &str = r#"{"numbers": [1, 2]}"#;

    fn time_limit(&self) -> Option<TimeLimit> {
        self.time_limit_ms
    }

    fn validate(self, _: &dyn Checkpoint) -> Result<Self::Question, Error> {
        let Some(board) = given_board(self.numbers, self.catch_up.map(Whole::get))? else {
            let detail = "the standard board's table is too large to show; \
                          give up to ten numbers in `numbers`, or `catch_up`";
            return Err(Error::coded(Code::MissingField, "numbers", detail));
        };
        board.try_into().map(Tabulate).map_err(|error| Error::invalid("numbers", error))
    }
}

impl Question for Tabulate {
    type Answer = OutcomeTable;

    fn needs(&self, _: usize) -> Needs {
        let numbers = self.0.numbers();
        let deficits = 1 + usize::from(numbers[numbers.len() - 1]);
        Needs::heap((CELL_BYTES * deficits) << numbers.len())
    }

    fn compute(&self, resources: Resources) -> Result<Computed<OutcomeTable>, Stopped> {
        let rows = textbook::table(&self.0, resources.checkpoint)?;
        Ok(Computed::whole(OutcomeTable { rows: rows.into_iter().map(TableRow::from).collect() }))
    }
}
