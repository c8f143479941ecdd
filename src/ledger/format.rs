//! The lines of a ledger: a header, and then an entry for each batch.

use std::fmt;
use std::ops::Range;
use std::str::FromStr;

use super::LedgerError;
use crate::cut::Cut;
use crate::nqueens::{Plan, SmallBoard, Square, Tally, share};

pub(super) const SIGNATURE: &str = "qisolve-ledger ";
const VERSION: u32 = 1;
/// With lines of under 76 bytes, this keeps a ledger under 20 MB.
pub(super) const MAX_BATCHES: u64 = 1 << 18;
/// Far above any count, and low enough that no sum of forged entries can overflow.
const MAX_TALLY: u128 = 1 << 90;

/// One of several parts of a count, which cost about the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Part {
    pub index: u64,
    pub of: u64,
}

impl Part {
    pub const WHOLE: Self = Self { index: 0, of: 1 };
}

impl FromStr for Part {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const ADVICE: &str = "write it as two whole numbers, such as 0/4";
        let (index, of) = text.split_once('/').ok_or(ADVICE)?;
        let index = index.trim().parse().map_err(|_| ADVICE)?;
        let of = of.trim().parse().map_err(|_| ADVICE)?;
        if index >= of {
            return Err("parts count from 0, so I must be less than K: 0/4 to 3/4");
        }
        Ok(Self { index, of })
    }
}

impl fmt::Display for Part {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}/{}", self.index, self.of)
    }
}

/// What a ledger is of.
#[derive(Clone, Debug, PartialEq)]
pub struct Header {
    pub board: SmallBoard,
    pub cut: Cut,
    pub part: Part,
}

/// Some tasks of one batch, and their tally. They are the whole batch, except at the ends of a part.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Entry {
    pub(super) tasks: Range<u64>,
    pub(super) tally: Tally,
}

impl Header {
    /// The cut depends on the board alone, so that all machines and parts agree on it.
    pub fn new(plan: &Plan, part: Part) -> Self {
        let board = plan.board();
        // Each open row makes a count about seven times longer, so batches dwarf the cost of a line.
        let open_rows = board.n().saturating_sub(board.queens().len() as u32);
        let batches = 4_u64.pow(open_rows.saturating_sub(13)).clamp(16, MAX_BATCHES);
        Self { board: board.clone(), cut: Cut::new(plan, batches), part }
    }

    /// The plan that it was cut from, which may be an earlier release's.
    pub fn plan(&self) -> Result<Plan, LedgerError> {
        self.cut.plan(&self.board).ok_or_else(|| LedgerError::UnknownPlan(self.plan_fields()))
    }

    /// The batches of its part. The first and the last are cut down to the part's own tasks.
    pub fn ranges(&self) -> impl Iterator<Item = Range<u64>> {
        let part = share(self.cut.units, self.part.index, self.part.of);
        let batches = (0..self.cut.batches).map(|index| self.cut.batch(index));
        batches
            .map(move |batch| batch.start.max(part.start)..batch.end.min(part.end))
            .filter(|range| !range.is_empty())
    }

    /// Fails unless `found` has the same board and plan, so that its entries add to this one's.
    pub fn check_same_count(&self, found: &Self) -> Result<(), LedgerError> {
        same("board", self.board_fields(), found.board_fields())?;
        let found = found.plan_fields();
        let expected = self.plan_fields();
        if found == expected { Ok(()) } else { Err(LedgerError::OtherPlan { found, expected }) }
    }

    /// Fails unless `found` has the same board and part, and a plan that this release can count.
    pub(super) fn check_resumable(&self, found: &Self) -> Result<(), LedgerError> {
        same("board", self.board_fields(), found.board_fields())?;
        same("part", self.part.to_string(), found.part.to_string())?;
        if found.cut == self.cut { Ok(()) } else { found.plan().map(drop) }
    }

    fn board_fields(&self) -> String {
        let list = |squares: &[Square]| {
            let pairs = squares.iter().map(|square| format!("{}-{}", square.row, square.column));
            pairs.collect::<Vec<_>>().join(",")
        };
        let board = &self.board;
        format!("n={} queens={} blocked={}", board.n(), list(board.queens()), list(board.blocked()))
    }

