//! The async runtime of the long-running commands.

use std::time::Duration;

use super::outcome::Failure;

/// Engines stop at their next checkpoint, so this is rarely used up.
const STOP_TIMEOUT: Duration = Duration::from_millis(500);

pub(super) fn block_on(
    threads: usize,
    main: impl Future<Output = Result<(), Failure>>,
) -> Result<(), Failure> {
    // The async threads only move bytes, so a few are enough.
    let runtime = tokio::runtime::Builder::new_multi_thread()
        .worker_threads(threads.min(8))
        // The gate bounds these by their memory. Paused work keeps its thread, and must not take the last.
        .max_blocking_threads(1 << 16)
        .enable_all()
        .build()?;
    let result = runtime.block_on(main);
    runtime.shutdown_timeout(STOP_TIMEOUT);
    result
}
