//! Listing solutions in lexicographic order: one by one, a page at a time, or on several threads.

pub(super) mod cursor;
mod last_rows;
mod parallel;
mod solutions;
#[cfg(test)]
mod tests;
mod walk;

pub use self::cursor::{Cursor, InvalidCursor};
pub use self::parallel::list_in_parallel;
pub use self::solutions::{Solutions, solutions};
use super::Solution;
use crate::Checkpoint;

/// Some of a board's solutions, in order.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Page {
    /// The solutions.
    pub solutions: Vec<Solution>,
    /// Where the list goes on. `None` at its end.
    pub next: Option<Cursor>,
    /// Whether the checkpoint ended the page.
    pub cut_short: bool,
}

/// Lists up to `limit` solutions from the cursor on. When stopped, it gives what it has.
///
/// ```
/// use qisolve::Unlimited;
/// use qisolve::nqueens::{Cursor, SmallBoard, list};
///
/// let page = list(&Cursor::start(SmallBoard::empty(4)?, false), 100, &Unlimited);
/// assert_eq!(page.solutions, [[1, 3, 0, 2], [2, 0, 3, 1]]);
/// assert_eq!(page.next, None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn list(cursor: &Cursor, limit: usize, checkpoint: &dyn Checkpoint) -> Page {
    let mut rest = cursor.solutions(checkpoint);
    let solutions: Vec<_> = rest.by_ref().take(limit).map_while(Result::ok).collect();
    rest.look_for_the_end();
    let next = rest.cursor();
    Page { cut_short: solutions.len() < limit && next.is_some(), solutions, next }
}
