//! Overload, slow clients and shutdown.

use std::process::Command;

use serde_json::json;

use crate::app::{TestApp, hard_numbers, read_to_end};

#[test]
fn slow_headers_and_bodies_are_cut_off() {
    let app = TestApp::start(&["--header-timeout-seconds", "1", "--body-timeout-seconds", "1"]);
    let (headers, body) =
        (app.raw("POST /nq"), app.raw("POST /nqueens HTTP/1.1\r\nContent-Length: 9\r\n\r\n{"));
    assert_eq!(read_to_end(headers), "");
    assert!(read_to_end(body).contains("request_timeout"));
}

#[test]
fn slow_uploads_hold_half_of_the_memory_at_most() {
    let app = TestApp::start(&["--memory-mb", "64", "--body-timeout-seconds", "600"]);
    let upload = app.raw("POST /nqueens/check HTTP/1.1\r\nContent-Length: 24000000\r\n\r\n{");
    app.until_metric("qisolve_memory_granted_bytes", |bytes| bytes > 0.0);
    let big = json!({"solution": vec![0; 1_000_000]});
    app.post("/nqueens/check", &big).problem(503, "busy");
    assert_eq!(
        app.ask("/nqueens/solutions", json!({"n": 11, "limit": 10_000}))["solutions"]
            .as_array()
            .unwrap()
            .len(),
        2680
    );
    drop(upload);
    app.until_metric("qisolve_memory_granted_bytes", |bytes| bytes == 0.0);
    assert_eq!(app.ask("/nqueens/check", &big)["truncated"], true);
}

#[test]
fn a_full_queue_is_a_503_and_queueing_counts_against_the_time_limit() {
    let app = TestApp::start(&["--memory-mb", "64", "--max-queue", "1"]);
    let search = |seed, milliseconds| json!({"numbers": hard_numbers(), "seed": seed, "time_limit_ms": milliseconds});
    let _running = app.hold("/zhangqi/move", search(0, 120_000));
    app.until_metric("qisolve_cores_busy", |cores| cores == 1.0);
    let timed_out = app.ask("/zhangqi/move", search(1, 20));
    assert!(timed_out["best_play"] == "unknown" && timed_out["move"].is_number());

    let _queued = app.hold("/zhangqi/move", search(2, 120_000));
    app.until_metric("qisolve_queue_length", |length| length == 1.0);
    app.post("/zhangqi/move", search(3, 120_000)).problem(503, "busy");
}

#[test]
fn running_out_of_file_descriptors_passes() {
    let mut command = Command::new("sh");
    command.args([
        "-c",
        r#"ulimit -n 32 && exec "$0" --listen 127.0.0.1:0"#,
        env!("CARGO_BIN_EXE_qisolve"),
    ]);
    let app = TestApp::of(command);
    let crowd: Vec<_> = (0..50).map(|_| app.raw("")).collect();
    app.process.logged("cannot accept");
    drop(crowd);
    assert_eq!(app.get("/healthz").status, 200);
}

#[test]
fn a_signal_ends_the_server_whatever_is_going_on() {
    for signal in ["TERM", "INT"] {
        let mut app =
            TestApp::start(&["--max-job-seconds", "0", "--header-timeout-seconds", "600"]);
        let (_half_sent, mut short) =
            (app.raw("POST /nq"), app.raw("POST /nqueens HTTP/1.1\r\nContent-Length: 7\r\n\r\n{"));
        let long = app.hold("/nqueens", json!({"n": 30}));
        app.start_job(json!({"n": 29}));

        app.process.signal(signal);
        app.process.logged("shutting dow");
        std::io::Write::write_all(&mut short, br#""n":8}"#).unwrap();
        assert!(read_to_end(short).contains(r#""count":92"#));
        assert!(read_to_end(long).contains("shutting down"));
        assert!(app.process.exit_status().success());
    }
}
