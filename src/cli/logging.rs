//! The log's flags.

use std::io::IsTerminal;

use tracing::level_filters::LevelFilter;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

#[derive(clap::Args)]
#[command(next_help_heading = "Logs")]
pub(super) struct Logging {
    /// How to write the log, on standard error
    #[arg(
        long,
        env = "QISOLVE_LOG_FORMAT",
        value_name = "FORMAT",
        default_value = "text",
        ignore_case = true
    )]
    log_format: Format,
    /// The least that is logged: off, error, warn, info or debug; requests are info
    #[arg(long, env = "QISOLVE_LOG_LEVEL", value_name = "LEVEL", default_value = "info")]
    log_level: LevelFilter,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Text,
    Json,
}

impl Logging {
    pub(super) fn start(&self) {
        // Libraries stay out of it at any level, since their traces can hold credentials.
        let own = Targets::new().with_target(env!("CARGO_CRATE_NAME"), self.log_level);
        let layer = tracing_subscriber::fmt::layer()
            .with_writer(std::io::stderr)
            .with_target(false)
            .log_internal_errors(false);
        let layer = match self.log_format {
            Format::Text => layer.with_ansi(std::io::stderr().is_terminal()).boxed(),
            Format::Json => layer.json().flatten_event(true).with_span_list(false).boxed(),
        };
        tracing_subscriber::registry().with(layer).with(own).init();
        std::panic::set_hook(Box::new(|panic| tracing::error!(panic = panic.to_string(), "a bug")));
    }
}
