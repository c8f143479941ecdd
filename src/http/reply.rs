//! From an answer to a response.

use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::body::{Body, Bytes};
use axum::http::{HeaderValue, header};
use axum::response::{IntoResponse, Response};
use serde::Serialize;
use utoipa::ToSchema;

use super::App;
use super::body::{ApiRequest, SMALL_BYTES, Valid};
use super::problem::Problem;
use crate::service::{Answer, Gate, Lease, Question};

pub(super) type Reply = Result<Response, Problem>;

/// The schema of a solver's answer. The cache holds `answer` as JSON, and [`stamp`] adds the rest.
#[derive(Serialize, ToSchema)]
pub(super) struct Stamped<T> {
    #[serde(flatten)]
    #[schema(inline)]
    answer: T,
    /// Whether the answer came from the result cache.
    cached: bool,
    /// How long this request took.
    elapsed_ms: f64,
}

pub(super) fn stamp(answer: &Answer, elapsed: Duration) -> Vec<u8> {
    let milliseconds = elapsed.as_micros() as f64 / 1000.0;
    let fields = format!(r#","cached":{},"elapsed_ms":{milliseconds:?}}}"#, answer.cached);
    let without_brace = &answer.json[..answer.json.len() - 1];
    [without_brace, fields.as_bytes()].concat()
}

/// Answers a one-core question.
pub(super) async fn ask<R: ApiRequest<Question: Question>>(app: &App, request: Valid<R>) -> Reply {
    let answer = app.service.answer(request.question, request.asked).await?;
    stamped(app, &answer, request.asked)
}

pub(super) fn stamped(app: &App, answer: &Answer, asked: Instant) -> Reply {
    json(app.service.gate(), answer.json.len(), || stamp(answer, asked.elapsed()))
}

/// A JSON response of about `bytes`. A big one holds a lease until the client has read it.
pub(super) fn json(gate: &Arc<Gate>, bytes: usize, write: impl FnOnce() -> Vec<u8>) -> Reply {
    struct Leased {
        json: Vec<u8>,
        _lease: Option<Lease>,
    }

    impl AsRef<[u8]> for Leased {
        fn as_ref(&self) -> &[u8] {
            &self.json
        }
    }

    let lease = (bytes > SMALL_BYTES).then(|| gate.lease_for_answer(bytes)).transpose()?;
    let body = Body::from(Bytes::from_owner(Leased { json: write(), _lease: lease }));
    Ok(([(header::CONTENT_TYPE, HeaderValue::from_static("application/json"))], body)
        .into_response())
}
