//! Several stars against brute force, straight from the rules.

use proptest::prelude::*;
use qisolve::deduce::{Marks, Reason, StepKind, Unit};
use qisolve::regions::*;
use qisolve::{Stopped, Unlimited};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::star_steps::follow;
use super::{all_squares, pieces, stripes};
use crate::support::{StopAfter, seeded, squares};

pub fn touch(a: Square, b: Square) -> bool {
    a.row.abs_diff(b.row) <= 1 && a.column.abs_diff(b.column) <= 1
}

pub fn units_at(board: &Board, at: Square) -> [Unit; 3] {
    [Unit::Row(at.row), Unit::Column(at.column), Unit::Region(board.region_of(at))]
}

pub fn held(board: &Board, stars: &[Square], unit: Unit) -> u32 {
    stars.iter().filter(|&&star| units_at(board, star).contains(&unit)).count() as u32
}

/// Whether one more star breaks no rule.
pub fn fits(board: &Board, stars: &[Square], at: Square) -> bool {
    stars.iter().all(|&star| !touch(star, at))
        && !board.clues().blocked().contains(&at)
        && units_at(board, at).iter().all(|&unit| held(board, stars, unit) < board.stars())
}

/// Every solution. It fills the rows in turn, and gives up where a column can no longer be filled.
pub fn enumerate(board: &Board) -> Vec<Vec<Square>> {
    fn extend(board: &Board, stars: &mut Vec<Square>, all: &mut Vec<Vec<Square>>) {
        let n = board.n();
        let row = stars.len() as u32 / board.stars();
        let is_new_row = (stars.len() as u32).is_multiple_of(board.stars());
        let is_short =
            |it| held(board, stars, Unit::Column(it)) + (n - row).div_ceil(2) < board.stars();
        let is_left_out = |given: &Square| given.row < row && !stars.contains(given);
        if is_new_row && ((0..n).any(is_short) || board.clues().queens().iter().any(is_left_out)) {
            return;
        }
        if row == n {
            return all.push(stars.clone());
        }
        let first = if is_new_row { 0 } else { stars[stars.len() - 1].column };
        for at in (first..n).map(|column| Square::new(row, column)) {
            if fits(board, stars, at) {
                stars.push(at);
                extend(board, stars, all);
                stars.pop();
            }
        }
    }
    let mut all = Vec::new();
    extend(board, &mut Vec::new(), &mut all);
    all
}

pub fn with(board: &Board, stars: &[Square], blocked: &[Square]) -> Board {
    let clues = board.clues();
    let marks = Marks::new([clues.queens(), stars].concat(), [clues.blocked(), blocked].concat());
    board.clone().with_clues(marks).unwrap()
}

fn two_star_stripes(n: u32) -> Board {
    stripes(n).with_stars(2).unwrap()
}

/// So many squares go to the region of a neighbour, or now and then to any region.
fn repainted(board: &Board, count: u32, seed: u64) -> Option<Board> {
    let n = board.n();
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut regions: Vec<_> = all_squares(n).map(|at| board.region_of(at)).collect();
    for _ in 0..count {
        let at = random.random_range(0..regions.len());
        let step = *[1, n, n * n - 1, n * n - n, 4 * n + 3].choose(&mut random)? as usize;
        regions[at] = regions[(at + step) % regions.len()];
    }
    Board::new(n, |at| regions[(at.row * n + at.column) as usize]).ok()?.with_stars(2).ok()
}

