//! The dynamic programme as a course would teach it, with the whole table to look at.
//!
//! Who wins depends only on the numbers that are left and on the mover's *deficit*, which is how far
//! the mover is behind. Taking a number below the deficit keeps the turn, and any other passes it.
//! Either way the new deficit is the difference, and one number fewer is left. So the table is
//! filled from the empty set upwards.
//!
//! ```
//! use qisolve::Unlimited;
//! use qisolve::zhangqi::{Board, Value, textbook};
//!
//! let rows = textbook::table(&Board::new(vec![1, 2])?.try_into()?, &Unlimited)?;
//! assert_eq!(rows[3].left, [1, 2]);
//! assert_eq!(rows[3].outcomes, [Value::Win, Value::Draw, Value::Win]);
//! assert_eq!(rows[3].picks, [Some(2), Some(2), Some(1)]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use std::collections::{BTreeSet, HashMap};

use super::{Board, Value};
use crate::checkpoint::{Checkpoint, Pacer, Stopped};

/// A [`Board`] whose table is small enough to show.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct SmallBoard(Board);

impl SmallBoard {
    /// The most numbers. They make up to 1,024 rows.
    pub const MAX_LEN: usize = 10;
}

/// The board has more than [`SmallBoard::MAX_LEN`] numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a table is for up to {} numbers, not {len}", SmallBoard::MAX_LEN)]
#[non_exhaustive]
pub struct TooManyNumbers {
    /// How many it has.
    pub len: usize,
}

impl TryFrom<Board> for SmallBoard {
    type Error = TooManyNumbers;

    fn try_from(board: Board) -> Result<Self, TooManyNumbers> {
        let len = board.numbers().len();
        if len <= Self::MAX_LEN { Ok(Self(board)) } else { Err(TooManyNumbers { len }) }
    }
}

impl std::ops::Deref for SmallBoard {
    type Target = Board;

    fn deref(&self) -> &Board {
        &self.0
    }
}

/// How the game ends from one set of numbers. Each list is by deficit, from 0 to the board's largest number.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Row {
    /// The numbers that are left, ascending.
    pub left: Vec<u16>,
    /// The outcome for the mover, with perfect play.
    pub outcomes: Vec<Value>,
    /// The smallest number that achieves that outcome. `None` if nothing is left.
    pub picks: Vec<Option<u16>>,
}

/// A row for each distinct set that can be left: those with fewer numbers first, and then in
/// lexicographic order.
///
/// # Errors
///
/// If the checkpoint stops it.
pub fn table(board: &SmallBoard, checkpoint: &dyn Checkpoint) -> Result<Vec<Row>, Stopped> {
    let pacer = &mut Pacer::new(checkpoint);
    let largest = board.numbers().last().copied().unwrap_or(0);
    let mut rows: Vec<Row> = Vec::new();
    let mut index_of = HashMap::new();
    for left in distinct_sets(board) {
        pacer.spend(5 * left.len() * usize::from(largest))?;
        let option = |place: usize| {
            let mut rest = left.clone();
            let number = rest.remove(place);
            (number, &rows[index_of[&rest]])
        };
        let options: Vec<(u16, &Row)> = (0..left.len()).map(option).collect();
        let (outcomes, picks) = (0..=largest).map(|deficit| cell(&options, deficit)).unzip();
        index_of.insert(left.clone(), rows.len());
        rows.push(Row { left, outcomes, picks });
    }
    Ok(rows)
}

/// The recurrence. Each option is a number, with the row of what taking it leaves.
fn cell(options: &[(u16, &Row)], deficit: u16) -> (Value, Option<u16>) {
    let mut best = None;
    for &(number, rest) in options {
        let passes = number >= deficit;
        let outcome = rest.outcomes[usize::from(deficit.abs_diff(number))].flipped_if(passes);
        if best.is_none_or(|(best, _)| outcome > best) {
            best = Some((outcome, Some(number)));
        }
    }
    // With nothing left, the mover can no longer catch up.
    best.unwrap_or((if deficit == 0 { Value::Draw } else { Value::Loss }, None))
}

fn distinct_sets(board: &Board) -> impl Iterator<Item = Vec<u16>> {
    let with_size = |set: u64| (set.count_ones(), board.members(set).collect());
    let sorted: BTreeSet<(u32, Vec<u16>)> = (0..=board.all()).map(with_size).collect();
    sorted.into_iter().map(|(_, set)| set)
}
