//! Serving the web page.

use std::sync::Arc;

use axum::Router;
use axum::http::header;
use axum::routing::get;

use super::App;
use crate::web;

pub(super) fn routes() -> Router<Arc<App>> {
    web::FILES.iter().fold(Router::new(), |router, file| {
        let headers = [
            (header::CONTENT_TYPE, file.media_type),
            (header::CONTENT_SECURITY_POLICY, web::CONTENT_SECURITY_POLICY),
            (header::REFERRER_POLICY, "no-referrer"),
            // The files are small, and must always match the server that they came with.
            (header::CACHE_CONTROL, "no-cache"),
        ];
        router.route(file.path, get((headers, file.contents)))
    })
}
