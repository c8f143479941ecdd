//! Each method on its own, and the boards that only one of them can decide.
//!
//! `StopAfter` bounds the steps taken, so these tests read no clock.

use std::collections::HashSet;

use proptest::prelude::*;
use rand::seq::SliceRandom;

use super::*;
use crate::Unlimited;
use crate::nqueens::{Square, check, search};
use crate::testing::{StopAfter, board, enumerate, seeded, small_boards, sparse};

fn queens_of(solution: impl IntoIterator<Item = u32>) -> Vec<Square> {
    let queens = (0..).zip(solution).map(|(row, column)| Square::new(row, column));
    queens.filter(|queen| queen.column != OPEN).collect()
}

fn is_solved_within(board: &Board, checks: u32) -> bool {
    let solution = solve(board, 0, &StopAfter::checks(checks)).ok().flatten();
    solution.is_some_and(|solution| is_solution(board, &solution))
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn local_search_fills_the_boards_that_have_a_solution(board in small_boards(8), seed: u64, has_cover: bool) {
        let pacer = &mut Pacer::new(&Unlimited);
        let Some(reduced) = Reduced::tight(&board, pacer)? else { return Ok(()) };
        let cover = Cover::new(&reduced, usize::MAX, pacer)?.filter(|_| has_cover);
        let mut search = LocalSearch::new(&reduced, Vec::new(), random::seeded(seed), pacer)?;
        let expected = enumerate(&board);
        let is_full = search.run(cover.as_ref(), if expected.is_empty() { 100_000 } else { 50_000_000 }, pacer)?;
        prop_assert_eq!(is_full, !expected.is_empty());
        prop_assert!(!is_full || expected.contains(&reduced.solution(search.queens())));
    }

    #[test]
    fn scattered_queens_keep_every_rule(board in small_boards(20), seed: u64) {
        let Some(reduced) = Reduced::new(&board) else { return Ok(()) };
        let scattered = scatter::scatter(&reduced, &mut random::seeded(seed), &mut Pacer::new(&Unlimited))?;
        let filled = Board::new(board.n(), queens_of(scattered), board.blocked().to_vec())?;
        prop_assert!(check(&filled).valid);
        prop_assert!(board.queens().iter().all(|given| filled.queens().contains(given)));
    }
}

#[test]
fn the_relaxation_refutes_many_impossible_boards_and_no_other() {
    let pacer = &mut Pacer::new(&Unlimited);
    let mut refuted = 0;
    for board in (0..600).map(|seed| sparse(9, 5, seed)) {
        let Some(reduced) = Reduced::tight(&board, pacer).unwrap() else { continue };
        let cover = Cover::of_small(&reduced, pacer).unwrap();
        if Relaxation::new(&cover).refutes(100_000, pacer).unwrap() {
            assert_eq!(enumerate(&board), Vec::<Solution>::new());
            refuted += 1;
        }
    }
    assert!(refuted >= 10, "{refuted}");
}

#[test]
fn many_queens_cause_a_shortage_but_none_that_a_solution_has() {
    let pacer = &mut Pacer::new(&Unlimited);
    let mut shortages = 0;
    for board in (0..30).map(|seed| sparse(8, 6, seed)) {
        let reduced = Reduced::new(&board).unwrap();
        let solutions = enumerate(&board);
        let squares = (0..64).map(|index| Square::new(index / 8, index % 8));
        for queen in squares.filter(|&at| reduced.is_free(at)) {
            if search::has_shortage_with(&reduced, [queen], 20_000, pacer).unwrap() {
                assert!(
                    solutions.iter().all(|columns| columns[queen.row as usize] != queen.column)
                );
                shortages += 1;
            }
        }
    }
    assert!(shortages >= 10, "{shortages}");
}

#[test]
fn seeds_vary_the_solution() {
    for (n, at_least) in [(8, 30), (65, 100), (100, 100), (200, 100)] {
        let board = Board::new(n, vec![], vec![]).unwrap();
        let solutions: HashSet<_> =
            (0..100).map(|seed| solve(&board, seed, &Unlimited).unwrap()).collect();
        assert!(solutions.len() >= at_least, "n={n}: {}", solutions.len());
    }
}

