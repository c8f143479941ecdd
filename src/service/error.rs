//! Why the service gives no answer.

/// Why the service gives no answer.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum ServiceError {
    /// A limit is reached for now. The text says which.
    #[error("{0}; try again shortly")]
    Busy(&'static str),
    /// The request could never fit in the memory limit.
    #[error(
        "this request needs {} MiB, more than this server gives to one; \
         send a smaller one, or start the server with a larger --memory-mb",
        bytes.div_ceil(1 << 20)
    )]
    TooLarge {
        /// What it needs.
        bytes: usize,
    },
    /// A count would take longer than the operator allows.
    #[error(
        "this count would take about {estimated_seconds:.0} s, and this server allows {limit_seconds} s; \
         raise --max-job-seconds, or use /nqueens/estimate for an approximate count \
         or /nqueens/solve for one solution"
    )]
    TooExpensive {
        /// How long it would take.
        estimated_seconds: f64,
        /// The limit.
        limit_seconds: u64,
    },
    /// A bug.
    #[error(
        "the server failed on this request; its log has the cause, and other requests are unaffected"
    )]
    Internal,
}
