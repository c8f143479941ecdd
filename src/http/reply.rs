//! From an answer to a response.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Instant;

use axum::body::{Body, Bytes};
use axum::http::{HeaderValue, header};
use axum::response::{IntoResponse, Response};
use serde::Serialize;

use super::body::INLINE_BYTES;
use crate::api::{Problem, Stamped};
use crate::service::{Class, Gate, Json, Permit, Shared};

pub(super) type Reply = Result<Response, Problem>;

/// For an answer that is small, and so is kept as it is.
pub(super) fn small(Shared { answer, cached }: Shared<impl Serialize>, since: Instant) -> Reply {
    Ok(axum::Json(Stamped::new(answer, cached, since.elapsed())).into_response())
}

/// The answer's text, with the fields of the stamp in place of its closing brace.
pub(super) fn stamped(gate: &Arc<Gate>, answer: Shared<Json>, since: Instant) -> Reply {
    let Json(mut stamp) = Json::of(Stamped::new((), answer.cached, since.elapsed()));
    stamp[0] = b',';
    json(gate, answer.answer, stamp.into())
}

/// `ending` replaces the last byte. A big response holds a lease until the client has read it.
pub(super) fn json(gate: &Arc<Gate>, json: Arc<Json>, ending: Bytes) -> Reply {
    struct Leased(Arc<Json>, #[expect(dead_code, reason = "it is only held")] Permit);

    impl AsRef<[u8]> for Leased {
        fn as_ref(&self) -> &[u8] {
            &self.0.0
        }
    }

    let kept = json.0.len() - 1;
    let headers = [
        (header::CONTENT_TYPE, HeaderValue::from_static("application/json")),
        (header::CONTENT_LENGTH, (kept + ending.len()).into()),
    ];
    if kept <= INLINE_BYTES {
        return Ok((headers, [&json.0[..kept], &ending].concat()).into_response());
    }
    let start = Bytes::from_owner(Leased(json, gate.lease(Class::Answer, kept)?)).slice(..kept);
    let chunks = futures_util::stream::iter([start, ending].map(Ok::<_, Infallible>));
    Ok((headers, Body::from_stream(chunks)).into_response())
}
