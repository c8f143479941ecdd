//! Which web pages may call the API.

use std::time::Duration;

use axum::Router;
use axum::http::{HeaderName, HeaderValue, Method, header};
use axum::response::{IntoResponse, Response};
use tower_http::cors::{AllowOrigin, CorsLayer};
use tower_http::csrf::{CsrfLayer, ProtectionError, ProtectionErrorKind};

use crate::api::problem::{Code, Problem};

/// Only the server's own page and those of `origins` may start work, or read its answers.
///
/// CORS alone is not enough: it hides the answer to a `text/plain` POST, but lets the work start.
pub(super) fn restrict(router: Router, origins: &[HeaderValue]) -> Router {
    if origins.iter().any(|origin| origin == "*") {
        return router.layer(cors(AllowOrigin::any()));
    }
    let trust = |layer: CsrfLayer, origin: &HeaderValue| {
        let trusting = origin.to_str().ok().map(|origin| layer.clone().add_trusted_origin(origin));
        trusting.and_then(Result::ok).unwrap_or(layer)
    };
    let router =
        router.layer(origins.iter().fold(CsrfLayer::new(), trust).with_rejection_response(refusal));
    if origins.is_empty() {
        router
    } else {
        router.layer(cors(AllowOrigin::list(origins.to_vec())))
    }
}

fn refusal(error: ProtectionError) -> Response {
    let cause = match error.kind() {
        ProtectionErrorKind::CrossOriginRequestFromOldBrowser => {
            "this request's Origin differs from its Host; if the page is this server's own, have the \
             proxy pass Host on with its port (in nginx, `proxy_set_header Host $http_host`)"
        }
        _ => "a page of another site sent this request",
    };
    let detail = format!("{cause}; to allow another site, start the server with --cors-origin");
    Problem::new(Code::CrossSite, detail).into_response()
}

fn cors(origins: AllowOrigin) -> CorsLayer {
    let request_id = HeaderName::from_static("x-request-id");
    CorsLayer::new()
        .allow_origin(origins)
        .allow_methods([Method::GET, Method::POST, Method::DELETE])
        .allow_headers([header::AUTHORIZATION, header::CONTENT_TYPE, request_id.clone()])
        .expose_headers([header::LOCATION, header::RETRY_AFTER, request_id])
        .max_age(Duration::from_hours(1))
}
