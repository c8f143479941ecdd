//! What a heat map costs, in counts of the same board.

use std::num::NonZero;

use qisolve::Unlimited;
use qisolve::nqueens::{SmallBoard, Square, count, heat_map_in_parallel};

use crate::common::{duration, header};
use crate::{best_times, in_process};

/// A clue spoils the board's symmetry, so larger boards would take minutes.
const MAX_SIZE_WITH_CLUE: u32 = 18;

pub fn table(sizes: &[u32], repeat_seconds: f64) {
    header(&["Board", "Count", "Heat map", "In counts", "On two threads", "Gain"]);
    for &n in sizes {
        row(&format!("n={n}"), &SmallBoard::empty(n).unwrap(), repeat_seconds);
    }
    let clue = || vec![Square::new(3, 7)];
    for &n in sizes.iter().filter(|n| (8..=MAX_SIZE_WITH_CLUE).contains(n)) {
        let with_queen = SmallBoard::new(n, clue(), vec![]).unwrap();
        row(&format!("n={n}, one queen"), &with_queen, repeat_seconds);
        let with_block = SmallBoard::new(n, vec![], clue()).unwrap();
        row(&format!("n={n}, one blocked square"), &with_block, repeat_seconds);
    }
}

fn row(name: &str, board: &SmallBoard, repeat_seconds: f64) {
    let sum_of_first_row = |threads| {
        let map = heat_map_in_parallel(board, NonZero::new(threads).unwrap(), &Unlimited);
        map.counts[0].iter().flatten().sum::<u128>() as u64
    };
    let total = || count(board, &Unlimited).unwrap().total as u64;
    let contenders =
        [in_process(total), in_process(|| sum_of_first_row(1)), in_process(|| sum_of_first_row(2))];
    let expected = if board.is_empty() { crate::published(board.n()) } else { total() };
    let [counted, one, two] = best_times(expected, &contenders, repeat_seconds)[..] else {
        unreachable!("a time for each contender")
    };
    println!(
        "| {name} | {} | {} | {:.1} | {} | {:.2}× |",
        duration(counted),
        duration(one),
        one / counted,
        duration(two),
        one / two
    );
}
