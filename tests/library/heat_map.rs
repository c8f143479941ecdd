//! Heat maps against plain enumeration.

use proptest::prelude::*;

use crate::support::{StopAfter, enumerate, seeded, small_boards};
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
