//! The rules and every engine against a literal minimax, and against reference answers.

mod little_memory;
mod review;

use std::collections::{HashMap, HashSet};

use proptest::collection::vec;
use proptest::prelude::*;
use rand::RngExt;
use serde::Deserialize;

use super::table::Window;
use super::*;
use crate::checkpoint::Pacer;
use crate::testing::{StopAfter, seeded, vector_levels};
use crate::{Unlimited, Workspace};

/// The game exactly as the rules state it, played to the last number.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Literal {
    free: Vec<u16>,
    totals: [u32; 2],
    mover: Color,
}

impl Literal {
    fn of(position: &Position) -> Self {
        let totals = [Color::Black, Color::White].map(|side| position.total(side));
        let behind = if totals[0] < totals[1] { Color::Black } else { Color::White };
        Self { free: position.free(), totals, mover: position.to_move().unwrap_or(behind) }
    }

    fn after(&self, number: u16) -> Self {
        let mut next = self.clone();
        next.free.remove(self.free.iter().position(|&free| free == number).unwrap());
        next.totals[self.mover as usize] += u32::from(number);
        if next.totals[self.mover as usize] >= next.totals[!self.mover as usize] {
            next.mover = !self.mover;
        }
        next
    }

    fn minimax(&self, memo: &mut HashMap<Self, Outcome>) -> Outcome {
        if let Some(&known) = memo.get(self) {
            return known;
        }
        let outcomes: Vec<_> =
            self.free.iter().map(|&number| self.after(number).minimax(memo)).collect();
        let preferred = [Outcome::Winner(self.mover), Outcome::Draw, Outcome::Winner(!self.mover)];
        let best = preferred.into_iter().find(|outcome| outcomes.contains(outcome));
        let outcome = best.unwrap_or(match self.totals[0].cmp(&self.totals[1]) {
            std::cmp::Ordering::Greater => Outcome::Winner(Color::Black),
            std::cmp::Ordering::Equal => Outcome::Draw,
            std::cmp::Ordering::Less => Outcome::Winner(Color::White),
        });
        memo.insert(self.clone(), outcome);
        outcome
    }

    /// Asserts that the turn passes at its last pick and no sooner.
    fn after_turn(&self, turn: &[u16]) -> Self {
        let after = turn.iter().fold(self.clone(), |game, &number| {
            assert_eq!(game.mover, self.mover, "{turn:?} goes on too long");
            game.after(number)
        });
        assert_ne!(after.mover, self.mover, "{turn:?} stops too soon");
        after
    }

    /// The share of the distinct options that win for the mover.
    fn winning_share(&self, memo: &mut HashMap<Self, Outcome>) -> f64 {
        let options: HashSet<u16> = self.free.iter().copied().collect();
        let wins = options
            .iter()
            .filter(|&&number| self.after(number).minimax(memo) == Outcome::Winner(self.mover));
        wins.count() as f64 / options.len() as f64
    }

    fn least_share_left(&self, memo: &mut HashMap<Self, Outcome>) -> f64 {
        let share = |&number: &u16| match self.after(number) {
            next if next.mover == self.mover => next.least_share_left(memo),
            next => next.winning_share(memo),
        };
        self.free.iter().map(share).fold(1.0, f64::min)
    }
}

fn position(numbers: Option<Vec<u16>>, moves: &[u16]) -> Position {
    Position::new(Setup { numbers, moves: moves.to_vec(), ..Setup::default() }).unwrap()
}

/// Boards of every bitset width, a few moves in.
fn positions(max_len: usize) -> impl Strategy<Value = Position> {
    let largest = proptest::sample::select(vec![4_u16, 12, 30, 31, 62, 126, 127, 254, 510, 1000]);
    let numbers = largest.prop_flat_map(move |largest| {
        vec(prop_oneof![1..=largest, 1..=largest, Just(largest), 1..4_u16], 1..=max_len)
    });
    (numbers, 0..4_usize).prop_map(|(numbers, made)| {
        position(Some(numbers.clone()), &numbers[..made.min(numbers.len())])
    })
}

