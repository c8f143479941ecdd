//! `POST /nqueens/check`

use std::time::Duration;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Legend;
use super::board::{
    BIG_BODY_BYTES, BoardFields, BoardRequest, JsonBoard, SavedBoard, board_bytes, reading_bytes,
};
use crate::api::saved::{ChecksSolutions, Game};
use crate::api::solution::{ReadSolution, missing};
use crate::api::square::json_squares;
use crate::api::{
    Computed, Error, GivenSolution, GivenSquare, Grid, JsonSquare, Needs, Question, Request,
    Resources, Size, TimeLimit,
};
use crate::nqueens::{self, Board, Line, SmallBoard, Square};
use crate::{Checkpoint, Stopped, Unlimited};

/// A board to check, or a `solution` to check against a puzzle.
#[derive(Clone, Debug, Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"solution": [0, 2, 1, 3]}))]
#[non_exhaustive]
pub struct CheckRequest {
    /// The board's size. Required, unless another field shows it.
    #[schema(value_type = Option<u32>, minimum = 1, maximum = 1_000_000)]
    pub n: Option<Size>,
    /// Squares that must hold a queen.
    pub queens: Option<Vec<GivenSquare>>,
    /// Squares that may not. They do not stop an attack.
    pub blocked: Option<Vec<GivenSquare>>,
    pub grid: Option<Grid>,
    pub legend: Option<Legend>,
    /// In place of `n`: FEN with only queens, such as `1Q2/4/4/4`.
    pub fen: Option<String>,
    pub solution: Option<GivenSolution>,
    /// Whether the solution's rows and columns count from 1. Default: false.
    pub one_based: Option<bool>,
    pub time_limit_ms: Option<TimeLimit>,
}

impl BoardRequest for CheckRequest {
    const MAX_SIZE: u32 = Board::MAX_SIZE;

    fn board(&mut self) -> BoardFields<'_> {
        let Self { n, queens, blocked, grid, legend, fen, .. } = self;
        BoardFields { n, queens, blocked, grid, legend, fen }
    }
}

/// What is wrong with a board.
#[derive(Debug, Serialize, ToSchema)]
#[schema(example = json!({
    "valid": false, "complete": false, "conflicts": [{"a": [0, 0], "b": [3, 3], "line": "diagonal"}],
    "misplaced": [], "missing": [], "truncated": false,
    "board": {"n": 4, "queens": [[0, 0], [3, 3]], "blocked": []}
}))]
#[non_exhaustive]
pub struct Report {
    /// No two queens attack, none is on a blocked square, and none is missing.
    pub valid: bool,
    /// Valid, with n queens.
    pub complete: bool,
    /// The first 100 pairs of neighbours along a line, sorted.
    pub conflicts: Vec<Conflict>,
    /// The first 100 queens on blocked squares, sorted.
    pub misplaced: Vec<JsonSquare>,
    /// The first 100 given queens that the `solution` leaves out, sorted.
    pub missing: Vec<JsonSquare>,
    /// Whether any list was cut off.
    pub truncated: bool,
    /// The board as it was read, whatever its notation. Null above n=32.
    #[schema(required)]
    pub board: Option<JsonBoard>,
    /// The puzzle's own queens, if `board` has those of a solution that was checked against clues.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub given: Option<Vec<JsonSquare>>,
}

/// Two queens with no other between them on a line.
#[derive(Debug, Serialize, ToSchema)]
#[non_exhaustive]
pub struct Conflict {
    pub a: JsonSquare,
    pub b: JsonSquare,
    #[schema(inline)]
    pub line: Line,
}

#[derive(Hash)]
pub struct Check {
    pub board: Board,
    /// The puzzle's own queens, if the board has a solution's in their place.
    given: Option<Vec<Square>>,
}

impl Request for CheckRequest {
    type Answer = Report;
    type Question = Check;
    const PATH: &str = "/nqueens/check";
    const SUMMARY: &str = "Check a board";
    const EXAMPLE: &str = r#"{"solution": [1, 3, 0, 2]}"#;
    const MAX_BYTES: usize = BIG_BODY_BYTES;

    fn time_limit(&self) -> Option<TimeLimit> {
        self.time_limit_ms
    }

