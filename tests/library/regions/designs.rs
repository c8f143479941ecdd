//! Puzzles that are finished from a design, or drawn in a style.

use std::collections::{BTreeSet, HashMap};

use proptest::prelude::*;
use qisolve::Unlimited;
use qisolve::regions::notation::{read_design, write_address};
use qisolve::regions::*;

use super::{all_squares, enumerate, explain, pieces};
use crate::support::{StopAfter, seeded};

const HEART: &str = "\
.........
.AA...AA.
.AAA.AAA.
.AAAAAAA.
..AAAAA..
...AAA...
....A....
.........
.........";

fn design(text: &str) -> Design {
    read_design(text, &Unlimited).unwrap().design
}

fn squares_of(board: &Board, region: u32) -> BTreeSet<Square> {
    all_squares(board.n()).filter(|&at| board.region_of(at) == region).collect()
}

#[track_caller]
fn assert_is_puzzle(made: &Puzzle) {
    let board = &made.board;
    assert_eq!(count(board, &Unlimited), Ok(1));
    assert_eq!(solve(board, 0, &Unlimited), Ok(Some(made.solution.clone())));
    let grade = explainer(board).grade(&Unlimited).unwrap().unwrap();
    assert_eq!((grade.difficulty, grade.effort), (made.difficulty, made.effort));
    for region in 0..board.n() {
        assert_eq!(pieces(board.n(), |at| board.region_of(at) == region).len(), 1, "{board}");
    }
}

#[track_caller]
fn assert_finishes(design: &Design, difficulty: Option<Difficulty>, seed: u64) -> Puzzle {
    let made = finish(design, difficulty, seed, &Unlimited).unwrap();
    assert_is_puzzle(&made);
    assert!(difficulty.is_none_or(|wanted| wanted == made.difficulty));
    for painted in all_squares(design.n()).filter(|&at| design.region_of(at).is_some()) {
        let is_same = |&at: &Square| design.region_of(at) == design.region_of(painted);
        let wanted: BTreeSet<_> = all_squares(design.n()).filter(is_same).collect();
        assert_eq!(squares_of(&made.board, made.board.region_of(painted)), wanted);
    }
    made
}

/// Where a square goes under each of the eight symmetries.
fn images(n: u32, at: Square) -> [Square; 8] {
    std::array::from_fn(|symmetry| {
        let row = if symmetry & 1 == 0 { at.row } else { n - 1 - at.row };
        let column = if symmetry & 2 == 0 { at.column } else { n - 1 - at.column };
        if symmetry & 4 == 0 { Square::new(row, column) } else { Square::new(column, row) }
    })
}

/// The largest share of the borders that a mirror or a half turn takes to borders.
fn symmetry_of(board: &Board) -> f64 {
    let n = board.n();
    let is_border = |[a, b]: &[Square; 2]| board.region_of(*a) != board.region_of(*b);
    let sides = all_squares(n).flat_map(|at| {
        [[at, Square::new(at.row + 1, at.column)], [at, Square::new(at.row, at.column + 1)]]
    });
    let borders: Vec<_> =
        sides.filter(|[_, b]| b.row.max(b.column) < n).filter(is_border).collect();
    let matching = |symmetry: usize| {
        borders.iter().filter(|side| is_border(&side.map(|at| images(n, at)[symmetry]))).count()
    };
    (1..4).map(matching).max().unwrap() as f64 / borders.len() as f64
}

fn most_regions_of_one_shape(board: &Board) -> usize {
    let mut counts = HashMap::new();
    for region in 0..board.n() {
        let shape = |symmetry: usize| -> BTreeSet<_> {
            let squares = squares_of(board, region);
            let moved = Vec::from_iter(squares.iter().map(|&at| images(board.n(), at)[symmetry]));
            let top = moved.iter().map(|at| at.row).min().unwrap();
            let left = moved.iter().map(|at| at.column).min().unwrap();
            moved.iter().map(|at| (at.row - top, at.column - left)).collect()
        };
        *counts.entry((0..8).map(shape).min()).or_insert(0) += 1;
    }
    counts.into_values().max().unwrap()
}

#[track_caller]
fn assert_has_style(n: u32, stars: u32, difficulty: Difficulty, style: Style, seed: u64) {
    let made = puzzle_in_style(n, stars, difficulty, style, seed, &Unlimited).unwrap();
    assert_is_puzzle(&made);
    assert_eq!((made.difficulty, made.board.stars()), (difficulty, stars));
    match style {
        Style::Symmetric => assert!(symmetry_of(&made.board) >= 0.8, "{}", made.board),
        _ => assert!(most_regions_of_one_shape(&made.board) >= 4, "{}", made.board),
    }
}

