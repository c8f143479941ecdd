//! Flags and subcommands.

mod allocator;
mod book;
mod count;
mod healthcheck;
mod hosting;
mod listen;
mod logging;
mod memory;
#[cfg(feature = "cluster")]
mod nats;
mod runtime;
mod serve;
mod signals;
mod threads;
#[cfg(feature = "cluster")]
mod worker;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// What a command tells the user when it fails.
type Failure = Box<dyn std::error::Error>;

/// Counts N-Queens and plays Zhangqi. With no command, it serves both over HTTP.
#[derive(Parser)]
#[command(name = "qisolve", version, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    serve: serve::Args,
}

#[derive(Subcommand)]
enum Command {
    /// Serve the API and the web page (the default)
    Serve(serve::Args),
    /// Print the number of N-Queens solutions
    Count(count::Args),
    /// Count for a cluster
    #[cfg(feature = "cluster")]
    Worker(worker::Args),
    /// Recompute the Zhangqi opening book (needs about 11 GB of memory)
    Book(book::Args),
    /// Exit with 0 if the local server is healthy
    Healthcheck(healthcheck::Args),
}

impl Command {
    /// Whether it handles signals itself.
    fn drains(&self) -> bool {
        match self {
            Self::Serve(_) => true,
            #[cfg(feature = "cluster")]
            Self::Worker(_) => true,
            _ => false,
        }
    }
}

/// Runs the program.
pub fn main() -> ExitCode {
    allocator::return_big_blocks();
    let cli = Cli::parse();
    let command = cli.command.unwrap_or(Command::Serve(cli.serve));
    if !command.drains() {
        signals::end_even_as_process_one().ok();
    }
    let result = match command {
        Command::Serve(args) => serve::run(args),
        Command::Count(args) => count::run(&args),
        #[cfg(feature = "cluster")]
        Command::Worker(args) => worker::run(args),
        Command::Book(args) => book::run(&args),
        Command::Healthcheck(args) => healthcheck::run(&args),
    };
    result.map_or_else(
        |failure| {
            eprintln!("error: {failure}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}
