//! Running work on plain threads.

#[allow(dead_code)]
mod in_order;

pub(crate) use self::in_order::{Turn, in_order};

/// Runs `work` once on each of up to `threads` threads, of which the calling thread is one.
///
/// The work must share itself out, since a system that is short of threads gives fewer.
pub(crate) fn run_on(threads: usize, work: impl Fn() + Sync) {
    std::thread::scope(|scope| {
        (1..threads)
            .try_for_each(|_| std::thread::Builder::new().spawn_scoped(scope, &work).map(drop))
            .ok();
        work();
    });
}