fn solver_answers(position: &Position, method: Approach, seed: u64) -> (Play, Analysis) {
    let mut memory = vec![u64::MAX; method.bytes() / 8];
    let play = Prover::new(position, method, &mut memory, &Unlimited).play(Level::Perfect, seed);
    (play, Prover::new(position, method, &mut memory, &Unlimited).analyze())
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn table_and_search_play_as_minimax_does(position in positions(9), seed in 0..2_u64) {
        let game = Literal::of(&position);
        let memo = &mut HashMap::new();
        let expected = game.minimax(memo);
        // The smallest memo has one bucket, so nearly everything is pushed out.
        for method in [Approach::choose(&position, usize::MAX), Approach::Search(1 << 16), Approach::Search(64)] {
            let (play, analysis) = solver_answers(&position, method, seed);
            prop_assert_eq!([play.best_play, play.best_play_after, analysis.best_play], [Some(expected); 3]);
            if position.result().is_some() {
                prop_assert!(play.turn.is_empty() && analysis.options.is_empty() && analysis.line.is_empty());
                continue;
            }
            let after = game.after_turn(&play.turn);
            prop_assert_eq!(after.minimax(memo), expected);
            if expected == Outcome::Winner(!game.mover) && matches!(method, Approach::Table(_)) {
                prop_assert_eq!(after.winning_share(memo), game.least_share_left(memo));
            }
            for &(number, outcome) in &analysis.options {
                prop_assert_eq!(outcome, Some(game.after(number).minimax(memo)));
            }
            prop_assert!(seed != 0 || analysis.line[0].1 == play.turn);
            let mut end = game.clone();
            for (player, turn) in &analysis.line {
                prop_assert_eq!(*player, end.mover);
                end = end.after_turn(turn);
                prop_assert_eq!(end.minimax(memo), expected);
            }
            let sum = position.board().sum(position.board().all());
            prop_assert!(end.free.is_empty() || end.totals.iter().any(|total| 2 * total > sum));
        }
    }

    #[test]
    fn every_back_end_fills_the_table_that_the_search_confirms(position in positions(14), subset: u64, large in 0..7_usize) {
        let board = position.board();
        let root = position.state();
        let pacer = &mut Pacer::new(&Unlimited);
        let mut memo = vec![0; 1 << 15];
        let mut search = search::Search::new(board, &mut memo);
        search.budget = u64::MAX;
        let table = Window::new(board, root, large.min(root.left())).unwrap();
        for level in vector_levels() {
            let mut memory = vec![subset; table.bytes() / 8];
            let table = table.clone().filled(level, &mut memory, pacer)?;
            let mut state = root;
            let mut choices = subset;
            while state.free != 0 {
                // A ring keeps at least the root and its children.
                let is_forgotten = large > 0 && state.left() + 1 < root.left() && table.value(&memory, state).is_none();
                prop_assert!(is_forgotten || table.value(&memory, state) == Some(search.value(state, pacer)?));
                let picks: Vec<_> = board.picks(state.free).collect();
                state = state.after(board, picks[choices as usize % picks.len()]).0;
                choices = choices.rotate_right(5);
            }
        }
    }

    #[test]
    fn weaker_levels_play_legal_turns_and_tell_the_truth(position in positions(9), seed: u64) {
        prop_assume!(position.result().is_none());
        let game = Literal::of(&position);
        let memo = &mut HashMap::new();
        for level in [Level::Easy, Level::Medium, Level::Hard] {
            let played = play(&position, level, seed, &Unlimited);
            prop_assert_eq!(played.best_play, Some(game.minimax(memo)));
            prop_assert_eq!(played.best_play_after, Some(game.after_turn(&played.turn).minimax(memo)));
        }
    }

    #[test]
    fn picks_and_turns_follow_the_rules(position in positions(9), turn in vec(any::<prop::sample::Index>(), 0..4)) {
        prop_assume!(position.result().is_none());
        let mover = position.to_move();
        let mut game = Literal::of(&position);
        let mut picked = position.clone();
        let mut numbers = Vec::new();
        for index in turn {
            if picked.to_move() != mover {
                let longer = [&numbers[..], &[1]].concat();
                prop_assert!(matches!(position.after_turn(&longer), Err(MoveError::TurnTooLong(1) | MoveError::Decided)));
                break;
            }
            let number = *index.get(&game.free);
            game = game.after(number);
picked = picked.after_pick(number)?;
            numbers.push(number);
            prop_assert!(Literal::of(&picked).totals == game.totals && picked.free() == game.free);
            prop_assert!(picked.to_move().is_none_or(|next| next == game.mover));
        }
        let expected = if picked.to_move() == mover { Err(MoveError::TurnTooShort) } else { Ok(picked) };
        prop_assert_eq!(position.after_turn(&numbers), expected);
        prop_assert_eq!(position.after_pick(1001), Err(MoveError::NotFree(1001)));
    }

    #[test]
    fn a_stopped_solver_still_plays_a_legal_turn(position in positions(64)) {
        prop_assume!(position.result().is_none());
        let method = Approach::choose(&position, 1 << 20);
        let mut memory = Workspace::new(method.bytes());
        let stop = StopAfter::checks(0);
        let played = Prover::new(&position, method, memory.words(), &stop).play(Level::Perfect, 0);
        prop_assert_eq!(Literal::of(&position).after_turn(&played.turn).free, played.after.free());
        prop_assert!(played.best_play.is_some() || played.cut_short);
    }

    #[test]
    fn no_board_has_two_winning_openings(numbers in vec(1..40_u16, 1..=12)) {
        let options = analyze(&position(Some(numbers.clone()), &[]), &Unlimited).options;
        let wins = options.iter().filter(|option| option.1 == Some(Outcome::Winner(Color::Black)));
        prop_assert!(wins.count() <= 1);
    }

    #[test]
    fn holdings_are_accepted_exactly_when_a_game_reaches_them(mut numbers in vec(1..7_u16, 1..=6)) {
        numbers.sort_unstable();
        let mut reached = HashSet::new();
        let start = Literal { free: numbers.clone(), totals: [0, 0], mover: Color::Black };
        let mut games = vec![(start, [vec![], vec![]])];
        while let Some((game, held)) = games.pop() {
            if reached.insert((held.clone(), game.mover)) {
                for &number in &game.free {
                    let mut held = held.clone();
                    held[game.mover as usize].push(number);
                    held[game.mover as usize].sort_unstable();
                    games.push((game.after(number), held));
                }
            }
        }
        for code in 0..3_u32.pow(numbers.len() as u32) {
            let owned_by = |side| (0..).zip(&numbers).filter(|&(at, _)| code / 3_u32.pow(at) % 3 == side).map(|(_, &n)| n).collect();
            let held: [Vec<u16>; 2] = [owned_by(0), owned_by(1)];
            for mover in [Color::Black, Color::White] {
                let accepted = holdings::can_be_on_move(mover, &held[mover as usize], &held[!mover as usize]);
                prop_assert_eq!(accepted, reached.contains(&(held.clone(), mover)), "{:?} {}", held, mover);
            }
        }
    }
}

