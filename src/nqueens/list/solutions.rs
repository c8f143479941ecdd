//! Every solution in order, in constant memory: a [`Walk`] over the upper rows, then the [`LastRows`].

use std::collections::VecDeque;

use super::Cursor;
use super::last_rows::LastRows;
use super::walk::Walk;
use crate::checkpoint::{Checkpoint, Pacer, Stopped, Unlimited};
use crate::nqueens::search::{Cover, Reduced, has_shortage};
use crate::nqueens::{SmallBoard, Solution};
use crate::square::symmetry::images;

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
    search: Option<(Walk<'a>, LastRows)>,
    /// Found, and not yet given out.
    found: VecDeque<Solution>,
    pacer: Pacer<'a>,
}

impl<'a> Solutions<'a> {
    pub(super) fn new(
        board: &'a SmallBoard,
        unique_only: bool,
        start: &'a [u8],
        checkpoint: &'a dyn Checkpoint,
    ) -> Self {
        // Setting up is quick, and unstoppable so that it cannot use up a short page's time.
        let set_up = &mut Pacer::new(&Unlimited);
        let reduced = Reduced::tight(board, set_up).ok().flatten().filter(|reduced| {
            Cover::of_small(reduced, set_up).and_then(|cover| has_shortage(&cover, set_up))
                == Ok(false)
        });
        let search = reduced.map(|reduced| {
            let last_rows = LastRows::new(&reduced);
            let upper_path = &start[..start.len().min(last_rows.first)];
            (Walk::resume(reduced, unique_only, upper_path), last_rows)
        });
        let found = VecDeque::new();
        let pacer = Pacer::new(checkpoint);
        let mut solutions = Self { board, unique_only, start, search, found, pacer };
        solutions.fill_last_rows();
        solutions
    }

    /// Where the list goes on. `None` at its end.
    pub fn cursor(&mut self) -> Option<Cursor> {
        let (walk, _) = self.search.as_mut()?;
        let path: Vec<u8> = match self.found.front() {
            Some(next) => path_of(next, &walk.reduced).collect(),
            None => {
                let next = walk.next_column()?;
                walk.queens().map(|queen| queen.column as u8).chain([next as u8]).collect()
            }
        };
        let path = path.max(self.start.to_vec());
        Some(Cursor { board: self.board.clone(), unique_only: self.unique_only, path })
    }

    /// Goes on a little, so that a page that has the last solution seldom has a cursor.
    pub(super) fn look_for_the_end(&mut self) {
        for _ in 0..PEEK_STEPS {
            if !self.found.is_empty() || self.step(false) != Ok(true) {
                break;
            }
        }
    }

    /// Places one more queen of the upper rows. False at the end, and once it has been stopped.
    fn step(&mut self, may_look_ahead: bool) -> Result<bool, Stopped> {
        let Some((walk, _)) = self.search.as_mut().filter(|_| !self.pacer.has_stopped()) else {
            return Ok(false);
        };
        let Some(column) = walk.next_column() else { return Ok(false) };
        walk.enter(column, may_look_ahead, &mut self.pacer)?;
        if self.fill_last_rows() {
            self.pacer.spend(2000)?;
        }
        Ok(true)
    }

    /// False if the walk has not come down to them.
    fn fill_last_rows(&mut self) -> bool {
        let search = self.search.as_mut().filter(|(walk, last)| walk.queens().len() == last.first);
        let Some((walk, last_rows)) = search else { return false };
        last_rows.complete(&walk.reduced, walk.queens(), |solution| {
            let is_smallest = || images(solution).all(|image| *solution <= image);
            if path_of(solution, &walk.reduced).ge(self.start.iter().copied())
                && (!self.unique_only || is_smallest())
            {
                self.found.push_back(solution.clone());
            }
        });
        walk.leave_branch();
        true
    }
}

impl Iterator for Solutions<'_> {
    type Item = Result<Solution, Stopped>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.found.is_empty() || self.pacer.has_stopped() {
            match self.step(true) {
                Ok(true) => {}
                Ok(false) => return None,
                Err(stopped) => return Some(Err(stopped)),
            }
        }
        self.found.pop_front().map(Ok)
    }
}

/// A solution's columns in the open rows.
fn path_of(solution: &Solution, reduced: &Reduced) -> impl Iterator<Item = u8> {
    reduced.rows.iter().map(|&row| solution[row as usize] as u8)
}
