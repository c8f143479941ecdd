//! Reviews against the literal minimax.

use std::collections::HashMap;

use proptest::prelude::*;

use super::{Literal, positions};
use crate::Unlimited;
use crate::testing::{StopAfter, seeded};
use crate::zhangqi::{Board, Color, Game, Setup, analyze, review, review_in};

/// Boards of every bitset width, with some or all of their numbers taken in any order.
fn setups() -> impl Strategy<Value = Setup> {
    let numbers = positions(9).prop_map(|position| position.board().numbers().to_vec());
    (numbers.prop_shuffle(), 0..12_usize).prop_map(|(numbers, made)| Setup {
        moves: numbers[..made.min(numbers.len())].to_vec(),
        numbers: Some(numbers),
        ..Setup::default()
    })
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_review_agrees_with_minimax_in_any_memory(setup in setups(), words in prop_oneof![Just(8), Just(128), Just(1 << 17)]) {
        let game = Game::new(setup.clone())?;
        let picks = review_in(&game, &mut vec![u64::MAX; words], &Unlimited).picks;
        prop_assert_eq!(&picks, &review(&game, &Unlimited).picks);
        prop_assert_eq!(picks.iter().map(|pick| pick.number).collect::<Vec<_>>(), setup.moves);
        let mut literal = Literal { free: game.positions()[0].free(), totals: [0, 0], mover: Color::Black };
        let memo = &mut HashMap::new();
        for pick in picks {
            let before = literal.minimax(memo);
            let after = literal.after(pick.number).minimax(memo);
            let mut better = literal.free.clone();
            better.dedup();
            better.retain(|&number| before != after && literal.after(number).minimax(memo) == before);
            prop_assert_eq!((pick.player, pick.best_play_before), (literal.mover, Some(before)));
            prop_assert_eq!((pick.best_play_after, pick.better), (Some(after), Some(better)));
            literal = literal.after(pick.number);
        }
    }
}

fn standard_game() -> Game {
    let numbers = Board::standard().numbers().to_vec();
    let moves = (0..32).map(|index| numbers[index * 13 % 32]).collect();
    Game::new(Setup { moves, ..Setup::default() }).unwrap()
}

#[test]
fn a_standard_game_is_reviewed_as_its_positions_are_analysed() {
    let game = standard_game();
    let picks = review(&game, &Unlimited).picks;
    assert_eq!(
        review_in(&game, &mut vec![0; game.review_bytes(48 << 20) / 8], &Unlimited).picks,
        picks
    );
    assert!(picks.iter().any(|pick| pick.better != Some(Vec::new())));
    for (pick, position) in picks.iter().zip(game.positions()) {
        let analysis = analyze(position, &Unlimited);
        assert_eq!(pick.best_play_before, analysis.best_play);
        let keeping = analysis.options.iter().filter(|option| option.1 == analysis.best_play);
        let mut better: Vec<_> = keeping.map(|option| option.0).collect();
        if better.contains(&pick.number) {
            better.clear();
        }
        assert_eq!(pick.better, Some(better));
    }
}

#[test]
fn a_stopped_review_has_the_opening_and_the_ending() {
    let game = standard_game();
    let whole = review(&game, &Unlimited);
    let stopped = review(&game, &StopAfter::checks(20));
    let is_known: Vec<_> = stopped.picks.iter().map(|pick| pick.better.is_some()).collect();
    assert!(stopped.cut_short && !whole.cut_short && !is_known[10]);
    for index in (0..8).chain(16..32) {
        assert_eq!(stopped.picks[index], whole.picks[index]);
    }
}
