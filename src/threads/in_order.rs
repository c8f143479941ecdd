//! Working on a stream of items on several threads, with the results in order and little held in memory.
//!
//! There is no thread just for reading or writing. Each takes its turn at the source, does what it
//! took, and hands on every result that is due.

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::time::Duration;

use parking_lot::{Condvar, Mutex};

use super::run_on;
use crate::platform::Instant;

/// Quick items are taken many at a time, up to this many, for as long as they take less than `QUICK`.
const MAX_TAKEN: usize = 256;
const QUICK: Duration = Duration::from_millis(1);
/// How far each thread may get ahead of one slow item.
const LEAD: usize = 16;

/// Where the items come from.
struct Source<F> {
    take: F,
    /// How many times it has given some.
    turns: usize,
}

struct Results<R, S> {
    /// Those that came before their turn.
    waiting: BTreeMap<usize, R>,
    due: usize,
    sink: S,
    has_ended: bool,
}

impl<R, S: FnMut(R) -> ControlFlow<()>> Results<R, S> {
    fn send(&mut self, result: R) {
        self.has_ended = self.has_ended || (self.sink)(result).is_break();
    }

    /// Sends this result, and any that waited for it, as soon as its turn is due.
    fn add(&mut self, turn: usize, result: R) {
        self.waiting.insert(turn, result);
        while let Some(result) = self.waiting.remove(&self.due) {
            self.send(result);
            self.due += 1;
        }
    }
}

/// Lets a worker hand on the first part of its result, while it works on the rest.
pub(crate) struct Turn<'a, R> {
    /// Whether every earlier result has gone to the sink.
    pub(crate) is_due: &'a dyn Fn() -> bool,
    /// It waits until the turn is due.
    pub(crate) hand_on: &'a dyn Fn(R),
}

/// Runs until `take` gives `None`, or `sink` breaks. `take` is told the most items to give.
///
/// `start` makes each thread's worker.
pub(crate) fn in_order<T, R: Send, W: FnMut(T, &Turn<R>) -> R>(
    threads: usize,
    take: impl FnMut(usize) -> Option<T> + Send,
    start: impl Fn() -> W + Sync,
    sink: impl FnMut(R) -> ControlFlow<()> + Send,
) {
    let source = Mutex::new(Source { take, turns: 0 });
    let results = Mutex::new(Results { waiting: BTreeMap::new(), due: 0, sink, has_ended: false });
    let advanced = Condvar::new();
    let next = |most| {
        let mut source = source.lock();
        let turn = source.turns;
        let mut results = results.lock();
        advanced.wait_while(&mut results, |it| !it.has_ended && turn > it.due + LEAD * threads);
        if results.has_ended {
            return None;
        }
        // Taking can block, and the results must flow meanwhile.
        drop(results);
        let items = (source.take)(most)?;
        source.turns += 1;
        Some((turn, items))
    };
    run_on(threads, || {
        let mut work = start();
        let mut most = 1;
        while let Some((turn, items)) = next(most) {
            let is_due = || results.lock().due == turn;
            let hand_on = |result| {
                let mut results = results.lock();
                advanced.wait_while(&mut results, |it| !it.has_ended && it.due < turn);
                results.send(result);
            };
            let since = Instant::now();
            let result = work(items, &Turn { is_due: &is_due, hand_on: &hand_on });
            most = if since.elapsed() < QUICK { MAX_TAKEN.min(2 * most) } else { most.div_ceil(4) };
            results.lock().add(turn, result);
            advanced.notify_all();
        }
    });
}
