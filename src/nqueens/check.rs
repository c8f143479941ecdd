//! What is wrong with a board, in linear time.

use std::collections::VecDeque;

use fixedbitset::FixedBitSet;

use super::{Board, Square};

/// The kind of line along which two queens attack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Line {
    /// They share a row.
    Row,
    /// They share a column.
    Column,
    /// They share a diagonal, in either direction.
    Diagonal,
}

/// Two queens with no other between them on a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Conflict {
    /// The earlier square, row by row.
    pub a: Square,
    /// The later square.
    pub b: Square,
    /// What they share.
    pub line: Line,
}

/// The verdict on a board's queens.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// No two queens attack, and none is on a blocked square.
    pub valid: bool,
    /// Valid, with n queens.
    pub complete: bool,
    /// The first [`Report::MAX_LISTED`] conflicts, sorted.
    pub conflicts: Vec<Conflict>,
    /// The first [`Report::MAX_LISTED`] queens on blocked squares, sorted.
    pub misplaced: Vec<Square>,
    /// Whether either list was cut off.
    pub truncated: bool,
}

impl Report {
    /// Where the lists stop.
    pub const MAX_LISTED: usize = 100;
}

/// Checks the queens that stand on `board`.
///
/// ```
/// use qisolve::nqueens::{Board, Line, Square, check};
///
/// let board = Board::new(4, vec![Square::new(0, 0), Square::new(2, 2)], vec![])?;
/// assert_eq!(check(&board).conflicts[0].line, Line::Diagonal);
/// # Ok::<(), qisolve::nqueens::BoardError>(())
/// ```
pub fn check(board: &Board) -> Report {
    let n = board.n();
    let queens = board.queens();
    let mut conflicts = first_conflicts(n, queens, Report::MAX_LISTED + 1);
    let mut blocked = board.blocked().iter().peekable();
    let is_blocked = |queen: &Square| {
        while blocked.next_if(|&square| square < queen).is_some() {}
        blocked.peek() == Some(&queen)
    };
    let mut misplaced: Vec<_> =
        queens.iter().copied().filter(is_blocked).take(Report::MAX_LISTED + 1).collect();

    let valid = conflicts.is_empty() && misplaced.is_empty();
    let truncated = conflicts.len().max(misplaced.len()) > Report::MAX_LISTED;
    conflicts.truncate(Report::MAX_LISTED);
    misplaced.truncate(Report::MAX_LISTED);
    Report { valid, complete: valid && queens.len() == n as usize, conflicts, misplaced, truncated }
}

/// The most memory that [`check`] takes.
pub(crate) fn check_bytes(n: u32) -> usize {
    6 * n as usize * (size_of::<u32>() + 1)
}

/// Whether `solution` is complete, keeps the board's queens and avoids its blocked squares.
pub fn is_solution(board: &Board, solution: &[u32]) -> bool {
    let n = board.n();
    let has_queen = |square: &Square| solution[square.row as usize] == square.column;
    solution.len() == n as usize
        && board.queens().iter().all(has_queen)
        && !board.blocked().iter().any(has_queen)
        && solution.iter().all(|&column| column < n)
        && !any_attack(n, (0..).zip(solution).map(|(row, &column)| Square::new(row, column)))
}

/// A bit for each line stays in the cache, so this is much quicker than naming the attackers.
fn any_attack(n: u32, mut queens: impl Iterator<Item = Square>) -> bool {
    let mut taken = FixedBitSet::with_capacity(6 * n as usize);
    queens.any(|queen| lines(queen, n).iter().any(|&(slot, _)| taken.put(slot)))
}

/// The lines through a square, each with a slot below `6 * n`.
#[inline]
fn lines(square: Square, n: u32) -> [(usize, Line); 4] {
    let size = n as usize;
    let [falling, rising] = square.diagonals(n);
    [
        (square.row as usize, Line::Row),
        (size + square.column as usize, Line::Column),
        (2 * size + falling, Line::Diagonal),
        (2 * size + rising, Line::Diagonal),
    ]
}

/// Walks backwards, so that each line remembers its next queen and the earliest pairs come last.
fn first_conflicts(n: u32, queens: &[Square], limit: usize) -> Vec<Conflict> {
    if !any_attack(n, queens.iter().copied()) {
        return Vec::new();
    }

    // The first queen is nobody's next, which leaves index 0 to mean "none".
    let mut next_on_line = vec![0_u32; 6 * n as usize];
    let mut conflicts = VecDeque::with_capacity(limit + 1);
    for (index, &a) in queens.iter().enumerate().rev() {
        let mut pairs = lines(a, n)
            .map(|(slot, line)| (std::mem::replace(&mut next_on_line[slot], index as u32), line));
        if pairs.iter().all(|&(next, _)| next == 0) {
            continue;
        }
        pairs.sort_unstable();
        for (next, line) in pairs.into_iter().rev().filter(|&(next, _)| next != 0) {
            conflicts.push_front(Conflict { a, b: queens[next as usize], line });
            conflicts.truncate(limit);
        }
    }
    conflicts.into()
}