    fn reading_bytes(&self) -> usize {
        let solution = self.solution.as_ref().map_or(0, GivenSolution::reading_bytes);
        solution + reading_bytes(self.grid.as_ref(), self.fen.as_ref())
    }

    fn validate(self, checkpoint: &dyn Checkpoint) -> Result<Self::Question, Error> {
        let SavedBoard { board: puzzle, solution } = self.take_puzzle(checkpoint)?;
        let Some(solution) = solution else { return Ok(Check { board: puzzle, given: None }) };
        let queens = solution.queens(puzzle.n())?;
        let board = Board::new(puzzle.n(), queens, puzzle.blocked().to_vec())?;
        let given = (!puzzle.is_empty()).then(|| puzzle.queens().to_vec());
        Ok(Check { board, given })
    }
}

impl CheckRequest {
    /// The board with its clues, and the solution to check on it.
    pub(super) fn take_puzzle(mut self, checkpoint: &dyn Checkpoint) -> Result<SavedBoard, Error> {
        let solution = ReadSolution::read(self.solution.take(), self.one_based, checkpoint)?;
        if let Some(size) = solution.as_ref().map(ReadSolution::size) {
            if size == 0 {
                let detail = format!("a solution has 1 to {} entries, not 0", Board::MAX_SIZE);
                return Err(Error::invalid("solution", detail));
            }
            if !self.board().are_drawn() {
                self.n.get_or_insert(Size(size.into()));
            }
        }
        let saved = self.board().take(Self::MAX_SIZE, checkpoint)?;
        Ok(SavedBoard { board: saved.board, solution: solution.or(saved.solution) })
    }
}

impl ChecksSolutions for CheckRequest {
    const GAME: Game = Game::NQueens;

    fn solution(&mut self) -> &mut Option<GivenSolution> {
        &mut self.solution
    }

    fn one_based(&mut self) -> &mut Option<bool> {
        &mut self.one_based
    }

    fn against(mut self, mut puzzle: Self) -> Result<Self, Error> {
        if self.board().are_drawn() {
            let own = self.take_board(&Unlimited)?;
            let given = |squares: &[Square]| Some(squares.iter().map(|&it| it.into()).collect());
            self.n = Some(Size(own.n().into()));
            self.board().add_clues(given(own.queens()), given(own.blocked()));
        }
        puzzle.board().add_size(self.n)?;
        puzzle.board().add_clues(self.queens, self.blocked);
        Ok(Self { solution: self.solution, one_based: self.one_based, ..puzzle })
    }
}

/// The board of a check request that has just a solution.
pub(crate) fn board_of_solution(json: &str) -> Result<JsonBoard, Error> {
    let request: CheckRequest = crate::api::json::parse_text(json, &Unlimited)?;
    let check = request.validate(&Unlimited)?;
    Ok((&check.board).into())
}

impl Question for Check {
    type Answer = Report;
    const DEFAULT_TIME_LIMIT: Duration = Duration::from_mins(1);

    fn needs(&self, _: usize) -> Needs {
        Needs::heap(nqueens::check_bytes(self.board.n()))
    }

    fn compute(&self, _: Resources) -> Result<Computed<Self::Answer>, Stopped> {
        let report = nqueens::check(&self.board);
        let conflict =
            |nqueens::Conflict { a, b, line }| Conflict { a: a.into(), b: b.into(), line };
        let missing = missing(self.given.as_deref().unwrap_or_default(), self.board.queens());
        let listed = missing.len().min(nqueens::Report::MAX_LISTED);
        let is_small = self.board.n() <= SmallBoard::MAX_SIZE;
        Ok(Computed::whole(Report {
            valid: report.valid && missing.is_empty(),
            complete: report.complete && missing.is_empty(),
            conflicts: report.conflicts.into_iter().map(conflict).collect(),
            misplaced: json_squares(&report.misplaced),
            missing: json_squares(&missing[..listed]),
            truncated: report.truncated || listed < missing.len(),
            board: is_small.then(|| (&self.board).into()),
            given: self.given.as_deref().filter(|_| is_small).map(json_squares),
        }))
    }

    fn own_bytes(&self) -> usize {
        board_bytes(&self.board) + self.given.as_deref().map_or(0, size_of_val)
    }
}
