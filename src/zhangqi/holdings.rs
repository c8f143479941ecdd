//! Which holdings a legal game can reach, and who is then on move, without any search.

use std::cmp::Ordering;

use super::Color;

/// Whether some legal game reaches these ascending holdings with `mover` on move.
///
/// A side that is behind is always the one on move, even once the game is decided.
pub(super) fn can_be_on_move(mover: Color, own: &[u16], other: &[u16]) -> bool {
    match total(own).cmp(&total(other)) {
        Ordering::Greater => false,
        Ordering::Equal => can_be_on_move_when_level(mover, own, other),
        // The leader moved last, and if any of its numbers could have come last, the largest could.
        Ordering::Less => {
            let before = &other[..other.len() - 1];
            match total(before).cmp(&total(own)) {
                Ordering::Less => true,
                Ordering::Equal => can_be_on_move_when_level(!mover, before, own),
                Ordering::Greater => false,
            }
        }
    }
}

/// The other side drew level last. Before that the mover led, which takes a number greater than
/// the one that levelled; or an equal one, taken when the totals were level already.
fn can_be_on_move_when_level(mover: Color, own: &[u16], other: &[u16]) -> bool {
    let mut pairs = own.iter().rev().zip(other);
    let unequal = pairs.find(|(largest, smallest)| largest != smallest);
    unequal.map_or(mover == Color::Black, |(largest, smallest)| largest > smallest)
}

fn total(numbers: &[u16]) -> u32 {
    numbers.iter().copied().map(u32::from).sum()
}
