//! Where things go on a page, in millimetres.

use super::Paper;

/// Above each board, for its number and any heading.
pub(super) const CAPTION: f64 = 8.0;
/// Between two boards.
pub(super) const GAP: f64 = 6.0;
/// Above the first solutions, for their heading.
pub(super) const HEADING: f64 = 12.0;
/// A square to write in, and one of a solution that is only read.
const PUZZLE_SQUARE: f64 = 9.5;
const SOLUTION_SQUARE: f64 = 4.5;

/// The margins, and what they leave.
#[derive(Clone, Copy)]
pub(super) struct Margins {
    /// At the binding, which takes some of it.
    pub inner: f64,
    pub outer: f64,
    pub top: f64,
    /// It has the page's number.
    pub bottom: f64,
    pub width: f64,
    pub height: f64,
}

impl Margins {
    pub fn of(paper: Paper) -> Self {
        // Half an inch is safe from trimming, and three quarters suit a binding of 500 pages.
        let outer = (paper.width / 12.0).min(15.0);
        let inner = 1.5 * outer;
        let top = outer;
        let bottom = outer + 6.0;
        let width = paper.width - inner - outer;
        Self { inner, outer, top, bottom, width, height: paper.height - top - bottom }
    }

    pub fn below_heading(self) -> Self {
        Self { height: self.height - HEADING, ..self }
    }
}

/// How the boards of one page are arranged.
#[derive(Clone, Copy)]
pub(super) struct Arrangement {
    pub boards: u32,
    pub columns: u32,
    /// Of each board.
    pub side: f64,
}

impl Arrangement {
    /// The one that makes so many boards largest.
    pub fn of(boards: u32, area: Margins) -> Self {
        let with_columns = |columns: u32| {
            let share = |length: f64, parts: u32| (length + GAP) / f64::from(parts) - GAP;
            let height = share(area.height, boards.div_ceil(columns)) - CAPTION;
            Self { boards, columns, side: share(area.width, columns).min(height).max(1.0) }
        };
        let all = (1..=boards).map(with_columns);
        all.reduce(|best, next| if next.side > best.side { next } else { best })
            .expect("there is a board")
    }

    pub fn for_puzzles(n: u32, area: Margins) -> Self {
        Self::most(&[6, 4, 2], PUZZLE_SQUARE * f64::from(n), area)
    }

    pub fn for_solutions(n: u32, area: Margins) -> Self {
        Self::most(&[20, 12, 9, 6, 4, 2], SOLUTION_SQUARE * f64::from(n.max(8)), area)
    }

    /// The first of these numbers of boards that leaves each this large, or else one board.
    fn most(numbers: &[u32], min_side: f64, area: Margins) -> Self {
        let mut all = numbers.iter().map(|&boards| Self::of(boards, area));
        all.find(|arrangement| arrangement.side >= min_side).unwrap_or_else(|| Self::of(1, area))
    }
}
