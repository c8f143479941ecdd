//! Errors as JSON: RFC 9457 problem details.

use serde::{Serialize, Serializer};
use utoipa::ToSchema;

use crate::regions::DesignError;
use crate::text::NotationError;

/// Users' text is echoed up to this many characters.
const MAX_ECHO: usize = 80;

/// What went wrong, for programs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Code {
    InvalidJson,
    Unauthorized,
    CrossSite,
    NotFound,
    MethodNotAllowed,
    RequestTimeout,
    TooLarge,
    UnknownField,
    DuplicateField,
    MissingField,
    InvalidValue,
    NotOnBoard,
    TakenTooOften,
    UnreachablePosition,
    WrongTurn,
    AmbiguousTurn,
    InvalidCursor,
    TooExpensive,
    OutOfTime,
    Internal,
    Busy,
}

impl Code {
    fn status_and_title(self) -> (u16, &'static str) {
        match self {
            Self::InvalidJson => (400, "The body is not JSON"),
            Self::Unauthorized => (401, "An API key is needed"),
            Self::CrossSite => (403, "The request came from another site"),
            Self::NotFound => (404, "Not found"),
            Self::MethodNotAllowed => (405, "Method not allowed"),
            Self::RequestTimeout => (408, "The body came too slowly"),
            Self::TooLarge => (413, "The request is too large"),
            Self::UnknownField => (422, "Unknown field"),
            Self::DuplicateField => (422, "Repeated field"),
            Self::MissingField => (422, "Missing field"),
            Self::InvalidValue => (422, "Invalid value"),
            Self::NotOnBoard => (422, "The number is not on the board"),
            Self::TakenTooOften => (422, "The number is taken too often"),
            Self::UnreachablePosition => (422, "No game reaches this position"),
            Self::WrongTurn => (422, "It is the other side's turn"),
            Self::AmbiguousTurn => (422, "Either side could be on move"),
            Self::InvalidCursor => (422, "Invalid cursor"),
            Self::TooExpensive => (422, "The count would take too long"),
            Self::OutOfTime => (422, "The time limit ran out"),
            Self::Internal => (500, "Internal error"),
            Self::Busy => (503, "The server is busy"),
        }
    }
}

fn type_uri<S: Serializer>(code: &Code, serializer: S) -> Result<S::Ok, S::Error> {
    let code = serde_json::json!(code);
    serializer.collect_str(&format_args!("urn:qisolve:error:{}", code.as_str().unwrap_or_default()))
}

/// A limit of the server's that a client may want to explain in its own words.
#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum ServerLimit {
    Jobs,
}

/// Whether the process is connected to a cluster's NATS server.
#[derive(Clone, Copy, Debug, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum NatsState {
    Connected,
    Disconnected,
    NotConfigured,
}

/// What is wrong with a `grid`, a `fen`, `regions` or a `solution`, and where. Rows and columns count from 0.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct NotationFault {
    /// So far: `unknown_character`, `unknown_word`, `ambiguous_hash`, `blank_cell`, `ragged`, `not_square`, `too_large`,
    /// `too_small`, `several`, `no_rows`, `region_count`, `address`, `wrong_size`, `stars`, `two_readings`
    /// or `foreign`.
    pub fault: &'static str,
    #[schema(required)]
    pub row: Option<u32>,
    #[schema(required)]
    pub column: Option<u32>,
    #[schema(required)]
    pub character: Option<char>,
    /// With `region_count`: the board's size.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub n: Option<u32>,
    /// With `region_count`: how many regions it has.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub regions: Option<u32>,
}

impl NotationFault {
    pub(super) fn of(error: NotationError) -> Self {
        use NotationError::*;
        let named = |fault| Self {
            fault,
            row: None,
            column: None,
            character: None,
            n: None,
            regions: None,
        };
        let at = |fault, row, column| Self { row: Some(row), column: Some(column), ..named(fault) };
        match error {
            UnknownCharacter { character, row, column } | NotAQueen { character, row, column } => {
                Self { character: Some(character), ..at("unknown_character", row, column) }
            }
            AmbiguousHash { row, column } => {
                Self { character: Some('#'), ..at("ambiguous_hash", row, column) }
            }
            BlankCell { row, column } | Hole { row, column } => at("blank_cell", row, column),
            UnknownWord { row, column } => at("unknown_word", row, column),
            Ragged { row, .. } => Self { row: Some(row), ..named("ragged") },
            TooLarge { row, .. } => Self { row: Some(row), ..named("too_large") },
            RegionCount { n, regions } => {
                Self { n: Some(n), regions: Some(regions), ..named("region_count") }
            }
            NotSquare { .. } | NotSquareLine { .. } => named("not_square"),
            TooSmall { .. } => named("too_small"),
            Several { .. } => named("several"),
            NoRows => named("no_rows"),
            Address(_) => named("address"),
            WrongSize { .. } => named("wrong_size"),
            Stars { .. } => named("stars"),
            TwoReadings { .. } => named("two_readings"),
            Foreign { .. } | OverLimit(_) | NotAColumn { .. } | Stopped(_) => named("foreign"),
        }
    }
}

