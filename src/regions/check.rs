//! What is wrong with a board's queens.

use super::{Board, Square};
use crate::deduce::Unit;

/// Two queens that may not both stand. Those of a unit have no other between them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub struct Conflict {
    /// The earlier square, row by row.
    pub a: Square,
    /// The later square.
    pub b: Square,
    /// The line that they share, or else the region. `None` if they only touch.
    pub unit: Option<Unit>,
}

/// The verdict on a board's queens.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// No two queens conflict, and none is on a blocked square.
    pub valid: bool,
    /// Valid, with n queens.
    pub complete: bool,
    /// The conflicts, sorted.
    pub conflicts: Vec<Conflict>,
    /// The queens on blocked squares, sorted.
    pub misplaced: Vec<Square>,
}

/// Checks the queens that stand on `board`.
pub fn check(board: &Board) -> Report {
    let (queens, blocked) = (board.clues().queens(), board.clues().blocked());
    let units = |at: Square| {
        [Unit::Row(at.row), Unit::Column(at.column), Unit::Region(board.region_of(at))]
    };
    let mut conflicts = Vec::new();
    for (index, &a) in queens.iter().enumerate() {
        let (own, mut is_met) = (units(a), [false; 3]);
        for &b in &queens[index + 1..] {
            let (other, mut unit) = (units(b), None);
            for kind in (0..3).rev().filter(|&kind| own[kind] == other[kind]) {
                if !std::mem::replace(&mut is_met[kind], true) {
                    unit = Some(own[kind]);
                }
            }
            if unit.is_some() || b.row - a.row == 1 && a.column.abs_diff(b.column) == 1 {
                conflicts.push(Conflict { a, b, unit });
            }
        }
    }
    let misplaced: Vec<_> =
        queens.iter().copied().filter(|queen| blocked.binary_search(queen).is_ok()).collect();
    let valid = conflicts.is_empty() && misplaced.is_empty();
    Report { valid, complete: valid && queens.len() == board.n() as usize, conflicts, misplaced }
}
