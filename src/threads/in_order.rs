//! Working on a stream of items on several threads, with the results in order and little held in memory.
//!
//! There is no thread just for reading or writing. Each takes its turn at the source, does what it
//! took, and hands on every result that is due.

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use parking_lot::{Condvar, Mutex};

use super::run_on;

/// Quick items are taken many at a time, up to this many, for as long as they take less than `QUICK`.
const MAX_TAKEN: usize = 256;
const QUICK: Duration = Duration::from_millis(1);
/// How far each thread may get ahead of one slow item.
const LEAD: usize = 16;

struct Results<R, S> {
    waiting: BTreeMap<usize, R>,
    due: usize,
    sink: S,
    has_ended: bool,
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
    let (source, advanced) = (Mutex::new((take, 0)), Condvar::new());
    let results = Mutex::new(Results { waiting: BTreeMap::new(), due: 0, sink, has_ended: false });
    let next = |most| {
        let (take, taken) = &mut *source.lock();
        let mut results = results.lock();
        advanced.wait_while(&mut results, |it| !it.has_ended && *taken > it.due + LEAD * threads);
        let has_ended = results.has_ended;
        // Taking can block, and the results must flow meanwhile.
        drop(results);
        let items = if has_ended { None } else { take(most) }?;
        *taken += 1;
        Some((*taken - 1, items))
    };
    run_on(threads, || {
        let (mut work, mut most) = (start(), 1);
        while let Some((turn, items)) = next(most) {
            let hand_on = |result| {
                let mut results = results.lock();
                advanced.wait_while(&mut results, |it| !it.has_ended && it.due < turn);
                results.has_ended = results.has_ended || (results.sink)(result).is_break();
            };
            let early = Turn { is_due: &|| results.lock().due == turn, hand_on: &hand_on };
            let (since, result) = (Instant::now(), work(items, &early));
            most = if since.elapsed() < QUICK { MAX_TAKEN.min(2 * most) } else { most.div_ceil(4) };
            let Results { waiting, due, sink, has_ended } = &mut *results.lock();
            waiting.insert(turn, result);
            while !*has_ended && let Some(result) = waiting.remove(due) {
                (*has_ended, *due) = (sink(result).is_break(), *due + 1);
            }
            advanced.notify_all();
        }
    });
}
