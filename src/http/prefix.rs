//! The path that a proxy serves this server under.

use std::fmt;
use std::str::FromStr;

use axum::http::HeaderMap;

/// Empty, or a path such as `/games/qisolve`. It can never name another host.
#[derive(Clone, Debug, Default)]
pub struct PathPrefix(String);

impl PathPrefix {
    /// What the proxy says that it stripped.
    pub(super) fn forwarded(headers: &HeaderMap) -> Option<Self> {
        headers.get("x-forwarded-prefix")?.to_str().ok()?.parse().ok()
    }
}

impl FromStr for PathPrefix {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b"/-._~%@+".contains(&byte);
        if !text.trim().bytes().all(is_plain) {
            return Err("write it as a path, such as /qisolve");
        }
        let segments = text.trim().split('/').filter(|segment| !segment.is_empty());
        Ok(Self(segments.flat_map(|segment| ["/", segment]).collect()))
    }
}

impl fmt::Display for PathPrefix {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}