#[test]
fn plainly_impossible_boards_need_no_search() {
    for n in [32, 300] {
        let boards = [
            board(n, &[[n - 2, 15], [n - 1, 16]], |_, _| false),
            board(n, &[[3, 3]], |row, column| (row, column) == (3, 3)),
            board(n, &[], |_, column| column == n - 1),
            board(n, &[], |row, column| row >= n - 2 && column != row),
            board(n, &[], |row, column| row >= n / 2 && column >= n / 2 - 1),
            board(n, &[], |row, column| (row + column) % 2 == 1),
        ];
        for board in boards {
            assert_eq!(solve(&board, 0, &StopAfter::checks(200)), Ok(None));
        }
    }
}

#[test]
fn big_boards_are_completed_from_any_share_of_a_solution() {
    let n = 20_000;
    let solution = solve(&Board::new(n, vec![], vec![]).unwrap(), 1, &Unlimited).unwrap().unwrap();
    let mut queens = queens_of(solution);
    queens.shuffle(&mut random::seeded(1));
    for open in [0, 1, 20, 65, 200, 2000, 10_000] {
        let board = Board::new(n, queens[open..].to_vec(), vec![]).unwrap();
        assert!(
            is_solution(&board, &solve(&board, 2, &Unlimited).unwrap().unwrap()),
            "{open} open"
        );
    }
}

#[test]
fn without_memory_for_exact_search_nothing_is_proved() {
    let solve_with =
        |board: &Board| solve_within(board, 0, Effort::fitting(board, 0), &StopAfter::checks(50));
    assert_eq!(solve_with(&board(6, &[[0, 0]], |_, _| false)), Err(Stopped.into()));
    assert!(solve_with(&board(40, &[[0, 0]], |_, _| false)).unwrap().is_some());
}

#[test]
fn scattering_alone_fills_a_big_empty_board() {
    let board = Board::new(30_000, vec![], vec![]).unwrap();
    let reduced = Reduced::new(&board).unwrap();
    let pacer = &mut Pacer::new(&Unlimited);
    for seed in 0..5 {
        let scattered = scatter::scatter(&reduced, &mut random::seeded(seed), pacer).unwrap();
        assert!(is_solution(&board, &scattered), "seed {seed}");
    }
}

#[test]
fn half_of_a_textbook_solution_is_completed() {
    let odds_first = |n: u32| (1..n).step_by(2).take(n as usize / 2).collect::<Vec<_>>();
    let wrapped = |n: u32| (0..n / 2).map(|row| (2 * row + 5) % n).collect();
    let halves = (20_000..20_006).filter(|n| n % 6 != 3).map(|n| (n, odds_first(n)));
    for (n, columns) in halves.chain([(20_003, wrapped(20_003))]) {
        let queens = queens_of(columns);
        let turned =
            queens.iter().map(|queen| Square::new(queen.column, n - 1 - queen.row)).collect();
        for queens in [turned, queens] {
            assert!(is_solved_within(&Board::new(n, queens, vec![]).unwrap(), 100), "n={n}");
        }
    }
}

#[test]
fn a_wrapped_line_is_found_where_several_slopes_fit_its_first_queens() {
    let n = 83 * 241;
    let on_line = |row| Square::new(row, ((n - 2) * row + 5) % n);
    let queens = [0].into_iter().chain(83..n / 2).map(on_line).collect();
    assert!(is_solved_within(&Board::new(n, queens, vec![]).unwrap(), 100));
}

#[test]
fn sparse_boards_too_big_for_exact_search_are_solved() {
    for (n, per_row) in [(150, 12), (400, 16)] {
        assert!(is_solved_within(&sparse(n, per_row, 1), 2000), "n={n}");
    }
}

#[test]
fn queens_pushed_off_the_long_diagonals_do_not_fit() {
    for n in [32, 100] {
        let is_near = |a: u32, b: u32| a.abs_diff(b) < n / 6;
        let board =
            board(n, &[], |row, column| is_near(row, column) || is_near(row + column, n - 1));
        assert_eq!(solve(&board, 0, &StopAfter::checks(200)), Ok(None), "n={n}");
    }
}
