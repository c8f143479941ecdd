use std::time::Duration;

use futures_util::FutureExt;
use tokio::sync::oneshot;
use tokio_util::task::AbortOnDropHandle;

use super::*;
use crate::Checkpoint;

const MIB: usize = 1 << 20;

/// Starts work that runs until it is dropped.
async fn endless(gate: &Arc<Gate>, demand: Demand) -> AbortOnDropHandle<Result<(), ServiceError>> {
    let (started, has_started) = oneshot::channel();
    let gate = Arc::clone(gate);
    let work = move |turn: &Turn, _: &mut [u64]| {
        started.send(()).unwrap();
        while turn.check().is_ok() {
            std::thread::sleep(Duration::from_millis(1));
        }
    };
    let task = AbortOnDropHandle::new(tokio::spawn(async move { gate.run(demand, work).await }));
    has_started.await.unwrap();
    task
}

async fn until_idle(gate: &Gate) {
    while gate.load().granted_bytes > 0 {
        tokio::time::sleep(Duration::from_millis(1)).await;
    }
    assert_eq!((gate.load().running, gate.load().queued, gate.load().paused), (0, 0, 0));
}

#[tokio::test]
async fn one_core_is_shared_by_long_and_short_work() {
    let gate = Gate::new(1, 64 * MIB, 8);
    let long = [endless(&gate, Demand::default()).await, endless(&gate, Demand::default()).await];
    let observer = Arc::clone(&gate);
    let load = gate.run(Demand::default(), move |_, _| observer.load()).await.unwrap();
    assert_eq!((load.running, load.paused), (1, 2));
    drop(long);
    until_idle(&gate).await;
}

#[tokio::test]
async fn big_work_waits_for_memory_while_small_work_passes() {
    let gate = Gate::new(2, 64 * MIB, 2);
    let first = endless(&gate, Demand::heap(40 * MIB)).await;
    let mut second = Box::pin(gate.run(Demand::heap(40 * MIB), |_, _| "second"));
    assert_eq!((&mut second).now_or_never(), None);
    let third = gate.run(Demand::heap(40 * MIB), |_, _| ()).await;
    assert_eq!(third, Err(ServiceError::Busy("the queue is full")));
    assert_eq!(gate.run(Demand::heap(MIB), |_, _| "small").await, Ok("small"));
    drop(first);
    assert_eq!(second.await, Ok("second"));
}

#[tokio::test]
async fn a_deadline_ends_the_wait_and_the_work() {
    let gate = Gate::new(1, 64 * MIB, 8);
    let open_ended = Demand { open_ended: true, ..Demand::heap(20 * MIB) };
    let _first = endless(&gate, open_ended).await;
    let deadline = Some(Instant::now() + Duration::from_millis(20));
    assert_eq!(gate.run_by_deadline(Demand { deadline, ..open_ended }, |_, _| ()).await, Ok(None));

    let gate = Gate::new(1, 64 * MIB, 8);
    let stopped =
        gate.run_by_deadline(Demand { deadline, ..open_ended }, |turn, _| turn.check().is_err());
    assert_eq!(stopped.await, Ok(Some(true)));
}

#[tokio::test]
async fn a_panic_gives_back_its_core_and_memory() {
    let gate = Gate::new(1, 64 * MIB, 8);
    let failed = gate.run::<()>(Demand::heap(50 * MIB), |_, _| panic!("on purpose")).await;
    assert_eq!(failed, Err(ServiceError::Internal));
    assert_eq!(gate.run(Demand::heap(50 * MIB), |_, _| 1).await, Ok(1));
}

#[tokio::test]
async fn workspaces_are_reused_and_make_way_for_other_grants() {
    let gate = Gate::new(1, 64 * MIB, 8);
    let demand = Demand { workspace_bytes: 40 * MIB, ..Demand::default() };
    gate.run(demand, |_, words| words[0] = 7).await.unwrap();
    assert_eq!(gate.run(demand, |_, words| words[0]).await, Ok(7));
    let _lease = gate.lease_for_body(30 * MIB).unwrap();
    assert_eq!(gate.load().pooled_bytes, 0);
}

#[tokio::test]
async fn bodies_hold_half_of_the_memory_at_most() {
    let gate = Gate::new(1, 64 * MIB, 8);
    let lease = gate.lease_for_body(32 * MIB).unwrap();
    assert!(matches!(gate.lease_for_body(1), Err(ServiceError::Busy(_))));
    assert!(gate.lease_for_answer(8 * MIB).is_ok());
    drop(lease);
    assert!(matches!(gate.lease_for_body(33 * MIB), Err(ServiceError::TooLarge { .. })));
    assert!(matches!(
        gate.run(Demand::heap(64 * MIB), |_, _| ()).await,
        Err(ServiceError::TooLarge { .. })
    ));
}
