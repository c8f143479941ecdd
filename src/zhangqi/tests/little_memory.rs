//! Tables in a ring of blocks, and turns with no table at all.

use proptest::collection::vec;
use proptest::prelude::*;

use super::{Literal, position, positions, solver_answers};
use crate::Unlimited;
use crate::testing::seeded;
use crate::zhangqi::{Approach, Level, play, play_quickly};

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn the_least_memory_for_a_table_gives_the_whole_tables_answers(numbers in vec(1..200_u16, 20..=21)) {
        let position = position(Some(numbers.clone()), &numbers[..1]);
        let least = Approach::least_table_bytes(&position).unwrap();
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
