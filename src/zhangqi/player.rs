//! Choosing a turn, at each level of play.

use std::collections::HashSet;

use rand::seq::{IteratorRandom, SliceRandom};

use super::color::Value;
use super::heuristic;
use super::oracle::Oracle;
use super::state::State;
use crate::random::{self, Random};

/// A lost player compares at most this many ways to play its turn.
const MAX_LOST_TURNS: usize = 50_000;

/// How well the machine plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Level {
    /// Takes numbers at random.
    Easy,
    /// Takes numbers at random, and is perfect once 5 are left.
    Medium,
    /// Plays by rule of thumb, and is perfect once 9 are left.
    Hard,
    /// Never gives up a win or a draw.
    #[default]
    Perfect,
}

impl Level {
    /// It is perfect with this many numbers left, or fewer.
    fn horizon(self) -> usize {
        match self {
            Self::Easy => 0,
            Self::Medium => 5,
            Self::Hard => 9,
            Self::Perfect => usize::MAX,
        }
    }
}

/// Picks, as places on the board.
pub(super) struct Turn {
    pub(super) picks: Vec<usize>,
    /// Whether it is proved to keep the position's value.
    pub(super) is_perfect: bool,
}

/// The mover's whole turn in an undecided game. It is legal even if the oracle knows nothing.
pub(super) fn choose_turn(oracle: &mut Oracle, state: State, level: Level, seed: u64) -> Turn {
    // Mixing in the state keeps one seed from repeating its choices through a game.
    let random = &mut random::seeded(seed ^ state.free.wrapping_mul(0x9E37_79B9_7F4A_7C15));
    if state.left() <= level.horizon() {
        perfect_turn(oracle, state, random)
    } else if level == Level::Hard {
        Turn { picks: heuristic::turn(oracle.board, state), is_perfect: false }
    } else {
        let board = oracle.board;
        let (picks, _) =
            pick_until_passed(oracle, state, |_, state| board.picks(state.free).choose(random));
        Turn { picks, is_perfect: false }
    }
}

fn perfect_turn(oracle: &mut Oracle, state: State, random: &mut Random) -> Turn {
    let value = oracle.prove(state);
    if value == Some(Value::Loss) {
        let picks = trickiest_turn(oracle, state, random);
        return Turn {
            picks: picks.unwrap_or_else(|| heuristic::turn(oracle.board, state)),
            is_perfect: true,
        };
    }
    let (picks, is_perfect) = pick_until_passed(oracle, state, |oracle, state| {
        let board = oracle.board;
        let value = Some(value?);
        let picks = shuffled_picks(oracle, state, random);
        let first = |keeps_value: &mut dyn FnMut(usize) -> bool| {
            picks.iter().copied().find(|&pick| keeps_value(pick))
        };
        first(&mut |pick| state.wins_at_once(board, pick))
            .or_else(|| first(&mut |pick| oracle.quick_value_of_pick(state, pick) == value))
            .or_else(|| first(&mut |pick| oracle.prove_pick(state, pick) == value))
    });
    Turn { picks, is_perfect }
}

/// If `choose` gives up, the heuristic finishes the turn, and the flag is false.
fn pick_until_passed(
    oracle: &mut Oracle,
    mut state: State,
    mut choose: impl FnMut(&mut Oracle, State) -> Option<usize>,
) -> (Vec<usize>, bool) {
    let mut picks = Vec::new();
    while let Some(pick) = choose(oracle, state) {
        picks.push(pick);
        let (after, passes) = state.after(oracle.board, pick);
        if passes {
            return (picks, true);
        }
        state = after;
    }
    picks.extend(heuristic::turn(oracle.board, state));
    (picks, false)
}

/// Of the turns whose replies can be seen, the one that leaves the smallest share of them winning.
fn trickiest_turn(oracle: &mut Oracle, state: State, random: &mut Random) -> Option<Vec<usize>> {
    // Its own options may need a table, which then shows the replies too.
    oracle.prove_pick(state, state.free.trailing_zeros() as usize);
    let mut best: Option<(f64, Vec<usize>)> = None;
    let mut seen = HashSet::new();
    let mut unfinished = vec![(state, Vec::new())];
    while seen.len() < MAX_LOST_TURNS
        && let Some((state, picks)) = unfinished.pop()
    {
        for pick in shuffled_picks(oracle, state, random) {
            let (after, passes) = state.after(oracle.board, pick);
            if !seen.insert(after.free) {
                continue;
            }
            let picks = [&picks[..], &[pick]].concat();
            if !passes {
                unfinished.push((after, picks));
            } else if let Some(share) = winning_share(oracle, after)
                && best.as_ref().is_none_or(|(least, _)| share < *least)
            {
                best = Some((share, picks));
            }
        }
    }
    best.map(|(_, picks)| picks)
}

fn winning_share(oracle: &mut Oracle, state: State) -> Option<f64> {
    let mut wins = 0;
    let mut replies = 0;
    for reply in oracle.board.picks(state.free) {
        wins += u32::from(oracle.quick_value_of_pick(state, reply)? == Value::Win);
        replies += 1;
    }
    Some(f64::from(wins) / f64::from(replies))
}

fn shuffled_picks(oracle: &Oracle, state: State, random: &mut Random) -> Vec<usize> {
    let mut picks: Vec<usize> = oracle.board.picks(state.free).collect();
    picks.shuffle(random);
    picks
}
