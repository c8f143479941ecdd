//! The log's flags.

use tracing::level_filters::LevelFilter;
use tracing_appender::non_blocking::{ErrorCounter, NonBlockingBuilder, WorkerGuard};
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

use super::outcome::has_colours;

/// The lines that may wait to be written.
const MAX_LINES: usize = 4096;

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
    /// Gives a guard that flushes the log when it is dropped, and the count of lines that were lost.
    pub(super) fn start(&self) -> (WorkerGuard, ErrorCounter) {
        // If nobody reads standard error, lines are dropped and the program goes on.
        let (writer, guard) =
            NonBlockingBuilder::default().buffered_lines_limit(MAX_LINES).finish(std::io::stderr());
        let dropped = writer.error_counter();
        // Libraries stay out of it at any level, since their traces can hold credentials.
        let own = Targets::new().with_target(env!("CARGO_CRATE_NAME"), self.log_level);
        let layer = tracing_subscriber::fmt::layer()
            .with_writer(writer)
            .with_target(false)
            .log_internal_errors(false);
        let layer = match self.log_format {
            Format::Text => layer.with_ansi(has_colours(std::io::stderr())).boxed(),
            Format::Json => layer.json().flatten_event(true).with_span_list(false).boxed(),
        };
        tracing_subscriber::registry().with(layer).with(own).init();
        std::panic::set_hook(Box::new(|panic| tracing::error!(panic = panic.to_string(), "a bug")));
        (guard, dropped)
    }
}
