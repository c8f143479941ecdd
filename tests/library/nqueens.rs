//! Every question against plain enumeration, on random boards.

use proptest::collection::vec;
use proptest::prelude::*;

use crate::support::{
    StopAfter, attack, board, enumerate, seeded, small, small_boards, sparse, squares,
};
use qisolve::Unlimited;
use qisolve::nqueens::*;

fn all_pages(
    board: &SmallBoard,
    unique_only: bool,
    page: impl Fn(&Cursor) -> Page,
) -> Vec<Solution> {
    let start = Cursor::start(board.clone(), unique_only);
    let mut current = page(&start);
    let mut solutions = current.solutions;
    while let Some(next) = current.next {
        current = page(&start.clone().seek(&next.to_string()).unwrap());
        solutions.append(&mut current.solutions);
    }
    solutions
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn all_questions_agree_with_enumeration(board in small_boards(9), limit in 1..20_usize, seed: u64) {
        let expected = enumerate(&board);
        prop_assert_eq!(count(&board, &Unlimited)?.total, expected.len() as u128);
        let Estimate { solutions, low, high, .. } = estimate(&board, seed, &Unlimited)?;
        let exact = expected.len() as f64;
        prop_assert_eq!((solutions, low, high), (exact, exact, Some(exact)));
        prop_assert_eq!(&all_pages(&board, false, |cursor| list(cursor, limit, &Unlimited)), &expected);
        prop_assert!(expected.iter().all(|solution| is_solution(&board, solution)));
        match solve(&board, seed, &Unlimited)? {
            Some(solution) => prop_assert!(expected.contains(&solution)),
            None => prop_assert!(expected.is_empty()),
        }
        let found = hints(&board, &Unlimited);
        prop_assert_eq!(found.solvable, Some(!expected.is_empty()));
        for (row, hints) in found.squares.iter().enumerate() {
            for (column, &hint) in (0..).zip(hints) {
                prop_assert_eq!(hint, Some(expected.iter().any(|solution| solution[row] == column)));
            }
        }
    }

    #[test]
    fn a_solution_is_recognised_by_the_rules_alone(
        (board, columns) in small_boards(6).prop_flat_map(|board| {
            let columns = vec(0..=board.n(), board.n() as usize - 1..=board.n() as usize + 1);
            (Just(board), columns)
        }),
    ) {
        let expected = enumerate(&board);
        let of_empty_board = enumerate(&SmallBoard::empty(board.n()).unwrap());
        for candidate in of_empty_board.into_iter().chain([columns]) {
            prop_assert_eq!(is_solution(&board, &candidate), expected.contains(&candidate));
        }
    }

    #[test]
    fn check_finds_the_neighbours_on_each_line(queens in squares(12, 0..=70), blocked in squares(12, 0..=20)) {
        let board = Board::new(12, queens, blocked)?;
        let queens = board.queens();
        let mut expected = Vec::new();
        for (i, &a) in queens.iter().enumerate() {
            for (j, &b) in queens.iter().enumerate().skip(i + 1) {
                let direction = |to: Square| (to.row.cmp(&a.row), to.column.cmp(&a.column));
                let is_between = |&c: &Square| attack(a, c) && direction(c) == direction(b);
                if attack(a, b) && !queens[i + 1..j].iter().any(is_between) {
                    let line = match (a.row == b.row, a.column == b.column) {
                        (true, _) => Line::Row,
                        (_, true) => Line::Column,
                        _ => Line::Diagonal,
                    };
                    expected.push(Conflict { a, b, line });
                }
            }
        }
        let misplaced: Vec<_> = queens.iter().copied().filter(|at| board.blocked().contains(at)).collect();
        let report = check(&board);
        prop_assert_eq!(report.valid, expected.is_empty() && misplaced.is_empty());
        prop_assert_eq!(report.truncated, expected.len() > 100);
        expected.truncate(100);
        prop_assert_eq!((report.conflicts, report.misplaced), (expected, misplaced));
    }
}

#[test]
fn unique_pages_hold_one_solution_of_each_class() {
    for n in 1..=10 {
        let board = SmallBoard::empty(n).unwrap();
        let listed = all_pages(&board, true, |cursor| list(cursor, 7, &Unlimited));
        assert_eq!(Some(listed.len() as u128), count(&board, &Unlimited).unwrap().unique, "n={n}");
        assert!(listed.is_sorted());
    }
}

