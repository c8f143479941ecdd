//! The routes and headers around the solvers.

use serde_json::{Value, json};

use crate::app::TestApp;

#[test]
fn the_committed_openapi_document_is_current() {
    let (path, served) = (
        concat!(env!("CARGO_MANIFEST_DIR"), "/openapi.yaml"),
        TestApp::start(&[]).get("/openapi.yaml").text,
    );
    if std::env::var_os("UPDATE_OPENAPI").is_some() {
        std::fs::write(path, &served).unwrap();
    }
    let is_current = std::fs::read_to_string(path).unwrap().lines().eq(served.lines());
    assert!(is_current, "openapi.yaml is stale; run `UPDATE_OPENAPI=1 cargo test openapi`");
}

#[test]
fn the_docs_page_needs_nothing_from_outside_and_links_relatively() {
    let app = TestApp::start(&[]);
    for (path, root) in [("/docs", "./"), ("/docs/", "../"), ("/docs/index.html", "../")] {
        let page = app.get(path).text;
        let is_link = |text: &&str| [".js", ".css", ".yaml"].iter().any(|end| text.ends_with(end));
        let links: Vec<_> = page.split('"').filter(is_link).collect();
        assert!(links.len() == 3 && page.contains(r#"validatorUrl: "none""#));
        for link in links {
            assert_eq!(app.get(&format!("/{}", link.strip_prefix(root).unwrap())).status, 200);
        }
    }
}

#[test]
fn an_api_key_guards_the_solvers_and_is_never_logged() {
    let app = TestApp::start(&["--api-key", "s3cret-key", "--log-level", "debug"]);
    for wrong in [
        &[][..],
        &[("authorization", "Bearer s3cret-ke")],
        &[("authorization", "Basic s3cret-key")],
    ] {
        for (method, path) in [
            ("POST", "/nqueens"),
            ("POST", "/zhangqi/position"),
            ("GET", "/jobs"),
            ("DELETE", "/jobs/1"),
            ("GET", "/metrics"),
        ] {
            let response = app.send(method, path, wrong, b"{}");
            response.problem(401, "unauthorized");
            assert_eq!(response.headers["www-authenticate"], "Bearer");
        }
    }
    assert_eq!(
        app.send("POST", "/zhangqi/position", &[("authorization", "bearer s3cret-key")], b"{}")
            .status,
        200
    );
    assert!(
        ["/", "/healthz", "/docs", "/openapi.yaml"].iter().all(|path| app.get(path).status == 200)
    );
    app.process.logged("/openapi.yaml");
    assert!(!app.process.log().contains("s3cret"));
}

#[test]
fn cors_is_closed_until_a_site_is_named() {
    let allowed = |app: &TestApp, method, origin| {
        let response = app.send(
            method,
            "/nqueens",
            &[("origin", origin), ("access-control-request-method", "POST")],
            b"{}",
        );
        response.headers.get("access-control-allow-origin").cloned()
    };
    let (closed, open) = (
        TestApp::start(&[]),
        TestApp::start(&["--cors-origin", "https://Example.com/", "--api-key", "k"]),
    );
    for method in ["OPTIONS", "POST"] {
        assert_eq!(allowed(&closed, method, "https://example.com"), None);
        assert_eq!(allowed(&open, method, "https://example.com").unwrap(), "https://example.com");
        assert_eq!(allowed(&open, method, "https://example.org"), None);
    }
}

#[test]
fn requests_are_logged_with_their_ids() {
    let app = TestApp::start(&["--log-format", "json"]);
    assert_eq!(app.get("/healthz").headers["x-request-id"].len(), 36);
    let id = r#"mine" status=500"#;
    assert_eq!(
        app.send("GET", "/nothing", &[("x-request-id", id)], b"").headers["x-request-id"],
        id
    );
    app.process.logged("/nothing");
    let line: Value = serde_json::from_str(app.process.log().lines().last().unwrap()).unwrap();
    assert_eq!((&line["span"]["id"], &line["status"]), (&json!(id), &json!(404)));
}

#[test]
fn metrics_count_by_route() {
    let app = TestApp::start(&[]);
    for _ in 0..3 {
        app.ask("/nqueens", json!({"n": 6}));
    }
    app.get("/jobs/abc");
    assert_eq!(app.metric(r#"qisolve_http_requests_total{route="/nqueens",status="200"}"#), 3.0);
    assert_eq!(app.metric(r#"qisolve_http_requests_total{route="/jobs/{id}",status="404"}"#), 1.0);
    assert_eq!(app.metric(r#"qisolve_http_request_duration_seconds_count{route="/nqueens"}"#), 3.0);
    assert_eq!(
        (app.metric("qisolve_cache_hits_total"), app.metric("qisolve_cache_misses_total")),
        (2.0, 1.0)
    );
}

#[test]
fn the_cache_keeps_to_its_size() {
    let app = TestApp::start(&["--cache-mb", "1"]);
    for seed in 0..12 {
        app.ask("/nqueens/solve", json!({"n": 30_000, "seed": seed}));
    }
    assert!((500_000.0..=1_048_576.0).contains(&app.metric("qisolve_cache_bytes")));
}

#[test]
fn every_file_that_the_page_names_is_served_and_can_be_revalidated() {
    let app = TestApp::start(&[]);
    let page = app.get("/").text;
    let links: Vec<_> = page.split('"').filter(|link| link.starts_with("web/")).collect();
    assert!(links.len() >= 3);
    for path in links.into_iter().chain(["web/text/zh.js", ""]).map(|link| format!("/{link}")) {
        let file = app.get(&path);
        let known = [("if-none-match", file.headers["etag"].to_str().unwrap())];
        assert_eq!((file.status, app.send("GET", &path, &known, b"").status), (200, 304), "{path}");
    }
    app.get("/web/mod.rs").problem(404, "not_found");
}
