//! Asking about a position or a game, once or with memory that is kept.

use super::{Analysis, Approach, Game, Level, Play, Position, Prover, Review, review_in};
use crate::{Checkpoint, Workspace};

/// Plays, analyses and reviews in one block of memory, which saves the system from clearing a new
/// one for every move.
#[derive(Debug)]
pub struct Solver {
    max_bytes: usize,
    memory: Workspace,
}

/// It takes at most 256 MiB.
impl Default for Solver {
    fn default() -> Self {
        Self::new(256 << 20)
    }
}

impl Solver {
    /// It takes memory as positions need it, up to `max_bytes` or what the system will give.
    /// The standard board needs 48 MiB, and is quickest with 128 MiB.
    pub fn new(max_bytes: usize) -> Self {
        Self { max_bytes, memory: Workspace::new(0) }
    }

    /// See [`play`].
    pub fn play(
        &mut self,
        position: &Position,
        level: Level,
        seed: u64,
        checkpoint: &dyn Checkpoint,
    ) -> Play {
        self.prover(position, Approach::choose, checkpoint).play(level, seed)
    }

    /// See [`play_quickly`].
    pub fn play_quickly(
        &mut self,
        position: &Position,
        level: Level,
        seed: u64,
        checkpoint: &dyn Checkpoint,
    ) -> Play {
        let quick = |position: &Position, _| Approach::quick(position);
        let choose = if level == Level::Perfect { Approach::choose } else { quick };
        self.prover(position, choose, checkpoint).play(level, seed)
    }

    /// See [`analyze`].
    pub fn analyze(&mut self, position: &Position, checkpoint: &dyn Checkpoint) -> Analysis {
        self.prover(position, Approach::choose, checkpoint).analyze()
    }

    /// See [`review()`].
    pub fn review(&mut self, game: &Game, checkpoint: &dyn Checkpoint) -> Review {
        let bytes = self.reserve(|max_bytes| game.review_bytes(max_bytes));
        review_in(game, &mut self.memory.words()[..bytes / 8], checkpoint)
    }

    fn prover<'a>(
        &'a mut self,
        position: &'a Position,
        choose: fn(&Position, usize) -> Approach,
        checkpoint: &'a dyn Checkpoint,
    ) -> Prover<'a> {
        self.reserve(|max_bytes| choose(position, max_bytes).bytes());
        Prover::new(position, choose(position, self.max_bytes), self.memory.words(), checkpoint)
    }

    /// Gets the memory that work needs under the limit, and lowers the limit if the system refuses.
    fn reserve(&mut self, needed: impl Fn(usize) -> usize) -> usize {
        while self.memory.reserve(needed(self.max_bytes)).is_err() && self.max_bytes > 0 {
            self.max_bytes /= 2;
        }
        needed(self.max_bytes)
    }
}

/// Chooses the mover's turn, in at most 256 MiB. The seed varies the choice among equal turns.
///
/// The turn is legal even if the checkpoint stops the work. A big custom board may never be solved,
/// so give a checkpoint that ends.
///
/// ```
/// use qisolve::Unlimited;
/// use qisolve::zhangqi::{Color, Level, Outcome, Position, Setup, play};
///
/// let opening = play(&Position::new(Setup::default())?, Level::Perfect, 0, &Unlimited);
/// assert_eq!(opening.turn, [2]);
/// assert_eq!(opening.best_play, Some(Outcome::Winner(Color::Black)));
/// # Ok::<(), qisolve::zhangqi::PositionError>(())
/// ```
pub fn play(position: &Position, level: Level, seed: u64, checkpoint: &dyn Checkpoint) -> Play {
    Solver::default().play(position, level, seed, checkpoint)
}

/// [`play`] for a caller who wants only the turn. Below [`Level::Perfect`] it takes milliseconds on
/// any board, and leaves the outcomes unknown where they would take longer.
pub fn play_quickly(
    position: &Position,
    level: Level,
    seed: u64,
    checkpoint: &dyn Checkpoint,
) -> Play {
    Solver::default().play_quickly(position, level, seed, checkpoint)
}

/// Finds how each option ends, in at most 256 MiB. When stopped, it gives what it has.
pub fn analyze(position: &Position, checkpoint: &dyn Checkpoint) -> Analysis {
    Solver::default().analyze(position, checkpoint)
}

/// Reviews every pick of a game, in at most 256 MiB. When stopped, it gives what it has.
///
/// ```
/// use qisolve::Unlimited;
/// use qisolve::zhangqi::{Game, Setup, review};
///
/// let game = Game::new(Setup { moves: vec![7], ..Setup::default() })?;
/// assert_eq!(review(&game, &Unlimited).picks[0].better, Some(vec![2]));
/// # Ok::<(), qisolve::zhangqi::PositionError>(())
/// ```
pub fn review(game: &Game, checkpoint: &dyn Checkpoint) -> Review {
    Solver::default().review(game, checkpoint)
}
