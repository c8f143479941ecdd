//! What is wrong with a board's queens.

use std::collections::BTreeMap;

use super::{Board, Square};
use crate::deduce::Unit;

/// Two queens that touch, or that follow each other in a unit that has too many.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub struct Conflict {
    /// The earlier square, row by row.
    pub a: Square,
    /// The later square.
    pub b: Square,
    /// The line that has too many, or else the region. `None` if they only touch.
    pub unit: Option<Unit>,
}

/// The verdict on a board's queens.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// No two queens conflict, and none is on a blocked square.
    pub valid: bool,
    /// Valid, with all its queens or stars.
    pub complete: bool,
    /// The conflicts, sorted.
    pub conflicts: Vec<Conflict>,
    /// The queens on blocked squares, sorted.
    pub misplaced: Vec<Square>,
}

fn units_at(board: &Board, square: Square) -> [Unit; 3] {
    [Unit::Row(square.row), Unit::Column(square.column), Unit::Region(board.region_of(square))]
}

/// Checks the queens that stand on `board`.
pub fn check(board: &Board) -> Report {
    let queens = board.clues().queens();
    let blocked = board.clues().blocked();
    let mut held = BTreeMap::new();
    for unit in queens.iter().flat_map(|&queen| units_at(board, queen)) {
        *held.entry(unit).or_insert(0) += 1;
    }
    let mut conflicts = Vec::new();
    for (index, &a) in queens.iter().enumerate() {
        // The units with too many, in which the next queen after `a` is still to come.
        let mut waiting = units_at(board, a).to_vec();
        waiting.retain(|unit| held[unit] > board.stars());
        for &b in &queens[index + 1..] {
            let units = units_at(board, b);
            let unit = waiting.iter().copied().find(|unit| units.contains(unit));
            waiting.retain(|unit| !units.contains(unit));
            if unit.is_some() || a.touches(b) {
                conflicts.push(Conflict { a, b, unit });
            }
        }
    }
    let misplaced: Vec<_> =
        queens.iter().copied().filter(|queen| blocked.binary_search(queen).is_ok()).collect();
    let valid = conflicts.is_empty() && misplaced.is_empty();
    Report {
        valid,
        complete: valid && queens.len() == (board.n() * board.stars()) as usize,
        conflicts,
        misplaced,
    }
}
