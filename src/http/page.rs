//! Serving the web page.

use axum::Router;
use axum::http::{HeaderMap, StatusCode, header};
use axum::routing::get;

use crate::web::{self, Files};

pub(super) fn routes() -> Router {
    let files =
        Files::iter().filter_map(|name| web::path_and_media_type(&name).zip(Files::get(&name)));
    files.fold(Router::new(), |router, ((path, media_type), file)| {
        let etag = format!("\"{}\"", &blake3::hash(&file.data).to_hex()[..16]);
        let serve = move |request: HeaderMap| async move {
            let known = request.get(header::IF_NONE_MATCH).and_then(|tags| tags.to_str().ok());
            let is_known = known.is_some_and(|tags| tags.contains(&etag));
            let headers = [
                (header::CONTENT_TYPE, media_type),
                (header::CONTENT_SECURITY_POLICY, web::CONTENT_SECURITY_POLICY),
                (header::REFERRER_POLICY, "no-referrer"),
                // The files must always match the server that they came with.
                (header::CACHE_CONTROL, "no-cache"),
            ];
            let body = if is_known { Err(StatusCode::NOT_MODIFIED) } else { Ok(file.data) };
            (headers, [(header::ETAG, etag)], body)
        };
        router.route(&path, get(serve))
    })
}
