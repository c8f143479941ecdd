//! Region puzzles against brute force, straight from the rules.

mod designs;
mod explain;
mod reading;
mod star_steps;
mod stars;

use proptest::collection::vec;
use proptest::prelude::*;
use qisolve::deduce::Marks;
use qisolve::regions::*;
use qisolve::{Stopped, Unlimited};

use crate::support::{StopAfter, seeded, squares};

fn all_squares(n: u32) -> impl Iterator<Item = Square> + Clone {
    (0..n * n).map(move |at| Square::new(at / n, at % n))
}

fn attack(board: &Board, a: Square, b: Square) -> bool {
    a.row == b.row
        || a.column == b.column
        || board.region_of(a) == board.region_of(b)
        || a.row.abs_diff(b.row) == 1 && a.column.abs_diff(b.column) == 1
}

fn enumerate(board: &Board) -> Vec<Solution> {
    let clues = board.clues();
    (0..board.n()).fold(vec![Vec::new()], |partial, row| {
        let extended = partial.iter().flat_map(|above: &Solution| {
            let fits = move |at: &Square| {
                !clues.blocked().contains(at)
                    && clues.queens().iter().all(|given| given.row != row || given == at)
                    && (0..).zip(above).all(|(r, &c)| !attack(board, Square::new(r, c), *at))
            };
            let squares = (0..board.n()).map(move |column| Square::new(row, column));
            squares.filter(fits).map(move |at| [above, &[at.column][..]].concat())
        });
        extended.collect()
    })
}

/// The sizes of the connected pieces of the squares that are wanted.
fn pieces(n: u32, is_wanted: impl Fn(Square) -> bool) -> Vec<usize> {
    let mut rest: Vec<_> = all_squares(n).filter(|&at| is_wanted(at)).collect();
    let mut sizes = Vec::new();
    while let Some(start) = rest.pop() {
        let mut piece = vec![start];
        let mut done = 0;
        while let Some(&at) = piece.get(done) {
            piece.extend(
                rest.extract_if(.., |it| {
                    it.row.abs_diff(at.row) + it.column.abs_diff(at.column) == 1
                }),
            );
            done += 1;
        }
        sizes.push(piece.len());
    }
    sizes
}

/// Blobs round random centres, with some squares painted at random, and perhaps a few clues.
fn boards(max: u32) -> impl Strategy<Value = Board> {
    let parts = |n: u32| {
        let specks = vec((0..n * n, 0..n as usize), 0..=n as usize);
        (Just(n), squares(n, n as usize..=n as usize), specks, squares(n, 0..=1), squares(n, 0..=3))
    };
    (4..=max).prop_flat_map(parts).prop_filter_map(
        "a region is missing",
        |(n, centres, specks, queens, blocked)| {
            let region = |at: Square| {
                let distance = |&index: &usize| {
                    centres[index].row.abs_diff(at.row) + centres[index].column.abs_diff(at.column)
                };
                let speck = specks.iter().find(|(place, _)| *place == at.row * n + at.column);
                speck.map(|&(_, region)| region).or((0..n as usize).min_by_key(distance))
            };
            let queens = if blocked.len() == 1 { queens } else { Vec::new() };
            Board::new(n, region).ok()?.with_clues(Marks::new(queens, blocked)).ok()
        },
    )
}

fn stripes(n: u32) -> Board {
    Board::new(n, |square| square.row).unwrap()
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn counts_and_solutions_are_those_of_brute_force(board in boards(9), seed: u64) {
        let all = enumerate(&board);
        prop_assert_eq!(count(&board, &Unlimited)?, all.len() as u128);
        let Some(first) = solve(&board, seed, &Unlimited)? else {
            prop_assert!(all.is_empty());
            return Ok(());
        };
        let other = other_solution(&board, &first, &Unlimited)?;
        prop_assert!(all.contains(&first));
        prop_assert_eq!(other.is_some_and(|other| other != first && all.contains(&other)), all.len() > 1);
    }

    #[test]
    fn a_check_names_every_queen_in_conflict(
        (board, queens) in boards(7).prop_flat_map(|board| (squares(board.n(), 0..=7), Just(board))).prop_map(|(a, b)| (b, a)),
    ) {
        let marks = Marks::new(queens, board.clues().blocked().to_vec());
        let report = check(&board.clone().with_clues(marks.clone())?);
        let queens = marks.queens();
        prop_assert!(report.conflicts.iter().all(|it| it.a < it.b && attack(&board, it.a, it.b)));
        for &queen in queens {
            let is_attacked = queens.iter().any(|&other| other != queen && attack(&board, queen, other));
            prop_assert_eq!(report.conflicts.iter().any(|it| [it.a, it.b].contains(&queen)), is_attacked);
            prop_assert_eq!(report.misplaced.contains(&queen), marks.blocked().contains(&queen));
        }
        prop_assert_eq!(report.valid, report.conflicts.is_empty() && report.misplaced.is_empty());
    }
}

