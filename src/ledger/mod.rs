//! Ledgers: text files that record each finished batch of a count, so that it can be resumed and checked.
//!
//! `docs/cluster.md` describes the format, which later releases must read.

mod entries;
mod faults;
mod format;
mod read;
#[cfg(test)]
mod tests;
mod write;

use std::io;

pub use self::entries::{Disagreement, Entries, Place};
pub use self::faults::Faults;
pub use self::format::{Header, Part};
pub use self::read::{Contents, read};
pub use self::write::Ledger;

/// Why a file cannot be used. Each text follows the file's name.
#[derive(Debug, thiserror::Error)]
pub enum LedgerError {
    #[error("is not a qisolve ledger, and was left as it is")]
    NotALedger,
    #[error(
        "has a damaged first line; copy that from another ledger of the count, or start a new file"
    )]
    DamagedHeader,
    #[error("has format version {0}, which needs a later qisolve")]
    LaterVersion(u32),
    #[error("is for another {what}: it has {found}, and not {expected}")]
    Other { what: &'static str, found: String, expected: String },
    #[error(
        "is for another plan: it has {found}, and not {expected}. Tasks of two plans do not add up; \
         count every part with one release, or verify each plan's ledgers apart"
    )]
    OtherPlan { found: String, expected: String },
    #[error("has a plan that this release cannot count ({0}); use the release that wrote it")]
    UnknownPlan(String),
    #[error("is being written by another process; give each process its own file")]
    InUse,
    #[error("cannot be used: {0}")]
    Io(#[from] io::Error),
}

/// Whether the disk is full or failing, rather than unable to do what was asked.
pub fn is_disk_fault(error: &io::Error) -> bool {
    use io::ErrorKind::{FileTooLarge, QuotaExceeded, StaleNetworkFileHandle, StorageFull};
    const EIO: i32 = 5;
    matches!(error.kind(), StorageFull | QuotaExceeded | FileTooLarge | StaleNetworkFileHandle)
        || cfg!(unix) && error.raw_os_error() == Some(EIO)
}
