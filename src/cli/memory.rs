//! How much memory to use, given the flags and the machine.

use sysinfo::{MemoryRefreshKind, ProcessRefreshKind, ProcessesToUpdate, RefreshKind, System};

use crate::service::Gate;

const MIB: usize = 1 << 20;
const MIN_WORK_BYTES: usize = 16 * MIB;
const CACHE_BYTES: usize = 64 * MIB;

#[derive(clap::Args, Clone, Copy, Default)]
pub(super) struct Memory {
    /// Memory for tables and other work [default: what a container's limit leaves free; elsewhere 256 plus 50 for each thread and at least 512, if the machine has it]
    #[arg(long, env = "QISOLVE_MEMORY_MB", value_name = "MIB", value_parser = clap::value_parser!(u32).range(16..))]
    memory_mb: Option<u32>,
}

/// In bytes.
#[derive(Debug, PartialEq)]
pub(super) struct Budget {
    pub(super) work: usize,
    pub(super) cache: usize,
    limit: usize,
}

impl Memory {
    pub(super) fn budget(self, threads: usize, cache_mb: Option<u32>) -> Budget {
        self.budget_within(Host::read(), threads, cache_mb)
    }

    fn budget_within(self, host: Host, threads: usize, cache_mb: Option<u32>) -> Budget {
        let (limit, wanted) = match host {
            Host::Container(limit) => (limit, usize::MAX),
            // The system and other programs keep a quarter.
            Host::Machine(total) => (total / 4 * 3, Gate::ample_bytes(threads).max(512 * MIB)),
        };
        let bytes = |mebibytes: u32| (mebibytes as usize).saturating_mul(MIB);
        let cache = cache_mb.map_or(CACHE_BYTES.min(limit / 8), bytes);
        // A sixteenth is kept spare, for the kernel's page tables and socket buffers.
        let left = (limit - overhead(limit) - limit / 16).saturating_sub(cache);
        let default_work = (left / MIB * MIB).clamp(MIN_WORK_BYTES, wanted);
        Budget { work: self.memory_mb.map_or(default_work, bytes), cache, limit }
    }
}

impl Budget {
    pub(super) fn warn_if_over_limit(&self) {
        if let Some((needed, limit)) = self.excess() {
            tracing::warn!(
                "the flags allow {} MiB of memory in all, and only {} MiB is there for it; \
                 lower --memory-mb or --cache-mb, or the process may be killed",
                needed / MIB,
                limit / MIB
            );
        }
    }

    /// What it may take, and the limit, if that is lower.
    fn excess(&self) -> Option<(usize, usize)> {
        let needed = self.work + self.cache + overhead(self.limit);
        (needed > self.limit).then_some((needed, self.limit))
    }
}

/// The program, its threads and its connections. A small container has few of those in use.
fn overhead(limit: usize) -> usize {
    (100 * MIB).min(limit / 3)
}

/// Where the program runs, and the bytes of memory there.
enum Host {
    Container(usize),
    Machine(usize),
}

impl Host {
    fn read() -> Self {
        Self::try_read().unwrap_or(Self::Machine(usize::MAX))
    }

    fn try_read() -> Option<Self> {
        let memory = RefreshKind::nothing().with_memory(MemoryRefreshKind::nothing().with_ram());
        let mut system = System::new_with_specifics(memory).ok()?;
        let own = sysinfo::get_current_pid().ok()?;
        let nothing = ProcessRefreshKind::nothing();
        system.refresh_processes_specifics(ProcessesToUpdate::Some(&[own]), false, nothing);
        // Its own group's, or the root's where a container shows its group as the root.
        let groups =
            [system.process(own).and_then(|own| own.cgroup_limits()), system.cgroup_limits()];
        let total = Some(system.total_memory()).filter(|&total| total > 0)?;
        // With no limit, a group has the machine's memory.
        match groups.into_iter().flatten().map(|group| group.total_memory).min() {
            Some(limit) if limit < total => limit.try_into().ok().map(Self::Container),
            _ => total.try_into().ok().map(Self::Machine),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn budget(limit_mb: usize, memory_mb: Option<u32>) -> Budget {
        Memory { memory_mb }.budget_within(Host::Container(limit_mb * MIB), 64, None)
    }

    #[test]
    fn the_default_fills_a_container_and_never_passes_its_limit() {
        for limit_mb in [40, 64, 128, 256, 512, 4096, 1 << 20] {
            let budget = budget(limit_mb, None);
            assert_eq!(budget.excess(), None);
            assert!(budget.work > limit_mb * MIB / 5 * 2, "{budget:?}");
        }
        let unlimited =
            Memory { memory_mb: None }.budget_within(Host::Machine(usize::MAX), 64, None);
        assert_eq!((unlimited.work, unlimited.excess()), (3456 * MIB, None));
    }

    #[test]
    fn the_default_leaves_a_quarter_of_a_small_machine_to_its_system() {
        for total in [128, 256, 512, 1024].map(|mebibytes| mebibytes * MIB) {
            let budget = Memory::default().budget_within(Host::Machine(total), 8, None);
            assert!(
                budget.work + budget.cache + overhead(budget.limit) <= total / 4 * 3,
                "{budget:?}"
            );
            assert!(budget.work > total / 4, "{budget:?}");
        }
    }

    #[test]
    fn a_flag_wins_and_is_checked_against_the_limit() {
        assert_eq!(budget(676, Some(512)).excess(), None);
        assert_eq!(budget(600, Some(512)).excess(), Some((676 * MIB, 600 * MIB)));
    }
}