/// Asserts all that a repair promises, and gives the number of squares that it changed.
fn check_repair(board: &Board, seed: u64) -> usize {
    let Some(Repair { board: after, solution, changed, .. }) =
        repair(board, seed, &Unlimited).unwrap()
    else {
        assert!(
            enumerate(&stripes(board.n()).with_clues(board.clues().clone()).unwrap()).is_empty()
        );
        return 0;
    };
    assert_eq!((enumerate(&after), after.clues()), (vec![solution], board.clues()));
    assert_eq!(changed.is_empty(), enumerate(board).len() == 1);
    let kept: Vec<_> = all_squares(board.n()).filter(|at| !changed.contains(at)).collect();
    for &square in &kept {
        let [was, is] =
            [board, &after].map(|it| move |at| it.region_of(at) == it.region_of(square));
        assert!(kept.iter().all(|&other| was(other) == is(other)));
        assert!(changed.iter().all(|&other| !(was(other) && is(other))));
        assert!(pieces(board.n(), is).len() <= pieces(board.n(), was).len());
    }
    changed.len()
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn a_repair_leaves_one_solution_and_tears_no_region(board in boards(6), seed: u64) {
        check_repair(&board, seed);
    }

    #[test]
    fn a_puzzle_has_one_solution_its_difficulty_and_sound_regions(n in 5..=14_u32, level in 0..4_usize, seed: u64) {
        let Puzzle { board, solution, difficulty, score, .. } = puzzle(n, Difficulty::ALL[level], seed, &Unlimited)?;
        prop_assert_eq!((count(&board, &Unlimited)?, solve(&board, 0, &Unlimited)?), (1, Some(solution)));
        prop_assert_eq!(explain::follow(&board, 0), Some(difficulty));
        prop_assert!(difficulty == Difficulty::ALL[level] && (score / 1000).min(3) == level as u32);
        let sizes = if level == 0 { 2 } else { 3 }..=(n * n * 2 / 5) as usize;
        for region in 0..n {
            let pieces = pieces(n, |at| board.region_of(at) == region);
            prop_assert!(pieces.len() == 1 && sizes.contains(&pieces[0]), "{}", board);
        }
    }
}

#[test]
fn boards_far_from_one_solution_are_repaired() {
    let in_one_row = Board::new(7, |at| if at.row == 0 { at.column } else { 0 }).unwrap();
    assert!(check_repair(&in_one_row, 0) >= 5);
    assert!(check_repair(&stripes(6), 0) <= 9);
}

#[test]
fn rows_as_regions_count_the_queens_that_do_not_touch() {
    // OEIS A002464.
    for (n, expected) in [(4, 2), (8, 5242), (12, 63_779_034), (16, 2_806_878_055_610)] {
        assert_eq!(count(&stripes(n), &Unlimited), Ok(expected));
    }
}

#[test]
fn every_width_of_set_gives_one_answer() {
    for n in [8, 9, 12, 13, 20] {
        let made = puzzle(n, Difficulty::Hard, 1, &Unlimited).unwrap();
        assert_eq!(count(&made.board, &Unlimited), Ok(1));
    }
    let mut queens: Vec<_> =
        (0..).zip(solve(&stripes(32), 0, &Unlimited).unwrap().unwrap()).collect();
    queens.drain(10..17);
    let queens = queens.into_iter().map(|(row, column)| Square::new(row, column)).collect();
    let board = stripes(32).with_clues(Marks::new(queens, Vec::new())).unwrap();
    let is_free = |at: &Square| {
        board.clues().queens().iter().all(|&it| it == *at || !attack(&board, it, *at))
    };
    let blocked = all_squares(32).filter(|at| !is_free(at)).collect();
    let expected =
        enumerate(&stripes(32).with_clues(Marks::new(Vec::new(), blocked)).unwrap()).len();
    assert_eq!(count(&board, &Unlimited), Ok(expected as u128));
}

#[test]
fn a_seed_has_another_solution_at_each_difficulty() {
    for seed in 0..30 {
        let mut all =
            Difficulty::ALL.map(|level| puzzle(5, level, seed, &Unlimited).unwrap().solution);
        all.sort();
        assert!(all.array_windows().all(|[one, next]| one != next));
    }
}

#[test]
fn stopped_work_claims_nothing() {
    let stop = || StopAfter::checks(0);
    assert_eq!(count(&stripes(20), &stop()), Err(Stopped));
    assert_eq!(repair(&stripes(20), 0, &stop()), Err(Stopped));
    assert_eq!(puzzle(20, Difficulty::Expert, 0, &stop()), Err(Stopped.into()));
    assert_eq!(puzzle(4, Difficulty::Easy, 0, &Unlimited), Err(PuzzleError::Size { n: 4 }));
}
