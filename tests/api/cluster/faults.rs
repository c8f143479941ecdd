//! A count stays exact, whatever dies in the middle of it. `NATS_NODES=3` runs these on three nodes.

use serde_json::{Value, json};

use super::nats::{Nats, until_connected};
use super::{N19, is_done, until_empty, until_under_way};
use crate::app::{TestApp, eventually};

fn count_of(app: &TestApp, path: &str) -> Value {
    app.job_when(path, is_done)["result"]["count"].clone()
}

#[test]
#[ignore = "needs nats-server"]
fn a_worker_is_killed() {
    let nats = Nats::as_asked();
    let app = nats.server();
    let doomed = nats.worker();
    let path = app.start_job(json!({"n": 19}));
    until_under_way(&app, &path);
    drop(doomed);
    let _workers = [nats.worker(), nats.worker()];
    assert_eq!(count_of(&app, &path), N19);
}

#[test]
#[ignore = "needs nats-server"]
fn a_worker_is_paused_until_its_batch_is_redelivered() {
    let nats = Nats::as_asked();
    let app = nats.server();
    let sleeper = nats.worker();
    let path = app.start_job(json!({"n": 19}));
    until_under_way(&app, &path);
    sleeper.signal("STOP");
    let _other = nats.worker();
    eventually("the redelivery", || {
        let delivered =
            &nats.request("$JS.API.CONSUMER.INFO.QISOLVE_BATCHES.workers", "")["delivered"];
        (delivered["consumer_seq"].as_u64() > delivered["stream_seq"].as_u64()).then_some(())
    });
    sleeper.signal("CONT");
    assert_eq!(count_of(&app, &path), N19);
}

#[test]
#[ignore = "needs nats-server"]
fn the_server_is_killed_while_it_queues_and_again_later() {
    let nats = Nats::as_asked();
    let path = nats.server().start_job(json!({"n": 19}));
    // It died the moment that it had answered, with most batches, or all, still to queue.
    let _workers = [nats.worker(), nats.worker()];
    until_under_way(&nats.server(), &path);
    // This one lives on, since it clears the streams after the job ends.
    let last = nats.server();
    assert_eq!(count_of(&last, &path), N19);
    until_empty(&nats);
}

#[test]
#[ignore = "needs nats-server"]
fn nats_is_restarted() {
    let mut nats = Nats::as_asked();
    let app = nats.server();
    let _workers = [nats.worker(), nats.worker()];
    let path = app.start_job(json!({"n": 19}));
    until_under_way(&app, &path);

    nats.kill();
    assert_eq!(app.ask("/nqueens", json!({"n": 12}))["count"], 14_200);
    assert!(app.ask("/nqueens/estimate", json!({"n": 12}))["seconds"].is_number());
    app.post("/nqueens", json!({"n": 20})).problem(503, "busy");
    app.get(&path).problem(503, "busy");

    nats.restart();
    assert_eq!(count_of(&app, &path), N19);
}

#[test]
#[ignore = "needs nats-server"]
fn queued_batches_are_lost() {
    let nats = Nats::as_asked();
    let app = nats.server();
    let path = app.start_job(json!({"n": 19}));
    eventually("its batches", || (nats.messages_in("BATCHES") > 0).then_some(()));
    nats.request("$JS.API.STREAM.PURGE.QISOLVE_BATCHES", "");
    let _worker = nats.worker();
    assert_eq!(count_of(&app, &path), N19);
}

#[test]
#[ignore = "needs nats-server"]
fn everything_is_restarted() {
    let mut nats = Nats::as_asked();
    let (finished, queued) = {
        let app = nats.server();
        let worker = nats.worker();
        let finished = app.start_job(json!({"n": 19}));
        app.job_when(&finished, is_done);
        drop(worker);
        (finished, app.start_job(json!({"n": 20})))
    };
    nats.kill();
    let app = TestApp::of(nats.command(&["serve", "--listen", "0", "--threads", "1"]));
    nats.restart();
    until_connected(&app);

    assert_eq!(count_of(&app, &finished), N19);
    let again = app.ask("/nqueens", json!({"n": 19}));
    assert_eq!((&again["count"], &again["cached"]), (&json!(N19), &json!(true)));
    let _workers = [nats.worker(), nats.worker()];
    assert_eq!(count_of(&app, &queued), 39_029_188_884_u64);
}
