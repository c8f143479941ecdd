//! The two searches that every course teaches, to set beside [`count`](super::count()).
//!
//! Both go row by row from column 0, and so visit the same nodes. A given queen is its row's only choice.
//!
//! ```
//! use qisolve::nqueens::{SmallBoard, textbook};
//!
//! let found = textbook::with_bitmasks(&SmallBoard::empty(8)?, |_| {});
//! assert_eq!((found.solutions, found.nodes), (92, 2056));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub(super) mod trace;

use super::SmallBoard;

/// Progress is reported at each queen in this many rows.
const REPORTED_ROWS: usize = 3;

/// What a search found, and what it took.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Searched {
    /// All solutions.
    pub solutions: u64,
    /// How many times a queen was placed.
    pub nodes: u64,
}

/// Backtracks over three arrays of flags: for the columns, and for the two kinds of diagonal.
///
/// It calls `progress` now and then with roughly the share that is done, from 0 to 1.
pub fn with_arrays(board: &SmallBoard, progress: impl Fn(f64)) -> Searched {
    let mut search = Search::new(board, &progress);
    search.place_by_arrays(0, &mut [false; 32], &mut [false; 64], &mut [false; 64]);
    search.found
}

/// The same search with three bit masks, which give a row's safe squares at once.
pub fn with_bitmasks(board: &SmallBoard, progress: impl Fn(f64)) -> Searched {
    let mut search = Search::new(board, &progress);
    search.place_by_bitmasks(0, 0, 0, 0);
    search.found
}

struct Search<'a> {
    /// The columns that each row may use.
    allowed: Vec<u32>,
    found: Searched,
    first_columns: [usize; REPORTED_ROWS],
    progress: &'a dyn Fn(f64),
}

impl<'a> Search<'a> {
    fn new(board: &SmallBoard, progress: &'a dyn Fn(f64)) -> Self {
        let allowed = board.allowed_columns();
        Self { allowed, found: Searched::default(), first_columns: [0; REPORTED_ROWS], progress }
    }

    fn place_by_arrays(
        &mut self,
        row: usize,
        columns: &mut [bool; 32],
        falling: &mut [bool; 64],
        rising: &mut [bool; 64],
    ) {
        let n = self.allowed.len();
        let Some(&allowed) = self.allowed.get(row) else { return self.found.solutions += 1 };
        for column in 0..n {
            let down = n + column - row;
            let up = column + row;
            if !(columns[column] || falling[down] || rising[up]) && allowed >> column & 1 == 1 {
                self.note_queen(row, column);
                (columns[column], falling[down], rising[up]) = (true, true, true);
                self.place_by_arrays(row + 1, columns, falling, rising);
                (columns[column], falling[down], rising[up]) = (false, false, false);
            }
        }
    }

    fn place_by_bitmasks(&mut self, row: usize, columns: u32, left: u32, right: u32) {
        let Some(&allowed) = self.allowed.get(row) else { return self.found.solutions += 1 };
        let mut free = allowed & !(columns | left | right);
        while free != 0 {
            let queen = free & free.wrapping_neg();
            free ^= queen;
            self.note_queen(row, queen.trailing_zeros() as usize);
            self.place_by_bitmasks(
                row + 1,
                columns | queen,
                (left | queen) << 1,
                (right | queen) >> 1,
            );
        }
    }

    #[inline]
    fn note_queen(&mut self, row: usize, column: usize) {
        self.found.nodes += 1;
        if row < REPORTED_ROWS {
            self.report(row, column);
        }
    }

    /// The first queens' columns are the digits of the share that is done.
    #[cold]
    fn report(&mut self, row: usize, column: usize) {
        self.first_columns[row] = column;
        let digits = self.first_columns[..=row].iter().rev();
        let n = self.allowed.len() as f64;
        (self.progress)(digits.fold(0.0, |rest, &digit| (digit as f64 + rest) / n));
    }
}
