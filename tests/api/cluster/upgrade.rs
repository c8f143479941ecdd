//! Counts that the first release left half done, with its workers still about.

use serde_json::{Value, json};

use super::nats::Nats;
use super::{is_done, until_empty};
use crate::app::eventually;

/// The names of the two boards' counts.
const EMPTY: &str = "e8a182835081ef2b28b3bb7e09325593";
const BLOCKED: &str = "9e7f3e92a89b2dab40535485e3495e7b";

fn found(solutions: u64) -> Value {
    json!({"tally": {"solutions": solutions, "half_turn": 0, "quarter_turn": 0}, "solution": null})
}

/// Stores a job, a count with one of its four batches in, and the other three batches.
fn leave_half_done(nats: &Nats, key: &str, id: &str, question: &Value, cut: &Value) {
    let job = json!({"version": 1, "id": id, "question": question, "created_ms": 1, "end": null});
    nats.request(&format!("qisolve.job.{id}"), &job.to_string());
    for batch in 1..4 {
        let batch = json!({
            "version": 1, "run": id, "question": question, "cut": cut, "batch": batch,
            "wants_solution": true,
        });
        nats.request(&format!("qisolve.batch.{id}"), &batch.to_string());
    }
    let count = json!({
        "version": 1, "run": id, "question": question, "cut": cut, "batch_seconds": 0.5, "job": id,
        "stopped_ms": null, "started": true, "done_below": 1, "done_above": [], "found": found(1000),
        "queue": {"pass": 0, "next_batch": 4, "first_sequence": 1, "read_sequence": 0},
    });
    nats.request(&format!("qisolve.count.{key}"), &count.to_string());
}

#[test]
#[ignore = "needs nats-server"]
fn a_job_of_an_earlier_method_starts_again_and_ignores_its_old_workers() {
    let nats = Nats::start(&[]);
    drop(nats.server());
    let joined = json!({"method": "join-1", "units": 380, "batches": 4});
    let backtracked = json!({"method": "backtrack-1", "units": 256, "batches": 4});
    let blocked = json!({"n": 16, "queens": [], "blocked": [[0, 0]]});
    leave_half_done(&nats, EMPTY, "a1", &json!({"n": 18, "queens": [], "blocked": []}), &joined);
    leave_half_done(&nats, BLOCKED, "b2", &blocked, &backtracked);

    let app = nats.server();
    eventually("both to start again", || {
        ["/jobs/a1", "/jobs/b2"]
            .iter()
            .all(|path| app.get(path).json()["state"] == "queued")
            .then_some(())
    });
    // What old workers were still counting comes in late, under the old run and under the new.
    let info = nats.request("$JS.API.STREAM.INFO.QISOLVE_BATCHES", r#"{"subjects_filter":">"}"#);
    let subjects = info["state"]["subjects"].as_object().cloned().unwrap_or_default();
    for run in subjects.keys().filter_map(|subject| subject.rsplit('.').next()) {
        let result = json!({"version": 1, "run": "a1", "cut": joined, "batch": 1, "found": found(7), "seconds": 1.0});
        nats.request(&format!("qisolve.result.{run}"), &result.to_string());
    }
    // And an old server queues one of the old batches again.
    let late = json!({"version": 1, "run": "b2", "question": blocked, "cut": backtracked, "batch": 2, "wants_solution": true});
    nats.request("qisolve.batch.b2", &late.to_string());

    let _worker = nats.worker();
    assert_eq!(app.job_when("/jobs/a1", is_done)["result"]["count"], 666_090_624);
    assert_eq!(app.job_when("/jobs/b2", is_done)["result"]["count"], 14_772_512 - 436_228);
    until_empty(&nats);
}
