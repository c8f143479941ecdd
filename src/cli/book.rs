//! `qisolve book`

use std::fs::OpenOptions;
use std::path::PathBuf;

use indicatif::ProgressBar;
use parking_lot::Mutex;

use super::outcome::Failure;
use super::progress;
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

    let generator = Generator::standard();
    let bar = progress::bar(generator.rounds().iter().sum::<u32>().into(), "solving");
    for (round, blocks) in generator.rounds().into_iter().enumerate() {
        for_each_block(args.threads, blocks, &bar, |block| generator.compute(round, block));
    }
    drop(bar);

    let encoder = generator.into_encoder();
    let bar = progress::bar(encoder.blocks().into(), "compressing");
    for_each_block(args.threads, encoder.blocks(), &bar, |block| _ = encoder.compress(block));
    drop(bar);

    let file = encoder.finish();
    std::fs::write(&args.output, &file).map_err(cannot_write)?;
    eprintln!("wrote {} bytes to {}", file.len(), args.output.display());
    Ok(())
}

fn for_each_block(threads: Threads, blocks: u32, bar: &ProgressBar, work: impl Fn(u32) + Sync) {
    let unclaimed = Mutex::new(0..blocks);
    let claim = || unclaimed.lock().next();
    threads.run(|| {
        while let Some(block) = claim() {
            work(block);
            bar.inc(1);
        }
    });
}
