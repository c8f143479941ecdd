//! Reading a ledger, which a crash, a copy or `cat` may have had a hand in.

use std::io::{self, BufRead, Read};

use super::format::{Entry, Header, SIGNATURE};
use super::{Faults, LedgerError};

/// Longer than any header.
const MAX_LINE_BYTES: u64 = 16 << 10;

pub struct Contents {
    pub header: Header,
    /// The most parts that a header divides the count into. Ledgers may be joined end to end.
    pub parts: u64,
    pub(super) entries: Vec<EntryLine>,
    /// The numbers of the lines that fail their checksum.
    pub damaged: Faults<u64>,
    pub torn: Option<Torn>,
    pub(super) ends_with_newline: bool,
}

/// An entry, and the number of its line, from 1.
pub(super) struct EntryLine {
    pub entry: Entry,
    pub line: u64,
}

/// A last line that was never finished.
#[derive(Clone, Copy)]
pub struct Torn {
    pub line: u64,
    /// Where it starts in the file.
    pub offset: u64,
}

pub fn read(mut file: impl BufRead) -> Result<Contents, LedgerError> {
    let mut bytes = Vec::new();
    let mut offset = file.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut bytes)? as u64;
    // A crash can leave any start of the header, and zeros for what was not yet on the disk.
    let written = bytes.split(|&byte| byte == 0).next().unwrap_or_default();
    let mut header = Header::parse(text_of(&bytes)).map_err(|error| {
        let is_torn = SIGNATURE.as_bytes().starts_with(written) || header_ending(&bytes).is_some();
        if is_torn { LedgerError::DamagedHeader } else { error }
    });
    // A sound ledger may have been joined on to it.
    let mut damaged = Faults::default();
    let mut header_line = 1;
    while matches!(header, Err(LedgerError::DamagedHeader)) && !bytes.is_empty() {
        if Header::parse(text_of(&bytes)).is_err() {
            damaged.push(header_line);
        }
        match header_ending(&bytes) {
            Some(joined) => header = Ok(joined),
            None => {
                offset += next_line(&mut file, &mut bytes)?;
                header_line += 1;
            }
        }
    }
    let header = header?;
    let checksum = header.entry_checksum();
    let mut contents = Contents {
        parts: header.part.of,
        header,
        entries: Vec::new(),
        damaged,
        torn: None,
        ends_with_newline: bytes.ends_with(b"\n"),
    };
    for number in header_line + 1.. {
        let length = next_line(&mut file, &mut bytes)?;
        if length == 0 {
            break;
        }
        let line = text_of(&bytes);
        let is_ended = bytes.ends_with(b"\n");
        if let Some(entry) = Entry::parse(line, &contents.header.cut, &checksum) {
            contents.entries.push(EntryLine { entry, line: number });
        } else if let Some(joined) = header_ending(&bytes) {
            contents.header.check_same_count(&joined)?;
            contents.parts = contents.parts.max(joined.part.of);
            if Header::parse(line).is_err() {
                contents.damaged.push(number);
            }
        } else if !is_ended {
            contents.torn = Some(Torn { line: number, offset });
            break;
        } else if !bytes.trim_ascii().is_empty() {
            contents.damaged.push(number);
        }
        contents.ends_with_newline = is_ended;
        offset += length;
    }
    Ok(contents)
}

/// The header that a line ends with. What comes before it is the torn end of another ledger.
fn header_ending(line: &[u8]) -> Option<Header> {
    let line = text_of(line);
    Header::parse(&line[line.rfind(SIGNATURE)?..]).ok()
}

/// Gives the line's length. Of a long line, only the end is kept, after a byte that marks it as damaged.
fn next_line(file: &mut impl BufRead, line: &mut Vec<u8>) -> io::Result<u64> {
    let mut length = 0;
    line.clear();
    loop {
        let read = file.take(MAX_LINE_BYTES).read_until(b'\n', line)? as u64;
        length += read;
        if read < MAX_LINE_BYTES || line.ends_with(b"\n") {
            return Ok(length);
        }
        *line = vec![0];
    }
}

/// Without what an editor or a transfer may add. A line that is not text is empty.
fn text_of(line: &[u8]) -> &str {
    str::from_utf8(line).unwrap_or_default().trim_start_matches('\u{FEFF}').trim()
}
