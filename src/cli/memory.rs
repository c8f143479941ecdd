//! How much memory to use, given the flags and the container's limit.

use sysinfo::{MemoryRefreshKind, ProcessRefreshKind, ProcessesToUpdate, RefreshKind, System};

use crate::service::Gate;

const MIB: usize = 1 << 20;
const MIN_WORK_BYTES: usize = 16 * MIB;
const CACHE_BYTES: usize = 64 * MIB;

#[derive(clap::Args, Clone, Copy, Default)]
pub(super) struct Memory {
    /// Memory for tables and other work [default: what a container's limit leaves free; elsewhere 256 plus 50 for each thread, and at least 512]
    #[arg(long, env = "QISOLVE_MEMORY_MB", value_name = "MIB", value_parser = clap::value_parser!(u32).range(16..))]
    memory_mb: Option<u32>,
}

/// In bytes.
#[derive(Debug, PartialEq)]
pub(super) struct Budget {
    pub(super) work: usize,
    pub(super) cache: usize,
    /// The container's.
    limit: Option<usize>,
}

impl Memory {
    pub(super) fn budget(self, threads: usize, cache_mb: Option<u32>) -> Budget {
        self.budget_within(container_limit(), threads, cache_mb)
    }

    fn budget_within(self, limit: Option<usize>, threads: usize, cache_mb: Option<u32>) -> Budget {
        let bytes = |mebibytes: u32| (mebibytes as usize).saturating_mul(MIB);
        let default_cache = limit.map_or(CACHE_BYTES, |limit| CACHE_BYTES.min(limit / 8));
        let cache = cache_mb.map_or(default_cache, bytes);
        let default_work = limit.map_or(Gate::ample_bytes(threads).max(512 * MIB), |limit| {
            // A sixteenth is kept spare, for the kernel's page tables and socket buffers.
            let left = (limit - overhead(limit) - limit / 16).saturating_sub(cache);
            (left / MIB * MIB).max(MIN_WORK_BYTES)
        });
        Budget { work: self.memory_mb.map_or(default_work, bytes), cache, limit }
    }
}

impl Budget {
    pub(super) fn warn_if_over_limit(&self) {
        if let Some((needed, limit)) = self.excess() {
            tracing::warn!(
                "the flags allow {} MiB of memory in all, and the container's limit is {} MiB; \
                 lower --memory-mb or --cache-mb, or the process may be killed",
                needed / MIB,
                limit / MIB
            );
        }
    }

    /// What it may take, and the limit, if that is lower.
    fn excess(&self) -> Option<(usize, usize)> {
        let limit = self.limit?;
        Some((self.work + self.cache + overhead(limit), limit))
            .filter(|&(needed, _)| needed > limit)
    }
}

/// The program, its threads and its connections. A small container has few of those in use.
fn overhead(limit: usize) -> usize {
    (100 * MIB).min(limit / 3)
}

fn container_limit() -> Option<usize> {
    let memory = RefreshKind::nothing().with_memory(MemoryRefreshKind::nothing().with_ram());
    let (mut system, own) =
        (System::new_with_specifics(memory).ok()?, sysinfo::get_current_pid().ok()?);
    let nothing = ProcessRefreshKind::nothing();
    system.refresh_processes_specifics(ProcessesToUpdate::Some(&[own]), false, nothing);
    // Its own group's, or the root's where a container shows its group as the root.
    let groups = [system.process(own)?.cgroup_limits(), system.cgroup_limits()];
    let limit = groups.into_iter().flatten().map(|group| group.total_memory).min()?;
    // With no limit, sysinfo gives the machine's memory.
    usize::try_from(limit).ok().filter(|_| limit < system.total_memory())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn budget(limit_mb: usize, memory_mb: Option<u32>) -> Budget {
        Memory { memory_mb }.budget_within(Some(limit_mb * MIB), 64, None)
    }

    #[test]
    fn the_default_fills_a_container_and_never_passes_its_limit() {
        for limit_mb in [40, 64, 128, 256, 512, 4096, 1 << 20] {
            let budget = budget(limit_mb, None);
            assert_eq!(budget.excess(), None);
            assert!(budget.work > limit_mb * MIB / 5 * 2, "{budget:?}");
        }
        let unlimited = Memory { memory_mb: None }.budget_within(None, 64, None);
        assert_eq!((unlimited.work, unlimited.excess()), (3456 * MIB, None));
    }

    #[test]
    fn a_flag_wins_and_is_checked_against_the_limit() {
        assert_eq!(budget(676, Some(512)).excess(), None);
        assert_eq!(budget(600, Some(512)).excess(), Some((676 * MIB, 600 * MIB)));
    }
}
