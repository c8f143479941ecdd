//! Workspaces kept for reuse, since fresh pages cost about as much as filling a table.

use std::time::{Duration, Instant};

use parking_lot::Mutex;

use crate::Workspace;

const IDLE_LIMIT: Duration = Duration::from_secs(15);
const MAX_KEPT: usize = 64;

/// Oldest first. Workspaces are unmapped outside the lock, since that takes a while.
#[derive(Default)]
pub(super) struct Pool(Mutex<Vec<(Instant, Workspace)>>);

impl Pool {
    pub(super) fn bytes(&self) -> usize {
        self.0.lock().iter().map(|(_, workspace)| workspace.bytes()).sum()
    }

    /// The smallest that is big enough, unless it is far too big.
    pub(super) fn take(&self, bytes: usize) -> Option<Workspace> {
        let mut kept = self.0.lock();
        let sizes = kept.iter().map(|(_, workspace)| workspace.bytes()).zip(0..);
        let (_, best) = sizes.filter(|&(size, _)| (bytes..=16 * bytes).contains(&size)).min()?;
        Some(kept.remove(best).1)
    }

    pub(super) fn put(&self, workspace: Workspace) {
        self.0.lock().push((Instant::now(), workspace));
    }

    /// Releases the oldest, until the rest fit in `bytes`.
    pub(super) fn trim(&self, mut bytes: usize) {
        let mut kept = self.0.lock();
        let fits = |(_, workspace): &&(Instant, Workspace)| {
            bytes.checked_sub(workspace.bytes()).inspect(|&rest| bytes = rest).is_some()
        };
        let surplus = kept.len() - kept.iter().rev().take(MAX_KEPT).take_while(fits).count();
        let _released: Vec<_> = kept.drain(..surplus).collect();
        drop(kept);
    }

    pub(super) fn release_idle(&self) {
        let is_idle = |(since, _): &mut (Instant, Workspace)| since.elapsed() > IDLE_LIMIT;
        let _released: Vec<_> = self.0.lock().extract_if(.., is_idle).collect();
    }
}
