//! Boards that take too long to count whole.

use std::path::Path;
use std::process::Command;
use std::time::Duration;

use qisolve::Unlimited;
use qisolve::nqueens::{Plan, SmallBoard};

use crate::common::{duration, header, timed};

/// The time for the whole board on one thread, from a part that takes about `seconds`.
fn from_a_part(program: &Path, n: u32, seconds: f64) -> f64 {
    let mut parts = 1_u64 << 48;
    loop {
        let mut command = Command::new(program);
        command.args(["count", &n.to_string(), "--threads", "1", "--part", &format!("0/{parts}")]);
        let (output, taken) = timed(|| command.output().unwrap());
        assert!(output.status.success(), "{output:?}");
        if parts == 1 || taken > 0.6 * seconds {
            return taken * parts as f64;
        }
        parts = ((parts as f64 * (taken / seconds).max(1.0 / 8.0)) as u64).max(1);
    }
}

/// This build beside another. They take turns, twice, and the better time of each counts.
pub fn against(other: &Path, sizes: &[u32], seconds: f64) {
    header(&["n", "The other build", "This build", "Lead"]);
    let programs = [other, Path::new(env!("CARGO_BIN_EXE_qisolve"))];
    for &n in sizes {
        let turns = [(); 2].map(|()| programs.map(|program| from_a_part(program, n, seconds)));
        let [other, own] = [0, 1].map(|program| turns[0][program].min(turns[1][program]));
        let time = |seconds: f64| {
            if seconds < 1000.0 { duration(seconds) } else { format!("{seconds:.1e} s") }
        };
        println!("| {n} | {} | {} | {:.1}× |", time(other), time(own), other / own);
    }
}

/// From thousands of random paths through the plan's pieces, as an estimate is made.
pub fn core_hours(sizes: &[u32], seconds: f64) {
    header(&["n", "Core-hours", "Scratch memory"]);
    for &n in sizes {
        let plan = Plan::new(&SmallBoard::empty(n).unwrap());
        let hours =
            plan.core_seconds(Duration::from_secs_f64(seconds), &Unlimited).unwrap() / 3600.0;
        println!("| {n} | {hours:.1} | {} MiB |", plan.scratch_bytes().div_ceil(1 << 20));
    }
}
