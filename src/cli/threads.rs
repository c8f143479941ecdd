//! The `--threads` flag.

use std::num::NonZero;

#[derive(clap::Args, Clone, Copy)]
pub(super) struct Threads {
    /// Cores to compute on [default: all, or the container's CPU quota]
    #[arg(long, env = "QISOLVE_THREADS", value_name = "T", value_parser = clap::value_parser!(u16).range(1..=4096))]
    threads: Option<u16>,
}

impl Threads {
    /// For work with time limits, which more threads than cores would only make it miss.
    pub(super) fn within_cores(self) -> NonZero<usize> {
        self.count().min(Self { threads: None }.count())
    }

    pub(super) fn count(self) -> NonZero<usize> {
        // On Linux this allows for the CPU affinity and the cgroup's quota.
        let available = || std::thread::available_parallelism().ok();
        let given = self.threads.and_then(|threads| NonZero::new(threads.into()));
        given.or_else(available).unwrap_or(NonZero::<usize>::MIN)
    }
}
