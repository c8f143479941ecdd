//! The two questions that can be asked of a position: what to play, and how everything ends.

use std::cmp::Reverse;

use super::color::Value;
use super::oracle::Oracle;
use super::player::choose_turn;
use super::{Approach, Color, Level, Outcome, Position};
use crate::Checkpoint;
use crate::checkpoint::Budget;

/// A turn, and what is proved about it. An outcome of `None` is unknown, never a guess.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Play {
    /// Every number taken until the turn passes. Empty if the game is decided.
    pub turn: Vec<u16>,
    /// How the position ends with perfect play.
    pub best_play: Option<Outcome>,
    /// The position after the turn.
    pub after: Position,
    /// How that position ends with perfect play.
    pub best_play_after: Option<Outcome>,
    /// Whether the checkpoint stopped the work.
    pub cut_short: bool,
}

impl Play {
    /// Whether the turn is proved to keep the position's outcome.
    pub fn is_proved(&self) -> bool {
        self.best_play.is_some() && self.best_play == self.best_play_after
    }
}

/// How a position and each of its options end. An outcome of `None` is unknown, never a guess.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Analysis {
    /// How the position ends with perfect play.
    pub best_play: Option<Outcome>,
    /// Each distinct free number: the mover's wins, then draws, unknowns and losses, each ascending.
    pub options: Vec<(u16, Option<Outcome>)>,
    /// Perfect play from here, turn by turn, as far as it is known without further heavy work.
    pub line: Vec<(Color, Vec<u16>)>,
    /// Whether the checkpoint stopped the work.
    pub cut_short: bool,
}

/// Answers them by one approach, in memory that the caller provides.
pub struct Prover<'a> {
    position: &'a Position,
    method: Approach,
    memory: &'a mut [u64],
    checkpoint: &'a dyn Checkpoint,
}

impl<'a> Prover<'a> {
    /// `memory` has at least [`Approach::bytes`].
    pub fn new(
        position: &'a Position,
        method: Approach,
        memory: &'a mut [u64],
        checkpoint: &'a dyn Checkpoint,
    ) -> Self {
        Self { position, method, memory, checkpoint }
    }

    pub fn play(self, level: Level, seed: u64) -> Play {
        self.answer(|attempt| attempt.play(level, seed))
    }

    pub fn analyze(self) -> Analysis {
        self.answer(|attempt| attempt.analyze())
    }

    fn answer<T>(self, ask: impl Fn(Attempt) -> T) -> T {
        let Self { position, method, memory, checkpoint } = self;
        let mut attempt = |method, checkpoint: &dyn Checkpoint| {
            ask(Attempt {
                position,
                oracle: Oracle::new(position.board(), method, memory, checkpoint),
            })
        };
        if let Some((search, nanoseconds)) = method.search_first(position) {
            let budget = Budget::new(checkpoint, nanoseconds);
            let answer = attempt(search, &budget);
            if !budget.is_spent() {
                return answer;
            }
        }
        attempt(method, checkpoint)
    }
}

/// A position, and one way to find out who wins it.
struct Attempt<'a> {
    position: &'a Position,
    oracle: Oracle<'a>,
}

impl Attempt<'_> {
    fn play(mut self, level: Level, seed: u64) -> Play {
        let mut after = self.position.clone();
        let mut best_play = self.best_play(self.position);
        let (turn, is_perfect) = self.take_turn(&mut after, level, seed).unwrap_or_default();
        // No turn can change a loss.
        let mover_loses = self.position.to_move().map(|mover| Outcome::Winner(!mover));
        let keeps_outcome = is_perfect || best_play.is_some() && best_play == mover_loses;
        let best_play_after = if keeps_outcome { best_play } else { self.best_play(&after) };
        // A turn that is proved to win proves the position, even if time ran out before.
        let mover_wins = self.position.to_move().map(Outcome::Winner);
        best_play = best_play.or(best_play_after.filter(|&outcome| Some(outcome) == mover_wins));
        Play { turn, best_play, after, best_play_after, cut_short: self.oracle.cut_short }
    }

    fn analyze(mut self) -> Analysis {
        let mut best_play = self.best_play(self.position);
        let Some(mover) = self.position.to_move() else {
            return Analysis { best_play, options: Vec::new(), line: Vec::new(), cut_short: false };
        };
        // The same steps in the same order as `play`, so the line starts with its turn.
        let mut position = self.position.clone();
        let mut next_turn = self.take_turn(&mut position, Level::Perfect, 0);

        let mut options = self.options();
        if options.iter().any(|&(_, value)| value == Some(Value::Win)) {
            best_play = Some(Outcome::Winner(mover));
        }
        options.sort_by_key(|&(_, value)| (value == Some(Value::Loss), Reverse(value)));
        let outcome = |(number, value): (u16, Option<Value>)| {
            (number, value.map(|value| value.outcome(mover)))
        };

        self.oracle.may_fill = false;
        let mut line = Vec::new();
        let mut player = mover;
        while let Some((turn, true)) = next_turn {
            line.push((player, turn));
            player = !player;
            next_turn = self.take_turn(&mut position, Level::Perfect, 0);
        }
        let options = options.into_iter().map(outcome).collect();
        Analysis { best_play, options, line, cut_short: self.oracle.cut_short }
    }

    fn best_play(&mut self, position: &Position) -> Option<Outcome> {
        let Some(mover) = position.to_move() else { return position.result() };
        Some(self.oracle.prove(position.state())?.outcome(mover))
    }

    fn options(&mut self) -> Vec<(u16, Option<Value>)> {
        let board = self.position.board();
        let state = self.position.state();
        let mut value = |pick| {
            if state.wins_at_once(board, pick) {
                Some(Value::Win)
            } else {
                self.oracle.prove_pick(state, pick)
            }
        };
        board.picks(state.free).map(|pick| (board.numbers()[pick], value(pick))).collect()
    }

    /// The numbers taken, and whether that is proved perfect. `None` if the game is decided.
    fn take_turn(
        &mut self,
        position: &mut Position,
        level: Level,
        seed: u64,
    ) -> Option<(Vec<u16>, bool)> {
        position.to_move()?;
        let turn = choose_turn(&mut self.oracle, position.state(), level, seed);
        turn.picks.iter().for_each(|&pick| position.take(pick));
        let numbers = turn.picks.iter().map(|&pick| position.board().numbers()[pick]);
        Some((numbers.collect(), turn.is_perfect))
    }
}
