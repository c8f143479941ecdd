//! The flags that a server and a worker share.

use std::time::Duration;

use tracing_appender::non_blocking::ErrorCounter;

use super::listen::Listen;
use crate::http::{ApiKey, Settings, Timeouts};

pub(super) const MAX_CONNECTIONS: u32 = 1024;
pub(super) const HEADER_SECONDS: u32 = 10;
pub(super) const BODY_SECONDS: u32 = 30;
/// Load balancers commonly close an idle connection after 60 s, and answer 502 if the server is first.
pub(super) const IDLE_SECONDS: u32 = 75;

#[derive(clap::Args)]
pub(super) struct Hosting {
    #[command(flatten)]
    pub(super) listen: Listen,
    /// Demand this bearer token on the solver, job and metrics routes
    #[arg(long, env = "QISOLVE_API_KEY", value_name = "KEY", hide_env_values = true)]
    api_key: Option<String>,
    /// After SIGTERM, work in hand gets this long to finish
    #[arg(long, env = "QISOLVE_DRAIN_SECONDS", value_name = "SECONDS", default_value_t = 3)]
    drain_seconds: u32,
}

impl Hosting {
    /// With the default limits.
    pub(super) fn settings(
        &self,
        dropped_log_lines: ErrorCounter,
    ) -> Result<Settings, &'static str> {
        // An unset variable in a script must not leave the server open.
        if self.api_key.as_ref().is_some_and(|key| key.trim().is_empty()) {
            return Err(
                "the API key is empty; give one, or leave out --api-key and QISOLVE_API_KEY",
            );
        }
        Ok(Settings {
            api_key: self.api_key.as_deref().map(ApiKey::new),
            cors_origins: Vec::new(),
            path_prefix: None,
            max_connections: MAX_CONNECTIONS as usize,
            timeouts: timeouts(HEADER_SECONDS, BODY_SECONDS, IDLE_SECONDS),
            drain: Duration::from_secs(self.drain_seconds.into()),
            dropped_log_lines,
        })
    }
}

pub(super) fn timeouts(header_seconds: u32, body_seconds: u32, idle_seconds: u32) -> Timeouts {
    Timeouts {
        header: Duration::from_secs(header_seconds.into()),
        body: Duration::from_secs(body_seconds.into()),
        idle: Duration::from_secs(idle_seconds.into()),
    }
}
