//! A ledger that this process appends to.

use std::fs::{File, TryLockError};
use std::io::{self, BufReader, Read, Seek, Write};
use std::ops::Range;
use std::path::Path;
use std::sync::OnceLock;
use std::time::{Duration, Instant};

use parking_lot::Mutex;

use super::format::{Checksum, Entry, Header};
use super::{Contents, LedgerError, is_disk_fault, read};
use crate::nqueens::Tally;
use crate::{Checkpoint, Stopped};

/// A killed process loses no line that it wrote. A power cut loses those of this long.
const SYNC_INTERVAL: Duration = Duration::from_secs(5);

/// As a [`Checkpoint`], it stops the count once a write has failed.
pub struct Ledger {
    checksum: Checksum,
    file: File,
    synced: Mutex<Instant>,
    /// Held to write. Nothing is written after a failure, so that only the last line can be torn.
    writing: Mutex<()>,
    /// Every thread reads it often, so it needs no lock.
    failure: OnceLock<io::Error>,
    /// What its file system cannot do, as on some cluster and network disks.
    pub warnings: Vec<String>,
}

impl Ledger {
    /// Locks the file, which is made if it is missing, and gives what it holds. One that is refused is unchanged.
    pub fn open(path: &Path, header: &Header) -> Result<(Self, Contents), LedgerError> {
        let mut file =
            File::options().read(true).write(true).create(true).truncate(false).open(path)?;
        if !file.metadata()?.is_file() {
            return Err(LedgerError::NotALedger);
        }
        let mut warnings = Vec::new();
        match file.try_lock() {
            Ok(()) => {}
            Err(TryLockError::WouldBlock) => return Err(LedgerError::InUse),
            Err(TryLockError::Error(error)) => {
                warnings.push(format!(
                    "cannot be locked ({error}), so give no other process this file"
                ));
            }
        }
        start(&file, &header.line())?;
        let contents = read(BufReader::new(&file))?;
        header.check_resumable(&contents.header)?;
        if let Some((_, offset)) = contents.torn {
            file.set_len(offset)?;
        }
        file.seek(io::SeekFrom::End(0))?;
        if !contents.ends_with_newline {
            file.write_all(b"\n")?;
        }
        if let Some(error) = sync(&file)? {
            warnings
                .push(format!("cannot be synced ({error}), so a power cut may lose more of it"));
        }
        let ledger = Self {
            checksum: contents.header.entry_checksum(),
            file,
            synced: Mutex::new(Instant::now()),
            writing: Mutex::new(()),
            failure: OnceLock::new(),
            warnings,
        };
        Ok((ledger, contents))
    }

    pub fn record(&self, tasks: &Range<u64>, tally: Tally) {
        let line = Entry { tasks: tasks.clone(), tally }.line(&self.checksum);
        {
            let _writing = self.writing.lock();
            if self.failure.get().is_none()
                && let Err(error) = (&self.file).write_all(line.as_bytes())
            {
                self.failure.get_or_init(|| error);
            }
        }
        // One thread waits for the disk, and the others count on.
        if let Some(mut synced) =
            self.synced.try_lock().filter(|synced| synced.elapsed() > SYNC_INTERVAL)
        {
            if let Err(error) = sync(&self.file) {
                self.failure.get_or_init(|| error);
            }
            *synced = Instant::now();
        }
    }

    /// Fails if any write did.
    pub fn close(self) -> io::Result<()> {
        self.failure.into_inner().map_or_else(|| sync(&self.file).map(drop), Err)
    }
}

/// Gives the refusal of a file system that cannot sync. Those differ too much to be listed.
fn sync(file: &File) -> io::Result<Option<io::Error>> {
    match file.sync_data() {
        Err(error) if is_disk_fault(&error) => Err(error),
        synced => Ok(synced.err()),
    }
}

/// Writes the header if the file is new, or if a crash left only its start and zeros.
fn start(mut file: &File, header: &str) -> io::Result<()> {
    let mut bytes = BufReader::new(file).bytes();
    let mut header_bytes = header.bytes();
    let is_started = loop {
        match (bytes.next().transpose()?, header_bytes.next()) {
            (_, None) => break true,
            (None | Some(0), _) => break bytes.any(|byte| !matches!(byte, Ok(0))),
            (found, expected) if found != expected => break true,
            _ => {}
        }
    };
    if !is_started {
        file.set_len(0)?;
        file.rewind()?;
        file.write_all(header.as_bytes())?;
    }
    file.rewind()
}

impl Checkpoint for Ledger {
    fn check(&self) -> Result<(), Stopped> {
        if self.failure.get().is_some() { Err(Stopped) } else { Ok(()) }
    }
}
