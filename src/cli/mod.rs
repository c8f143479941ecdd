//! Flags and subcommands.

mod ask;
mod batch;
mod book;
mod check;
mod entries;
mod explain;
mod format;
mod healthcheck;
mod hosting;
mod input;
mod listen;
mod logging;
mod memory;
#[cfg(feature = "cluster")]
mod nats;
mod nqueens;
mod outcome;
mod print;
mod progress;
mod puzzle;
mod regions;
mod runtime;
mod serve;
mod signals;
mod threads;
mod words;
#[cfg(feature = "cluster")]
mod worker;
mod zhangqi;

use std::ffi::OsString;
use std::io::Write;

use clap::{CommandFactory, Parser, Subcommand};

use self::nqueens::{count, estimate, hints, list, solve, trace, verify};
use self::outcome::{Outcome, Verdict};

/// Solves N-Queens and region puzzles, and plays Zhangqi. With no command, it serves them over HTTP,
/// and takes the flags of `serve`.
#[derive(Parser)]
#[command(name = "qisolve", version, args_conflicts_with_subcommands = true)]
#[command(mut_args(|flag| flag.hide(true)))]
#[command(
    after_help = "Exit status: 0 for an answer; 1 for no solution, an invalid board or a failed check; 2 for bad input; 3 for unknown.\n\n\
    Examples:\n  qisolve --listen 8080\n  qisolve count 16\n  qisolve solve --help"
)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    serve: serve::Args,
}

// Only the command that is run has its flags built, which saves a fifth of a small count's time.
// A doc comment on a struct of flags would then replace the summary here, so those have none.
#[derive(Subcommand)]
#[command(defer = true)]
enum Command {
    /// Serve the API and the web page (the default)
    #[command(
        after_help = "Example:\n  qisolve serve --listen :8080 --cors-origin https://example.com"
    )]
    Serve(serve::Args),
    /// Print the number of N-Queens solutions
    Count(count::Args),
    /// Merge a count's ledgers, and print its total or what is missing
    Verify(verify::Args),
    /// Complete a board, or prove that it has no solution
    Solve(solve::Args),
    /// Print every solution, in order
    List(list::Args),
    /// Check a board or a solution
    Check(nqueens::check::Args),
    /// Show where the next queen may go
    Hints(hints::Args),
    /// Give the simplest next step, with its reason
    Explain(nqueens::explain::Args),
    /// Estimate the count, and its cost
    Estimate(estimate::Args),
    /// Make puzzles with exactly one solution, from 8×8 to 20×20
    Puzzle(nqueens::puzzle::Args),
    /// Make a book of puzzles that you have, as HTML to print
    Print(print::Args),
    /// Print the textbook search, step by step
    Trace(trace::Args),
    /// Solve, explain, make or repair the queens puzzle with coloured regions
    #[command(
        subcommand,
        after_help = "Example:\n  qisolve regions puzzle 8 | qisolve regions explain --grid - --all"
    )]
    Regions(regions::Command),
    /// Play, analyse or review Zhangqi
    #[command(subcommand, after_help = "Example:\n  qisolve zhangqi move --moves 2,17")]
    Zhangqi(zhangqi::Command),
    /// Answer a request on each line of standard input
    Batch(batch::Args),
    /// Count for a cluster
    #[cfg(feature = "cluster")]
    Worker(worker::Args),
    /// Recompute the Zhangqi opening book (needs about 11 GB of memory)
    #[command(hide = true)]
    Book(book::Args),
    /// Exit with 0 if the local server is healthy
    Healthcheck(healthcheck::Args),
    /// Print completions for a shell
    #[command(after_help = "Example:\n  source <(qisolve completions bash)")]
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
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

    fn run(self) -> Outcome {
        signals::survive_file_size_limit()?;
        if !self.drains() {
            signals::end_even_as_process_one()?;
        }
        let done = |()| Verdict::Answer;
        match self {
            Self::Serve(args) => serve::run(args).map(done),
            Self::Count(args) => count::run(&args),
            Self::Verify(args) => verify::run(&args),
            Self::Solve(args) => solve::run(&args),
            Self::List(args) => list::run(&args),
            Self::Check(args) => nqueens::check::run(&args),
            Self::Hints(args) => hints::run(&args),
            Self::Explain(args) => nqueens::explain::run(&args),
            Self::Estimate(args) => estimate::run(&args),
            Self::Puzzle(args) => nqueens::puzzle::run(&args),
            Self::Print(args) => print::run(&args),
            Self::Trace(args) => trace::run(&args),
            Self::Regions(command) => regions::run(&command),
            Self::Batch(args) => batch::run(&args),
            Self::Zhangqi(command) => zhangqi::run(&command),
            #[cfg(feature = "cluster")]
            Self::Worker(args) => worker::run(args).map(done),
            Self::Book(args) => book::run(&args).map(done),
            Self::Healthcheck(args) => healthcheck::run(&args).map(done),
            Self::Completions { shell } => {
                // It would panic at a closed pipe.
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut Cli::command(), "qisolve", &mut script);
                Ok(std::io::stdout().write_all(&script).map(done)?)
            }
        }
    }
}

/// Runs the program with these arguments, the first of which is its name, and gives its exit status.
pub fn run(arguments: impl IntoIterator<Item = OsString>) -> u8 {
    let cli = Cli::parse_from(arguments);
    outcome::exit_status(cli.command.unwrap_or(Command::Serve(cli.serve)).run())
}
