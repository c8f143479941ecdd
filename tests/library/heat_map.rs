//! Heat maps against plain enumeration.

use std::num::NonZero;
use std::sync::atomic::AtomicBool;

use proptest::prelude::*;

use crate::support::{StopAfter, enumerate, seeded, small, small_boards, sparse};
use qisolve::nqueens::*;
use qisolve::{Unlimited, nqueens};

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn counts_agree_with_enumeration_wherever_they_stop(board in small_boards(9), checks in 0..200_u32) {
        let n = board.n() as usize;
        let mut expected = vec![vec![Some(0); n]; n];
        for (row, &column) in enumerate(&board).iter().flat_map(|solution| solution.iter().enumerate()) {
            *expected[row][column as usize].get_or_insert(0) += 1;
        }
        prop_assert_eq!(&heat_map(&board, &Unlimited).counts, &expected);
        let partial = heat_map(&board, &StopAfter::checks(checks)).counts;
        for (count, expected) in partial.concat().into_iter().zip(expected.concat()) {
            prop_assert!(count.is_none() || count == expected);
        }
    }
}

#[test]
fn every_line_of_a_symmetric_board_adds_up_to_its_count() {
    let pinwheel = [[0, 1], [1, 12], [12, 11], [11, 0]].map(Square::from).to_vec();
    for (queens, blocked) in [(vec![], vec![]), (vec![Square::new(6, 6)], pinwheel)] {
        let board = SmallBoard::new(13, queens, blocked).unwrap();
        let total = Some(nqueens::count(&board, &Unlimited).unwrap().total);
        let counts = heat_map(&board, &Unlimited).counts;
        for line in 0..13 {
            assert_eq!(counts[line].iter().copied().sum::<Option<u128>>(), total);
            assert_eq!(counts.iter().map(|row| row[line]).sum::<Option<u128>>(), total);
        }
    }
}

/// The first is swept by colours, and the second by backtracking with paths of several words.
#[test]
fn any_number_of_threads_gives_the_count_of_each_square() {
    for board in [SmallBoard::empty(15).unwrap(), small(&sparse(20, 8, 3))] {
        let map = heat_map(&board, &Unlimited);
        for threads in [1, 3].map(|threads| NonZero::new(threads).unwrap()) {
            assert_eq!(heat_map_in_parallel(&board, threads, &Unlimited), map);
        }
        let solution = solve(&board, 0, &Unlimited).unwrap().unwrap();
        for row in [0, 7, 14] {
            let queen = Square::new(row as u32, solution[row]);
            let through =
                SmallBoard::new(board.n(), vec![queen], board.blocked().to_vec()).unwrap();
            let expected = nqueens::count(&through, &Unlimited).unwrap().total;
            assert_eq!(map.counts[row][queen.column as usize], Some(expected));
        }
    }
}

#[test]
fn a_sweep_that_is_stopped_gives_only_zeros() {
    let board = SmallBoard::new(22, vec![Square::new(3, 7)], vec![]).unwrap();
    let stopped = heat_map(&board, &StopAfter::checks(50));
    assert!(stopped.hints.is_complete());
    let cancelled = heat_map_in_parallel(&board, NonZero::new(2).unwrap(), &AtomicBool::new(true));
    for map in [stopped, cancelled] {
        assert!(!map.is_complete());
        for (count, hint) in map.counts.concat().into_iter().zip(map.hints.squares.concat()) {
            assert_eq!(count, (hint == Some(false)).then_some(0));
        }
    }
}
