//! Why a request has no answer, in a form that HTTP and the command line can each word for their users.

use std::fmt;

use super::problem::{Code, DesignFault, NotationFault, Problem};
use crate::nqueens::notation::NotationError;
use crate::nqueens::{BoardError, InvalidCursor};
use crate::regions::{self, DesignError};
use crate::zhangqi::PositionError;

/// Why a request has no answer. Fields are named as in JSON.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Error {
    /// The text is not a JSON object, or the value at this path is wrong in itself.
    Invalid { code: Code, field: Option<String>, detail: String },
    /// A required field is left out.
    Missing(String),
    /// The second field may not be given with the first.
    Both(&'static str, &'static str),
    /// The first field means nothing without the second.
    Needs(&'static str, &'static str),
    /// The field is only for a board with no queens or blocked squares.
    NeedsEmptyBoard(&'static str),
    /// The field shows another size than the board has.
    WrongSize { field: &'static str, size: u32, n: u32 },
    /// The solution has each column from 1 to n. This row has n.
    OneBased { row: u32, n: u32 },
    /// The field's text is not a board.
    Notation(&'static str, NotationError),
    /// No puzzle can have the design's regions.
    Design(DesignError),
    /// A pack has fewer different puzzles than were wanted.
    TooFewPuzzles { found: u64, wanted: u64 },
    /// The numbers are not a Zhangqi position.
    Position(PositionError),
    /// The system would not give this much memory.
    NoMemory { bytes: usize },
    /// In WebAssembly, Zhangqi's opening book is needed and has not been loaded.
    NoBook,
    /// The request's time limit ran out, and its answer has no way to say so.
    OutOfTime,
    /// The same, for a count.
    CountOutOfTime,
    /// The checkpoint stopped the work.
    Stopped,
}

impl Error {
    pub(crate) fn invalid(field: impl ToString, detail: impl ToString) -> Self {
        Self::coded(Code::InvalidValue, field, detail)
    }

    pub(crate) fn coded(code: Code, field: impl ToString, detail: impl ToString) -> Self {
        Self::Invalid { code, field: Some(field.to_string()), detail: detail.to_string() }
    }

    pub(crate) fn notation(field: &'static str, error: NotationError) -> Self {
        match error {
            NotationError::Stopped(_) => Self::Stopped,
            _ => Self::Notation(field, error),
        }
    }

    /// The same fault, in JSON that is the text of `field`.
    pub(crate) fn within(self, field: &'static str) -> Self {
        match self {
            Self::Notation(_, error) => Self::Notation(field, error),
            Self::Stopped => Self::Stopped,
            Self::Invalid { field: Some(ref own), code: Code::InvalidValue, .. }
                if own == field =>
            {
                self
            }
            other => Self::invalid(
                field,
                format!("the text of `{field}` is JSON, and is refused: {other}"),
            ),
        }
    }

    /// The cause and the way out, with each field called what `name` makes of it.
    pub fn describe(&self, name: impl Fn(&str) -> String) -> String {
        match self {
            Self::Invalid { detail, .. } => detail.clone(),
            Self::Missing(field) => format!("the field {} is required; add it", name(field)),
            Self::Both(one, other) => format!("give {} or {}, not both", name(one), name(other)),
            Self::Needs(field, other) => {
                format!("{} is for a {}; add one, or leave it out", name(field), name(other))
            }
            Self::NeedsEmptyBoard(field) => format!(
                "{} needs an empty board; leave it out, or drop {} and {}",
                name(field),
                name("queens"),
                name("blocked")
            ),
            Self::WrongSize { field: "solution", size, n } => format!(
                "{} has {size} queens, but n is {n}; for part of a board, use {} or {}",
                name("solution"),
                name("grid"),
                name("queens")
            ),
            Self::WrongSize { field, size, n } => {
                format!("n is {n}, but {} is {size}×{size}; leave n out", name(field))
            }
            Self::OneBased { n, .. } => format!(
                "{} looks 1-based, but columns count from 0 to {}; use {}, or subtract 1 from each",
                name("solution"),
                n - 1,
                name("one_based")
            ),
            Self::Notation(_, error) => match error.needs_legend_for() {
                Some(character) => {
                    let example = serde_json::json!({character.to_string(): "blocked"});
                    format!("{error}; say which in {}, such as {example}", name("legend"))
                }
                None => error.to_string(),
            },
            Self::Design(error) => error.to_string(),
            Self::TooFewPuzzles { found, wanted } => format!(
                "it found only {found} different {}, not {wanted}: further seeds gave only repeats",
                if *found == 1 { "puzzle" } else { "puzzles" }
            ),
            Self::Position(error @ PositionError::NotOnBoard { .. }) => {
                format!(
                    "{error}; take one of its numbers, or give the board as {}",
                    name("numbers")
                )
            }
            Self::Position(error @ PositionError::WrongTurn { .. }) => {
                format!("{error}; correct {} or leave it out", name("to_move"))
            }
            Self::Position(error @ PositionError::AmbiguousTurn) => {
                format!("{error}; say which with {}", name("to_move"))
            }
            Self::Position(error) => error.to_string(),
            Self::NoMemory { bytes } => {
                format!("the system will not give {} MiB; lower {}", bytes >> 20, name("memory_mb"))
            }
            Self::NoBook => "the opening book is not loaded; load it, and ask again".to_owned(),
            Self::OutOfTime => format!("time ran out; raise {}", name("time_limit_ms")),
            Self::CountOutOfTime => format!(
                "the count was stopped at its time limit; leave {} out, or send a server `wait_ms` \
                 to let the count go on as a job",
                name("time_limit_ms")
            ),
            Self::Stopped => crate::Stopped.to_string(),
        }
    }

    /// What went wrong, and the path of the field at fault.
    fn code_and_field(&self) -> (Code, Option<String>) {
        let (code, field) = match self {
            Self::Invalid { code, field, .. } => return (*code, field.clone()),
            Self::NoMemory { .. } => return (Code::TooLarge, None),
            Self::Stopped | Self::NoBook => return (Code::Busy, None),
            Self::Missing(field) => (Code::MissingField, field.clone()),
            &(Self::Both(_, field)
            | Self::Needs(field, _)
            | Self::NeedsEmptyBoard(field)
            | Self::WrongSize { field: field @ "solution", .. }
            | Self::Notation(field, _)) => (Code::InvalidValue, field.to_owned()),
            Self::Design(_) => (Code::InvalidValue, "design".to_owned()),
            Self::TooFewPuzzles { .. } => (Code::InvalidValue, "count".to_owned()),
            Self::WrongSize { .. } => (Code::InvalidValue, "n".to_owned()),
            Self::OutOfTime | Self::CountOutOfTime => (Code::OutOfTime, "time_limit_ms".to_owned()),
            Self::OneBased { row, .. } => (Code::InvalidValue, format!("solution[{row}]")),
            Self::Position(error) => position_fault(error),
        };
        (code, Some(field))
    }
}

fn position_fault(error: &PositionError) -> (Code, String) {
    use PositionError::*;
    match error {
        BoardSize { .. } | NotNumbers => (Code::InvalidValue, "numbers".to_owned()),
        NumberRange { index, .. } => (Code::InvalidValue, format!("numbers[{index}]")),
        NotOnBoard { list, index, .. } => (Code::NotOnBoard, format!("{list}[{index}]")),
        TakenTooOften { list, index, .. } => (Code::TakenTooOften, format!("{list}[{index}]")),
        Unreachable { offender } => (Code::UnreachablePosition, offender.to_string()),
        WrongTurn { .. } => (Code::WrongTurn, "to_move".to_owned()),
        AmbiguousTurn => (Code::AmbiguousTurn, "to_move".to_owned()),
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.describe(|field| format!("`{field}`")))
    }
}

impl std::error::Error for Error {}

impl From<PositionError> for Error {
    fn from(error: PositionError) -> Self {
        Self::Position(error)
    }
}

impl From<regions::BoardError> for Error {
    fn from(error: regions::BoardError) -> Self {
        Self::invalid("regions", error)
    }
}

impl From<NotationError> for Error {
    fn from(error: NotationError) -> Self {
        Self::notation("grid", error)
    }
}

impl From<InvalidCursor> for Error {
    fn from(error: InvalidCursor) -> Self {
        let advice = "send `next_cursor` back unchanged, to the same route and with the same \
                      `unique_only`, or leave it out to start again";
        Self::coded(Code::InvalidCursor, "cursor", format!("{error}; {advice}"))
    }
}

impl From<BoardError> for Error {
    fn from(error: BoardError) -> Self {
        let field = match error {
            BoardError::Size { .. } => "n".to_owned(),
            BoardError::OffBoard { list, index, square, n } => {
                let coordinate = if square.row >= n { 0 } else { 1 };
                format!("{list}[{index}][{coordinate}]")
            }
        };
        Self::invalid(field, error)
    }
}

impl From<Error> for Problem {
    fn from(error: Error) -> Self {
        let (code, field) = error.code_and_field();
        let mut problem = Self::new(code, &error);
        if let Some(field) = field {
            problem = problem.at(field);
        }
        match error {
            Error::Notation(_, error) => {
                problem.notation = Some(Box::new(NotationFault::of(error)))
            }
            Error::Design(error) => problem.design = Some(Box::new(DesignFault::of(error))),
            _ => {}
        }
        problem
    }
}
