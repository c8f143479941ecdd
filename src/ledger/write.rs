//! A ledger that this process appends to.

use std::fs::{File, TryLockError};
use std::io::{self, BufReader, Read, Seek, Write};
use std::ops::Range;
use std::path::Path;
use std::sync::OnceLock;
use std::time::{Duration, Instant};

use parking_lot::Mutex;

use super::format::{Checksum, Entry, Header};
use super::{Contents, LedgerError, read};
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
}

impl Ledger {
    /// Locks the file, which is made if it is missing, and gives what it holds. One that is refused is unchanged.
    pub fn open(path: &Path, header: &Header) -> Result<(Self, Contents), LedgerError> {
        let mut file =
            File::options().read(true).write(true).create(true).truncate(false).open(path)?;
        if !file.metadata()?.is_file() {
            return Err(LedgerError::NotALedger);
        }
        file.try_lock().map_err(|error| match error {
            TryLockError::WouldBlock => LedgerError::InUse,
            TryLockError::Error(error) => error.into(),
        })?;
        // A new file, or one whose header was cut short, gets the rest of the header.
        let (first_line, mut start) = (header.line(), Vec::new());
        (&file).take(first_line.len() as u64).read_to_end(&mut start)?;
        if let Some(rest) = first_line.as_bytes().strip_prefix(start.as_slice()) {
            file.write_all(rest)?;
        }
        file.rewind()?;
        let contents = read(BufReader::new(&file))?;
        header.check_resumable(&contents.header)?;
        if let Some((_, offset)) = contents.torn {
            file.set_len(offset)?;
        }
        file.seek(io::SeekFrom::End(0))?;
        if !contents.ends_with_newline {
            file.write_all(b"\n")?;
        }
        let (checksum, synced) = (contents.header.entry_checksum(), Mutex::new(Instant::now()));
        let (writing, failure) = (Mutex::new(()), OnceLock::new());
        Ok((Self { checksum, file, synced, writing, failure }, contents))
    }

    pub fn record(&self, units: &Range<u64>, tally: Tally) {
        let line = Entry { units: units.clone(), tally }.line(&self.checksum);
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
            if let Err(error) = self.file.sync_data() {
                self.failure.get_or_init(|| error);
            }
            *synced = Instant::now();
        }
    }

    /// Fails if any write did.
    pub fn close(self) -> io::Result<()> {
        self.failure.into_inner().map_or_else(|| self.file.sync_data(), Err)
    }
}

impl Checkpoint for Ledger {
    fn check(&self) -> Result<(), Stopped> {
        if self.failure.get().is_some() { Err(Stopped) } else { Ok(()) }
    }
}