fn outcome(name: &str) -> Option<Outcome> {
    Some(match name {
        "black" => Outcome::Winner(Color::Black),
        "white" => Outcome::Winner(Color::White),
        "draw" => Outcome::Draw,
        other => panic!("{other:?} is no outcome"),
    })
}

fn agree_with_reference_positions(step: usize, bytes: usize) {
    #[derive(Deserialize)]
    struct Reference {
        moves: Vec<u16>,
        best_play: String,
        winning: Vec<u16>,
    }
    let mut memory = Workspace::new(bytes);
    for line in include_str!("../../../tests/data/zhangqi-positions.jsonl").lines().step_by(step) {
        let reference: Reference = serde_json::from_str(line).unwrap();
        let position = position(None, &reference.moves);
        let method = Approach::choose(&position, memory.bytes());
        assert!(matches!(method, Approach::Table(_)), "{line}");
        let analysis = Prover::new(&position, method, memory.words(), &Unlimited).analyze();
        assert_eq!(analysis.best_play, outcome(&reference.best_play), "{line}");
        let Some(mover) = position.to_move() else { continue };
        let ending = |winner| {
            analysis.options.iter().filter(move |option| option.1 == Some(Outcome::Winner(winner)))
        };
        assert_eq!(
            ending(mover).map(|option| option.0).collect::<Vec<_>>(),
            reference.winning,
            "{line}"
        );
        assert_eq!(
            ending(!mover).count(),
            position.free().len() - reference.winning.len(),
            "{line}"
        );
        assert!(!analysis.line.is_empty(), "{line}");
    }
}

