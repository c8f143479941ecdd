//! Traces against a recursive search.

use proptest::prelude::*;

use crate::support::{attack, seeded, small_boards};
use qisolve::nqueens::*;

/// Backtracking by recursion, with each mask worked out from the queens' squares.
fn recurse(
    board: &SmallBoard,
    queens: &mut Vec<Square>,
    steps: &mut Vec<(Action, Square, Attacks)>,
) {
    let step = |action, square, queens: &[Square]| {
        let mask = |slope: i64| {
            let column = |at: &Square| {
                i64::from(at.column) + slope * (queens.len() as i64 - i64::from(at.row))
            };
            let columns = queens.iter().map(column);
            columns.filter(|&at| (0..board.n().into()).contains(&at)).map(|at| 1 << at).sum()
        };
        let attacks = Attacks { columns: mask(0), left: mask(1), right: mask(-1) };
        (action, square, attacks)
    };
    let row = queens.len() as u32;
    if row == board.n() {
        return steps.push(step(Action::Solution, queens[queens.len() - 1], queens));
    }
    for square in (0..board.n()).map(|column| Square::new(row, column)) {
        if !board.blocked().contains(&square)
            && board.queens().iter().all(|&given| given.row != row || given == square)
            && queens.iter().all(|&queen| !attack(queen, square))
        {
            queens.push(square);
            steps.push(step(Action::Place, square, queens));
            recurse(board, queens, steps);
            queens.pop();
            steps.push(step(Action::Remove, square, queens));
        }
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn pages_of_any_length_add_up_to_the_recursive_search(board in small_boards(8), limit in 1..30_usize) {
        let mut expected = Vec::new();
        let mut steps = Vec::new();
        recurse(&board, &mut Vec::new(), &mut expected);
        let start = Trace::start(board);
        let mut cursor = start.cursor();
        while let Some(text) = cursor {
            prop_assert!(steps.len() < expected.len(), "a cursor past the end");
            let mut trace = start.clone().seek(&text)?;
            steps.extend(trace.by_ref().take(limit).map(|step| (step.action, step.square, step.attacks)));
            cursor = trace.cursor();
        }
        prop_assert_eq!(steps, expected);
    }
}
