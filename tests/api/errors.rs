//! Bodies as people really send them, right and wrong.

use serde_json::json;

use crate::app::{TestApp, read_to_end};

#[test]
fn a_body_is_read_however_it_was_saved() {
    let app = TestApp::start(&[]);
    let utf16: Vec<u8> =
        "\u{feff}{\"n\":8}\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let bodies = [
        "\u{feff}{\"n\":8}".as_bytes(),
        &utf16,
        b" {\r\n\t\"n\": 8.0 }\r\n",
        br#"{"n":8e0,"queens":null,"wait_ms":null}"#,
    ];
    for body in bodies {
        assert_eq!(
            app.send("POST", "/nqueens", &[("content-type", "text/plain")], body).json()["count"],
            92
        );
    }
    let chunked = "POST /nqueens HTTP/1.1\r\nConnection: close\r\nTransfer-Encoding: chunked\r\n\r\n3\r\n{\"n\r\n4\r\n\":8}\r\n0\r\n\r\n";
    assert!(read_to_end(app.raw(chunked)).contains(r#""count":92"#));
}

#[test]
fn each_mistake_is_named() {
    let app = TestApp::start(&[]);
    for (path, body, code, field, cause) in [
        ("", r#"{"n":0}"#, "invalid_value", "n", "from 1 to 32"),
        ("", r#"{"n":-1}"#, "invalid_value", "n", "not -1"),
        ("", r#"{"n":33}"#, "invalid_value", "n", "from 1 to 32"),
        ("", r#"{"n":"8"}"#, "invalid_value", "n", "string"),
        ("", r#"{"n":8.5}"#, "invalid_value", "n", "whole number"),
        ("", r#"{"n":1e999}"#, "invalid_value", "n", "out of range"),
        ("", "{}", "missing_field", "n", "required"),
        ("", r#"{"n":8,"queen":[]}"#, "unknown_field", "queen", "`queens`"),
        ("", r#"{"n":8,"queens":null,"queens":[]}"#, "duplicate_field", "queens", "twice"),
        (
            "",
            r#"{"n":8,"queens":[[0,0],[1,2],[8,0]]}"#,
            "invalid_value",
            "queens[2][0]",
            "count from 0 to 7",
        ),
        ("", r#"{"n":8,"blocked":[[0,-1]]}"#, "invalid_value", "blocked[0][1]", "from 0 to 7"),
        ("", r#"{"n":8,"queens":[0,1]}"#, "invalid_value", "queens[0]", "[row, column]"),
        ("", r#"{"n":8,"queens":[[0,1,2]]}"#, "invalid_value", "queens[0]", "[row, column]"),
        ("/solve", r#"{"n":8,"time_limit_ms":0}"#, "invalid_value", "time_limit_ms", "120000"),
        ("/solutions", r#"{"n":8,"cursor":"?"}"#, "invalid_cursor", "cursor", "damaged"),
        (
            "/solutions",
            r#"{"n":8,"blocked":[[0,0]],"unique_only":true}"#,
            "invalid_value",
            "unique_only",
            "empty board",
        ),
        ("/check", r#"{"queens":[]}"#, "missing_field", "n", "required"),
        ("/check", r#"{"solution":[]}"#, "invalid_value", "solution", "not 0"),
        ("/check", r#"{"solution":[2,4,1,3]}"#, "invalid_value", "solution[1]", "count from 0"),
        ("/check", r#"{"n":4,"solution":[0]}"#, "invalid_value", "solution", "n is 4"),
        ("/check", r#"{"solution":[0],"fen":"2/2"}"#, "invalid_value", "solution", "n is 2"),
    ] {
        let problem = app.post(&format!("/nqueens{path}"), body).problem(422, code);
        assert!(
            problem["field"] == field && problem["detail"].as_str().unwrap().contains(cause),
            "{body}: {problem}"
        );
    }
    app.post("/nqueens", "[8]").problem(422, "invalid_value");
}

#[test]
fn broken_json_is_a_400() {
    let app = TestApp::start(&[]);
    for (body, cause) in [
        (&b""[..], "empty"),
        (b"{\"n\":", "EOF"),
        (b"{n:8}", "key must be a string"),
        (b"{\"n\":8} 1", "trailing"),
        (b"{\"m\":8,", "EOF"),
        (b"n=8", "line 1"),
        (b"{\"\xff\":8}", "UTF-8"),
        (&[b'['; 100_000], "EOF"),
    ] {
        let problem = app.send("POST", "/nqueens", &[], body).problem(400, "invalid_json");
        assert!(problem["detail"].as_str().unwrap().contains(cause), "{problem}");
    }
}

#[test]
fn long_text_is_not_echoed_whole() {
    let response = TestApp::start(&[]).post("/nqueens", json!({"棋".repeat(100_000): 1}));
    response.problem(422, "unknown_field");
    assert!(response.text.len() < 1000 && response.text.contains("`wait_ms`"));
}

#[test]
fn wrong_routes_methods_and_sizes_are_problems_too() {
    let app = TestApp::start(&[]);
    for path in ["/nothing", "/jobs/0", "/jobs/%ff", "/docs/nothing"] {
        app.get(path).problem(404, "not_found");
    }
    for (path, meant) in [
        ("/nqueens/count", "/nqueens?"),
        ("/nqueens/", "/nqueens?"),
        ("/health", "/healthz?"),
        ("/api/zhangqi/move", "/zhangqi/move?"),
        ("/zhangqi/analyse", "/zhangqi/analyze?"),
        ("/zhangqi", "/zhangqi/move?"),
    ] {
        let problem = app.get(path).problem(404, "not_found");
        assert!(
            problem["detail"].as_str().unwrap().contains(&format!("did you mean {meant}")),
            "{problem}"
        );
    }
    assert!(app.get("/openapi.json").json()["paths"]["/nqueens"].is_object());
    let wrong_method = app.get("/nqueens");
    wrong_method.problem(405, "method_not_allowed");
    assert_eq!(wrong_method.headers["allow"], "POST");

    let padded = |bytes: usize| r#"{"n":8}"#.to_owned() + &" ".repeat(bytes - 7);
    for (path, limit) in [("/nqueens", 1 << 20), ("/nqueens/solve", 32 << 20)] {
        assert_eq!(app.post(path, padded(limit)).status, 200);
        app.post(path, padded(limit + 1)).problem(413, "too_large");
    }
}

#[test]
fn every_question_takes_a_time_limit_and_a_count_stops_at_it() {
    let app = TestApp::start(&["--max-job-seconds", "0"]);
    for route in qisolve::api::Route::all() {
        let response = app.post(route.path, json!({"time_limit_ms": 5000}));
        assert!(!response.text.contains("unknown_field"), "{}", route.path);
    }
    let late =
        app.post("/nqueens", json!({"n": 28, "time_limit_ms": 50})).problem(422, "out_of_time");
    assert!(late["detail"].as_str().unwrap().contains("wait_ms"), "{late}");
    app.until_metric("qisolve_cores_busy", |cores| cores == 0.0);
}
