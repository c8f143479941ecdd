//! Serving the OpenAPI document, and the page that shows it.

use std::sync::{Arc, LazyLock, OnceLock};

use axum::Router;
use axum::extract::Path;
use axum::extract::rejection::PathRejection;
use axum::http::header;
use axum::response::{Html, IntoResponse};
use axum::routing::get;
use utoipa::openapi::OpenApi;

use super::missing::not_found;
use super::reply::Reply;

pub(super) fn routes(document: &'static LazyLock<OpenApi>) -> Router {
    static YAML: OnceLock<String> = OnceLock::new();
    static JSON: OnceLock<String> = OnceLock::new();
    let yaml = async || {
        let text = YAML.get_or_init(|| document.to_yaml().expect("it is plain data"));
        ([(header::CONTENT_TYPE, "application/yaml")], text.as_str())
    };
    let json = async || {
        let text = JSON.get_or_init(|| document.to_json().expect("it is plain data"));
        ([(header::CONTENT_TYPE, "application/json")], text.as_str())
    };
    Router::new()
        .route("/openapi.yaml", get(yaml))
        .route("/openapi.json", get(json))
        .route("/docs", get(page("./")))
        .route("/docs/", get(page("../")))
        .route("/docs/index.html", get(page("../")))
        .route("/docs/{file}", get(file))
}

/// Every link is relative to `root`, so it works under any path prefix. Swagger UI's own page
/// works at `/docs/` only.
fn page(root: &str) -> Html<String> {
    Html(format!(
        r##"<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>qisolve API</title>
<link rel="icon" href="{root}docs/favicon-32x32.png">
<link rel="stylesheet" href="{root}docs/swagger-ui.css">
<div id="swagger-ui"></div>
<script src="{root}docs/swagger-ui-bundle.js"></script>
<script>
SwaggerUIBundle({{
  url: new URL("{root}openapi.yaml", location.href).href,
  dom_id: "#swagger-ui",
  deepLinking: true,
  // The default validator is a web service, and this page works offline.
  validatorUrl: "none",
}});
</script>
"##
    ))
}

async fn file(name: Result<Path<String>, PathRejection>) -> Reply {
    let config = Arc::new(utoipa_swagger_ui::Config::from("../openapi.yaml").validator_url("none"));
    let file = name.ok().and_then(|name| utoipa_swagger_ui::serve(&name, config).ok()?);
    let file = file.ok_or_else(not_found)?;
    Ok(([(header::CONTENT_TYPE, file.content_type)], file.bytes.into_owned()).into_response())
}
