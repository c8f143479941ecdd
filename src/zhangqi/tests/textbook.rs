//! The plain table against the fast solver.

use proptest::collection::vec;
use proptest::prelude::*;

use crate::Unlimited;
use crate::testing::seeded;
use crate::zhangqi::oracle::Oracle;
use crate::zhangqi::state::State;
use crate::zhangqi::textbook::{Row, SmallBoard, table};
use crate::zhangqi::{Approach, Board, Value};

fn table_of(numbers: &[u16]) -> Vec<Row> {
    table(&Board::new(numbers.to_vec()).unwrap().try_into().unwrap(), &Unlimited).unwrap()
}

#[test]
fn equal_numbers_share_their_rows_and_small_sets_come_first() {
    let sets: Vec<_> = table_of(&[5, 2, 2]).into_iter().map(|row| row.left).collect();
    assert_eq!(sets, [&[][..], &[2], &[5], &[2, 2], &[2, 5], &[2, 2, 5]]);
}

#[test]
fn with_nothing_left_there_is_no_pick() {
    let empty = table_of(&[2]).swap_remove(0);
    assert_eq!(empty.outcomes, [Value::Draw, Value::Loss, Value::Loss]);
    assert_eq!(empty.picks, [None; 3]);
}

#[test]
fn ten_numbers_are_the_most() {
    let small = |len| SmallBoard::try_from(Board::new((1..=len).collect()).unwrap());
    assert_eq!(table(&small(10).unwrap(), &Unlimited).unwrap().len(), 1024);
    assert_eq!(small(11).unwrap_err().len, 11);
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn the_fast_solver_agrees_on_outcomes_and_picks(
        numbers in prop_oneof![vec(1..=12_u16, 1..=10), vec(1..=1000_u16, 1..=6)],
        chosen in vec(any::<prop::sample::Index>(), 3),
    ) {
        let rows = table_of(&numbers);
        let mut memory = vec![0; 1 << 15];
        for row in chosen.iter().map(|index| index.get(&rows[1..])).chain(rows.last()) {
            let board = Board::new(row.left.clone())?;
            prop_assert_eq!(Some(row.outcomes.len() as u16 - 1), numbers.iter().copied().max());
            for (deficit, &outcome) in (0..).zip(&row.outcomes).step_by(1 + row.outcomes.len() / 30) {
                let mut oracle = Oracle::new(&board, Approach::Table(1 << 18), &mut memory, &Unlimited);
                let state = State { free: board.all(), deficit };
                prop_assert_eq!(oracle.prove(state), Some(outcome));
                let pick = row.left.iter().position(|&number| Some(number) == row.picks[usize::from(deficit)]);
                prop_assert_eq!(oracle.prove_pick(state, pick.unwrap()), Some(outcome));
            }
        }
    }
}
