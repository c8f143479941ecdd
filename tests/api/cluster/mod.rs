//! The cluster, against a real nats-server: `cargo test --release -- --ignored cluster`.

mod faults;
mod nats;
mod operating;
mod replicated;
mod security;
mod upgrade;

use serde_json::{Value, json};

use self::nats::Nats;
use crate::app::{TestApp, eventually, read_to_end, unstamped};

const N19: u64 = 4_968_057_848;

fn is_done(job: &Value) -> bool {
    assert!(job["state"] != "failed" && job["state"] != "cancelled", "{job}");
    job["state"] == "done"
}

fn until_under_way(app: &TestApp, path: &str) {
    let job = app.job_when(path, |job| job["progress"].as_f64() > Some(0.05));
    assert_eq!(job["state"], "running");
}

fn until_empty(nats: &Nats) {
    eventually("empty streams", || {
        ["BATCHES", "RESULTS", "COUNTS"]
            .iter()
            .all(|stream| nats.messages_in(stream) == 0)
            .then_some(())
    });
}

#[test]
#[ignore = "needs nats-server"]
fn any_server_reports_a_job_that_waits_for_workers() {
    let nats = Nats::start(&[]);
    let one = nats.server();
    let other = nats.server();
    assert_eq!(one.ask("/nqueens", json!({"n": 12, "wait_ms": 0}))["count"], 14_200);
    let board = json!({"n": 18, "blocked": [[0, 0]], "queens": [[9, 1]]});
    let path = one.start_job(json!({"n": 19}));
    let constrained = other.start_job(board.clone());
    assert_eq!(other.start_job(json!({"n": 19})), path);
    assert_eq!(other.get(&path).json()["state"], "queued");
    assert_eq!(one.get("/jobs").json()["jobs"][1]["question"]["n"], 19);

    let _worker = nats.worker();
    let result = other.job_when(&path, is_done)["result"].clone();
    assert_eq!((&result["count"], &result["unique"]), (&json!(N19), &json!(621_012_754)));
    let alone = TestApp::start(&[]).ask("/nqueens", board);
    assert_eq!(unstamped(one.job_when(&constrained, is_done)["result"].clone()), unstamped(alone));
    until_empty(&nats);
}

#[test]
#[ignore = "needs nats-server"]
fn any_server_cancels_a_job_and_a_caller_who_hangs_up_leaves_nothing() {
    let nats = Nats::start(&[]);
    let one = nats.server();
    let other = nats.server();
    let _worker = nats.worker();
    let path = one.start_job(json!({"n": 24}));
    let job = other.job_when(&path, |job| job["state"] == "running");
    assert!(job["eta_seconds"].as_f64() > Some(1000.0));
    assert_eq!(other.delete(&path).status, 204);
    assert_eq!(one.get(&path).json()["state"], "cancelled");
    one.get("/jobs/a.%3E").problem(404, "not_found");

    let caller = one.hold("/nqueens", json!({"n": 23}));
    eventually("its count", || (nats.messages_in("COUNTS") == 2).then_some(()));
    drop(caller);
    until_empty(&nats);
}

#[test]
#[ignore = "needs nats-server"]
fn cancelling_one_job_leaves_the_others_their_batches() {
    let nats = Nats::start(&[]);
    let app = nats.server();
    let paths = [20, 19, 21].map(|n| {
        let queued = nats.messages_in("BATCHES");
        let path = app.start_job(json!({"n": n}));
        eventually("its batches", || (nats.messages_in("BATCHES") > queued).then_some(()));
        path
    });
    app.delete(&paths[0]);
    app.delete(&paths[2]);
    let _worker = nats.worker();
    assert_eq!(app.job_when(&paths[1], is_done)["result"]["count"], N19);
    until_empty(&nats);
}

#[test]
#[ignore = "needs nats-server"]
fn a_request_at_another_server_keeps_a_cancelled_count_going() {
    let nats = Nats::start(&[]);
    let one = nats.server();
    let other = nats.server();
    let waiting = one.hold("/nqueens", json!({"n": 19}));
    eventually("its batches", || (nats.messages_in("BATCHES") > 0).then_some(()));
    let path = other.start_job(json!({"n": 19}));
    other.delete(&path);
    let _worker = nats.worker();
    assert!(read_to_end(waiting).contains(&N19.to_string()));
    assert_eq!(one.get(&path).json()["state"], "cancelled");
}

#[test]
#[ignore = "needs nats-server"]
fn foreign_messages_never_change_a_count() {
    let nats = Nats::start(&[]);
    let app = nats.server();
    let path = app.start_job(json!({"n": 19}));
    let subjects = eventually("its batches", || {
        let info =
            nats.request("$JS.API.STREAM.INFO.QISOLVE_BATCHES", r#"{"subjects_filter":">"}"#);
        info["state"]["subjects"].as_object().cloned()
    });
    let run = subjects.keys().next().unwrap().rsplit('.').next().unwrap();
    let cut = json!({"method": "join-0", "units": 380, "batches": 2});
    let found =
        json!({"tally": {"solutions": 1, "half_turn": 0, "quarter_turn": 0}, "solution": null});
    let question = json!({"n": 19, "queens": [], "blocked": []});
    let batch = json!({"version": 1, "run": "ab", "question": question, "cut": cut, "batch": 0, "wants_solution": false});
    let result =
        json!({"version": 1, "run": run, "cut": cut, "batch": 0, "found": found, "seconds": 1.0});
    nats.request("qisolve.batch.ab", &batch.to_string());
    nats.request(&format!("qisolve.result.{run}"), &result.to_string());
    for subject in ["batch.ab", &format!("result.{run}"), "count.ab", "job.ab"] {
        nats.request(&format!("qisolve.{subject}"), "not JSON");
    }

    let worker = nats.worker();
    assert_eq!(app.job_when(&path, is_done)["result"]["count"], N19);
    assert!(worker.logged("refusing a batch").contains("join-0"));
    worker.logged("dropping a batch");
    app.process.logged("dropping a result");
    assert_eq!(app.get("/jobs").json()["jobs"].as_array().unwrap().len(), 1);
}
