//! `qisolve book`

use std::fs::OpenOptions;
use std::path::PathBuf;

use super::outcome::{Failure, note};
use super::progress::share_bar;
use super::threads::Threads;
use crate::zhangqi::Generator;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  qisolve book --output src/zhangqi/book/book.bin")]
pub(super) struct Args {
    /// Where to write it; the one that is built in is src/zhangqi/book/book.bin
    #[arg(short, long, value_name = "FILE", default_value = "book.bin")]
    output: PathBuf,
    #[command(flatten)]
    threads: Threads,
}

pub(super) fn run(args: &Args) -> Result<(), Failure> {
    let cannot_write = |error| format!("cannot write {}: {error}", args.output.display());
    // Fails now, not minutes from now, and leaves an existing book as it is.
    OpenOptions::new().append(true).create(true).open(&args.output).map_err(cannot_write)?;

    let file = Generator::standard().run(args.threads.count().get(), share_bar("working"));
    std::fs::write(&args.output, &file).map_err(cannot_write)?;
    note(format_args!("wrote {} bytes to {}", file.len(), args.output.display()));
    Ok(())
}
