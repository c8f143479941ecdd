//! The answer to a path that is no route, with the route that was probably meant.

use axum::http::Uri;

use crate::api::problem::{Code, Problem};
use crate::api::{Route, spelling};

/// The routes that take no question.
const OTHER_PATHS: [&str; 7] =
    ["/healthz", "/readyz", "/metrics", "/jobs", "/docs", "/openapi.yaml", "/openapi.json"];

pub(super) fn not_found() -> Problem {
    Problem::new(Code::NotFound, "there is no such route; a server lists them at /docs")
}

pub(super) async fn with_suggestion(uri: Uri) -> Problem {
    let Some(meant) = meant(uri.path()).filter(|&meant| meant != uri.path()) else {
        return not_found();
    };
    let detail =
        format!("there is no such route; did you mean {meant}? A server lists them at /docs");
    Problem::new(Code::NotFound, detail)
}

fn meant(path: &str) -> Option<&'static str> {
    let known = || Route::all().into_iter().map(|route| route.path).chain(OTHER_PATHS);
    let path = path.trim_end_matches('/').to_lowercase();
    let is_under = |path: &str, parent: &str| {
        path.strip_prefix(parent).is_some_and(|rest| rest.starts_with('/'))
    };
    spelling::nearest(&path, known())
        // As in /api/nqueens, or /solve.
        .or_else(|| known().find(|route| path.ends_with(route)))
        .or_else(|| {
            known().find(|route| path.len() > 1 && path != "/count" && route.ends_with(&path))
        })
        // As in /nqueens/count, or /zhangqi.
        .or_else(|| known().find(|route| path == "/count" || is_under(&path, route)))
        .or_else(|| known().find(|route| path.len() > 1 && is_under(route, &path)))
}
