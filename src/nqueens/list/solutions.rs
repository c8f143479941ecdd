//! Every solution in order, in constant memory: a [`Walk`] over the upper rows, then the [`LastRows`].

use super::Cursor;
use super::last_rows::LastRows;
use super::walk::Walk;
use crate::checkpoint::{Checkpoint, Pacer, Stopped};
use crate::nqueens::{SmallBoard, Solution};

/// How long a full page goes on, to see whether it is the last.
const PEEK_STEPS: usize = 2000;

/// A board's solutions, in lexicographic order. If the checkpoint stops it, its last item is the error.
///
/// ```
/// use qisolve::Unlimited;
/// use qisolve::nqueens::{SmallBoard, solutions};
///
/// let board = SmallBoard::empty(4)?;
/// let all: Result<Vec<_>, _> = solutions(&board, &Unlimited).collect();
/// assert_eq!(all?, [[1, 3, 0, 2], [2, 0, 3, 1]]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn solutions<'a>(board: &'a SmallBoard, checkpoint: &'a dyn Checkpoint) -> Solutions<'a> {
    Solutions::new(board, false, &[], checkpoint)
}

/// The iterator that [`solutions`] and [`Cursor::solutions`] give.
pub struct Solutions<'a> {
    board: &'a SmallBoard,
    unique_only: bool,
    /// The path of the cursor that it started from.
    start: &'a [u8],
    /// `None` if the board plainly has no solution.
    search: Option<Search<'a>>,
    pacer: Pacer<'a>,
}

struct Search<'a> {
    walk: Walk<'a>,
    last_rows: LastRows<'a>,
}

impl Search<'_> {
    /// Fills the last rows, if the walk has come down to them. Returns roughly the nanoseconds.
    fn search_branch(&mut self) -> usize {
        self.walk.take_branch().map_or(10, |branch| 5000 + 100 * self.last_rows.search(&branch))
    }
}

impl<'a> Solutions<'a> {
    pub(super) fn new(
        board: &'a SmallBoard,
        unique_only: bool,
        start: &'a [u8],
        checkpoint: &'a dyn Checkpoint,
    ) -> Self {
        let search = Walk::resume(board, unique_only, start).map(|walk| {
            let mut search = Search { last_rows: LastRows::new(&walk, unique_only, start), walk };
            search.search_branch();
            search
        });
        Self { board, unique_only, start, search, pacer: Pacer::new(checkpoint) }
    }

    /// Where the list goes on. `None` at its end.
    pub fn cursor(&mut self) -> Option<Cursor> {
        let Search { walk, last_rows } = self.search.as_mut()?;
        let path = last_rows.next_path().or_else(|| walk.next_path())?.max(self.start.to_vec());
        Some(Cursor { board: self.board.clone(), unique_only: self.unique_only, path })
    }

    /// Goes on a little, so that a page that has the last solution seldom has a cursor.
    pub(super) fn look_for_the_end(&mut self) {
        for _ in 0..PEEK_STEPS {
            if self.has_found() || self.step(false) != Ok(true) {
                break;
            }
        }
    }

    /// Whether a solution has been found, and not yet given out.
    fn has_found(&self) -> bool {
        self.search.as_ref().is_some_and(|search| search.last_rows.has_next())
    }

    /// Places one more queen of the upper rows. False at the end, and once it has been stopped.
    fn step(&mut self, may_look_ahead: bool) -> Result<bool, Stopped> {
        let Some(search) = self.search.as_mut().filter(|_| !self.pacer.has_stopped()) else {
            return Ok(false);
        };
        let has_moved = search.walk.step(may_look_ahead, &mut self.pacer)?;
        if has_moved {
            self.pacer.spend(search.search_branch())?;
        }
        Ok(has_moved)
    }
}

impl Iterator for Solutions<'_> {
    type Item = Result<Solution, Stopped>;

    fn next(&mut self) -> Option<Self::Item> {
        while !self.has_found() || self.pacer.has_stopped() {
            match self.step(true) {
                Ok(true) => {}
                Ok(false) => return None,
                Err(stopped) => return Some(Err(stopped)),
            }
        }
        self.search.as_mut()?.last_rows.next().cloned().map(Ok)
    }
}
