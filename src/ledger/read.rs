//! Reading a ledger, which a crash, a copy or `cat` may have had a hand in.

use std::io::{self, BufRead, Read};

use super::LedgerError;
use super::format::{Entry, Header, Part, SIGNATURE};

/// Longer than any header.
const MAX_LINE_BYTES: u64 = 16 << 10;

pub struct Contents {
    pub header: Header,
    /// More than one, if ledgers were joined end to end.
    pub parts: Vec<Part>,
    /// Each with its line's number, from 1.
    pub(super) entries: Vec<(Entry, u64)>,
    /// The numbers of the lines that fail their checksum.
    pub damaged: Vec<u64>,
    /// A last line that was never finished: its number, and where it starts.
    pub torn: Option<(u64, u64)>,
    pub(super) ends_with_newline: bool,
}

pub fn read(mut file: impl BufRead) -> Result<Contents, LedgerError> {
    let mut bytes = Vec::new();
    let mut offset = file.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut bytes)? as u64;
    let header = Header::parse(text_of(&bytes))?;
    let checksum = header.entry_checksum();
    let mut contents = Contents {
        parts: vec![header.part],
        header,
        entries: Vec::new(),
        damaged: Vec::new(),
        torn: None,
        ends_with_newline: bytes.ends_with(b"\n"),
    };
    for number in 2.. {
        let length = next_line(&mut file, &mut bytes)?;
        if length == 0 {
            break;
        }
        let (line, is_ended) = (text_of(&bytes), bytes.ends_with(b"\n"));
        if let Some(entry) = Entry::parse(line, &contents.header.cut, &checksum) {
            contents.entries.push((entry, number));
        } else if let Some(Ok(joined)) = line.starts_with(SIGNATURE).then(|| Header::parse(line)) {
            contents.header.check_same_count(&joined)?;
            contents.parts.push(joined.part);
        } else if !is_ended {
            contents.torn = Some((number, offset));
            break;
        } else if !bytes.trim_ascii().is_empty() {
            contents.damaged.push(number);
        }
        contents.ends_with_newline = is_ended;
        offset += length;
    }
    Ok(contents)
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
