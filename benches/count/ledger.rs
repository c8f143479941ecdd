//! What a ledger costs a count, and what a recount of one batch takes.

use std::process::Command;

use crate::common::{duration, header, timed};

fn seconds(args: &[&str]) -> f64 {
    let (output, seconds) =
        timed(|| Command::new(env!("CARGO_BIN_EXE_qisolve")).args(args).output().unwrap());
    assert!(output.status.success(), "{output:?}");
    seconds
}

pub fn table(sizes: &[u32]) {
    header(&["n", "Without", "With a ledger", "Change", "Size", "Recounting a batch"]);
    for n in sizes.iter().map(u32::to_string) {
        let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
        let path = folder.path().join("ledger").to_str().unwrap().to_owned();
        let (mut without, mut with) = (f64::MAX, f64::MAX);
        for _ in 0..5 {
            std::fs::remove_file(&path).ok();
            without = without.min(seconds(&["count", &n]));
            with = with.min(seconds(&["count", &n, "--ledger", &path]));
        }
        let recount =
            seconds(&["verify", &path, "--recount", "20", "--seed", "0", "--threads", "1"]) / 20.0;
        let (change, kilobytes) =
            (100.0 * (with / without - 1.0), std::fs::metadata(&path).unwrap().len() / 1000);
        println!(
            "| {n} | {} | {} | {change:+.1}% | {kilobytes} kB | {} |",
            duration(without),
            duration(with),
            duration(recount)
        );
    }
}
