//! The one error type: RFC 9457 problem details.

use serde::Serialize;
use utoipa::ToSchema;

/// Users' text is echoed up to this many characters.
const MAX_ECHO: usize = 80;

/// What went wrong, for programs. Later releases may add codes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Code {
    InvalidJson,
    Unauthorized,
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
    Internal,
    Busy,
}

impl Code {
    fn status_and_title(self) -> (u16, &'static str) {
        match self {
            Self::InvalidJson => (400, "The body is not JSON"),
            Self::Unauthorized => (401, "An API key is needed"),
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
            Self::Internal => (500, "Internal error"),
            Self::Busy => (503, "The server is busy"),
        }
    }
}

/// An error (RFC 9457).
#[derive(Clone, Debug, Serialize, ToSchema)]
#[schema(example = json!({
    "title": "Invalid value", "status": 422, "code": "invalid_value",
    "detail": "n: invalid value: integer `33`, expected a whole number from 1 to 32", "field": "n"
}))]
pub struct Problem {
    /// The same for every error with this code.
    title: &'static str,
    /// The HTTP status.
    pub status: u16,
    pub code: Code,
    /// The cause, and the way out.
    detail: String,
    /// The field at fault, as a path such as `queens[2][0]`.
    #[serde(skip_serializing_if = "Option::is_none")]
    field: Option<String>,
    /// With `too_expensive`: how long the count would take.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub estimated_seconds: Option<f64>,
    /// With `too_expensive`: what the server allows.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub limit_seconds: Option<u64>,
}

impl Problem {
    pub fn new(code: Code, detail: impl ToString) -> Self {
        let (status, title) = code.status_and_title();
        Self {
            title,
            status,
            code,
            detail: detail.to_string(),
            field: None,
            estimated_seconds: None,
            limit_seconds: None,
        }
    }

    pub fn at(self, field: impl AsRef<str>) -> Self {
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