/// 9×9 boards with two stars: loose ones from stripes and tight ones from puzzles, some with clues.
fn boards() -> impl Strategy<Value = Board> {
    let parts = (0..8_usize, any::<u64>(), squares(9, 0..=2), squares(9, 0..=4));
    parts.prop_filter_map("a region is missing", |(kind, seed, stars, blocked)| {
        let board = match Difficulty::ALL.get(kind) {
            Some(&level) => {
                let made = puzzle_with_stars(9, 2, level, seed, &Unlimited).unwrap();
                repainted(&made.board, (seed % 5) as u32, seed)?
            }
            None => repainted(&two_star_stripes(9), (seed % 40) as u32, seed)?,
        };
        Some(if seed % 3 == 0 { with(&board, &stars, &blocked) } else { board })
    })
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn counts_solutions_and_steps_are_those_of_brute_force(board in boards(), seed: u64) {
        let all = enumerate(&board);
        prop_assert_eq!(count(&board, &Unlimited)?, all.len() as u128);
        let Some(first) = solve(&board, seed, &Unlimited)? else {
            prop_assert!(all.is_empty());
            let step = explainer(&board).step(&Unlimited)?.unwrap();
            let blamed = Marks::new(step.squares.clone(), board.clues().blocked().to_vec());
            prop_assert!(step.kind() == StepKind::Impossible && enumerate(&board.with_clues(blamed)?).is_empty());
            return Ok(());
        };
        prop_assert!(all.contains(&board.squares_of(&first)));
        let other = other_solution(&board, &first, &Unlimited)?;
        prop_assert_eq!(other.is_some_and(|it| it != first && all.contains(&board.squares_of(&it))), all.len() > 1);
        follow(&board, all, seed);
    }

    #[test]
    fn a_check_names_every_star_in_conflict(stars in squares(9, 0..=14), seed: u64, per_unit in 2..=3_u32) {
        let board = repainted(&stripes(9), 30, seed).unwrap().with_stars(per_unit)?;
        let board = with(&board, &stars, &[]);
        let stars = board.clues().queens();
        let report = check(&board);
        for &star in stars {
            let others: Vec<_> = stars.iter().copied().filter(|&other| other != star).collect();
            let is_named = report.conflicts.iter().any(|it| [it.a, it.b].contains(&star));
            prop_assert_eq!(is_named, !fits(&board, &others, star));
        }
        prop_assert_eq!((report.valid, report.complete), (report.conflicts.is_empty(), false));
    }

    #[test]
    fn just_the_wrong_marks_are_blamed(seed: u64, stars in squares(9, 0..=3), crosses in squares(9, 0..=8)) {
        let made = puzzle_with_stars(9, 2, Difficulty::Medium, seed, &Unlimited)?;
        let solution = made.board.squares_of(&made.solution);
        let mut wrong: Vec<_> = stars.iter().copied().filter(|at| !solution.contains(at)).collect();
        wrong.extend(crosses.iter().filter(|at| solution.contains(at)));
        wrong.sort();
        wrong.dedup();
        let played = Marks::new([&stars, &solution[..5]].concat(), crosses);
        let step = explainer(&made.board).played(played).step(&Unlimited)?.unwrap();
        prop_assert_eq!(if step.reason == Reason::Mistake { step.squares } else { Vec::new() }, wrong);
    }
}

/// Asserts all that a repair promises, and gives the number of squares that it changed.
fn check_repair(board: &Board, seed: u64) -> usize {
    let Some(Repair { board: after, solution, changed, .. }) =
        repair(board, seed, &Unlimited).unwrap()
    else {
        let by_rows = two_star_stripes(board.n()).with_clues(board.clues().clone()).unwrap();
        assert!(enumerate(&by_rows).is_empty());
        return 0;
    };
    assert_eq!(
        (enumerate(&after), after.clues()),
        (vec![after.squares_of(&solution)], board.clues())
    );
    for square in all_squares(board.n()).filter(|at| !changed.contains(at)) {
        let [was, is] =
            [board, &after].map(|it| move |at| it.region_of(at) == it.region_of(square));
        assert!(
            all_squares(board.n()).all(|other| changed.contains(&other) || was(other) == is(other))
        );
        assert!(pieces(board.n(), is).len() <= pieces(board.n(), was).len());
    }
    changed.len()
}

proptest! {
    #![proptest_config(seeded(10))]

    #[test]
    fn a_repair_leaves_one_solution_and_tears_no_region(board in boards(), seed: u64) {
        check_repair(&board, seed);
    }
}

#[test]
fn boards_far_from_one_solution_are_repaired() {
    let blocks = Board::new(9, |at| at.row / 3 * 3 + at.column / 3).unwrap();
    assert!((1..=6).contains(&check_repair(&blocks.with_stars(2).unwrap(), 0)));
    let in_one_row = Board::new(9, |at| if at.row == 0 { at.column } else { 0 }).unwrap();
    assert!(check_repair(&in_one_row.with_stars(2).unwrap(), 0) >= 16);
    assert_eq!(repair(&two_star_stripes(7), 0, &Unlimited), Ok(None));
}

