//! The two methods against the plain search, each other and the published counts.

use proptest::prelude::*;
use serde::Deserialize;

use super::join::Join;
use super::*;
use crate::Unlimited;
use crate::checkpoint::StopAfter;
use crate::nqueens::tests::{enumerate, small_boards};
use crate::nqueens::{Square, estimate};
use crate::testing::{seeded, vector_levels};

#[derive(Deserialize)]
struct Published {
    n: u32,
    count: u128,
    unique: u128,
    half_turn: u128,
    quarter_turn: u128,
}

fn published(
    sizes: std::ops::RangeInclusive<u32>,
) -> impl Iterator<Item = (SmallBoard, Published)> {
    let all: Vec<Published> =
        serde_json::from_str(include_str!("../../../tests/data/queens-counts.json")).unwrap();
    let wanted = all.into_iter().filter(move |row| sizes.contains(&row.n));
    wanted.map(|row| (SmallBoard::empty(row.n).unwrap(), row))
}

/// Scratch starts dirty, as it does when it is reused.
fn scratch(plan: &Plan) -> Vec<u64> {
    vec![0xA5A5_A5A5_A5A5_A5A5; plan.scratch_bytes() / 8]
}

fn run_part(plan: &Plan, index: u64, parts: u64) -> Tally {
    let (run, mut scratch) = (Run::of_part(plan.clone(), index, parts), scratch(plan));
    while run.step(&mut scratch, &Unlimited).unwrap() {}
    run.tally().unwrap()
}

fn unit_tallies(plan: &Plan, units: u64) -> Vec<Tally> {
    let mut scratch = scratch(plan);
    (0..units.min(plan.units()))
        .map(|unit| plan.count_unit(unit, &mut scratch, &Unlimited).unwrap())
        .collect()
}

#[test]
fn the_published_counts_come_out() {
    for (board, row) in published(1..=16) {
        let tally = run_part(&Plan::new(&board), 0, 1);
        assert_eq!(
            tally,
            Tally {
                solutions: row.count,
                half_turn: row.half_turn,
                quarter_turn: row.quarter_turn
            }
        );
        assert_eq!(Count::new(&board, tally).unique, Some(row.unique));
    }
}

#[test]
fn joining_and_backtracking_agree_on_every_back_end() {
    for (board, row) in published(4..=13) {
        for level in vector_levels() {
            let joined =
                run_part(&Plan::joining(Join::new(row.n as usize), &board).on_level(level), 0, 1);
            assert_eq!(
                joined,
                run_part(&Plan::backtracking(&board).on_level(level), 0, 1),
                "n={}",
                row.n
            );
            assert_eq!(joined.solutions, row.count);
        }
    }
}

#[test]
fn a_unit_is_the_same_with_any_back_end_or_buffer_size() {
    for (n, capacity) in [(12, 64), (13, 64), (17, 1024), (18, 2048)] {
        let board = SmallBoard::empty(n).unwrap();
        let expected = unit_tallies(&Plan::new(&board), 3);
        for level in vector_levels() {
            let cramped = Plan::joining(Join::with_capacity(n as usize, capacity), &board);
            assert_eq!(unit_tallies(&cramped.on_level(level), 3), expected, "n={n}");
            assert_eq!(unit_tallies(&Plan::new(&board).on_level(level), 3), expected, "n={n}");
        }
    }
}

/// Machines that share a count must cut it alike. If this fails, change [`Plan::method`].
#[test]
fn a_method_name_fixes_the_units() {
    let with_queen = SmallBoard::new(17, vec![Square::new(2, 5)], vec![]).unwrap();
    let boards = [16, 19, 22].map(|n| SmallBoard::empty(n).unwrap());
    let cuts = boards.iter().chain([&with_queen]).map(Plan::new).map(|plan| {
        let solutions: Vec<_> =
            unit_tallies(&plan, 2).iter().map(|tally| tally.solutions).collect();
        format!("{} {} {solutions:?}", plan.method(), plan.units())
    });
    let expected = [
        "join-1 101 [161480, 178450]",
        "join-1 3419 [1307034, 1607844]",
        "join-1 88179 [32428590, 0]",
        "backtrack-1 264 [10956, 909]",
    ];
    assert_eq!(cuts.collect::<Vec<_>>(), expected);
}

#[test]
fn parts_add_up() {
    for (board, row) in published(13..=14) {
        for parts in [2, 7, 100] {
            let part = |index| run_part(&Plan::new(&board), index, parts).solutions;
            assert_eq!((0..parts).map(part).sum::<u128>(), row.count);
        }
    }
}

#[test]
fn every_size_has_bounded_units_that_can_be_stopped() {
    for n in 21..=32 {
        let plan = Plan::new(&SmallBoard::empty(n).unwrap());
        assert!(plan.scratch_bytes() < 64 << 20);
        // One check lets a unit begin, so only a check inside it can stop it.
        let mut scratch = scratch(&plan);
        let mut last_units = (1..=5000)
            .map(|back| plan.count_unit(plan.units() - back, &mut scratch, &StopAfter::checks(1)));
        assert!(last_units.any(|tally| tally.is_err()), "n={n}");
    }
}

#[test]
fn the_widest_board_backtracks() {
    let solution =
        crate::nqueens::solve(&SmallBoard::empty(32).unwrap(), 0, &Unlimited).unwrap().unwrap();
    let queens = (0..).zip(solution).map(|(row, column)| Square::new(row, column));
    let board =
        SmallBoard::new(32, queens.filter(|queen| queen.row % 2 == 1).collect(), vec![]).unwrap();
    let listed = crate::nqueens::list(
        &crate::nqueens::Cursor::start(board.clone(), false),
        usize::MAX,
        &Unlimited,
    );
    assert_eq!(count(&board, &Unlimited).unwrap().total, listed.solutions.len() as u128);
}

#[test]
fn estimates_are_within_five_percent() {
    for (board, row) in published(12..=27).step_by(5) {
        let found = estimate(&board, 0, &Unlimited).unwrap();
        assert!((found.solutions / row.count as f64 - 1.0).abs() < 0.05, "n={}: {found:?}", row.n);
        assert!(found.low <= found.solutions && Some(found.solutions) <= found.high);
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn every_back_end_matches_the_plain_search(board in small_boards(11)) {
        let expected = enumerate(&board).len() as u128;
        for level in vector_levels() {
            prop_assert_eq!(run_part(&Plan::new(&board).on_level(level), 0, 1).solutions, expected);
        }
    }
}
