//! The one error type: RFC 9457 problem details.

use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde::Serialize;
use utoipa::ToSchema;

use crate::service::ServiceError;

pub(super) const MEDIA_TYPE: &str = "application/problem+json";

/// Users' text is echoed up to this many characters.
const MAX_ECHO: usize = 80;

/// What went wrong, for programs. Later releases may add codes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(super) enum Code {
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
    fn status_and_title(self) -> (StatusCode, &'static str) {
        let unprocessable = StatusCode::UNPROCESSABLE_ENTITY;
        match self {
            Self::InvalidJson => (StatusCode::BAD_REQUEST, "The body is not JSON"),
            Self::Unauthorized => (StatusCode::UNAUTHORIZED, "An API key is needed"),
            Self::NotFound => (StatusCode::NOT_FOUND, "Not found"),
            Self::MethodNotAllowed => (StatusCode::METHOD_NOT_ALLOWED, "Method not allowed"),
            Self::RequestTimeout => (StatusCode::REQUEST_TIMEOUT, "The body came too slowly"),
            Self::TooLarge => (StatusCode::PAYLOAD_TOO_LARGE, "The request is too large"),
            Self::UnknownField => (unprocessable, "Unknown field"),
            Self::DuplicateField => (unprocessable, "Repeated field"),
            Self::MissingField => (unprocessable, "Missing field"),
            Self::InvalidValue => (unprocessable, "Invalid value"),
            Self::NotOnBoard => (unprocessable, "The number is not on the board"),
            Self::TakenTooOften => (unprocessable, "The number is taken too often"),
            Self::UnreachablePosition => (unprocessable, "No game reaches this position"),
            Self::WrongTurn => (unprocessable, "It is the other side's turn"),
            Self::AmbiguousTurn => (unprocessable, "Either side could be on move"),
            Self::InvalidCursor => (unprocessable, "Invalid cursor"),
            Self::TooExpensive => (unprocessable, "The count would take too long"),
            Self::Internal => (StatusCode::INTERNAL_SERVER_ERROR, "Internal error"),
            Self::Busy => (StatusCode::SERVICE_UNAVAILABLE, "The server is busy"),
        }
    }
}

/// An error (RFC 9457).
#[derive(Clone, Debug, Serialize, ToSchema)]
#[schema(example = json!({
    "title": "Invalid value", "status": 422, "code": "invalid_value",
    "detail": "n: invalid value: integer `33`, expected a whole number from 1 to 32", "field": "n"
}))]
pub(super) struct Problem {
    /// The same for every error with this code.
    title: &'static str,
    /// The HTTP status.
    status: u16,
    code: Code,
    /// The cause, and the way out.
    detail: String,
    /// The field at fault, as a path such as `queens[2][0]`.
    #[serde(skip_serializing_if = "Option::is_none")]
    field: Option<String>,
    /// With `too_expensive`: how long the count would take.
    #[serde(skip_serializing_if = "Option::is_none")]
    estimated_seconds: Option<f64>,
    /// With `too_expensive`: what the server allows.
    #[serde(skip_serializing_if = "Option::is_none")]
    limit_seconds: Option<u64>,
}

impl Problem {
    pub(super) fn new(code: Code, detail: impl ToString) -> Self {
        let (status, title) = code.status_and_title();
        let (status, detail) = (status.as_u16(), detail.to_string());
        Self {
            title,
            status,
            code,
            detail,
            field: None,
            estimated_seconds: None,
            limit_seconds: None,
        }
    }

    pub(super) fn at(self, field: impl AsRef<str>) -> Self {
        Self { field: Some(shortened(field.as_ref(), MAX_ECHO)), ..self }
    }
}

/// Keeps both ends of a long text: messages put their advice last.
pub(super) fn shortened(text: &str, max_bytes: usize) -> String {
    if text.len() <= max_bytes {
        return text.to_owned();
    }
    let start = &text[..text.floor_char_boundary(max_bytes / 4)];
    format!("{start}…{}", &text[text.ceil_char_boundary(text.len() - max_bytes / 4 * 3)..])
}

impl From<ServiceError> for Problem {
    fn from(error: ServiceError) -> Self {
        match error {
            ServiceError::Busy(_) => Self::new(Code::Busy, error),
            ServiceError::TooLarge { .. } => Self::new(Code::TooLarge, error),
            ServiceError::Internal => Self::new(Code::Internal, error),
            ServiceError::TooExpensive { estimated_seconds, limit_seconds } => Self {
                estimated_seconds: Some(estimated_seconds),
                limit_seconds: Some(limit_seconds),
                ..Self::new(Code::TooExpensive, error)
            },
        }
    }
}

impl IntoResponse for Problem {
    fn into_response(self) -> Response {
        let (status, _) = self.code.status_and_title();
        let extra = match self.code {
            Code::Busy => Some([(header::RETRY_AFTER, "1")]),
            Code::Unauthorized => Some([(header::WWW_AUTHENTICATE, "Bearer")]),
            _ => None,
        };
        let content_type = [(header::CONTENT_TYPE, HeaderValue::from_static(MEDIA_TYPE))];
        (status, extra, content_type, axum::Json(self)).into_response()
    }
}
