//! The extractor of every POST route: it reads, parses and validates a body, within the limits.

use std::sync::Arc;
use std::time::Instant;

use axum::body::{Body, HttpBody};
use axum::extract::{FromRequest, Request};
use http_body_util::BodyExt;
use serde::de::DeserializeOwned;

use super::problem::{Code, Problem};
use super::{App, json};
use crate::service::{Demand, Gate, Lease};

/// Bodies and answers up to this size are handled on the async threads, and take no lease: the
/// limit on connections bounds them.
pub(super) const SMALL_BYTES: usize = 16 << 10;

/// A route's JSON type.
pub(super) trait ApiRequest: DeserializeOwned + 'static {
    /// What it becomes once it is checked.
    type Question: Send;
    const EXAMPLE: &str;
    const MAX_BYTES: usize = 1 << 20;

    fn validate(self) -> Result<Self::Question, Problem>;
}

/// A validated request.
pub(super) struct Valid<R: ApiRequest> {
    pub(super) question: R::Question,
    /// When the body was in. Time limits count from here.
    pub(super) asked: Instant,
    /// Covers the body, and then the question that was made of it.
    pub(super) _lease: Option<Lease>,
}

impl<R: ApiRequest> FromRequest<Arc<App>> for Valid<R> {
    type Rejection = Problem;

    async fn from_request(request: Request, app: &Arc<App>) -> Result<Self, Problem> {
        let (gate, timeout) = (app.service.gate(), app.settings.body_timeout);
        let reading = tokio::time::timeout(timeout, read(request.into_body(), R::MAX_BYTES, gate));
        let (body, lease) = reading.await.map_err(|_| {
            let detail =
                format!("the body did not arrive within {} s; send it faster", timeout.as_secs());
            Problem::new(Code::RequestTimeout, detail)
        })??;
        let (asked, bytes) = (Instant::now(), body.len());
        let validate = move || json::parse::<R>(&body, R::EXAMPLE)?.validate();
        let question = if bytes <= SMALL_BYTES {
            validate()?
        } else {
            // The worst body is a list of one-digit numbers: two bytes each become four, in a
            // vector that may have just doubled.
            gate.run(Demand::heap(4 * bytes), move |_, _| validate()).await??
        };
        Ok(Self { question, asked, _lease: lease })
    }
}

/// The lease is taken whole, before the bytes come, so that uploads cannot starve each other.
async fn read(
    mut body: Body,
    max_bytes: usize,
    gate: &Arc<Gate>,
) -> Result<(Vec<u8>, Option<Lease>), Problem> {
    let too_large = || {
        let detail =
            format!("this route takes bodies of up to {} MiB; send a smaller one", max_bytes >> 20);
        Problem::new(Code::TooLarge, detail)
    };
    let declared =
        body.size_hint().exact().map(|bytes| usize::try_from(bytes).unwrap_or(usize::MAX));
    if declared.is_some_and(|bytes| bytes > max_bytes) {
        return Err(too_large());
    }
    // A square takes six bytes of text at least, and eight once it is parsed.
    let lease_for = |bytes: usize| gate.lease_for_body(bytes / 3 * 4);
    let mut lease = declared.filter(|&bytes| bytes > SMALL_BYTES).map(lease_for).transpose()?;
    let mut bytes = Vec::with_capacity(declared.unwrap_or_default());
    while let Some(frame) = body.frame().await {
        let frame = frame.map_err(|error| {
            Problem::new(Code::InvalidJson, format!("the body broke off: {error}"))
        })?;
        let Some(data) = frame.data_ref() else { continue };
        let len = bytes.len() + data.len();
        if len > max_bytes {
            return Err(too_large());
        }
        // Without a length, the lease can only follow the buffer as it doubles.
        if len > bytes.capacity() {
            let capacity = len.next_power_of_two();
            drop(lease.take());
            lease = (capacity > SMALL_BYTES).then(|| lease_for(capacity)).transpose()?;
            bytes.reserve_exact(capacity - bytes.len());
        }
        bytes.extend_from_slice(data);
    }
    Ok((bytes, lease))
}
