//! The extractor of every POST route: it reads, parses and validates a body, within the limits.

use std::any::Any;
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::body::{Body, HttpBody};
use axum::extract::{FromRequest, Request};
use axum::response::{IntoResponse, Response};
use http_body_util::BodyExt;

use super::App;
use crate::Unlimited;
use crate::api::nqueens::BIG_BODY_BYTES;
use crate::api::problem::{Code, Problem};
use crate::api::{self, Asked, Error, Question, Stamped, json};
use crate::service::{Class, Demand, Gate, Grant, Permit, ServiceError};

/// Bodies and answers up to this size are handled on the async threads, and take no lease: the
/// limit on connections bounds them.
pub(super) const INLINE_BYTES: usize = 16 << 10;
/// Whatever a body holds, parsing it takes at most this many times its size. So does reading its board.
const WORST_GROWTH: usize = 9;

/// A validated request.
pub(super) struct Valid<R: api::Request> {
    pub(super) asked: Asked<R::Question>,
    /// Covers the body, and then the question that was made of it.
    pub(super) lease: Option<Permit>,
}

/// A body that has come in whole.
struct Received {
    bytes: Vec<u8>,
    lease: Option<Permit>,
}

/// What came of a body's first turn on a core.
enum Parsed<R: api::Request> {
    Asked(Asked<R::Question>),
    /// Its board needs more memory before it can be read.
    Unread(R),
}

impl<R: api::Request> FromRequest<Arc<App>> for Valid<R> {
    type Rejection = Response;

    async fn from_request(request: Request, app: &Arc<App>) -> Result<Self, Response> {
        let gate = &app.service.gate;
        let received = receive(request.into_body(), R::MAX_BYTES, gate, app.settings.timeouts.body);
        let received = received.await.map_err(IntoResponse::into_response)?;
        let since = Instant::now();
        Self::read(received, since, gate).await.map_err(|problem| match R::unread() {
            Some(answer) if problem.code == Code::OutOfTime => {
                axum::Json(Stamped::new(answer, false, since.elapsed())).into_response()
            }
            _ => problem.into_response(),
        })
    }
}

impl<R: api::Request> Valid<R> {
    async fn read(body: Received, since: Instant, gate: &Arc<Gate>) -> Result<Self, Problem> {
        let Received { bytes, lease } = body;
        let len = bytes.len();
        if len <= INLINE_BYTES {
            let asked = Asked::since(since, R::from_json(&bytes)?, &Unlimited)?;
            return Ok(Self { asked, lease });
        }
        let parsing_bytes = json::parsing_bytes(&bytes);
        check_memory(
            gate,
            len,
            R::MAX_BYTES,
            &[Grant { class: Class::Bounded, bytes: lease_bytes(len) + parsing_bytes }],
        )?;
        let parse = move |permit: &Permit| {
            let request: R = json::parse(&bytes, permit)?;
            drop(bytes);
            if request.reading_bytes() > INLINE_BYTES {
                return Ok(Parsed::Unread(request));
            }
            Asked::since(since, request, permit).map(Asked::with_key).map(Parsed::Asked)
        };
        let request = match on_core(gate, parsing_bytes, parse).await?? {
            Parsed::Asked(asked) => return Ok(Self { asked, lease }),
            Parsed::Unread(request) => request,
        };

        let held = lease_bytes(len) + request.reading_bytes();
        check_memory(gate, len, R::MAX_BYTES, &[Grant { class: Class::Body, bytes: held }])?;
        drop(lease);
        let lease = Some(gate.lease(Class::Body, held)?);
        let time_limit = request.time_limit().map_or(R::Question::DEFAULT_TIME_LIMIT, |own| own.0);
        let read_board =
            move |permit: &Permit| Asked::since(since, request, permit).map(Asked::with_key);
        let reading = on_core(gate, 0, read_board);
        let read = tokio::time::timeout_at((since + time_limit).into(), reading).await;
        Ok(Self { asked: read.map_err(|_| Error::OutOfTime)???, lease })
    }
}

/// Runs work for a request that already holds a lease.
///
/// Boxing the work and its output keeps the gate from being compiled again for each route.
async fn on_core<T: Send + 'static>(
    gate: &Arc<Gate>,
    bytes: usize,
    work: impl FnOnce(&Permit) -> T + Send + 'static,
) -> Result<T, ServiceError> {
    type Boxed = Box<dyn FnOnce(&Permit) -> Box<dyn Any + Send> + Send>;
    let work: Boxed = Box::new(|permit| Box::new(work(permit)));
    let output = gate.run(Demand { holds_memory: true, ..Demand::of(bytes) }, work).await?;
    Ok(*output.downcast().expect("it is what the work gave"))
}

/// A square takes six bytes of text at least, and eight once it is parsed.
fn lease_bytes(len: usize) -> usize {
    len / 3 * 4
}

/// Fails if these could never be granted. Its advice is then enough for any body of that length.
fn check_memory(
    gate: &Gate,
    len: usize,
    max_bytes: usize,
    grants: &[Grant],
) -> Result<(), ServiceError> {
    let worst = lease_bytes(len) + WORST_GROWTH * len;
    // On the other routes a board is small, however long its text.
    let held = if max_bytes == BIG_BODY_BYTES { worst } else { lease_bytes(len) };
    let worst_grants =
        [Grant { class: Class::Body, bytes: held }, Grant { class: Class::Bounded, bytes: worst }];
    gate.check_sizes(grants).or_else(|refusal| gate.check_sizes(&worst_grants).and(Err(refusal)))
}

async fn receive(
    body: Body,
    max_bytes: usize,
    gate: &Arc<Gate>,
    timeout: Duration,
) -> Result<Received, Problem> {
    tokio::time::timeout(timeout, collect(body, max_bytes, gate)).await.map_err(|_| {
        let seconds = timeout.as_secs();
        let detail = format!("the body did not arrive within {seconds} s; send it faster");
        Problem::new(Code::RequestTimeout, detail)
    })?
}

/// The lease is taken whole, before the bytes come, so that uploads cannot starve each other.
async fn collect(mut body: Body, max_bytes: usize, gate: &Arc<Gate>) -> Result<Received, Problem> {
    let too_large = || {
        let detail =
            format!("this route takes bodies of up to {} MiB; send a smaller one", max_bytes >> 20);
        Problem::new(Code::TooLarge, detail)
    };
    let lease_for = |len| {
        if len <= INLINE_BYTES {
            return Ok(None);
        }
        check_memory(
            gate,
            len,
            max_bytes,
            &[Grant { class: Class::Body, bytes: lease_bytes(len) }],
        )?;
        gate.lease(Class::Body, lease_bytes(len)).map(Some)
    };
    let declared = body.size_hint().exact().unwrap_or(0);
    let declared =
        usize::try_from(declared).ok().filter(|&len| len <= max_bytes).ok_or_else(too_large)?;
    let mut lease = lease_for(declared)?;
    let mut bytes = Vec::with_capacity(declared);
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
            drop(lease);
            lease = lease_for(capacity)?;
            bytes.reserve_exact(capacity - bytes.len());
        }
        bytes.extend_from_slice(data);
    }
    Ok(Received { bytes, lease })
}
