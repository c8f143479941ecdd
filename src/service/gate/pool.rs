//! Workspaces kept for reuse, since fresh pages cost about as much as filling a table.

use std::time::{Duration, Instant};

use parking_lot::Mutex;

use crate::Workspace;

const IDLE_LIMIT: Duration = Duration::from_secs(15);
const MAX_KEPT: usize = 64;

/// Oldest first. Workspaces are unmapped outside the lock, since that takes a while.
#[derive(Default)]
pub(super) struct Pool(Mutex<Vec<Idle>>);

struct Idle {
    since: Instant,
    workspace: Workspace,
}

impl Pool {
    pub(super) fn bytes(&self) -> usize {
        self.0.lock().iter().map(|idle| idle.workspace.bytes()).sum()
    }

    /// The smallest that is big enough, unless it is far too big.
    pub(super) fn take(&self, bytes: usize) -> Option<Workspace> {
        let mut kept = self.0.lock();
        let size_of = |index: &usize| kept[*index].workspace.bytes();
        let suitable =
            (0..kept.len()).filter(|index| (bytes..=16 * bytes).contains(&size_of(index)));
        let best = suitable.min_by_key(size_of)?;
        Some(kept.remove(best).workspace)
    }

    pub(super) fn put(&self, workspace: Workspace) {
        self.0.lock().push(Idle { since: Instant::now(), workspace });
    }

    /// Releases the oldest, until the rest fit in `bytes`.
    pub(super) fn trim(&self, bytes: usize) {
        let mut kept = self.0.lock();
        let mut surplus = kept.len();
        let mut total = 0;
        for idle in kept.iter().rev().take(MAX_KEPT) {
            total += idle.workspace.bytes();
            if total > bytes {
                break;
            }
            surplus -= 1;
        }
        let _released: Vec<_> = kept.drain(..surplus).collect();
        drop(kept);
    }

    pub(super) fn release_idle(&self) {
        let has_expired = |idle: &mut Idle| idle.since.elapsed() > IDLE_LIMIT;
        let _released: Vec<_> = self.0.lock().extract_if(.., has_expired).collect();
    }
}
