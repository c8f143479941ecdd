//! Errors as responses, with the flag or route that is the way out.

use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};

use crate::api::problem::{Code, Problem, ServerLimit};
use crate::service::ServiceError;

pub(super) const MEDIA_TYPE: &str = "application/problem+json";

impl From<ServiceError> for Problem {
    fn from(error: ServiceError) -> Self {
        match error {
            ServiceError::Busy(cause) => {
                Self::new(Code::Busy, format!("{cause}; try again shortly"))
            }
            ServiceError::TooManyJobs => {
                let cause = "as many long counts are running as --max-jobs allows";
                let mut problem = Self::from(ServiceError::Busy(cause));
                problem.limit = Some(ServerLimit::Jobs);
                problem
            }
            #[cfg(feature = "cluster")]
            ServiceError::StoreUnavailable(cause) => Self::new(
                Code::Busy,
                format!("the cluster's NATS server cannot be used: {cause}; try again shortly"),
            ),
            ServiceError::TooLarge { limit_bytes } => {
                let detail = format!(
                    "this server has too little memory for this request; \
                     send a smaller one, or start the server with --memory-mb {}",
                    limit_bytes.div_ceil(1 << 20)
                );
                Self::new(Code::TooLarge, detail)
            }
            ServiceError::TooExpensive { estimated_seconds, limit_seconds } => {
                let detail = format!(
                    "this count would take about {}, and this server allows {}; raise \
                     --max-job-seconds, or use /nqueens/estimate for an approximate count or \
                     /nqueens/solve for one solution",
                    in_words(estimated_seconds),
                    in_words(limit_seconds as f64)
                );
                let mut problem = Self::new(Code::TooExpensive, detail);
                problem.estimated_seconds = Some(estimated_seconds);
                problem.limit_seconds = Some(limit_seconds);
                problem
            }
            ServiceError::Refused(error) => error.into(),
            ServiceError::Internal => Self::new(
                Code::Internal,
                "the server failed on this request; its log has the cause, and other requests are unaffected",
            ),
        }
    }
}

/// In the largest measure that it has two of.
fn in_words(seconds: f64) -> String {
    const MEASURES: [(&str, f64); 4] =
        [("years", 31_557_600.0), ("days", 86_400.0), ("hours", 3600.0), ("minutes", 60.0)];
    let fitting = MEASURES.into_iter().find(|&(_, length)| seconds >= 2.0 * length);
    let (name, length) = fitting.unwrap_or(("s", 1.0));
    format!("{:.0} {name}", seconds / length)
}

impl IntoResponse for Problem {
    fn into_response(self) -> Response {
        let status = StatusCode::from_u16(self.status).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR);
        let extra = match self.code {
            Code::Busy => Some([(header::RETRY_AFTER, "1")]),
            Code::Unauthorized => Some([(header::WWW_AUTHENTICATE, "Bearer")]),
            _ => None,
        };
        let content_type = [(header::CONTENT_TYPE, HeaderValue::from_static(MEDIA_TYPE))];
        (status, extra, content_type, axum::Json(self)).into_response()
    }
}

#[test]
fn a_long_time_is_said_in_a_measure_that_suits_it() {
    let said = [1.0, 90.4, 3600.0, 30_000.0, 2_790_241.0, 1e9].map(in_words);
    assert_eq!(said, ["1 s", "90 s", "60 minutes", "8 hours", "32 days", "32 years"]);
}
