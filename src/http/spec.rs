//! The OpenAPI document, and the page that shows it.

use std::sync::{Arc, LazyLock};

use axum::Router;
use axum::extract::Path;
use axum::extract::rejection::PathRejection;
use axum::http::header;
use axum::response::{Html, IntoResponse};
use axum::routing::get;
use utoipa::OpenApi;
use utoipa::openapi::security::{Http, HttpAuthScheme, SecurityRequirement, SecurityScheme};
use utoipa::openapi::{Content, Ref, Response};

use super::problem::{self, Problem};
use super::reply::Reply;
use super::{App, not_found};

#[derive(OpenApi)]
#[openapi(
    info(
        title = "qisolve",
        description = "Counts, lists, completes and checks N-Queens boards, and plays Zhangqi perfectly.\n\n\
            A body is JSON whatever its `Content-Type`. `null` for an optional field is the same as \
            leaving it out. Later releases may add fields to answers, and codes to errors.",
        license(name = "MIT OR Apache-2.0", identifier = "MIT OR Apache-2.0"),
    ),
    tags(
        (name = "N-Queens", description = "Rows and columns count from 0."),
        (name = "Zhangqi", description = "Outcomes are named by colour."),
        (name = "Jobs", description = "Counts that outlast `wait_ms`."),
        (name = "Service"),
    ),
    components(schemas(Problem)),
)]
struct Base;

/// The document, as YAML.
pub fn openapi_yaml() -> &'static str {
    static YAML: LazyLock<String> = LazyLock::new(|| {
        let mut guarded = super::guarded_routes().into_openapi();
        for (path, item) in &mut guarded.paths.paths {
            for operation in [&mut item.get, &mut item.post, &mut item.delete].into_iter().flatten()
            {
                let mut errors = vec![
                    ("401", "The server wants an API key"),
                    ("500", "A bug"),
                    ("503", "Busy; see `Retry-After`"),
                ];
                if operation.request_body.is_some() {
                    errors.extend([
                        ("400", "Not JSON"),
                        ("408", "Too slow"),
                        ("413", "Too large"),
                        ("422", "Not a valid question"),
                    ]);
                }
                errors.extend(path.contains("{id}").then_some(("404", "No such job")));
                for (status, description) in errors {
                    operation
                        .responses
                        .responses
                        .insert(status.to_owned(), problem_response(description).into());
                }
                let with_key = SecurityRequirement::new("api_key", [""; 0]);
                operation.security = Some(vec![SecurityRequirement::default(), with_key]);
            }
        }
        let mut document =
            Base::openapi().merge_from(guarded).merge_from(super::open_routes().into_openapi());
        let bearer = SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer));
        document.components.get_or_insert_default().add_security_scheme("api_key", bearer);
        document.to_yaml().expect("the document is plain data")
    });
    &YAML
}

fn problem_response(description: &str) -> Response {
    let content = Content::new(Some(Ref::from_schema_name("Problem")));
    Response::builder().description(description).content(problem::MEDIA_TYPE, content).build()
}

pub(super) fn routes() -> Router<Arc<App>> {
    Router::new()
        .route(
            "/openapi.yaml",
            get(async || ([(header::CONTENT_TYPE, "application/yaml")], openapi_yaml())),
        )
        .route("/docs", get(Html(DOCS_PAGE)))
        .route("/docs/", get(axum::response::Redirect::permanent("../docs")))
        .route("/docs/{file}", get(docs_file))
}

/// Swagger UI's own page lives at `/docs/`, which would make `/docs` a redirect.
const DOCS_PAGE: &str = r#"<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>qisolve API</title>
<link rel="icon" href="docs/favicon-32x32.png">
<link rel="stylesheet" href="docs/swagger-ui.css">
<div id="swagger-ui"></div>
<script src="docs/swagger-ui-bundle.js"></script>
<script src="docs/swagger-ui-standalone-preset.js"></script>
<script src="docs/swagger-initializer.js"></script>
"#;

async fn docs_file(file: Result<Path<String>, PathRejection>) -> Reply {
    // The default validator is a web service, and this page works offline.
    let config =
        utoipa_swagger_ui::Config::from("openapi.yaml").validator_url("none").use_base_layout();
    let file = file.ok().and_then(|file| utoipa_swagger_ui::serve(&file, Arc::new(config)).ok()?);
    let file = file.ok_or_else(not_found)?;
    Ok(([(header::CONTENT_TYPE, file.content_type)], file.bytes.into_owned()).into_response())
}
