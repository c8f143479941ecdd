//! From an answer to a response.

use std::sync::Arc;
use std::time::Instant;

use axum::body::{Body, Bytes};
use axum::http::{HeaderValue, header};
use axum::response::{IntoResponse, Response};
use serde::Serialize;

use super::body::SMALL_BYTES;
use crate::api::Answer;
use crate::api::problem::Problem;
use crate::service::{Class, Demand, Gate, Permit, Shared};

pub(super) type Reply = Result<Response, Problem>;

pub(super) async fn stamped<A: Answer>(
    gate: &Arc<Gate>,
    answer: Shared<A>,
    since: Instant,
) -> Reply {
    json(gate, answer.json_bytes + 64, answer.stamped(since.elapsed())).await
}

/// A JSON response of about `bytes`. A big one is written behind the gate, and holds a lease until
/// the client has read it.
pub(super) async fn json(
    gate: &Arc<Gate>,
    bytes: usize,
    value: impl Serialize + Send + 'static,
) -> Reply {
    struct Leased {
        json: Vec<u8>,
        _lease: Permit,
    }

    impl AsRef<[u8]> for Leased {
        fn as_ref(&self) -> &[u8] {
            &self.json
        }
    }

    let write = move || {
        let mut json = Vec::with_capacity(bytes);
        serde_json::to_writer(&mut json, &value).expect("answers are plain data");
        json
    };
    let body = if bytes <= SMALL_BYTES {
        Body::from(write())
    } else {
        let lease = gate.lease(Class::Answer, bytes)?;
        let json = gate
            .run(Demand { holds_memory: true, ..Demand::admitted(0) }, move |_| write())
            .await?;
        Body::from(Bytes::from_owner(Leased { json, _lease: lease }))
    };
    Ok(([(header::CONTENT_TYPE, HeaderValue::from_static("application/json"))], body)
        .into_response())
}
