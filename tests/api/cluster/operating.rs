//! What an operator sees: probes, the workers' cores, and why the store refuses.

use serde_json::json;

use super::nats::Nats;
use crate::app::{Process, TestApp, eventually};

#[test]
#[ignore = "needs nats-server"]
fn a_worker_is_ready_only_with_nats_and_a_server_without() {
    let mut nats = Nats::start(&[]);
    let app = nats.server();
    let mut worker = TestApp::of(nats.command(&["worker", "--listen", "0"]));
    let until_ready =
        || eventually("readiness", || (worker.get("/readyz").status == 200).then_some(()));
    until_ready();
    assert_eq!(app.get("/readyz").json()["nats"], "connected");
    app.ask("/nqueens", json!({"n": 19}));
    assert!(worker.metric("qisolve_batches_counted_total") > 0.0);
    worker.post("/nqueens", "{}").problem(404, "not_found");

    nats.kill();
    worker.until_metric("qisolve_nats_connected", |connected| connected == 0.0);
    app.until_metric("qisolve_nats_connected", |connected| connected == 0.0);
    assert_eq!(worker.get("/readyz").problem(503, "busy")["nats"], "disconnected");
    let ready = app.get("/readyz");
    assert_eq!((ready.status, &ready.json()["nats"]), (200, &json!("disconnected")));
    assert_eq!(worker.get("/healthz").status, 200);

    nats.restart();
    until_ready();
    worker.process.signal("TERM");
    assert!(worker.process.exit_status().success());
}

#[test]
#[ignore = "needs nats-server"]
fn an_estimate_counts_the_cores_that_are_there() {
    let nats = Nats::start(&[]);
    let app = nats.server();
    // The cost is cached, so the answers differ by the cores alone.
    let seconds = || app.ask("/nqueens/estimate", json!({"n": 24}))["seconds"].as_f64().unwrap();
    let on_one_core = seconds();
    let cores = || (on_one_core / seconds()).round() as u32;
    let worker = |threads| Process::start(nats.command(&["worker", "--threads", threads]));
    let doomed = worker("16");
    let _other = worker("2");
    eventually("both workers", || (cores() == 18).then_some(()));

    // With batches in hand, which JetStream goes on listing as pending.
    let path = app.start_job(json!({"n": 22}));
    app.job_when(&path, |job| job["state"] == "running");
    drop(doomed);
    assert!(cores() <= 2);
    eventually("the other worker", || (cores() == 2).then_some(()));
}

#[test]
#[ignore = "needs nats-server"]
fn a_refusal_by_the_store_gives_its_cause() {
    let denied = r#"permissions: { publish: { deny: "$JS.API.STREAM.CREATE.>" } }"#;
    let no_rights = format!(
        "authorization {{ users = [{{ user: a, password: b, {denied} }}] }}\nno_auth_user: a"
    );
    for (config, replicas, cause) in [
        ("jetstream { max_file_store: 100MB }", "1", "insufficient storage"),
        (&no_rights, "1", "Permissions Violation"),
        ("", "3", "replicas"),
    ] {
        let nats = Nats::configured(config);
        let url = nats.url();
        let app =
            TestApp::start(&["--nats-url", &url, "--nats-replicas", replicas, "--threads", "1"]);
        for refusal in [app.post("/nqueens", json!({"n": 20})), app.get("/jobs")] {
            assert!(
                refusal.problem(503, "busy")["detail"].to_string().contains(cause),
                "{refusal:?}"
            );
        }
        assert!(app.get("/readyz").json()["nats_error"].to_string().contains(cause));
    }
}
