//! Listing solutions in lexicographic order, a page at a time.

use super::cover::Cover;
use super::crowding::is_overcrowded;
use super::reduced::Reduced;
use super::symmetry::images;
use super::walk::Walk;
use super::{Cursor, Solution};
use crate::checkpoint::{Checkpoint, Pacer};

/// How long a full page goes on, to see whether it is the last.
const PEEK_STEPS: u32 = 20_000;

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
    let mut page = Page { solutions: Vec::new(), next: None, cut_short: false };
    // Setting up is quick, and unstoppable so that it cannot use up a short page's time.
    let set_up = &mut Pacer::new(&crate::Unlimited);
    let Ok(Some(reduced)) = Reduced::tight(&cursor.board, set_up) else { return page };
    let Ok(cover) = Cover::of_small(&reduced, set_up) else { unreachable!("nothing stops it") };
    if is_overcrowded(&cover, set_up) == Ok(true) {
        return page;
    }
    let wanted = |solution: &Solution| !cursor.unique_only || is_smallest_image(solution);
    if reduced.rows.is_empty() {
        page.solutions.extend(Some(reduced.solution([])).filter(wanted));
        return page;
    }

    let pacer = &mut Pacer::new(checkpoint);
    let mut walk = Walk::resume(&reduced, &cover, cursor);
    let mut peek_steps = PEEK_STEPS;
    while let Some(column) = walk.next_column() {
        let is_full = page.solutions.len() >= limit;
        let solution = walk.solution_with(column).filter(wanted);
        peek_steps -= u32::from(is_full);
        if page.cut_short || is_full && (solution.is_some() || peek_steps == 0) {
            let path = walk.queens().map(|queen| queen.column).chain([column]);
            page.next =
                Some(Cursor { path: path.map(|column| column as u8).collect(), ..cursor.clone() });
            break;
        }
        page.solutions.extend(solution);
        page.cut_short = walk.enter(column, !is_full, pacer).is_err();
    }
    page.cut_short &= page.next.is_some();
    page
}

/// Whether none of the solution's rotations and reflections comes before it.
pub(super) fn is_smallest_image(solution: &Solution) -> bool {
    images(solution).all(|image| *solution <= image)
}
