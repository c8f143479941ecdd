//! The gate, with real threads.

use tokio::sync::oneshot;
use tokio_util::task::AbortOnDropHandle;

use super::*;

const MIB: usize = 1 << 20;

/// Starts work that runs until it is stopped.
async fn endless(gate: &Arc<Gate>, demand: Demand) -> AbortOnDropHandle<Result<(), ServiceError>> {
    let (started, has_started) = oneshot::channel();
    let gate = Arc::clone(gate);
    let work = move |permit: &Permit| {
        started.send(()).unwrap();
        while permit.check().is_ok() {
            std::thread::sleep(Duration::from_millis(1));
        }
    };
    let task = AbortOnDropHandle::new(tokio::spawn(async move { gate.run(demand, work).await }));
    has_started.await.unwrap();
    task
}

#[tokio::test]
async fn one_core_is_shared_by_long_and_short_work() {
    let gate = Gate::new(1, 64 * MIB, 8);
    let long = [endless(&gate, Demand::of(0)).await, endless(&gate, Demand::of(0)).await];
    let load = gate.run(Demand::of(0), |permit| permit.gate.load()).await.unwrap();
    assert_eq!((load.running, load.paused), (1, 2));
    drop(long);
    while gate.load().granted_bytes > 0 {
        tokio::time::sleep(Duration::from_millis(1)).await;
    }
    assert_eq!((gate.load().running, gate.load().paused), (0, 0));
}

#[tokio::test]
async fn a_worker_is_evicted_for_work_that_needs_its_memory() {
    let gate = Gate::new(2, 64 * MIB, 8);
    let worker = endless(&gate, Demand { class: Class::Count(1), ..Demand::of(30 * MIB) }).await;
    assert_eq!(gate.run(Demand::of(40 * MIB), |_| 1).await, Ok(1));
    assert_eq!(worker.await.unwrap(), Ok(()));
}

#[tokio::test]
async fn a_panic_gives_back_its_core_and_memory() {
    let gate = Gate::new(1, 64 * MIB, 8);
    let failed = gate.run::<()>(Demand::of(50 * MIB), |_| panic!("on purpose")).await;
    assert_eq!(failed, Err(ServiceError::Internal));
    assert_eq!(gate.run(Demand::of(50 * MIB), |_| 1).await, Ok(1));
}

#[tokio::test]
async fn workspaces_are_reused_and_make_way_for_other_grants() {
    let gate = Gate::new(1, 64 * MIB, 8);
    let permit = async || gate.acquire(Demand::of(40 * MIB)).await.unwrap();
    permit().await.run(40 * MIB, |_, words| words[0] = 7).await.unwrap();
    assert_eq!(permit().await.run(40 * MIB, |_, words| words[0]).await, Ok(7));
    let _lease = gate.lease(Class::Body, 30 * MIB).unwrap();
    assert_eq!(gate.load().pooled_bytes, 0);
}

#[test]
fn work_that_is_dropped_as_the_runtime_ends_is_not_logged_as_a_failure() {
    let log = tempfile::NamedTempFile::new().unwrap();
    let subscriber = tracing_subscriber::fmt().with_writer(log.reopen().unwrap()).finish();
    let _logging = tracing::subscriber::set_default(subscriber);
    let runtime = tokio::runtime::Builder::new_current_thread().build().unwrap();
    assert!(runtime.block_on(run_blocking::<()>(|| panic!("on purpose"))).is_err());
    let ended = runtime.handle().clone();
    drop(runtime);
    assert!(ended.block_on(run_blocking(|| ())).is_err());
    let log = std::fs::read_to_string(log).unwrap();
    assert_eq!(log.matches("an engine failed").count(), 1, "{log}");
}
