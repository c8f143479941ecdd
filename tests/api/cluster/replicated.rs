//! Three nodes, with a copy of each stream on each.

use std::collections::BTreeSet;

use serde_json::json;

use super::nats::Nats;
use super::{N19, is_done, until_under_way};

#[test]
#[ignore = "needs nats-server"]
fn many_requests_for_one_count_all_join_one_job() {
    let nats = Nats::three_nodes();
    let servers = [(); 4].map(|()| nats.server());
    assert_eq!(nats.stream_info("COUNTS")["config"]["num_replicas"], 3);
    for n in 20..24 {
        let paths: BTreeSet<String> = std::thread::scope(|scope| {
            let callers = servers.iter().cycle().take(80);
            let requests: Vec<_> =
                callers.map(|app| scope.spawn(move || app.start_job(json!({"n": n})))).collect();
            requests.into_iter().map(|request| request.join().unwrap()).collect()
        });
        assert_eq!(paths.len(), 1);
    }
}

#[test]
#[ignore = "needs nats-server"]
fn work_moves_on_from_a_node_that_goes_silent() {
    let nats = Nats::three_nodes();
    let app = nats.server();
    let workers = [nats.worker(), nats.worker()];
    let path = app.start_job(json!({"n": 19}));
    until_under_way(&app, &path);
    workers.iter().for_each(|worker| _ = worker.logged("connected to NAT"));
    nats.nodes[0].process.as_ref().unwrap().signal("STOP");
    assert_eq!(app.job_when(&path, is_done)["result"]["count"], N19);
}
