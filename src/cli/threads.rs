//! The `--threads` flag, and running work on that many plain threads.

use std::num::NonZero;

#[derive(clap::Args, Clone, Copy)]
pub(super) struct Threads {
    /// Cores to compute on [default: all, or the container's CPU quota]
    #[arg(long, env = "QISOLVE_THREADS", value_name = "T", value_parser = clap::value_parser!(u16).range(1..=4096))]
    threads: Option<u16>,
}

impl Threads {
    pub(super) fn count(self) -> usize {
        // On Linux this allows for the CPU affinity and the cgroup's quota.
        let available = || std::thread::available_parallelism().map_or(1, NonZero::get);
        self.threads.map_or_else(available, usize::from)
    }

    /// Runs `work` once on each thread.
    pub(super) fn run(self, work: impl Fn() + Sync) {
        std::thread::scope(|scope| {
            for _ in 1..self.count() {
                scope.spawn(&work);
            }
            work();
        });
    }
}
