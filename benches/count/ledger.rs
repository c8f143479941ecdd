//! What a ledger costs a count, and what a recount of one batch takes.

use std::fs::{self, File};
use std::io::Write;
use std::path::Path;
use std::process::Command;

use crate::common::{duration, header, timed};

const ROUNDS: usize = 7;

fn seconds(args: &[&str]) -> f64 {
    let (output, seconds) =
        timed(|| Command::new(env!("CARGO_BIN_EXE_qisolve")).args(args).output().unwrap());
    assert!(output.status.success(), "{output:?}");
    seconds
}

/// Writes the lines as a ledger does, with no count, whose time varies by more than they cost.
fn seconds_to_write(ledger: &str, path: &Path) -> f64 {
    let mut file = File::create(path).unwrap();
    let write = || {
        ledger.split_inclusive('\n').for_each(|line| file.write_all(line.as_bytes()).unwrap());
        file.sync_data().unwrap();
    };
    timed(write).1
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

pub fn table(sizes: &[u32]) {
    header(&["n", "Count", "Writing its ledger", "Size", "Recounting a batch"]);
    for n in sizes.iter().map(u32::to_string) {
        let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
        let path = folder.path().join("ledger").to_str().unwrap().to_owned();
        let mut counts = Vec::new();
        let mut writes = Vec::new();
        for _ in 0..ROUNDS {
            fs::remove_file(&path).ok();
            counts.push(seconds(&["count", &n, "--ledger", &path]));
            let ledger = fs::read_to_string(&path).unwrap();
            writes.push(seconds_to_write(&ledger, &folder.path().join("copy")));
        }
        let [count, write] = [counts, writes].map(median);
        let recount =
            seconds(&["verify", &path, "--recount", "20", "--seed", "0", "--threads", "1"]) / 20.0;
        println!(
            "| {n} | {} | {}, {:.2}% | {} kB | {} |",
            duration(count),
            duration(write),
            100.0 * write / count,
            fs::metadata(&path).unwrap().len() / 1000,
            duration(recount)
        );
    }
}
