//! Long counts on one machine.

use serde_json::{Value, json};

use crate::app::{TestApp, hard_numbers};

const UNLIMITED: &[&str] = &["--max-job-seconds", "0", "--threads", "1"];
const GRANTED: &str = "qisolve_memory_granted_bytes";

#[test]
fn a_job_runs_to_its_result() {
    let app = TestApp::start(UNLIMITED);
    assert_eq!(app.ask("/nqueens", json!({"n": 8, "wait_ms": 60_000}))["count"], 92);
    let path = app.start_job(json!({"n": 18}));
    let job = app.job_when(&path, |job| job["state"] == "done");
    assert_eq!(
        (&job["progress"], &job["result"]["count"], &job["error"]),
        (&json!(1.0), &json!(666_090_624), &Value::Null)
    );
    assert_eq!(app.delete(&path).status, 204);
    assert_eq!(app.get(&path).json(), job);
    assert_eq!(app.ask("/nqueens", json!({"n": 18, "wait_ms": 0}))["cached"], true);
}

#[test]
fn jobs_are_shared_listed_limited_and_cancelled() {
    let app = TestApp::start(&[UNLIMITED, &["--max-jobs", "2"]].concat());
    let (first, second) =
        (app.start_job(json!({"n": 21})), app.start_job(json!({"n": 32, "queens": [[0, 0]]})));
    assert_eq!(app.start_job(json!({"n": 21, "queens": []})), first);
    let refused = app.post("/nqueens", json!({"n": 25, "wait_ms": 0}));
    refused.problem(503, "busy");
    assert_eq!(refused.headers["retry-after"], "1");

    let job = app.job_when(&first, |job| job["progress"].as_f64() > Some(0.0));
    assert!(job["state"] == "running" && job["eta_seconds"].as_f64() > Some(0.0));
    let jobs = app.get("/jobs").json();
    assert_eq!(
        (&jobs["jobs"][0]["question"]["n"], &jobs["jobs"][1]["id"]),
        (&json!(32), &job["id"])
    );
    // The one core is taken, and short work still gets it.
    assert_eq!(app.ask("/nqueens", json!({"n": 12}))["count"], 14_200);

    for path in [&first, &second] {
        assert_eq!(app.delete(path).status, 204);
        assert_eq!(app.get(path).json()["state"], "cancelled");
    }
    app.until_metric(GRANTED, |bytes| bytes == 0.0);
    assert_ne!(app.start_job(json!({"n": 21})), first);
}

#[test]
fn a_waiting_request_outlives_the_job_of_its_count() {
    let app = TestApp::start(UNLIMITED);
    let waiting = app.hold("/nqueens", json!({"n": 18}));
    app.until_metric(GRANTED, |bytes| bytes > 0.0);
    app.delete(&app.start_job(json!({"n": 18})));
    assert!(crate::app::read_to_end(waiting).contains("666090624"));
}

#[test]
fn hanging_up_stops_the_work() {
    let app = TestApp::start(UNLIMITED);
    for (path, body) in [
        ("/nqueens", json!({"n": 30})),
        ("/nqueens", json!({"n": 30, "blocked": [[0, 0]], "wait_ms": 120_000})),
        ("/zhangqi/analyze", json!({"numbers": hard_numbers(), "time_limit_ms": 120_000})),
    ] {
        let caller = app.hold(path, body);
        app.until_metric(GRANTED, |bytes| bytes > 0.0);
        drop(caller);
        app.until_metric(GRANTED, |bytes| bytes == 0.0);
    }
    assert_eq!(app.get("/jobs").json(), json!({"jobs": []}));
}

#[test]
fn a_count_that_would_take_years_is_refused_with_the_way_out() {
    let app = TestApp::start(&[]);
    for board in [json!({"n": 28}), json!({"n": 32, "queens": [[3, 3]], "wait_ms": 0})] {
        let problem = app.post("/nqueens", board).problem(422, "too_expensive");
        assert!(
            problem["limit_seconds"] == 3600
                && problem["estimated_seconds"].as_f64() > Some(3600.0)
        );
        for pointer in ["--max-job-seconds", "/nqueens/estimate", "/nqueens/solve"] {
            assert!(problem["detail"].as_str().unwrap().contains(pointer));
        }
    }
}

#[test]
fn the_least_memory_is_enough_for_a_large_count() {
    let app = TestApp::start(&["--memory-mb", "16", "--max-job-seconds", "100000000"]);
    for n in [21, 24] {
        let job = app.start_job(json!({"n": n}));
        app.job_when(&job, |job| job["progress"].as_f64() > Some(0.0));
        app.delete(&job);
    }
}