proptest! {
    #![proptest_config(seeded(16))]

    #[test]
    fn regions_of_a_puzzle_are_kept_in_another(n in 6..=9_u32, kept in 1..=3_u32, seed: u64) {
        let board = puzzle(n, Difficulty::Medium, seed, &Unlimited)?.board;
        let design = Design::new(n, |at| Some(board.region_of(at)).filter(|&it| it < kept))?;
        let made = assert_finishes(&design, None, seed);
        prop_assert_eq!(explain::follow(&made.board, 0), Some(made.difficulty));
        prop_assert_eq!(enumerate(&made.board), [made.solution]);
    }

    #[test]
    fn a_style_has_its_look_and_its_difficulty(n in 5..=10_u32, level in 0..4_usize, seed: u64) {
        for style in [Style::Symmetric, Style::Shapes] {
            assert_has_style(n, 1, Difficulty::ALL[level], style, seed);
        }
    }

    #[test]
    fn an_address_is_read_as_the_board_that_it_was_written_from(n in 5..=14_u32, seed: u64) {
        let board = puzzle(n, Difficulty::Easy, seed, &Unlimited)?.board;
        prop_assert_eq!(write_address(&board).unwrap().parse::<Board>()?, board);
    }
}

#[test]
fn styles_have_two_stars_too() {
    for style in [Style::Symmetric, Style::Shapes] {
        assert_has_style(10, 2, Difficulty::Medium, style, 1);
    }
}

#[test]
fn a_heart_stays_whole_at_every_difficulty() {
    for difficulty in Difficulty::ALL {
        assert_finishes(&design(HEART), Some(difficulty), 3);
    }
}

#[test]
fn a_design_may_have_two_stars() {
    let bar = |at: Square| (at.row == 4 && (2..7).contains(&at.column)).then_some(());
    let made = assert_finishes(&Design::new(10, bar).unwrap().with_stars(2).unwrap(), None, 0);
    assert_eq!(made.solution.len(), 20);
}

#[test]
fn a_design_is_read_however_it_is_saved() {
    let cells = |divider: &str, blank: &str| {
        let row = |row: &str| Vec::from_iter(row.chars().map(String::from)).join(divider);
        Vec::from_iter(HEART.lines().map(row)).join("\r\n").replace('.', blank)
    };
    let rows = serde_json::to_string(&Vec::from_iter(HEART.lines())).unwrap();
    let titled = format!("\u{FEFF}My heart\n\n{HEART}\n\n");
    let others = [HEART.replace('A', "#"), HEART.replace('A', "x"), HEART.replace('\n', "/")];
    let sheets = [cells(" ", "."), cells(",", "."), cells("\t", "."), cells("", "_")];
    for text in [rows, titled].into_iter().chain(others).chain(sheets) {
        assert_eq!(read_design(&text, &Unlimited).map(|it| it.design), Ok(design(HEART)), "{text}");
    }
    // Empty margins would hide the size.
    assert!(read_design(&cells(",", ""), &Unlimited).is_err());
    assert_eq!(design(&format!("2 stars\n{HEART}")).stars(), 2);
    // A row of 16 squares is no 4×4 board.
    let wide = format!("AABB{}\n", ".".repeat(12)) + &format!("{}\n", ".".repeat(16)).repeat(15);
    assert_eq!(design(&wide).n(), 16);
}

#[test]
fn an_impossible_design_says_why() {
    use DesignError::*;
    for (text, fault) in [
        ("ABCD/..../..../....", TooManyRegions { n: 4, painted: 4 }),
        ("A..../AAAAA/..B../BBBBB/..C..", TooManyPockets { pockets: 5, regions: 2 }),
        ("AB.../...../...../...../.....", NoSolution),
        ("AAAAA/BBBBB/CCCCC/DDDDD/.....", NotAPuzzle),
    ] {
        assert_eq!(finish(&design(text), None, 0, &Unlimited), Err(fault.into()), "{text}");
    }
    let stopped = finish(&design(HEART), None, 0, &StopAfter::checks(0));
    assert!(matches!(stopped, Err(PuzzleError::Stopped(_))));
}
