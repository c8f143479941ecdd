//! Errors as responses, with the flag or route that is the way out.

use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};

use crate::api::problem::{Code, Limit, Problem};
use crate::service::ServiceError;

pub(super) const MEDIA_TYPE: &str = "application/problem+json";

pub(super) fn not_found() -> Problem {
    Problem::new(Code::NotFound, "there is no such route; a server lists them at /docs")
}

impl From<ServiceError> for Problem {
    fn from(error: ServiceError) -> Self {
        match error {
            ServiceError::Busy(cause) => {
                Self::new(Code::Busy, format!("{cause}; try again shortly"))
            }
            ServiceError::TooManyJobs => {
                let cause = "as many long counts are running as --max-jobs allows";
                let mut problem = Self::from(ServiceError::Busy(cause));
                problem.limit = Some(Limit::Jobs);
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
                    "this count would take about {estimated_seconds:.0} s, and this server allows \
                     {limit_seconds} s; raise --max-job-seconds, or use /nqueens/estimate for an \
                     approximate count or /nqueens/solve for one solution"
                );
                let mut problem = Self::new(Code::TooExpensive, detail);
                problem.estimated_seconds = Some(estimated_seconds);
                problem.limit_seconds = Some(limit_seconds);
                problem
            }
            ServiceError::Internal => Self::new(
                Code::Internal,
                "the server failed on this request; its log has the cause, and other requests are unaffected",
            ),
        }
    }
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