/// Why no puzzle can have a `design`.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct DesignFault {
    /// So far: `too_many_regions`, `too_many_pockets`, `small_pocket`, `no_solution` or `not_a_puzzle`.
    pub fault: &'static str,
}

impl DesignFault {
    pub(super) fn of(error: DesignError) -> Self {
        let fault = match error {
            DesignError::TooManyRegions { .. } => "too_many_regions",
            DesignError::TooManyPockets { .. } => "too_many_pockets",
            DesignError::SmallPocket { .. } => "small_pocket",
            DesignError::NoSolution => "no_solution",
            DesignError::NotAPuzzle => "not_a_puzzle",
        };
        Self { fault }
    }
}

/// An error (RFC 9457).
#[derive(Clone, Debug, Serialize, ToSchema)]
#[schema(example = json!({
    "type": "urn:qisolve:error:invalid_value",
    "title": "Invalid value", "status": 422, "code": "invalid_value",
    "detail": "n must be from 1 to 32, not 33", "field": "n"
}))]
#[non_exhaustive]
pub struct Problem {
    /// A URI for this kind of error: `urn:qisolve:error:` and its code.
    #[serde(rename = "type", serialize_with = "type_uri")]
    #[schema(value_type = String, format = "uri")]
    kind: Code,
    /// The same for every error with this code.
    title: &'static str,
    /// The HTTP status.
    pub status: u16,
    /// What went wrong, for programs. It is no enum, since later releases may add codes. So far:
    /// `invalid_json`, `unauthorized`, `cross_site`, `not_found`, `method_not_allowed`,
    /// `request_timeout`, `too_large`, `unknown_field`, `duplicate_field`, `missing_field`,
    /// `invalid_value`, `not_on_board`, `taken_too_often`, `unreachable_position`, `wrong_turn`,
    /// `ambiguous_turn`, `invalid_cursor`, `too_expensive`, `out_of_time`, `internal` and `busy`.
    #[schema(value_type = String)]
    pub code: Code,
    /// The cause, and the way out.
    pub detail: String,
    /// The field at fault, as a path such as `queens[2][0]`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub field: Option<String>,
    /// With `too_expensive`: how long the count would take.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub estimated_seconds: Option<f64>,
    /// With `too_expensive`: what the server allows.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub limit_seconds: Option<u64>,
    /// With `busy`: `jobs` if as many long counts are running as the server allows.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<String>)]
    pub(crate) limit: Option<ServerLimit>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) notation: Option<Box<NotationFault>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) design: Option<Box<DesignFault>>,
    /// From `/readyz`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) nats: Option<NatsState>,
}

impl Problem {
    pub(crate) fn new(code: Code, detail: impl ToString) -> Self {
        let (status, title) = code.status_and_title();
        Self {
            kind: code,
            title,
            status,
            code,
            detail: detail.to_string(),
            field: None,
            estimated_seconds: None,
            limit_seconds: None,
            limit: None,
            notation: None,
            design: None,
            nats: None,
        }
    }

    pub(crate) fn at(self, field: impl AsRef<str>) -> Self {
        Self { field: Some(shortened(field.as_ref(), MAX_ECHO)), ..self }
    }
}

/// Keeps both ends of a long text: messages put their advice last.
pub fn shortened(text: &str, max_bytes: usize) -> String {
    if text.len() <= max_bytes {
        return text.to_owned();
    }
    let start = &text[..text.floor_char_boundary(max_bytes / 4)];
    format!("{start}…{}", &text[text.ceil_char_boundary(text.len() - max_bytes / 4 * 3)..])
}
