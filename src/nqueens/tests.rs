//! Every question against plain enumeration, on random boards.

use proptest::collection::vec;
use proptest::prelude::*;
use rand::RngExt;

use super::*;
use crate::checkpoint::StopAfter;
use crate::testing::seeded;
use crate::{Unlimited, random};

pub(super) fn attack(a: Square, b: Square) -> bool {
    a.row == b.row || a.column == b.column || a.row.abs_diff(b.row) == a.column.abs_diff(b.column)
}

/// Every solution, in order, straight from the rules.
pub(super) fn enumerate(board: &Board) -> Vec<Solution> {
    (0..board.n()).fold(vec![Vec::new()], |partial, row| {
        let allowed = |square: &Square| {
            !board.blocked().contains(square)
                && board.queens().iter().all(|given| given.row != row || given == square)
        };
        let squares: Vec<_> =
            (0..board.n()).map(|column| Square::new(row, column)).filter(allowed).collect();
        let extended = partial.iter().flat_map(|above: &Solution| {
            let is_safe = move |square: &&Square| {
                (0..).zip(above).all(|(r, &c)| !attack(Square::new(r, c), **square))
            };
            squares.iter().filter(is_safe).map(move |square| [above, &[square.column][..]].concat())
        });
        extended.collect()
    })
}

fn squares(n: u32, count: std::ops::RangeInclusive<usize>) -> impl Strategy<Value = Vec<Square>> {
    vec([0..n, 0..n].prop_map(Square::from), count)
}

pub(super) fn small_boards(max: u32) -> impl Strategy<Value = SmallBoard> {
    (1..=max)
        .prop_flat_map(|n| {
            (Just(n), squares(n, 0..=2), squares(n, 0..=(n * n / 3) as usize), any::<bool>())
        })
        .prop_map(|(n, mut queens, mut blocked, mirrored)| {
            if mirrored {
                queens.clear();
                blocked.extend(
                    blocked.clone().iter().map(|at| Square::new(at.row, n - 1 - at.column)),
                );
            }
            SmallBoard::new(n, queens, blocked).unwrap()
        })
}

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

pub(super) fn board(n: u32, queens: &[[u32; 2]], is_blocked: impl Fn(u32, u32) -> bool) -> Board {
    let all = (0..n).flat_map(|row| (0..n).map(move |column| Square::new(row, column)));
    let blocked = all.filter(|at| is_blocked(at.row, at.column)).collect();
    Board::new(n, queens.iter().copied().map(Square::from).collect(), blocked).unwrap()
}

/// A board on which each row has about `per_row` free squares.
pub(super) fn sparse(n: u32, per_row: u32, seed: u64) -> Board {
    let mut random = random::seeded(seed);
    let is_free: Vec<_> = (0..n * n).map(|_| random.random_ratio(per_row, n)).collect();
    board(n, &[], |row, column| !is_free[(row * n + column) as usize])
}

pub(super) fn small(board: &Board) -> SmallBoard {
    SmallBoard::new(board.n(), board.queens().to_vec(), board.blocked().to_vec()).unwrap()
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn all_questions_agree_with_enumeration(board in small_boards(9), limit in 1..20_usize, seed: u64) {
        let expected = enumerate(&board);
        prop_assert_eq!(count(&board, &Unlimited)?.total, expected.len() as u128);
        prop_assert_eq!(estimate(&board, seed, &Unlimited)?, Estimate::exactly(expected.len() as f64));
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
    fn a_cursor_is_read_back_as_written_and_any_change_is_refused(
        board in small_boards(9),
        path in vec(0..9_u8, 0..9),
        at: prop::sample::Index,
        letter in "[A-Za-z0-9_=é -]",
    ) {
        let start = Cursor::start(board.clone(), false);
        let cursor = Cursor { path: path.iter().map(|column| column % board.n() as u8).collect(), ..start.clone() };
        let text = cursor.to_string();
        prop_assert_eq!(start.clone().seek(&text), Ok(cursor));
        let (mut changed, at) = (text.clone(), at.index(text.len()));
        changed.replace_range(at..=at, &letter);
        prop_assert_eq!(start.seek(&changed).is_ok(), changed == text);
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
    let (part, whole) = (hints(&board, &StopAfter::checks(0)), hints(&board, &Unlimited));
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
    let (board, stop) = (SmallBoard::empty(14).unwrap(), StopAfter::checks(1));
    let items: Vec<_> = solutions(&board, &stop).collect();
    assert_eq!(items.iter().position(Result::is_err), Some(items.len() - 1));
}

proptest! {
    #![proptest_config(seeded(25))]

    /// Boards of over nine rows are partly walked, and partly searched a row at a time.
    #[test]
    fn a_list_goes_on_from_any_path(
        n in 10..=12_u32,
        seed: u64,
        path in vec(0..10_u8, 0..12),
        limit in 1..40_usize,
    ) {
        let board = small(&sparse(n, 8, seed));
        let expected = enumerate(&board);
        prop_assert_eq!(&solutions(&board, &Unlimited).collect::<Result<Vec<_>, _>>()?, &expected);
        prop_assert_eq!(&all_pages(&board, false, |cursor| list(cursor, limit, &Unlimited)), &expected);
        let first: Vec<u32> = path.iter().copied().map(u32::from).collect();
        let later: Vec<_> = expected.into_iter().filter(|solution| *solution >= first).collect();
        let cursor = Cursor { path, ..Cursor::start(board, false) };
        prop_assert_eq!(list(&cursor, usize::MAX, &Unlimited).solutions, later);
    }
}
