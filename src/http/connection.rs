//! One connection, from its first request to its close.

use std::io;
use std::pin::pin;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use axum::Router;
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::{Service as _, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::io::AsyncWriteExt;
use tokio::net::TcpStream;
use tokio::time::timeout;
use tokio_io_timeout::TimeoutStream;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use super::socket::Socket;

/// The limit on a request's headers, and so the size of the read buffer.
const HEADER_BYTES: usize = 32 << 10;
const LINGER: Duration = Duration::from_secs(5);

/// How slow a client may be.
#[derive(Clone, Copy)]
pub struct Timeouts {
    /// For a request's headers.
    pub header: Duration,
    /// For a request's body, and for a client that stops reading.
    pub body: Duration,
    /// Between one request and the next.
    pub idle: Duration,
}

/// What a request is told of its connection.
#[derive(Clone, Default)]
pub(super) struct Admission {
    pub(super) is_over_cap: bool,
    /// Cancelled when the request's time to finish at shutdown is up.
    pub(super) abandoning: CancellationToken,
}

/// What all connections share.
pub(super) struct Connections {
    router: TowerToHyperService<Router>,
    timeouts: Timeouts,
    pub(super) requests_begun: AtomicU64,
    pub(super) requests_in_flight: TaskTracker,
    /// Closes each connection once its request is answered.
    pub(super) closing: CancellationToken,
    pub(super) abandoning: CancellationToken,
}

impl Connections {
    pub(super) fn new(router: Router, timeouts: Timeouts) -> Self {
        Self {
            router: TowerToHyperService::new(router),
            timeouts,
            requests_begun: AtomicU64::new(0),
            requests_in_flight: TaskTracker::new(),
            closing: CancellationToken::new(),
            abandoning: CancellationToken::new(),
        }
    }

    pub(super) async fn serve(&self, stream: TcpStream, is_over_cap: bool) {
        let socket = Socket::new(stream, self.timeouts.header);
        if let Err(error) = self.answer_requests(&socket, is_over_cap).await {
            tracing::debug!(%error, "connection failed");
            // Only a request that could not be parsed has had an answer.
            if !error.is_parse() {
                return;
            }
        }
        // Closing with unread input resets the connection, and a client that is still uploading
        // would never see its refusal. So the rest is read and dropped.
        let mut stream = socket.into_stream();
        let mut sink = tokio::io::sink();
        stream.shutdown().await.ok();
        let linger = timeout(LINGER, tokio::io::copy(&mut stream, &mut sink));
        self.closing.run_until_cancelled(linger).await;
    }

    async fn answer_requests(&self, socket: &Socket, is_over_cap: bool) -> hyper::Result<()> {
        // Its own tokens, so that requests do not contend for the server's.
        let admission = Admission { is_over_cap, abandoning: self.abandoning.child_token() };
        let closing = self.closing.child_token();
        let service = service_fn(|mut request: hyper::Request<Incoming>| {
            request.extensions_mut().insert(admission.clone());
            self.requests_begun.fetch_add(1, Relaxed);
            let answer = self.requests_in_flight.track_future(self.router.call(request));
            async {
                let Ok(response) = socket.while_connected(answer).await?;
                io::Result::Ok(response)
            }
        });
        let mut io = TimeoutStream::new(socket.io());
        io.set_write_timeout(Some(self.timeouts.body));
        let mut builder = http1::Builder::new();
        builder
            .timer(TokioTimer::new())
            // hyper starts this clock as soon as the connection is idle.
            .header_read_timeout(self.timeouts.idle.max(self.timeouts.header))
            .half_close(true)
            .keep_alive(!is_over_cap)
            .max_buf_size(HEADER_BYTES)
            .max_header_size(HEADER_BYTES);
        let mut connection = pin!(builder.serve_connection(TokioIo::new(Box::pin(io)), service));
        if let Some(ended) = closing.run_until_cancelled(connection.as_mut()).await {
            return ended;
        }
        connection.as_mut().graceful_shutdown();
        connection.await
    }
}
