//! The extractor of every POST route: it reads, parses and validates a body, within the limits.

use std::sync::Arc;
use std::time::Instant;

use axum::body::{Body, HttpBody};
use axum::extract::{FromRequest, Request};
use http_body_util::BodyExt;

use super::App;
use crate::api::json::Extent;
use crate::api::nqueens::BIG_BODY_BYTES;
use crate::api::problem::{Code, Problem};
use crate::api::{self, Asked};
use crate::service::{Class, Demand, Gate, Permit};

/// Bodies and answers up to this size are handled on the async threads, and take no lease: the
/// limit on connections bounds them.
pub(super) const INLINE_BYTES: usize = 16 << 10;

/// A validated request.
pub(super) struct Valid<R: api::Request> {
    pub(super) asked: Asked<R::Question>,
    /// When the body was in. Time limits count from here.
    pub(super) since: Instant,
    /// Covers the body, and then the question that was made of it.
    pub(super) lease: Option<Permit>,
}

impl<R: api::Request> FromRequest<Arc<App>> for Valid<R> {
    type Rejection = Problem;

    async fn from_request(request: Request, app: &Arc<App>) -> Result<Self, Problem> {
        let (gate, timeout) = (&app.service.gate, app.settings.timeouts.body);
        let reading = tokio::time::timeout(timeout, read(request.into_body(), R::MAX_BYTES, gate));
        let (body, extent, mut lease) = reading.await.map_err(|_| {
            let detail =
                format!("the body did not arrive within {} s; send it faster", timeout.as_secs());
            Problem::new(Code::RequestTimeout, detail)
        })??;
        let (since, len) = (Instant::now(), body.len());
        let validate = move || R::from_json(&body)?.validate();
        let asked = if len <= INLINE_BYTES {
            validate()?
        } else {
            let [(_, held), (_, all)] = grants(&extent, R::MAX_BYTES);
            gate.check_sizes(&grants(&extent, R::MAX_BYTES))?;
            if held > lease_bytes(len) {
                drop(lease.take());
                lease = Some(gate.lease(Class::Body, held)?);
            }
            let bytes = all - held;
            gate.run(Demand { holds_memory: true, ..Demand::of(bytes) }, move |_| validate())
                .await??
        };
        Ok(Self { asked, since, lease })
    }
}

/// The memory that a body holds until it is answered, and all that it takes while it is parsed.
fn grants(extent: &Extent, max_bytes: usize) -> [(Class, usize); 2] {
    // On the other routes a board is small, however long its text.
    let may_grow = max_bytes == BIG_BODY_BYTES && extent.grid_bytes() > INLINE_BYTES;
    let held = lease_bytes(extent.len) + if may_grow { extent.grid_bytes() } else { 0 };
    [(Class::Body, held), (Class::Bounded, held + extent.parsing_bytes())]
}

/// A square takes six bytes of text at least, and eight once it is parsed.
fn lease_bytes(len: usize) -> usize {
    len / 3 * 4
}

/// Gives the body, its extent, and its lease.
///
/// The lease is taken whole, before the bytes come, so that uploads cannot starve each other.
async fn read(
    mut body: Body,
    max_bytes: usize,
    gate: &Arc<Gate>,
) -> Result<(Vec<u8>, Extent, Option<Permit>), Problem> {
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
    let lease_for = |len| {
        // The advice in a refusal must be enough, whatever the body turns out to hold.
        let enough = |_| gate.check_sizes(&grants(&Extent::worst(len), max_bytes));
        gate.check_sizes(&[(Class::Body, lease_bytes(len))]).or_else(enough)?;
        gate.lease(Class::Body, lease_bytes(len))
    };
    let mut lease = declared.filter(|&bytes| bytes > INLINE_BYTES).map(lease_for).transpose()?;
    let (mut bytes, mut extent) =
        (Vec::with_capacity(declared.unwrap_or_default()), Extent::default());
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
            lease = (capacity > INLINE_BYTES).then(|| lease_for(capacity)).transpose()?;
            bytes.reserve_exact(capacity - bytes.len());
        }
        bytes.extend_from_slice(data);
        extent.add(data);
    }
    Ok((bytes, extent, lease))
}
