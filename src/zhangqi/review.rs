//! Going over a game, to find the picks that threw its outcome away.
//!
//! The table of one position holds all that follow it, so a game needs few tables. The end of the
//! game is reviewed first, from a small one, so that time running out costs only the early picks.

use super::color::Value;
use super::oracle::Oracle;
use super::{Approach, Color, Outcome, Position, PositionError, Setup};
use crate::Checkpoint;

/// The memory that each pass may use for its table.
const PASS_BYTES: [usize; 3] = [1 << 20, 128 << 20, usize::MAX];

/// A position and the picks made from it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Game {
    /// Before each pick, and after the last.
    positions: Vec<Position>,
    /// As places on the board.
    picks: Vec<usize>,
}

impl Game {
    /// Validates a setup. Its `moves` are the picks, and its other fields give the start.
    ///
    /// # Errors
    ///
    /// As [`Position::new`].
    pub fn new(mut setup: Setup) -> Result<Self, PositionError> {
        let moves = std::mem::take(&mut setup.moves);
        let mut position = Position::new(setup)?;
        let mut positions = vec![position.clone()];
        let mut picks = Vec::new();
        for (index, number) in moves.into_iter().enumerate() {
            let pick = position.find("moves", index, number)?;
            position.take(pick);
            positions.push(position.clone());
            picks.push(pick);
        }
        Ok(Self { positions, picks })
    }

    /// The position before each pick, and the one after the last.
    pub fn positions(&self) -> &[Position] {
        &self.positions
    }

    /// The workspace that a review takes, if it may have up to `max_bytes`.
    pub(crate) fn review_bytes(&self, max_bytes: usize) -> usize {
        let bytes = |position| Approach::choose(position, max_bytes).bytes();
        self.positions[..self.picks.len()].iter().map(bytes).max().unwrap_or(0)
    }
}

/// What one pick did to the game. An outcome of `None` is unknown, never a guess.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReviewedPick {
    /// Who made it.
    pub player: Color,
    /// The number taken.
    pub number: u16,
    /// How the game would have ended with perfect play, before the pick.
    pub best_play_before: Option<Outcome>,
    /// And after it.
    pub best_play_after: Option<Outcome>,
    /// The numbers that would have kept the outcome, ascending. Empty if this one did.
    pub better: Option<Vec<u16>>,
}

/// The verdict on each pick of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Review {
    /// In the order that they were made.
    pub picks: Vec<ReviewedPick>,
    /// Whether the checkpoint stopped the work.
    pub cut_short: bool,
}

/// Reviews a game in memory that the caller provides: [`Game::review_bytes`] of it.
pub(crate) fn review_in(game: &Game, memory: &mut [u64], checkpoint: &dyn Checkpoint) -> Review {
    let mut findings = Findings {
        game,
        outcomes: game.positions.iter().map(Position::result).collect(),
        better: vec![None; game.picks.len()],
    };
    let board = game.positions[0].board();
    let memory_bytes = size_of_val(memory);
    let mut end = game.picks.len();
    let mut cut_short = false;
    for max_bytes in PASS_BYTES.map(|bytes| bytes.min(memory_bytes)) {
        let is_too_big =
            |position| !matches!(Approach::choose(position, max_bytes), Approach::Table(_));
        let start = game.positions[..end].iter().rposition(is_too_big).map_or(0, |last| last + 1);
        let mut oracle = Oracle::new(board, Approach::Table(max_bytes), memory, checkpoint);
        oracle.cut_short = cut_short;
        (start..end).for_each(|index| findings.judge(index, &mut oracle));
        end = start;
        cut_short = oracle.cut_short;
    }
    if end > 0 {
        // With no memory even for a memo, there is still the book.
        let approach =
            if memory.is_empty() { Approach::Table(0) } else { Approach::Search(memory_bytes) };
        let mut oracle = Oracle::new(board, approach, memory, checkpoint);
        oracle.cut_short = cut_short;
        (0..end).rev().for_each(|index| findings.judge(index, &mut oracle));
        cut_short = oracle.cut_short;
    }
    Review { picks: findings.into_picks(), cut_short }
}

struct Findings<'a> {
    game: &'a Game,
    /// For each position.
    outcomes: Vec<Option<Outcome>>,
    /// For each pick that changed the outcome.
    better: Vec<Option<Vec<u16>>>,
}

impl Findings<'_> {
    fn judge(&mut self, index: usize, oracle: &mut Oracle) {
        let position = &self.game.positions[index];
        let Some(player) = position.to_move() else { return };
        let board = position.board();
        let state = position.state();
        let outcome = |value: Option<Value>| value.map(|value| value.outcome(player));

        let after = self.outcomes[index + 1]
            .or_else(|| outcome(oracle.prove_pick(state, self.game.picks[index])));
        // A pick that wins proves that the position was won.
        let before = (self.outcomes[index].or(after.filter(|&end| end == Outcome::Winner(player))))
            .or_else(|| outcome(oracle.prove(state)));
        self.outcomes[index] = before;
        self.outcomes[index + 1] = after;

        if before.is_some() && after.is_some() && before != after {
            let keeps = |pick| {
                let keeps = outcome(oracle.prove_pick(state, pick))? == before?;
                Some(keeps.then(|| board.numbers()[pick]))
            };
            let kept: Option<Vec<_>> = board.picks(state.free).map(keeps).collect();
            self.better[index] = kept.map(|kept| kept.into_iter().flatten().collect());
        }
    }

    fn into_picks(mut self) -> Vec<ReviewedPick> {
        let pick = |index: usize| {
            let position = &self.game.positions[index];
            let before = self.outcomes[index];
            let after = self.outcomes[index + 1];
            let is_kept = before.is_some() && before == after;
            ReviewedPick {
                player: position.mover(),
                number: position.board().numbers()[self.game.picks[index]],
                best_play_before: before,
                best_play_after: after,
                better: if is_kept { Some(Vec::new()) } else { self.better[index].take() },
            }
        };
        (0..self.game.picks.len()).map(pick).collect()
    }
}
