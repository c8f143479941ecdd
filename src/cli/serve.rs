//! `qisolve serve`

use std::io;
use std::net::{SocketAddr, ToSocketAddrs};
use std::time::Duration;

use axum::http::HeaderValue;
use clap::value_parser;
use tokio::net::{TcpListener, TcpSocket};

use super::logging::Logging;
#[cfg(feature = "cluster")]
use super::nats::Nats;
use super::threads::Threads;
use super::{Failure, runtime};
use crate::http::{self, ApiKey, Settings};
use crate::service::{Config, Gate, Service};

#[derive(clap::Args)]
#[group(id = "serve")]
pub(super) struct Args {
    #[command(flatten)]
    listen: Listen,
    /// Demand this bearer token on the solver, job and metrics routes
    #[arg(long, env = "QISOLVE_API_KEY", value_name = "KEY", hide_env_values = true)]
    api_key: Option<String>,
    /// Let pages of this site call the API, such as `https://example.com`, or `*`; repeat it or use commas
    #[arg(long, env = "QISOLVE_CORS_ORIGIN", value_name = "ORIGIN", value_delimiter = ',', value_parser = origin)]
    cors_origin: Vec<HeaderValue>,
    #[command(flatten)]
    limits: Limits,
    #[cfg(feature = "cluster")]
    #[command(flatten)]
    nats: Nats,
    #[command(flatten)]
    logging: Logging,
}

#[derive(clap::Args)]
pub(super) struct Listen {
    /// The server's address
    #[arg(long = "listen", env = "QISOLVE_LISTEN", value_name = "HOST:PORT", default_value = "127.0.0.1:8080", value_parser = address)]
    pub(super) address: SocketAddr,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Limits")]
struct Limits {
    #[command(flatten)]
    threads: Threads,
    /// Memory for tables, buffered bodies and answers together [default: 256, and 50 for each thread; at least 512]
    #[arg(long, env = "QISOLVE_MEMORY_MB", value_name = "MIB", value_parser = value_parser!(u32).range(16..))]
    memory_mb: Option<u32>,
    /// Memory for the result cache; 0 turns it off
    #[arg(long, env = "QISOLVE_CACHE_MB", value_name = "MIB", default_value_t = 64)]
    cache_mb: u32,
    /// Refuse a count that would take longer; 0 for no limit
    #[arg(long, env = "QISOLVE_MAX_JOB_SECONDS", value_name = "SECONDS", default_value_t = 3600)]
    max_job_seconds: u64,
    /// Jobs and other long counts that may run at once
    #[arg(long, env = "QISOLVE_MAX_JOBS", value_name = "N", default_value_t = 16, value_parser = value_parser!(u16).range(1..))]
    max_jobs: u16,
    /// Requests that may wait for a core
    #[arg(long, env = "QISOLVE_MAX_QUEUE", value_name = "N", default_value_t = 128)]
    max_queue: u16,
    /// Open connections
    #[arg(long, env = "QISOLVE_MAX_CONNECTIONS", value_name = "N", default_value_t = 1024, value_parser = value_parser!(u32).range(1..))]
    max_connections: u32,
    /// Time for a request's headers, and for an idle connection
    #[arg(long, env = "QISOLVE_HEADER_TIMEOUT_SECONDS", value_name = "SECONDS", default_value_t = 10, value_parser = value_parser!(u32).range(1..))]
    header_timeout_seconds: u32,
    /// Time for a request's body, and for a client that stops reading
    #[arg(long, env = "QISOLVE_BODY_TIMEOUT_SECONDS", value_name = "SECONDS", default_value_t = 30, value_parser = value_parser!(u32).range(1..))]
    body_timeout_seconds: u32,
}

pub(super) fn run(args: Args) -> Result<(), Failure> {
    let Args { listen, api_key, cors_origin, limits, logging, .. } = args;
    // An unset variable in a script must not leave the server open.
    if api_key.as_ref().is_some_and(|key| key.trim().is_empty()) {
        return Err(
            "the API key is empty; give one, or leave out --api-key and QISOLVE_API_KEY".into()
        );
    }
    let (_log, dropped_log_lines) = logging.start();
    let settings = Settings {
        dropped_log_lines,
        api_key: api_key.as_deref().map(ApiKey::new),
        cors_origins: cors_origin,
        max_connections: limits.max_connections as usize,
        header_timeout: Duration::from_secs(limits.header_timeout_seconds.into()),
        body_timeout: Duration::from_secs(limits.body_timeout_seconds.into()),
    };
    let threads = limits.threads.count();
    let default_bytes = Gate::ample_bytes(threads).max(512 << 20);
    let config = Config {
        threads,
        memory_bytes: limits
            .memory_mb
            .map_or(default_bytes, |mebibytes| (mebibytes as usize) << 20),
        cache_bytes: (limits.cache_mb as usize) << 20,
        max_queue: limits.max_queue.into(),
        max_jobs: limits.max_jobs.into(),
        max_job_seconds: Some(limits.max_job_seconds).filter(|&seconds| seconds > 0),
    };
    runtime::block_on(config.threads, async {
        let shutdown = runtime::shutdown_signal()?;
        let listener =
            bind(listen.address).map_err(|error| cannot_listen(listen.address, &error))?;
        #[cfg(feature = "cluster")]
        let service = match args.nats.settings() {
            Some(settings) => crate::service::cluster::join(config, &settings).await?,
            None => Service::alone(config),
        };
        #[cfg(not(feature = "cluster"))]
        let service = Service::alone(config);
        tracing::info!(threads, "listening on http://{}", listener.local_addr()?);
        http::serve(listener, service, settings, shutdown).await;
        Ok(())
    })
}

/// With a backlog that holds a burst of new connections. tokio's own is 128.
fn bind(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // On Windows this option would let two servers share the port.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    socket.listen(1024)
}

fn cannot_listen(address: SocketAddr, error: &io::Error) -> String {
    let cause = match error.kind() {
        io::ErrorKind::AddrInUse => format!("port {} is already in use", address.port()),
        _ => error.to_string(),
    };
    format!("cannot listen on {address}: {cause}; choose another address with --listen")
}

fn address(text: &str) -> Result<SocketAddr, String> {
    let found = text
        .trim()
        .to_socket_addrs()
        .map_err(|error| format!("{error}; write it like 127.0.0.1:8080"))?;
    found.min_by_key(SocketAddr::is_ipv6).ok_or_else(|| "the host has no address".to_owned())
}

/// Browsers send an origin in one form only, so a trailing slash or a capital would never match.
fn origin(text: &str) -> Result<HeaderValue, &'static str> {
    let origin = match text.trim() {
        "*" => Some("*".to_owned()),
        url => url::Url::parse(url)
            .map(|url| url.origin())
            .ok()
            .filter(url::Origin::is_tuple)
            .map(|origin| origin.ascii_serialization()),
    };
    origin.and_then(|origin| origin.parse().ok()).ok_or("write it like https://example.com")
}
