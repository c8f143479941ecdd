//! The API key.

use axum::extract::{Request, State};
use axum::http::{HeaderMap, header};
use axum::middleware::Next;

use super::reply::Reply;
use crate::api::problem::{Code, Problem};

/// Only a hash is kept, so the key cannot reach a log, and its length cannot leak through timing.
#[derive(Clone)]
pub struct ApiKey(blake3::Hash);

impl ApiKey {
    /// The key that callers must send as a bearer token.
    pub fn new(key: &str) -> Self {
        Self(blake3::hash(key.trim().as_bytes()))
    }

    fn is_in(&self, headers: &HeaderMap) -> bool {
        let credentials = headers.get(header::AUTHORIZATION).map(|value| value.as_bytes());
        let (scheme, token) = credentials
            .and_then(|bytes| bytes.split_at_checked("Bearer ".len()))
            .unwrap_or_default();
        // `blake3::Hash` compares in constant time.
        scheme.eq_ignore_ascii_case(b"Bearer ") && blake3::hash(token.trim_ascii()) == self.0
    }
}

pub(super) async fn require_key(
    State(key): State<Option<ApiKey>>,
    request: Request,
    next: Next,
) -> Reply {
    if key.is_some_and(|key| !key.is_in(request.headers())) {
        let detail = "the API key is missing or wrong; send it as `Authorization: Bearer KEY`";
        return Err(Problem::new(Code::Unauthorized, detail));
    }
    Ok(next.run(request).await)
}
