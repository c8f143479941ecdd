//! What the benchmarks share.

use std::time::Instant;

/// The flag that `cargo bench` passes to every benchmark.
#[derive(clap::Args)]
pub struct CargoFlags {
    #[arg(long, hide = true)]
    bench: bool,
}

/// The result of `work`, and its seconds.
pub fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = Instant::now();
    (std::hint::black_box(work()), start.elapsed().as_secs_f64())
}

/// Three significant digits, in a unit that suits them.
pub fn duration(seconds: f64) -> String {
    let (value, unit) = if seconds < 1.0 { (seconds * 1e3, "ms") } else { (seconds, "s") };
    let decimals = (2.0 - value.log10().floor()).clamp(0.0, 3.0) as usize;
    format!("{value:.decimals$} {unit}")
}

/// Starts a Markdown table.
pub fn header(columns: &[&str]) {
    println!("\n| {} |\n|{}", columns.join(" | "), "---|".repeat(columns.len()));
}
