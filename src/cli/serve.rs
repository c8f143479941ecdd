//! `qisolve serve`

use axum::http::HeaderValue;
use clap::value_parser;

use super::hosting::{self, Hosting};
use super::logging::Logging;
use super::memory::Memory;
#[cfg(feature = "cluster")]
use super::nats::Nats;
use super::outcome::Failure;
use super::threads::Threads;
use super::{runtime, signals};
use crate::http::{self, PathPrefix, Settings};
use crate::service::{Config, Service};

#[derive(clap::Args)]
#[group(id = "serve")]
pub(super) struct Args {
    #[command(flatten)]
    hosting: Hosting,
    /// Let pages of this site call the API, such as `https://example.com`, or `*`; repeat it or use commas
    #[arg(long, env = "QISOLVE_CORS_ORIGIN", value_name = "ORIGIN", value_delimiter = ',', value_parser = origin)]
    cors_origin: Vec<HeaderValue>,
    /// What a proxy strips from each path, such as /qisolve [default: its X-Forwarded-Prefix]
    #[arg(long, env = "QISOLVE_PATH_PREFIX", value_name = "PATH")]
    path_prefix: Option<PathPrefix>,
    #[command(flatten)]
    limits: Limits,
    #[cfg(feature = "cluster")]
    #[command(flatten)]
    nats: Nats,
    #[command(flatten)]
    logging: Logging,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Limits")]
struct Limits {
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    memory: Memory,
    /// Memory for the result cache; 0 turns it off [default: 64, or an eighth of the memory if that is less]
    #[arg(long, env = "QISOLVE_CACHE_MB", value_name = "MIB")]
    cache_mb: Option<u32>,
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
    #[arg(long, env = "QISOLVE_MAX_CONNECTIONS", value_name = "N", default_value_t = hosting::MAX_CONNECTIONS, value_parser = value_parser!(u32).range(1..))]
    max_connections: u32,
    /// Time for a request's headers
    #[arg(long, env = "QISOLVE_HEADER_TIMEOUT_SECONDS", value_name = "SECONDS", default_value_t = hosting::HEADER_SECONDS, value_parser = value_parser!(u32).range(1..))]
    header_timeout_seconds: u32,
    /// Time for a request's body, and for a client that stops reading
    #[arg(long, env = "QISOLVE_BODY_TIMEOUT_SECONDS", value_name = "SECONDS", default_value_t = hosting::BODY_SECONDS, value_parser = value_parser!(u32).range(1..))]
    body_timeout_seconds: u32,
    /// Time between requests on a connection; keep it above the load balancer's
    #[arg(long, env = "QISOLVE_IDLE_TIMEOUT_SECONDS", value_name = "SECONDS", default_value_t = hosting::IDLE_SECONDS, value_parser = value_parser!(u32).range(1..))]
    idle_timeout_seconds: u32,
}

pub(super) fn run(args: Args) -> Result<(), Failure> {
    let Args { hosting, cors_origin, path_prefix, limits, logging, .. } = args;
    let (_log, dropped_log_lines) = logging.start();
    let settings = Settings {
        cors_origins: cors_origin,
        path_prefix,
        max_connections: limits.max_connections as usize,
        timeouts: hosting::timeouts(
            limits.header_timeout_seconds,
            limits.body_timeout_seconds,
            limits.idle_timeout_seconds,
        ),
        ..hosting.settings(dropped_log_lines)?
    };
    let threads = limits.threads.count().get();
    let budget = limits.memory.budget(threads, limits.cache_mb);
    let config = Config {
        threads,
        memory_bytes: budget.work,
        cache_bytes: budget.cache,
        max_queue: limits.max_queue.into(),
        max_jobs: limits.max_jobs.into(),
        max_job_seconds: Some(limits.max_job_seconds).filter(|&seconds| seconds > 0),
    };
    runtime::block_on(config.threads, async {
        let shutdown = signals::listen()?;
        let listener = hosting.listen.bind()?;
        #[cfg(feature = "cluster")]
        let service = match args.nats.settings() {
            Some(settings) => crate::service::cluster::join(config, &settings).await?,
            None => Service::alone(config),
        };
        #[cfg(not(feature = "cluster"))]
        let service = Service::alone(config);
        let memory_mb = budget.work >> 20;
        tracing::info!(threads, memory_mb, "listening on http://{}", listener.local_addr()?);
        budget.warn_if_over_limit();
        http::serve(listener, service, settings, &shutdown).await;
        Ok(())
    })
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
