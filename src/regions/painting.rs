//! Redrawing regions without tearing them, as making and repairing a puzzle both do.

use rand::seq::IndexedRandom;

use super::Square;
use crate::bits::ones;
use crate::deduce::{Rules, Squares};
use crate::random::Random;

/// The squares that share a side with one.
pub(super) fn neighbours(Square { row, column }: Square, n: usize) -> impl Iterator<Item = Square> {
    let sides = [
        (row.wrapping_sub(1), column),
        (row, column.wrapping_sub(1)),
        (row, column + 1),
        (row + 1, column),
    ];
    let on_board = sides.into_iter().filter(move |&(row, column)| row.max(column) < n as u32);
    on_board.map(|(row, column)| Square::new(row, column))
}

/// The other regions that a square borders on.
pub(super) fn regions_beside<const ROWS: usize>(
    rules: &Rules<ROWS>,
    square: Square,
) -> impl Iterator<Item = usize> + use<ROWS> {
    let bit = |square| 1_u32 << rules.region_of(square);
    let beside = neighbours(square, rules.n()).fold(0, |regions, other| regions | bit(other));
    ones(beside & !bit(square))
}

/// Whether a square's region can do without it: it has others, and it falls into no more pieces.
pub(super) fn can_leave<const ROWS: usize>(rules: &Rules<ROWS>, square: Square) -> bool {
    let mut rest = rules.region(rules.region_of(square));
    rest.remove(square);
    let beside: Squares<ROWS> =
        neighbours(square, rules.n()).filter(|&it| rest.contains(it)).collect();
    let mut sides = beside.iter();
    match (sides.next(), sides.next()) {
        (Some(first), Some(_)) => (beside - rest.piece_at(first)).is_empty(),
        _ => !rest.is_empty(),
    }
}

/// Gives each of these squares to a region beside it, working inwards, but never to the regions in `closed`.
pub(super) fn give_away<const ROWS: usize>(
    rules: &mut Rules<ROWS>,
    mut squares: Squares<ROWS>,
    closed: u32,
) {
    while let Some((square, region)) =
        squares.iter().find_map(|square| Some((square, taker(rules, square, squares, closed)?)))
    {
        rules.paint(square, region);
        squares.remove(square);
    }
}

/// The largest region beside a square, since one more square changes its part in the puzzle least.
/// Squares that are `leaving` themselves do not count.
fn taker<const ROWS: usize>(
    rules: &Rules<ROWS>,
    square: Square,
    leaving: Squares<ROWS>,
    closed: u32,
) -> Option<usize> {
    neighbours(square, rules.n())
        .filter(|&other| !leaving.contains(other))
        .map(|other| rules.region_of(other))
        .filter(|region| closed >> region & 1 == 0)
        .max_by_key(|&region| rules.region(region).len())
}

/// A shortest path from beside `start`, through `open` squares, up to and with one of the `goals`.
pub(super) fn shortest_path(
    start: Squares,
    open: Squares,
    goals: Squares,
    random: &mut Random,
) -> Option<Squares> {
    let mut any_of = |squares: Squares| {
        let square = *squares.iter().collect::<Vec<_>>().choose(random)?;
        Some(Squares::from_iter([square]))
    };
    // The open squares at each distance from the start.
    let mut rings = Vec::new();
    let mut reached = start;
    while (reached.grown() & goals).is_empty() {
        let ring = (reached.grown() & open) - reached;
        if ring.is_empty() {
            return None;
        }
        reached = reached | ring;
        rings.push(ring);
    }
    let mut path = any_of(reached.grown() & goals)?;
    for ring in rings.into_iter().rev() {
        path = path | any_of(path.grown() & ring)?;
    }
    Some(path)
}

/// Whether no two queens touch, given a different column for each row.
pub(super) fn are_apart(columns: &[u32]) -> bool {
    columns.array_windows().all(|[above, below]| above.abs_diff(*below) > 1)
}
