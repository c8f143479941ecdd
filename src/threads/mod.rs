//! Running work on plain threads.

mod in_order;

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

pub(crate) use self::in_order::{Turn, in_order};
use crate::Checkpoint;

const WATCH_INTERVAL: Duration = Duration::from_millis(2);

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

/// Lets a checkpoint that threads cannot share stop work that has several.
///
/// The work runs on a new thread, with a flag that this one sets if the checkpoint stops. `None` if
/// the system gives no new thread.
pub(crate) fn watched<T: Send>(
    checkpoint: &dyn Checkpoint,
    work: impl FnOnce(&AtomicBool) -> T + Send,
) -> Option<T> {
    let stop = &AtomicBool::new(false);
    std::thread::scope(|scope| {
        let (sender, receiver) = mpsc::channel();
        std::thread::Builder::new().spawn_scoped(scope, move || sender.send(work(stop))).ok()?;
        loop {
            stop.fetch_or(checkpoint.check().is_err(), Ordering::Relaxed);
            match receiver.recv_timeout(WATCH_INTERVAL) {
                Err(RecvTimeoutError::Timeout) => {}
                ended => return ended.ok(),
            }
        }
    })
}
