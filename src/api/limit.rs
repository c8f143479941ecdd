//! Why an answer is incomplete, and what would help.

use serde::{Serialize, Serializer};
use utoipa::ToSchema;

/// The least that `--memory-mb` takes.
const MIN_MEMORY_MB: u32 = 16;
/// A table that needs more takes longer than any request may, so JSON does not advise it.
const MAX_ADVISED_MB: u32 = 43_000;

/// What an incomplete answer lacked: a longer `time_limit_ms`, or a server with more `--memory-mb`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum LimitedBy {
    Time,
    Memory,
}

/// With `limited_by: "memory"`, the `--memory-mb` that would give the exact method. Null otherwise,
/// and if no amount would.
#[derive(Clone, Copy, Debug, ToSchema)]
pub struct MemoryMbNeeded(pub Option<u32>);

impl Serialize for MemoryMbNeeded {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.filter(|&mebibytes| mebibytes <= MAX_ADVISED_MB).serialize(serializer)
    }
}

/// An answer's `limited_by` and `memory_mb_needed`.
pub type Limit = (Option<LimitedBy>, MemoryMbNeeded);

/// For an answer that only time can leave incomplete.
pub fn time_if(is_incomplete: bool) -> Limit {
    (is_incomplete.then_some(LimitedBy::Time), MemoryMbNeeded(None))
}

/// For an answer whose exact method needs a grant of `bytes`, or is beyond any.
pub fn memory(bytes: Option<usize>) -> Limit {
    let mebibytes = bytes.and_then(|bytes| bytes.div_ceil(largest_grant(1 << 20)).try_into().ok());
    (Some(LimitedBy::Memory), MemoryMbNeeded(mebibytes.map(|least: u32| least.max(MIN_MEMORY_MB))))
}

/// The most that one question can have of a server's memory.
pub fn largest_grant(memory_bytes: usize) -> usize {
    memory_bytes / 4 * 3
}
