//! How a caller stops an engine, or borrows its core.

use std::cell::Cell;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use crate::platform::Instant;

/// The work was cancelled, or ran past its deadline.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the work was stopped before it finished")]
pub struct Stopped;

/// Why a search with a budget of steps has no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Unfinished {
    /// The checkpoint stopped it.
    #[error(transparent)]
    Stopped(#[from] Stopped),
    /// It used all its steps.
    #[error("the search used all its steps")]
    OutOfBudget,
}

/// What an engine calls about every half millisecond. It is all that engines know of scheduling.
pub trait Checkpoint {
    /// Returns when the engine may go on, which can be after a pause.
    ///
    /// # Errors
    ///
    /// [`Stopped`] when the engine should give up. Every later call must then fail too.
    fn check(&self) -> Result<(), Stopped>;

    /// Is told the fraction that is done, very often, by a count that runs on the calling thread.
    fn note_progress(&self, _done: f64) {}
}

/// A checkpoint that never stops anything.
#[derive(Clone, Copy, Debug)]
pub struct Unlimited;

impl Checkpoint for Unlimited {
    fn check(&self) -> Result<(), Stopped> {
        Ok(())
    }
}

/// An instant is a deadline.
impl Checkpoint for Instant {
    fn check(&self) -> Result<(), Stopped> {
        if Instant::now() < *self { Ok(()) } else { Err(Stopped) }
    }
}

/// A flag cancels the work once it is set. It must then stay set.
impl Checkpoint for AtomicBool {
    fn check(&self) -> Result<(), Stopped> {
        if self.load(Relaxed) { Err(Stopped) } else { Ok(()) }
    }
}

/// Two checkpoints stop the work when either does.
impl<A: Checkpoint + ?Sized, B: Checkpoint + ?Sized> Checkpoint for (&A, &B) {
    fn check(&self) -> Result<(), Stopped> {
        self.0.check().and_then(|()| self.1.check())
    }

    fn note_progress(&self, done: f64) {
        self.0.note_progress(done);
        self.1.note_progress(done);
    }
}

/// Lets a hot loop report small steps, and reaches the checkpoint only once they add up.
pub(crate) struct Pacer<'a> {
    checkpoint: &'a dyn Checkpoint,
    nanoseconds: usize,
    has_stopped: bool,
}

impl<'a> Pacer<'a> {
    const INTERVAL_NANOSECONDS: usize = 500_000;

    pub(crate) fn new(checkpoint: &'a dyn Checkpoint) -> Self {
        Self { checkpoint, nanoseconds: 0, has_stopped: false }
    }

    /// Reports work that took roughly this long. No clock is read.
    #[inline]
    pub(crate) fn spend(&mut self, nanoseconds: usize) -> Result<(), Stopped> {
        self.nanoseconds += nanoseconds;
        if self.nanoseconds < Self::INTERVAL_NANOSECONDS {
            return Ok(());
        }
        self.nanoseconds = 0;
        self.checkpoint.check().inspect_err(|Stopped| self.has_stopped = true)
    }

    pub(crate) fn has_stopped(&self) -> bool {
        self.has_stopped
    }
}

/// A checkpoint that also stops once a [`Pacer`] has reported so much work. No clock is read.
pub(crate) struct Budget<'a> {
    checkpoint: &'a dyn Checkpoint,
    checks_left: Cell<usize>,
}

impl<'a> Budget<'a> {
    pub(crate) fn new(checkpoint: &'a dyn Checkpoint, nanoseconds: usize) -> Self {
        Self { checkpoint, checks_left: Cell::new(1 + nanoseconds / Pacer::INTERVAL_NANOSECONDS) }
    }

    pub(crate) fn is_spent(&self) -> bool {
        self.checks_left.get() == 0
    }
}

impl Checkpoint for Budget<'_> {
    fn check(&self) -> Result<(), Stopped> {
        self.checkpoint.check()?;
        self.checks_left.update(|left| left.saturating_sub(1));
        if self.is_spent() { Err(Stopped) } else { Ok(()) }
    }
}
