//! Why an answer is incomplete, and what would help.

use serde::{Serialize, Serializer};
use utoipa::ToSchema;

/// The least that `--memory-mb` takes.
const MIN_MEMORY_MB: u32 = 16;
/// A table that needs more takes longer than any request may, so JSON does not advise it.
const MAX_ADVISED_MB: u32 = 43_000;

/// What an answer lacked, if it is incomplete.
#[derive(Clone, Copy, Debug, Serialize, ToSchema)]
#[non_exhaustive]
pub struct Limit {
    #[schema(required)]
    pub limited_by: Option<LimitedBy>,
    pub memory_mb_needed: MemoryMbNeeded,
}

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

impl Limit {
    /// For a whole answer.
    pub(crate) const NONE: Self = Self { limited_by: None, memory_mb_needed: MemoryMbNeeded(None) };
    pub(crate) const TIME: Self = Self { limited_by: Some(LimitedBy::Time), ..Self::NONE };

    /// For an answer that only time can leave incomplete.
    pub(crate) fn time_if(is_incomplete: bool) -> Self {
        if is_incomplete { Self::TIME } else { Self::NONE }
    }

    /// For an answer whose exact method needs a grant of `bytes`, or is beyond any.
    pub(crate) fn memory(bytes: Option<u64>) -> Self {
        let mebibytes = bytes.map(|bytes| bytes.div_ceil(largest_grant(1 << 20) as u64));
        let mebibytes = mebibytes.and_then(|mebibytes| u32::try_from(mebibytes).ok());
        Self {
            limited_by: Some(LimitedBy::Memory),
            memory_mb_needed: MemoryMbNeeded(mebibytes.map(|least| least.max(MIN_MEMORY_MB))),
        }
    }

    /// Whether the answer is incomplete.
    pub fn was_reached(self) -> bool {
        self.limited_by.is_some()
    }
}

/// The most that one question can have of a server's memory.
pub fn largest_grant(memory_bytes: usize) -> usize {
    memory_bytes / 4 * 3
}
