//! Why the service gives no answer.

use crate::api::Error;
use crate::api::nqueens::Uncounted;

#[derive(Clone, Debug, PartialEq)]
pub enum ServiceError {
    /// A limit is reached for now. The text says which.
    Busy(&'static str),
    /// As many long counts are under way as are allowed.
    TooManyJobs,
    /// NATS is out of reach, or refuses. The text is its cause.
    #[cfg(feature = "cluster")]
    StoreUnavailable(String),
    /// The request could never fit in the memory limit. It would in this one.
    TooLarge { limit_bytes: usize },
    /// A count would take longer than the operator allows.
    TooExpensive { estimated_seconds: f64, limit_seconds: u64 },
    /// The engine found a fault in the request, or the request's own time limit ran out.
    Refused(Error),
    /// A bug.
    Internal,
}

impl From<crate::nqueens::Miscount> for ServiceError {
    fn from(miscount: crate::nqueens::Miscount) -> Self {
        tracing::error!("{miscount}");
        Self::Internal
    }
}

impl From<Error> for ServiceError {
    fn from(error: Error) -> Self {
        Self::Refused(error)
    }
}

impl From<Uncounted> for ServiceError {
    fn from(error: Uncounted) -> Self {
        match error {
            Uncounted::Miscount(miscount) => miscount.into(),
            Uncounted::Stopped(_) => Self::Internal,
        }
    }
}
