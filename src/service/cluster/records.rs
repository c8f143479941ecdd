//! What is stored in NATS. `docs/cluster.md` describes the format, which later releases must read.

use std::collections::BTreeSet;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::cut::Cut;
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
#[serde(into = "RawBoard", try_from = "RawBoard")]
pub(super) struct StoredBoard(pub(super) SmallBoard);

#[derive(Serialize, Deserialize)]
struct RawBoard {
    n: u32,
    queens: Vec<[u32; 2]>,
    blocked: Vec<[u32; 2]>,
}

impl From<StoredBoard> for RawBoard {
    fn from(StoredBoard(board): StoredBoard) -> Self {
        let pairs = |squares: &[Square]| squares.iter().map(|&square| square.into()).collect();
        Self { n: board.n(), queens: pairs(board.queens()), blocked: pairs(board.blocked()) }
    }
}

impl TryFrom<RawBoard> for StoredBoard {
    type Error = BoardError;

    fn try_from(raw: RawBoard) -> Result<Self, BoardError> {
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
    pub(super) question: StoredBoard,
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
    pub(super) question: StoredBoard,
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
    pub(super) question: StoredBoard,
    pub(super) found: Found,
}

/// A job. It is written when it starts, and once more when it ends.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct JobRecord {
    pub(super) version: Version,
    pub(super) id: Id,
    pub(super) question: StoredBoard,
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

#[cfg(test)]
pub(super) mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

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

    proptest! {
        #![proptest_config(seeded(500))]

        #[test]
        fn an_id_is_read_only_if_it_is_safe_in_a_subject(hex in "[0-9a-fA-F]{1,64}", other in "[.*> g-z\\x00é/]", at: prop::sample::Index) {
            prop_assert_eq!(Id::try_from(hex.clone()), Ok(Id(hex.clone())));
            let mut spoilt = hex.clone();
            spoilt.insert_str(at.index(hex.len() + 1), &other);
            for wrong in [spoilt, String::new(), hex.repeat(65)] {
                prop_assert!(Id::try_from(wrong).is_err());
            }
        }

        #[test]
        fn a_count_is_read_back_whole_or_not_at_all(solutions: u128, done_above: BTreeSet<u64>, at: prop::sample::Index, byte: u8) {
            let mut count = CountRecord { done_above, ..stored(0) };
            count.found.tally.solutions = solutions;
            let mut json = serde_json::to_vec(&count)?;
            prop_assert_eq!(decode::<CountRecord>(&json)?, count);
            let at = at.index(json.len());
            prop_assert!(decode::<CountRecord>(&json[..at]).is_err());
            // Whatever a damaged record reads as, it can be used and stored again.
            json[at] = byte;
            if let Ok(damaged) = decode::<CountRecord>(&json) {
                prop_assert!((0.0..=1.0).contains(&damaged.progress()));
                prop_assert_eq!(decode::<CountRecord>(&serde_json::to_vec(&damaged)?)?.cut, damaged.cut);
            }
        }
    }

    #[test]
    fn another_version_is_told_apart_from_damage() {
        assert!(matches!(decode::<Batch>(br#"{"version":2}"#), Err(Unreadable::Version(2))));
        for damaged in [&b"\xff"[..], b"{}", br#"{"version":1,"run":"a.>"}"#] {
            assert!(matches!(decode::<Batch>(damaged), Err(Unreadable::Malformed(_))));
        }
    }
}