#[test]
fn pages_that_are_always_cut_short_still_list_everything_once() {
    let board = small(&board(14, &[], |row, column| (row * 5 + column * 3) % 7 < 2));
    let whole = list(&Cursor::start(board.clone(), false), usize::MAX, &Unlimited).solutions;
    assert_eq!(whole.len() as u128, count(&board, &Unlimited).unwrap().total);
    assert!(
        list(&Cursor::start(board.clone(), false), usize::MAX, &StopAfter::checks(0)).cut_short
    );
    assert_eq!(
        all_pages(&board, false, |cursor| list(cursor, 10_000, &StopAfter::checks(0))),
        whole
    );
}

#[test]
fn a_page_that_ends_the_list_has_no_cursor() {
    let page = list(&Cursor::start(SmallBoard::empty(8).unwrap(), false), 92, &Unlimited);
    assert_eq!((page.solutions.len(), page.next), (92, None));
}

#[test]
fn a_cursor_fits_its_own_list_only() {
    let start = |n, unique_only| Cursor::start(SmallBoard::empty(n).unwrap(), unique_only);
    let text = list(&start(8, false), 3, &Unlimited).next.unwrap().to_string();
    assert!(start(8, false).seek(&text).is_ok());
    assert_eq!(start(9, false).seek(&text), Err(InvalidCursor));
    assert_eq!(start(8, true).seek(&text), Err(InvalidCursor));
    for end in 0..text.len() {
        assert_eq!(start(8, false).seek(&text[..end]), Err(InvalidCursor));
    }
}

#[test]
fn the_biggest_board_lists_and_hints_without_wandering() {
    let board = SmallBoard::empty(32).unwrap();
    let page = list(&Cursor::start(board.clone(), false), 5, &StopAfter::checks(5000));
    assert_eq!(page.solutions[0][..12], [0, 2, 4, 1, 3, 8, 10, 12, 14, 5, 17, 23]);
    assert!(
        hints(&board, &StopAfter::checks(1000))
            .squares
            .concat()
            .iter()
            .all(|&hint| hint == Some(true))
    );
}

#[test]
fn columns_that_some_rows_use_up_are_ruled_out_for_the_others() {
    let rows = [3, 4, 5, 7, 9, 11, 13, 15, 16, 18, 19, 22];
    let columns = [0, 1, 4, 9, 12, 13, 14, 15, 16, 20, 21, 23];
    let board =
        small(&board(24, &[], |row, column| rows.contains(&row) && !columns.contains(&column)));
    let found = hints(&board, &StopAfter::checks(500));
    assert!(found.is_complete());
    assert!(columns.iter().all(|&column| found.squares[0][column as usize] == Some(false)));
    let page = list(&Cursor::start(board.clone(), false), 1, &StopAfter::checks(500));
    assert!(is_solution(&board, &page.solutions[0]));
}

#[test]
fn hints_that_are_cut_short_claim_nothing_more() {
    let sparse = sparse(32, 9, 1);
    let queen = Square::new(0, solve(&sparse, 0, &Unlimited).unwrap().unwrap()[0]);
    let board = SmallBoard::new(32, vec![queen], sparse.blocked().to_vec()).unwrap();
    let part = hints(&board, &StopAfter::checks(0));
    let whole = hints(&board, &Unlimited);
    assert!(!part.is_complete() && whole.is_complete());
    assert!(part.squares[1..].iter().all(|row| row[queen.column as usize] == Some(false)));
    assert!(
        board
            .blocked()
            .iter()
            .all(|at| part.squares[at.row as usize][at.column as usize] == Some(false))
    );
    assert!(part.squares.concat().contains(&None));
    let mut pairs = part.squares.concat().into_iter().zip(whole.squares.concat());
    assert!(pairs.all(|(part, whole)| part.is_none() || part == whole));
}

#[test]
fn a_board_with_queens_keeps_every_solution_in_a_unique_list() {
    let board = small(&board(8, &[[0, 3]], |_, _| false));
    assert_eq!(all_pages(&board, true, |cursor| list(cursor, 5, &Unlimited)), enumerate(&board));
}

#[test]
fn stopped_solutions_end_with_one_error() {
    let board = SmallBoard::empty(14).unwrap();
    let stop = StopAfter::checks(1);
    let items: Vec<_> = solutions(&board, &stop).collect();
    assert_eq!(items.iter().position(Result::is_err), Some(items.len() - 1));
}
