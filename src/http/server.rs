//! The accept loop: deadlines, the cap on connections, and shutdown.
//!
//! `axum::serve` has none of these. One half-sent request would hold it open for ever.

use std::convert::Infallible;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use hyper::server::conn::http1;
use hyper::service::{Service as _, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::io::AsyncWriteExt;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::Semaphore;
use tokio::time::{sleep, timeout};
use tokio_io_timeout::TimeoutStream;
use tokio_util::sync::CancellationToken;
use tokio_util::task::{AbortOnDropHandle, TaskTracker};

use super::{App, Settings};
use crate::api::problem::Problem;
use crate::service::{Service, ServiceError};

/// At shutdown, requests have this long to finish. Then they get a 503, and a moment to read it.
const GRACE: Duration = Duration::from_secs(3);
const FAREWELL: Duration = Duration::from_millis(500);
/// Connections over the cap that are told so. Any more wait in the system's backlog.
const MAX_REFUSALS: usize = 64;
/// Also the limit on a request's headers.
const BUFFER_BYTES: usize = 32 << 10;
const LINGER: Duration = Duration::from_secs(5);
const TIDY_INTERVAL: Duration = Duration::from_secs(5);

/// Serves until `shutdown` completes, and for a few seconds more at most.
pub async fn serve(
    listener: TcpListener,
    service: Arc<Service>,
    settings: Settings,
    shutdown: impl Future<Output = ()>,
) {
    let app = App::new(service, settings);
    let _tidying = AbortOnDropHandle::new(tokio::spawn(tidy(Arc::clone(&app))));
    let server = Server {
        settings: app.settings.clone(),
        connections: TaskTracker::new(),
        closing: CancellationToken::new(),
        abandoning: CancellationToken::new(),
    };
    let server = Arc::new(server);
    tokio::select! {
        () = Arc::clone(&server).accept(listener, super::router(app)) => {}
        () = shutdown => tracing::info!("shutting down"),
    }
    server.connections.close();
    server.closing.cancel();
    if timeout(GRACE, server.connections.wait()).await.is_err() {
        server.abandoning.cancel();
        timeout(FAREWELL, server.connections.wait()).await.ok();
    }
}

async fn tidy(app: Arc<App>) {
    loop {
        sleep(TIDY_INTERVAL).await;
        app.service.gate.release_idle_memory();
        app.recorder.handle().run_upkeep();
    }
}

struct Server {
    settings: Settings,
    connections: TaskTracker,
    closing: CancellationToken,
    abandoning: CancellationToken,
}

impl Server {
    async fn accept(self: Arc<Self>, listener: TcpListener, router: Router) {
        let places = Arc::new(Semaphore::new(self.settings.max_connections));
        let sockets = Arc::new(Semaphore::new(self.settings.max_connections + MAX_REFUSALS));
        let refusal = Router::new().fallback(async || busy("too many connections are open"));
        while let Ok(socket) = Arc::clone(&sockets).acquire_owned().await {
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
            let (server, router) =
                (Arc::clone(&self), if place.is_ok() { &router } else { &refusal }.clone());
            self.connections.spawn(async move {
                server.converse(stream, router).await;
                drop((place, socket));
            });
        }
    }

    async fn converse(&self, mut stream: TcpStream, router: Router) {
        stream.set_nodelay(true).ok();
        // Its own token, so that requests do not contend for the server's.
        let (router, abandoning) =
            (TowerToHyperService::new(router), self.abandoning.child_token());
        let service = service_fn(|request| {
            let answer = abandoning.run_until_cancelled(router.call(request));
            async {
                answer
                    .await
                    .unwrap_or_else(|| Ok::<_, Infallible>(busy("the server is shutting down")))
            }
        });
        {
            let mut io = TimeoutStream::new(&mut stream);
            io.set_write_timeout(Some(self.settings.body_timeout));
            let mut builder = http1::Builder::new();
            builder
                .timer(TokioTimer::new())
                .header_read_timeout(self.settings.header_timeout)
                .max_buf_size(BUFFER_BYTES);
            let mut connection =
                pin!(builder.serve_connection(TokioIo::new(Box::pin(io)), service));
            let closing = self.closing.child_token();
            let ended = match closing.run_until_cancelled(connection.as_mut()).await {
                Some(ended) => ended,
                None => {
                    connection.as_mut().graceful_shutdown();
                    connection.await
                }
            };
            if let Err(error) = ended {
                return tracing::debug!(%error, "connection failed");
            }
        }
        // Closing with unread input resets the connection, and a client that is still uploading
        // would never see its refusal. So the rest is read and dropped.
        stream.shutdown().await.ok();
        let mut sink = tokio::io::sink();
        self.closing
            .run_until_cancelled(timeout(LINGER, tokio::io::copy(&mut stream, &mut sink)))
            .await;
    }
}

fn busy(cause: &'static str) -> Response {
    ([(header::CONNECTION, "close")], Problem::from(ServiceError::Busy(cause))).into_response()
}
