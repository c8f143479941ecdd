//! The solution that the items of one list or line make.

use super::WrittenSolution;
use crate::Checkpoint;
use crate::nqueens::Board;
use crate::nqueens::notation::{ChessSquare, NotationError};
use crate::text::cells::whole_number;
use crate::text::list::{Item, Items};

const MAX_ITEMS: usize = Board::MAX_SIZE as usize;
const ITEMS_PER_CHECK: usize = 16 << 10;

pub(super) const NO_SOLUTION: NotationError =
    NotationError::Foreign { found: "no solution", advice: "write one such as 1,3,0,2" };

/// The first item says whether they are columns, pairs or names.
pub(super) fn read(
    items: Items,
    checkpoint: &dyn Checkpoint,
) -> Result<WrittenSolution, NotationError> {
    let first = items.peek().ok_or(NO_SOLUTION)?;
    if number(first.clone()).is_some() {
        all(items, number, checkpoint).map(WrittenSolution::Columns)
    } else if name(first.clone()).is_some() {
        all(items, name, checkpoint).map(WrittenSolution::Names)
    } else if pair(first).is_some() {
        all(items, pair, checkpoint).map(WrittenSolution::Pairs)
    } else {
        Err(NO_SOLUTION)
    }
}

fn all<T>(
    items: Items,
    read_one: fn(Item) -> Option<T>,
    checkpoint: &dyn Checkpoint,
) -> Result<Vec<T>, NotationError> {
    let mut values = Vec::new();
    for (index, item) in items.enumerate() {
        if index == MAX_ITEMS {
            return Err(NotationError::OverLimit("a list of over 1,000,000 entries"));
        }
        if index % ITEMS_PER_CHECK == ITEMS_PER_CHECK - 1 {
            checkpoint.check()?;
        }
        values.push(read_one(item).ok_or(NotationError::NotAColumn { index: index as u32 })?);
    }
    Ok(values)
}

pub(super) fn number(item: Item) -> Option<i64> {
    whole_number(item.into_text().trim())
}

pub(super) fn name(item: Item) -> Option<ChessSquare> {
    ChessSquare::parse(&item.into_text())
}

/// `[0, 3]`, or `0-3` as the command line has it.
pub(super) fn pair(item: Item) -> Option<[i64; 2]> {
    let Some(list) = item.as_list() else {
        let text = item.into_text();
        let (row, column) = text.split_once('-')?;
        return Some([row.parse().ok()?, column.parse().ok()?]);
    };
    let mut items = list.items();
    let pair = [number(items.next()?)?, number(items.next()?)?];
    items.next().is_none().then_some(pair)
}

/// A run such as `246135`, which has a digit for each row.
pub(super) fn digits(word: &str) -> Option<WrittenSolution> {
    let is_run = (4..=10).contains(&word.len()) && word.bytes().all(|byte| byte.is_ascii_digit());
    is_run.then(|| {
        WrittenSolution::Columns(word.bytes().map(|digit| i64::from(digit - b'0')).collect())
    })
}
