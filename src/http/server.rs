//! The accept loop: the cap on connections, and draining at shutdown.
//!
//! `axum::serve` has neither, and no deadlines. One half-sent request would hold it open for ever.

use std::collections::VecDeque;
use std::pin::pin;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use axum::Router;
use tokio::net::TcpListener;
use tokio::sync::Semaphore;
use tokio::task::JoinHandle;
use tokio::time::{Instant, sleep, sleep_until, timeout};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use super::connection::Connections;
use super::host::Host;

/// After SIGTERM a load balancer may still send requests. This long without one shows that it has stopped.
const QUIET: Duration = Duration::from_secs(3);
/// The time that a client has to read the 503 for a request that did not finish.
const FAREWELL: Duration = Duration::from_millis(500);
/// Connections over the cap that are held at once, each for one request.
const MAX_OVER_CAP: usize = 64;
/// One of those keeps its place for this long at least. Then it may be closed to make room for a probe.
const OVER_CAP_TIME: Duration = Duration::from_millis(100);
const TIDY_INTERVAL: Duration = Duration::from_secs(5);

/// The steps of a shutdown. Whoever hears the signals cancels these.
#[derive(Clone, Default)]
pub struct Shutdown {
    /// Readiness fails, and work in hand gets some time to finish.
    pub draining: CancellationToken,
    /// A person asked, so there is no load balancer to wait for.
    pub interrupted: CancellationToken,
    /// A second signal came, which ends the time to finish.
    pub forced: CancellationToken,
}

impl Shutdown {
    /// Completes when work in hand has had `drain` to finish.
    pub async fn out_of_time(&self, drain: Duration) {
        self.draining.cancelled().await;
        timeout(drain, self.forced.cancelled()).await.ok();
    }
}

pub(super) async fn run(listener: TcpListener, host: &Host, router: Router, shutdown: &Shutdown) {
    let connections = Arc::new(Connections::new(router, host.settings.timeouts));
    let tasks = TaskTracker::new();
    let drain = async {
        tokio::select! {
            () = accept(listener, host.settings.max_connections, &connections, &tasks) => {}
            () = tidy(host) => {}
            () = until_quiet(&connections, shutdown) => {}
        }
        tasks.close();
        connections.closing.cancel();
        tasks.wait().await;
    };
    tokio::select! {
        () = drain => return,
        () = shutdown.out_of_time(host.settings.drain) => {}
    }
    tasks.close();
    connections.closing.cancel();
    connections.abandoning.cancel();
    timeout(FAREWELL, tasks.wait()).await.ok();
}

async fn accept(
    listener: TcpListener,
    max_connections: usize,
    connections: &Arc<Connections>,
    tasks: &TaskTracker,
) {
    let places = Arc::new(Semaphore::new(max_connections));
    let mut over_cap = VecDeque::<(Instant, JoinHandle<()>)>::new();
    loop {
        let stream = match listener.accept().await {
            Ok((stream, _)) => stream,
            Err(error) => {
                // Usually there are no file descriptors left, which passes as connections close.
                tracing::warn!(%error, "cannot accept a connection");
                sleep(Duration::from_millis(100)).await;
                continue;
            }
        };
        let place = Arc::clone(&places).try_acquire_owned();
        let connections = Arc::clone(connections);
        let is_over_cap = place.is_err();
        let task = tasks.spawn(async move {
            connections.serve(stream, is_over_cap).await;
            drop(place);
        });
        if is_over_cap {
            over_cap.retain(|(_, task)| !task.is_finished());
            over_cap.push_back((Instant::now(), task));
            if over_cap.len() > MAX_OVER_CAP
                && let Some((accepted, oldest)) = over_cap.pop_front()
            {
                let mut oldest = pin!(oldest);
                tokio::select! {
                    _ = &mut oldest => {}
                    () = sleep_until(accepted + OVER_CAP_TIME) => oldest.abort(),
                }
            }
        }
    }
}

/// Completes once it is draining, no request is in flight, and no more are expected.
async fn until_quiet(connections: &Connections, shutdown: &Shutdown) {
    shutdown.draining.cancelled().await;
    let mut begun = 0;
    let mut last_request = Instant::now();
    loop {
        let is_idle = connections.requests_in_flight.is_empty();
        let now_begun = connections.requests_begun.load(Relaxed);
        if now_begun != begun {
            (begun, last_request) = (now_begun, Instant::now());
        }
        if is_idle && (shutdown.interrupted.is_cancelled() || last_request.elapsed() > QUIET) {
            return;
        }
        sleep(Duration::from_millis(10)).await;
    }
}

async fn tidy(host: &Host) {
    loop {
        sleep(TIDY_INTERVAL).await;
        host.process.gate().release_idle_memory();
        host.recorder.handle().run_upkeep();
    }
}
