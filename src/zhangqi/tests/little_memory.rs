//! Tables in a ring of blocks, and turns with no table at all.

use std::cell::Cell;

use proptest::collection::vec;
use proptest::prelude::*;

use super::{Literal, position, positions, solver_answers};
use crate::testing::seeded;
use crate::zhangqi::{Approach, Board, Level, Prover, Solver, analyze, play, play_quickly};
use crate::{Checkpoint, Stopped, Unlimited, Workspace};

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn the_least_memory_for_a_table_gives_the_whole_tables_answers(numbers in vec(1..200_u16, 20..=21)) {
        let position = position(Some(numbers.clone()), &numbers[..1]);
        let least = Approach::least_table_bytes(&position).unwrap() as usize;
        prop_assert!(matches!(Approach::choose(&position, least - 1), Approach::Search(_)));
        let [small, whole] = [least, usize::MAX].map(|bytes| Approach::choose(&position, bytes));
        prop_assert!(matches!(small, Approach::Table(bytes) if bytes < whole.bytes()));
        let [(play, analysis), (_, expected)] = [small, whole].map(|method| solver_answers(&position, method, 0));
        prop_assert_eq!((analysis.best_play, analysis.options), (expected.best_play, expected.options));
        let after = solver_answers(&play.after, whole, 0).1.best_play;
        prop_assert!(play.is_proved() && after == expected.best_play);
        let end = analysis.line.iter().try_fold(position, |position, (_, turn)| position.after_turn(turn))?;
        prop_assert_eq!(end.result(), expected.best_play);
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_quick_turn_is_legal_and_ends_on_any_board(position in positions(64), seed: u64) {
        prop_assume!(position.result().is_none());
        for level in [Level::Easy, Level::Medium, Level::Hard] {
            let played = play_quickly(&position, level, seed, &Unlimited);
            prop_assert_eq!(Literal::of(&position).after_turn(&played.turn).free, played.after.free());
            if position.free().len() <= 14 {
                prop_assert_eq!(played, play(&position, level, seed, &Unlimited));
            }
        }
    }
}

/// Counts the half milliseconds of work that an engine reports.
struct Meter(Cell<u32>);

impl Checkpoint for Meter {
    fn check(&self) -> Result<(), Stopped> {
        self.0.update(|checks| checks + 1);
        Ok(())
    }
}

#[test]
fn the_search_before_a_ring_costs_a_quarter_of_the_table_at_most() {
    let position = position(Some((1..=24).collect()), &[]);
    let ring =
        Approach::choose(&position, Approach::least_table_bytes(&position).unwrap() as usize);
    let (_, nanoseconds) = ring.search_first(&position).unwrap();
    let whole = Approach::choose(&position, usize::MAX);
    let meter = Meter(Cell::new(0));
    Prover::new(&position, whole, Workspace::new(whole.bytes()).words(), &meter).analyze();
    assert!(
        nanoseconds as f64 <= 0.25 * 500_000.0 * f64::from(meter.0.get()),
        "{nanoseconds} {:?}",
        meter.0
    );
}

#[test]
fn a_solver_that_is_kept_answers_as_a_new_one_does() {
    let mut solver = Solver::new(usize::MAX);
    for numbers in ["1 2 3 4 5 6 7 8 9 10 11 12 13 14", "3,5,7", "2, 2, 9, 11, 40, 41, 43, 50"] {
        let board: Board = numbers.parse().unwrap();
        assert_eq!(board.to_string().parse().as_ref(), Ok(&board));
        let position = position(Some(board.numbers().to_vec()), &[]);
        assert_eq!(solver.analyze(&position, &Unlimited), analyze(&position, &Unlimited));
    }
}