#[test]
fn a_puzzle_has_one_solution_its_difficulty_and_sound_regions() {
    for (n, stars) in [(9, 2), (10, 2), (12, 2), (13, 3)] {
        let mut solutions = Vec::new();
        for difficulty in Difficulty::ALL {
            let Puzzle { board, solution, score, .. } =
                puzzle_with_stars(n, stars, difficulty, 5, &Unlimited).unwrap();
            assert_eq!((count(&board, &Unlimited), board.stars()), (Ok(1), stars));
            assert_eq!(follow(&board, vec![board.squares_of(&solution)], 0), Some(difficulty));
            assert_eq!((score / 1000).min(3), difficulty as u32);
            for region in 0..n {
                let pieces = pieces(n, |at| board.region_of(at) == region);
                let sizes = 2 * stars as usize..=(n * n / 4) as usize;
                assert!(pieces.len() == 1 && sizes.contains(&pieces[0]), "{board}");
            }
            assert!(!solutions.contains(&solution));
            solutions.push(solution);
        }
    }
}

#[test]
fn other_sizes_are_refused_with_those_that_are_offered() {
    for (n, stars) in [(8, 2), (13, 2), (12, 3), (17, 4), (10, 0)] {
        let error = puzzle_with_stars(n, stars, Difficulty::Easy, 0, &Unlimited).unwrap_err();
        assert_eq!(error, PuzzleError::Stars { n, stars, style: Style::Free });
        assert!(error.to_string().contains("9 to 12 with 2"));
    }
    assert_eq!(stripes(9).with_stars(7), Err(BoardError::Stars { stars: 7 }));
}

#[test]
fn rows_as_regions_count_the_stars_that_do_not_touch() {
    for n in 7..=9 {
        let board = two_star_stripes(n);
        assert_eq!(count(&board, &Unlimited), Ok(enumerate(&board).len() as u128));
    }
    assert_eq!(count(&two_star_stripes(9), &Unlimited), Ok(664));
}

#[test]
fn the_largest_boards_are_solved() {
    for (n, stars) in [(16, 4), (20, 4), (32, 2)] {
        let board = stripes(n).with_stars(stars).unwrap();
        let solution = board.squares_of(&solve(&board, 0, &Unlimited).unwrap().unwrap());
        assert!(check(&with(&board, &solution, &[])).complete);
    }
}

#[test]
fn the_likely_stars_are_those_that_make_a_puzzle() {
    for (n, stars, likely) in [(10, 1, None), (10, 2, Some(2)), (13, 3, Some(3))] {
        let board = puzzle_with_stars(n, stars, Difficulty::Easy, 1, &Unlimited).unwrap().board;
        assert_eq!(likely_stars(&board.with_stars(1).unwrap(), &Unlimited), Ok(likely));
    }
    assert_eq!(likely_stars(&stripes(10), &Unlimited), Ok(None));
}

#[test]
fn clues_that_break_a_rule_are_named() {
    for (stars, text) in [
        (&[[0, 0], [1, 1]][..], "The stars on [0, 0] and [1, 1] touch."),
        (&[[0, 0], [2, 0], [4, 0]], "are all in column 0, which may have only two."),
    ] {
        let stars: Vec<_> = stars.iter().copied().map(Square::from).collect();
        let board = with(&two_star_stripes(10), &stars, &[]);
        let step = explainer(&board).step(&Unlimited).unwrap().unwrap();
        assert!(step.squares == stars && step.text.ends_with(text), "{}", step.text);
    }
}

#[test]
fn regions_with_the_same_share_are_named_together() {
    let puzzle = puzzle_with_stars(10, 2, Difficulty::Hard, 101, &Unlimited).unwrap();
    let shares = "Regions E and H each have one there (each has room for only one elsewhere).";
    let explainer = explainer(&puzzle.board);
    assert!(explainer.steps(&Unlimited).any(|step| step.unwrap().text.contains(shares)));
}

#[test]
fn stopped_work_claims_nothing() {
    let stop = || StopAfter::checks(0);
    let board = stripes(20).with_stars(3).unwrap();
    assert_eq!(count(&board, &stop()), Err(Stopped));
    assert_eq!(solve(&board, 0, &stop()), Err(Stopped));
    assert_eq!(repair(&board, 0, &stop()), Err(Stopped));
    assert_eq!(puzzle_with_stars(14, 3, Difficulty::Expert, 0, &stop()), Err(Stopped.into()));
}
