//! What is stored in NATS. `docs/cluster.md` describes the format, which later releases must read.

use std::collections::BTreeSet;
use std::time::{SystemTime, UNIX_EPOCH};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::nqueens::{BoardError, SmallBoard, Solution, Square, Tally};

const VERSION: u32 = 1;

/// Written with every record, and read as [`VERSION`] only.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(into = "u32", from = "u32")]
pub(super) struct Version;

impl From<Version> for u32 {
    fn from(_: Version) -> u32 {
        VERSION
    }
}

impl From<u32> for Version {
    fn from(_: u32) -> Self {
        Self
    }
}

#[derive(Debug, thiserror::Error)]
pub(super) enum Unreadable {
    /// Another release may understand it, so it must be left alone.
    #[error("it has format version {0}, and this release reads version {VERSION}")]
    Version(u32),
    #[error("it is malformed: {0}")]
    Malformed(#[from] serde_json::Error),
}

pub(super) fn decode<T: DeserializeOwned>(json: &[u8]) -> Result<T, Unreadable> {
    #[derive(Deserialize)]
    struct Header {
        version: u32,
    }
    match serde_json::from_slice::<Header>(json)?.version {
        VERSION => Ok(serde_json::from_slice(json)?),
        other => Err(Unreadable::Version(other)),
    }
}

/// A board, which is checked as it is read.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "RawQuestion", try_from = "RawQuestion")]
pub(super) struct Question(pub(super) SmallBoard);

#[derive(Serialize, Deserialize)]
struct RawQuestion {
    n: u32,
    queens: Vec<[u32; 2]>,
    blocked: Vec<[u32; 2]>,
}

impl From<Question> for RawQuestion {
    fn from(Question(board): Question) -> Self {
        let pairs = |squares: &[Square]| squares.iter().map(|&square| square.into()).collect();
        Self { n: board.n(), queens: pairs(board.queens()), blocked: pairs(board.blocked()) }
    }
}

impl TryFrom<RawQuestion> for Question {
    type Error = BoardError;

    fn try_from(raw: RawQuestion) -> Result<Self, BoardError> {
        let squares = |pairs: Vec<[u32; 2]>| pairs.into_iter().map(Square::from).collect();
        SmallBoard::new(raw.n, squares(raw.queens), squares(raw.blocked)).map(Self)
    }
}

/// The name of a board's count and of its answer.
pub(super) fn key(board: &SmallBoard) -> String {
    blake3::Hash::from(board.fingerprint()).to_hex()[..32].to_owned()
}

/// An id that is safe inside a subject.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub(super) struct Id(pub(super) String);

impl TryFrom<String> for Id {
    type Error = &'static str;

    fn try_from(id: String) -> Result<Self, Self::Error> {
        let is_hex =
            (1..=64).contains(&id.len()) && id.bytes().all(|byte| byte.is_ascii_hexdigit());
        is_hex.then_some(Self(id)).ok_or("an id is hexadecimal digits")
    }
}

/// How a count is cut up. Tallies add only if they come from the same cut.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Cut {
    pub(super) method: String,
    pub(super) units: u64,
    pub(super) batches: u64,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Tally")]
struct TallyFields {
    solutions: u128,
    half_turn: u128,
    quarter_turn: u128,
}

/// What some batches found.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Found {
    #[serde(with = "TallyFields")]
    pub(super) tally: Tally,
    pub(super) solution: Option<Solution>,
}

/// Work for one core.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Batch {
    pub(super) version: Version,
    pub(super) run: Id,
    pub(super) question: Question,
    pub(super) cut: Cut,
    pub(super) batch: u64,
    /// Whether a batch that has solutions should also find one.
    pub(super) wants_solution: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct BatchResult {
    pub(super) version: Version,
    pub(super) run: Id,
    pub(super) cut: Cut,
    pub(super) batch: u64,
    pub(super) found: Found,
    pub(super) seconds: f64,
}

/// A count under way. It changes by compare-and-set only, so each batch is added exactly once.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct CountRecord {
    pub(super) version: Version,
    pub(super) run: Id,
    pub(super) question: Question,
    pub(super) cut: Cut,
    /// The mean so far, or at first an estimate.
    pub(super) batch_seconds: f64,
    pub(super) job: Option<Id>,
    /// When it was last found that nobody wants it.
    pub(super) stopped_ms: Option<u64>,
    pub(super) queue: Queue,
    /// Whether a worker has taken a batch.
    pub(super) started: bool,
    /// Every batch below this is in `found`, and so are those in `done_above`.
    pub(super) done_below: u64,
    pub(super) done_above: BTreeSet<u64>,
    pub(super) found: Found,
}

/// How far one pass over the batches has come.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Queue {
    pub(super) pass: u64,
    pub(super) next_batch: u64,
    /// Its first batch's place in the stream of batches.
    pub(super) first_sequence: Option<u64>,
    /// The last place read in the stream of results.
    pub(super) read_sequence: u64,
}

/// A finished count.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct AnswerRecord {
    pub(super) version: Version,
    pub(super) question: Question,
    pub(super) found: Found,
}

/// A job. It is written when it starts, and once more when it ends.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct JobRecord {
    pub(super) version: Version,
    pub(super) id: Id,
    pub(super) question: Question,
    pub(super) created_ms: u64,
    pub(super) end: Option<End>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct End {
    pub(super) at_ms: u64,
    pub(super) progress: f64,
    pub(super) outcome: Ending,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Ending {
    Done(Found),
    Cancelled,
    Failed,
}

/// Milliseconds since 1970.
pub(super) fn now_ms() -> u64 {
    SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_millis() as u64
}

#[cfg(test)]
pub(super) mod tests {
    use super::*;

    /// One record of each kind, as version 1 wrote it. Later releases must go on reading these.
    pub(in crate::service::cluster) fn stored<T: DeserializeOwned + Serialize>(line: usize) -> T {
        let json =
            include_str!("../../../tests/data/cluster-records-v1.jsonl").lines().nth(line).unwrap();
        let record = decode(json.as_bytes()).unwrap();
        assert_eq!(serde_json::to_string(&record).unwrap(), json);
        record
    }

    #[test]
    fn version_1_records_are_read_whole() {
        let count: CountRecord = stored(0);
        assert_eq!(count.batch(2), stored::<Batch>(1));
        assert_eq!(stored::<AnswerRecord>(3).found.tally.solutions, 1 << 70);
        assert!(matches!(stored::<JobRecord>(4).end.unwrap().outcome, Ending::Done(_)));
        assert_eq!(key(&count.question.0), "c1beab866b058da28aef24a18c0a0782");
    }

    #[test]
    fn another_version_is_told_apart_from_damage() {
        assert!(matches!(decode::<Batch>(br#"{"version":2}"#), Err(Unreadable::Version(2))));
        for damaged in [&b"\xff"[..], b"{}", br#"{"version":1,"run":"a.>"}"#] {
            assert!(matches!(decode::<Batch>(damaged), Err(Unreadable::Malformed(_))));
        }
    }
}
