//! The solutions that come from a formula, in case the given queens were taken from one.
//!
//! Such a solution packs its queens on the middle diagonals. Half of it can leave so little room
//! that no search finds the other half.

use crate::checkpoint::{Pacer, Stopped};
use crate::nqueens::{Board, Solution, is_solution};
use crate::square::symmetry::images;

/// A textbook solution that fits the board, turned or mirrored as needed. n is at least 4.
pub(super) fn fitting(board: &Board, pacer: &mut Pacer) -> Result<Option<Solution>, Stopped> {
    let mut fits = |candidate: &Solution| {
        pacer.spend(2 * candidate.len())?;
        Ok(is_solution(board, candidate))
    };
    for formula in [odds_then_evens, staircases] {
        for candidate in images(&formula(board.n())) {
            if fits(&candidate)? {
                return Ok(Some(candidate));
            }
        }
    }
    let Some(candidate) = wrapped_line(board) else { return Ok(None) };
    Ok(fits(&candidate)?.then_some(candidate))
}

/// The odd columns in order and then the even ones, with a few moved for two sizes in six.
fn odds_then_evens(n: u32) -> Solution {
    let [mut odds, mut evens] = [1, 0].map(|first| (first..n).step_by(2).collect::<Vec<_>>());
    match n % 6 {
        2 => {
            evens.swap(0, 1);
            evens[2..].rotate_left(1);
        }
        3 => {
            odds.rotate_left(1);
            evens.rotate_left(2);
        }
        _ => {}
    }
    [odds, evens].concat()
}

/// Two staircases, a half turn apart (Hoffman, Loessi and Moore). An odd size adds a corner queen.
fn staircases(n: u32) -> Solution {
    let even = n - n % 2;
    let start = if even % 6 == 2 { even / 2 - 1 } else { 1 };
    let top = (0..even / 2).map(|row| (start + 2 * row) % even);
    top.clone().chain(top.rev().map(|column| even - 1 - column)).chain(even..n).collect()
}

/// A straight line that wraps round the board, through all the given queens.
fn wrapped_line(board: &Board) -> Option<Solution> {
    let n = u64::from(board.n());
    let (first, others) = board.queens().split_first()?;
    let column = |slope: u64, row: u32| {
        ((u64::from(first.column) + slope * (n + u64::from(row) - u64::from(first.row))) % n) as u32
    };
    let fits = |&slope: &u64| others.iter().all(|given| column(slope, given.row) == given.column);
    let slope = (0..n).find(fits)?;
    Some((0..board.n()).map(|row| column(slope, row)).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_formulas_hold_at_every_size_and_turn() {
        for n in 4..=100 {
            let board = Board::new(n, vec![], vec![]).unwrap();
            for columns in [odds_then_evens(n), staircases(n)] {
                assert!(images(&columns).all(|image| is_solution(&board, &image)), "n={n}");
            }
        }
    }
}