#[test]
fn a_sample_of_the_reference_positions_agrees() {
    agree_with_reference_positions(9, 128 << 20);
    agree_with_reference_positions(31, 32 << 20);
}

#[test]
#[ignore = "slow"]
fn all_the_reference_positions_agree() {
    agree_with_reference_positions(1, 128 << 20);
    agree_with_reference_positions(1, 48 << 20);
}

fn prove_catch_up(sizes: std::ops::RangeInclusive<u16>) {
    #[derive(Deserialize)]
    struct Published {
        n: u16,
        best_play: String,
        winning_opening: Option<u16>,
    }
    let rows: Vec<Published> =
        serde_json::from_str(include_str!("../../../tests/data/catch-up.json")).unwrap();
    for row in rows.iter().filter(|row| sizes.contains(&row.n)) {
        let opening =
            play(&position(Some((1..=row.n).collect()), &[]), Level::Perfect, 0, &Unlimited);
        assert_eq!(opening.best_play, outcome(&row.best_play), "N={}", row.n);
        assert!(row.winning_opening.is_none_or(|number| opening.turn == [number]), "N={}", row.n);
    }
}

#[test]
fn small_catch_up_boards_come_out_as_published() {
    prove_catch_up(3..=22);
}

#[test]
#[ignore = "slow"]
fn big_catch_up_boards_come_out_as_published() {
    prove_catch_up(23..=28);
}

#[test]
fn each_level_is_perfect_up_to_its_horizon_and_no_further() {
    let ever_errs = |level, left: usize| {
        (0..150).any(|seed| {
            let random = &mut crate::random::seeded(seed);
            let numbers: Vec<u16> = (0..=left).map(|_| random.random_range(1..30)).collect();
            let played =
                play(&position(Some(numbers.clone()), &numbers[..1]), level, seed, &Unlimited);
            played.best_play_after != played.best_play
        })
    };
    for (level, horizon) in [(Level::Medium, 5), (Level::Hard, 9)] {
        assert!(!(1..=horizon).any(|left| ever_errs(level, left)), "{level:?}");
        assert!(ever_errs(level, horizon + 1), "{level:?}");
    }
    assert!(ever_errs(Level::Easy, 2) && !ever_errs(Level::Perfect, 12));
}

#[test]
fn equal_numbers_are_interchangeable() {
    let sevens = position(Some(vec![7; 64]), &[]);
    assert!(Approach::choose(&sevens, usize::MAX).bytes() < 1 << 16);
    for method in [Approach::choose(&sevens, usize::MAX), Approach::Search(1 << 16)] {
        assert_eq!(solver_answers(&sevens, method, 0).1.options, [(7, Some(Outcome::Draw))]);
    }
}

#[test]
fn seeds_vary_the_choice_among_equal_turns() {
    let position = position(Some((1..=16).collect()), &[16]);
    let first_picks: HashSet<_> =
        (0..20).map(|seed| play(&position, Level::Perfect, seed, &Unlimited).turn[0]).collect();
    assert!(first_picks.len() > 5);
}
