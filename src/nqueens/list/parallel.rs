//! Listing on several threads.
//!
//! The threads take turns at one [`Walk`], and each takes a run of its branches. The solutions of
//! the runs are handed on in the order that the runs were taken.

use std::num::NonZero;
use std::ops::ControlFlow;

use super::Cursor;
use super::last_rows::LastRows;
use super::walk::{Branch, Walk};
use crate::checkpoint::{Checkpoint, Pacer, Stopped};
use crate::threads::{Turn, in_order};

/// Lists the solutions from the cursor on, in constant memory. The calling thread is one of the threads.
///
/// Each thread collects about a millisecond's solutions in a chunk, with `add`. Then `deliver` gets
/// the chunks in order, until it breaks. A chunk may be empty.
///
/// ```
/// use std::num::NonZero;
/// use std::ops::ControlFlow;
///
/// use qisolve::Unlimited;
/// use qisolve::nqueens::{Cursor, SmallBoard, list_in_parallel};
///
/// let mut text = String::new();
/// list_in_parallel(
///     &Cursor::start(SmallBoard::empty(4)?, false),
///     NonZero::new(2).unwrap(),
///     |lines: &mut String, solution| *lines += &format!("{solution:?}\n"),
///     |lines| {
///         text += &lines;
///         ControlFlow::Continue(())
///     },
///     &Unlimited,
/// )?;
/// assert_eq!(text, "[1, 3, 0, 2]\n[2, 0, 3, 1]\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// If the checkpoint stops it. What was delivered until then is the start of the list.
pub fn list_in_parallel<Chunk: Default + Send>(
    cursor: &Cursor,
    threads: NonZero<usize>,
    add: impl Fn(&mut Chunk, &[u32]) + Sync,
    deliver: impl FnMut(Chunk) -> ControlFlow<()> + Send,
    checkpoint: &(dyn Checkpoint + Sync),
) -> Result<(), Stopped> {
    let Cursor { board, unique_only, path } = cursor;
    let Some(mut walk) = Walk::resume(board, *unique_only, path) else { return Ok(()) };
    let last_rows = LastRows::new(&walk, *unique_only, path);
    let threads = if walk.upper == 0 { 1 } else { threads.get() };

    let mut outcome = Ok(());
    let take = |most| {
        let run = outcome.and_then(|()| next_run(&mut walk, most, checkpoint));
        run.inspect_err(|Stopped| outcome = Err(Stopped)).ok()?
    };
    let add = &add;
    let start_worker = || {
        let mut last_rows = last_rows.clone();
        move |run: Vec<Branch>, _: &Turn<Chunk>| {
            let mut chunk = Chunk::default();
            for branch in &run {
                last_rows.search(branch);
                while let Some(solution) = last_rows.next() {
                    add(&mut chunk, solution);
                }
            }
            chunk
        }
    };
    in_order(threads, take, start_worker, deliver);
    outcome
}

/// Up to `most` branches. `None` at the end of the walk.
///
/// Only a run's first step may be a slow one, so that no solution waits long for its run to fill.
fn next_run(
    walk: &mut Walk,
    most: usize,
    checkpoint: &dyn Checkpoint,
) -> Result<Option<Vec<Branch>>, Stopped> {
    checkpoint.check()?;
    let pacer = &mut Pacer::new(checkpoint);
    let mut run = Vec::from_iter(walk.take_branch());
    while walk.step(true, pacer)? {
        run.extend(walk.take_branch());
        if run.len() >= most || walk.will_look_ahead() {
            return Ok(Some(run));
        }
    }
    Ok((!run.is_empty()).then_some(run))
}
