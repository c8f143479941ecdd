//! The two methods against the plain search, each other and the published counts.

use proptest::prelude::*;
use rand::seq::SliceRandom;
use serde::Deserialize;

use super::*;
use crate::nqueens::{Square, estimate, solve};
use crate::testing::{
    StopAfter, board, enumerate, seeded, small, small_boards, sparse, vector_levels,
};
use crate::{Unlimited, random};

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
    let counter = Counter::of_ranges(plan, [plan.part(index, parts)]);
    counter.run_in(&mut scratch(plan), &Unlimited).unwrap()
}

fn by_colours(board: &SmallBoard) -> Plan {
    Plan::by_method(board, "colours-2").unwrap()
}

fn task_tallies(plan: &Plan, tasks: u64) -> Vec<Tally> {
    let mut scratch = scratch(plan);
    (0..tasks.min(plan.tasks()))
        .map(|task| plan.count_task(task, &mut scratch, &Unlimited).unwrap())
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
fn both_methods_give_the_published_counts_on_every_back_end() {
    for (board, row) in published(1..=13) {
        for level in vector_levels() {
            let by_colours = run_part(&by_colours(&board).on_level(level), 0, 1);
            let backtracked = run_part(&Plan::backtracking(&board).on_level(level), 0, 1);
            assert_eq!(by_colours, backtracked, "n={}", row.n);
            assert_eq!(by_colours.solutions, row.count);
        }
    }
}

#[test]
fn a_roomy_board_is_counted_by_colours_and_a_constrained_one_by_backtracking() {
    let solution = solve(&SmallBoard::empty(32).unwrap(), 0, &Unlimited).unwrap().unwrap();
    let every_third = (0..).zip(solution).step_by(3).map(|(row, at)| Square::new(row, at));
    let square = vec![Square::new(3, 7)];
    for (board, method) in [
        (SmallBoard::new(18, vec![], square.clone()), "colours-2"),
        (SmallBoard::new(32, vec![], square.clone()), "colours-2"),
        (SmallBoard::new(22, square.clone(), vec![]), "colours-2"),
        (SmallBoard::new(11, vec![], square), "backtrack-1"),
        (SmallBoard::new(32, every_third.collect(), vec![]), "backtrack-1"),
        (Ok(small(&sparse(22, 10, 1))), "backtrack-1"),
    ] {
        let board = board.unwrap();
        let plan = Plan::new(&board);
        assert_eq!(plan.method(), method, "{board:?}");
        assert!(plan.scratch_bytes() <= Plan::scratch_bytes_for(&board, usize::MAX));
    }
}

/// Machines that share a count must cut it alike. If this fails, change [`Plan::method`].
#[test]
fn a_method_name_fixes_the_tasks() {
    let with_queen = SmallBoard::new(17, vec![Square::new(2, 5)], vec![]).unwrap();
    let boards = [16, 19, 22].map(|n| SmallBoard::empty(n).unwrap());
    let earlier = |board| Plan::by_method(board, "colours-1").unwrap();
    let plans = boards.iter().chain([&with_queen]).map(earlier).chain(boards.iter().map(Plan::new));
    let cuts =
        plans.chain([by_colours(&with_queen), Plan::backtracking(&with_queen)]).map(|plan| {
            let solutions: u128 = task_tallies(&plan, 6).iter().map(|tally| tally.solutions).sum();
            format!("{} {} {solutions}", plan.method(), plan.tasks())
        });
    let expected = [
        "colours-1 891 38068",
        "colours-1 8191 3625484",
        "colours-1 27743 434391120",
        "colours-1 8191 3492",
        "colours-2 123 370088",
        "colours-2 1088 26758960",
        "colours-2 20549 39881892",
        "colours-2 8191 3492",
        "backtrack-1 264 99235",
    ];
    assert_eq!(cuts.collect::<Vec<_>>(), expected);
}

#[test]
fn an_unsaved_plan_gives_the_published_counts() {
    for (board, row) in published(1..=14) {
        let found = count(&board, &Unlimited).unwrap();
        assert_eq!((found.total, found.unique), (row.count, Some(row.unique)), "n={}", row.n);
    }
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
fn every_size_has_bounded_tasks_that_can_be_stopped() {
    for n in 21..=32 {
        let plan = Plan::new(&SmallBoard::empty(n).unwrap());
        assert!(plan.scratch_bytes() < if n <= 24 { 20 << 20 } else { 48 << 20 });
        // One check lets a task begin, so only a check inside it can stop it.
        let mut scratch = scratch(&plan);
        let mut last_tasks = (1..=5000)
            .map(|back| plan.count_task(plan.tasks() - back, &mut scratch, &StopAfter::checks(1)));
        assert!(last_tasks.any(|tally| tally.is_err()), "n={n}");
    }
}

#[test]
fn short_memory_changes_no_tally() {
    for (n, max_mebibytes) in [(15, 3), (19, 3), (21, 7), (24, 10)] {
        let plan = Plan::new(&SmallBoard::empty(n).unwrap());
        let mut lean = vec![0; plan.scratch_bytes_within(0) / 8];
        assert!(size_of_val(&lean[..]) < max_mebibytes << 20, "n={n}: {}", lean.len() * 8);
        let tallies = (0..4).map(|task| plan.count_task(task, &mut lean, &Unlimited).unwrap());
        assert_eq!(tallies.collect::<Vec<_>>(), task_tallies(&plan, 4));
    }
}

#[test]
fn a_total_that_no_symmetry_allows_is_refused() {
    let plan = Plan::new(&SmallBoard::empty(12).unwrap());
    let tally = run_part(&plan, 0, 1);
    assert!(plan.total(tally).is_ok());
    assert_eq!(plan.total(Tally { solutions: tally.solutions + 2, ..tally }), Err(Miscount));
}

#[test]
fn any_number_of_parts_covers_the_tasks() {
    let plan = Plan::new(&SmallBoard::empty(31).unwrap());
    for parts in [1, 3, plan.tasks(), u64::MAX] {
        assert_eq!((plan.part(0, parts).start, plan.part(parts - 1, parts).end), (0, plan.tasks()));
    }
}

#[test]
fn the_widest_board_backtracks() {
    let solution = solve(&SmallBoard::empty(32).unwrap(), 0, &Unlimited).unwrap().unwrap();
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
fn estimates_are_close_and_their_intervals_mostly_hold_the_count() {
    let holds = published(12..=27).step_by(3).filter(|(board, row)| {
        let found = estimate(board, 0, &Unlimited).unwrap();
        let count = row.count as f64;
        let high = found.high.unwrap();
        assert!((found.solutions / count - 1.0).abs() < 0.05, "n={}: {found:?}", row.n);
        assert!(high - found.low < 0.15 * count, "n={}: {found:?}", row.n);
        (found.low..=high).contains(&count)
    });
    assert!(holds.count() >= 5);
}

#[test]
fn a_counter_that_is_stopped_again_and_again_still_counts_every_task_once() {
    // Most of these tasks are long enough to reach several checkpoints.
    let plan = Plan::backtracking(&SmallBoard::empty(17).unwrap());
    let ranges = [0..5, 7..10];
    let mut scratch = scratch(&plan);
    let counter = Counter::of_ranges(&plan, ranges.clone());
    let mut finished = Vec::new();
    let mut stops_inside_a_task = 0;
    while counter.has_unclaimed() {
        // The first check lets a task begin.
        let stepped = counter.step(&mut scratch, &StopAfter::checks(2)).or_else(|Stopped| {
            stops_inside_a_task += 1;
            assert_eq!(counter.tally(), None);
            counter.step(&mut scratch, &Unlimited)
        });
        finished.extend(stepped.unwrap().unwrap().finished);
    }
    assert!(stops_inside_a_task >= 3, "{stops_inside_a_task}");
    let unstopped = ranges.map(|range| {
        let counter = Counter::of_ranges(&plan, [range.clone()]);
        (range, counter.run_in(&mut scratch, &Unlimited).unwrap())
    });
    assert_eq!(finished, unstopped);
    let sum = unstopped[0].1.solutions + unstopped[1].1.solutions;
    assert_eq!(counter.tally().unwrap().solutions, sum);
}

#[test]
fn a_board_that_a_short_search_refutes_is_counted_at_once_by_any_method() {
    let three_rows_in_two_columns =
        board(24, &[], |row, column| [3, 10, 20].contains(&row) && ![5, 17].contains(&column));
    let board = small(&three_rows_in_two_columns);
    let soon = StopAfter::checks(1);
    assert_eq!(count(&board, &soon).unwrap().total, 0);
    let plan = by_colours(&board);
    assert!(plan.tasks() > 1000);
    assert_eq!(Counter::new(&plan).run_in(&mut [], &soon), Ok(Tally::default()));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn every_back_end_matches_the_plain_search(board in small_boards(11)) {
        let expected = enumerate(&board).len() as u128;
        for level in vector_levels() {
            for plan in [Plan::backtracking(&board), by_colours(&board)] {
                prop_assert_eq!(run_part(&plan.on_level(level), 0, 1).solutions, expected);
            }
        }
    }

    #[test]
    fn the_methods_agree_on_wide_boards_with_most_queens_given(n in 13..=32_u32, seed: u64) {
        let solution = solve(&SmallBoard::empty(n).unwrap(), seed, &Unlimited).unwrap().unwrap();
        let mut queens: Vec<_> = (0..).zip(solution).map(|(row, at)| Square::new(row, at)).collect();
        queens.shuffle(&mut random::seeded(seed));
        let board = SmallBoard::new(n, queens.split_off(11), vec![]).unwrap();
        let expected = run_part(&Plan::backtracking(&board), 0, 1);
        prop_assert_eq!(run_part(&by_colours(&board), 0, 1), expected);
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn the_textbook_searches_agree_with_the_plain_one_and_each_other(board in small_boards(8)) {
        let found = crate::nqueens::textbook::with_arrays(&board, |_| {});
        prop_assert_eq!(found.solutions as usize, enumerate(&board).len());
        prop_assert_eq!(found, crate::nqueens::textbook::with_bitmasks(&board, |_| {}));
    }

    #[test]
    fn a_recount_agrees_task_by_task(board in small_boards(11), is_empty: bool) {
        let board = if is_empty { SmallBoard::empty(board.n())? } else { board };
        for plan in [Plan::backtracking(&board), by_colours(&board)] {
            prop_assert_eq!(task_tallies(&plan.clone().recounting(), u64::MAX), task_tallies(&plan, u64::MAX));
        }
    }
}

#[test]
fn a_recount_agrees_on_larger_boards() {
    for n in 12..=18 {
        let plan = Plan::new(&SmallBoard::empty(n).unwrap());
        assert_eq!(task_tallies(&plan.clone().recounting(), 12), task_tallies(&plan, 12), "n={n}");
    }
}