    fn plan_fields(&self) -> String {
        let Cut { method, units, batches } = &self.cut;
        format!("method={method} units={units} batches={batches}")
    }

    fn count_fields(&self) -> String {
        format!("{SIGNATURE}{VERSION} {} {}", self.board_fields(), self.plan_fields())
    }

    pub(super) fn line(&self) -> String {
        Checksum::default().seal(&format!("{} part={}", self.count_fields(), self.part))
    }

    /// For its entries. It covers the board and the plan, so no line of another count can pass.
    pub(super) fn entry_checksum(&self) -> Checksum {
        let mut hasher = crc32fast::Hasher::new();
        hasher.update(format!("{} ", self.count_fields()).as_bytes());
        Checksum(hasher)
    }

    pub(super) fn parse(line: &str) -> Result<Self, LedgerError> {
        let rest = line.strip_prefix(SIGNATURE).ok_or(LedgerError::NotALedger)?;
        if let Some(version) = rest.split(' ').next().and_then(|version| version.parse().ok())
            && version > VERSION
        {
            return Err(LedgerError::LaterVersion(version));
        }
        // Writing it again checks the names of the fields, and the checksum.
        let header = Self::from_fields(rest).filter(|header| header.line().trim_end() == line);
        header.ok_or(LedgerError::DamagedHeader)
    }

    fn from_fields(fields: &str) -> Option<Self> {
        let values: Vec<&str> =
            fields.split(' ').filter_map(|field| Some(field.split_once('=')?.1)).collect();
        let [n, queens, blocked, method, units, batches, part] = values.try_into().ok()?;
        let square = |text: &str| {
            let (row, column) = text.split_once('-')?;
            Some(Square::new(row.parse().ok()?, column.parse().ok()?))
        };
        let squares = |list: &str| list.split_terminator(',').map(square).collect::<Option<_>>();
        let board = SmallBoard::new(n.parse().ok()?, squares(queens)?, squares(blocked)?).ok()?;
        let cut = Cut {
            method: method.to_owned(),
            units: units.parse().ok()?,
            batches: batches.parse().ok()?,
        };
        let is_sound = (1..=MAX_BATCHES.min(cut.units.max(1))).contains(&cut.batches)
            && method.bytes().all(|byte| byte.is_ascii_graphic());
        is_sound.then_some(Self { board, cut, part: part.parse().ok()? })
    }
}

fn same(what: &'static str, expected: String, found: String) -> Result<(), LedgerError> {
    if found == expected { Ok(()) } else { Err(LedgerError::Other { what, found, expected }) }
}

impl Entry {
    pub(super) fn line(&self, checksum: &Checksum) -> String {
        let Range { start, end } = self.tasks;
        let Tally { solutions, half_turn, quarter_turn } = self.tally;
        checksum.seal(&format!("{start} {end} {solutions} {half_turn} {quarter_turn}"))
    }

    pub(super) fn parse(line: &str, cut: &Cut, checksum: &Checksum) -> Option<Self> {
        let mut numbers =
            line.split(' ').map(|number| number.parse().ok().filter(|&number| number < MAX_TALLY));
        let mut next = || numbers.next().flatten();
        let tasks = u64::try_from(next()?).ok()?..u64::try_from(next()?).ok()?;
        let tally = Tally { solutions: next()?, half_turn: next()?, quarter_turn: next()? };
        let is_in_one_batch = !tasks.is_empty()
            && tasks.end <= cut.units
            && cut.batch_of(tasks.start) == cut.batch_of(tasks.end - 1);
        Some(Self { tasks, tally })
            .filter(|entry| is_in_one_batch && entry.line(checksum).trim_end() == line)
    }
}

/// CRC-32, part of the way through what it covers.
#[derive(Default)]
pub(super) struct Checksum(crc32fast::Hasher);

impl Checksum {
    /// The whole line that has this text.
    fn seal(&self, text: &str) -> String {
        let mut hasher = self.0.clone();
        hasher.update(text.as_bytes());
        format!("{text} {:08x}\n", hasher.finalize())
    }
}
