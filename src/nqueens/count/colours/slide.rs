//! Using one table for several terms.
//!
//! Queens attack each other alike wherever they stand, so moving all of a colour's rows down the
//! board does not change its table. Move both colours down a row, and let the last row come round
//! to the top. That makes another term, in which only the colour that had the last row is new:
//!
//! ```text
//!   row      0 1 2 3 4 5 6 7
//!   term 1   a b b a a b a b
//!   term 2   b a b b a a b a    a has only moved, so its table is kept
//!   term 3   a b a b b a a b    b has only moved
//! ```
//!
//! So a term costs one table, not two. Moving by one row swaps white and black, which an odd board
//! does not allow. It moves by two rows, and keeps a table when the last two have the same colour.

use super::grid::EVEN;
use crate::bits::{lowest, ones};

/// The move from one term's white rows to the next's.
#[derive(Clone, Debug)]
pub(super) struct Slide {
    n: usize,
    /// In rows. It is 0 if the board has queens, whose rows cannot move.
    distance: usize,
    /// For each colour, the rows that would leave the board or land on different free squares.
    changing: [u32; 2],
}

impl Slide {
    pub(super) fn new(free: &[u32]) -> Self {
        let n = free.len();
        let distance = if n < 4 || free.contains(&0) { 0 } else { 1 + n % 2 };
        let changing = [0, 1].map(|colour| {
            let changes = |&row: &usize| {
                let squares = EVEN << ((row + colour) % 2);
                free.get(row + distance).is_none_or(|below| (free[row] ^ below) & squares != 0)
            };
            ones(lowest(n)).filter(changes).fold(0, |rows, row| rows | 1 << row)
        });
        Self { n, distance, changing }
    }

    pub(super) fn moves(&self) -> bool {
        self.distance > 0
    }

    pub(super) fn swaps_colours(&self) -> bool {
        self.distance == 1
    }

    fn next(&self, white: u32) -> u32 {
        let n = self.n;
        let all = lowest(self.n);
        match self.distance {
            0 => white,
            1 => !(white << 1 | white >> (n - 1)) & all,
            // Each of the last two rows comes round to the first row of its own parity.
            _ => white << 2 & all | white >> (n - 1) | (white >> (n - 2) & 1) << 1,
        }
    }

    /// `white`, and all that it slides to before it comes back.
    fn cycle(&self, white: u32) -> impl Iterator<Item = u32> {
        let next = move |&rows: &u32| Some(self.next(rows)).filter(|&rows| rows != white);
        std::iter::successors(Some(white), next)
    }

    /// The greatest rows of a cycle, in [`order`].
    pub(super) fn greatest(&self, white: u32) -> u64 {
        self.cycle(white).map(order).fold(0, u64::max)
    }

    /// Whether the table of the white rows, and that of the black rows, holds for the next term.
    pub(super) fn keeps(&self, white: u32) -> [bool; 2] {
        [white & self.changing[0] == 0, !white & self.changing[1] == 0]
            .map(|is_kept| is_kept && self.moves())
    }

    /// The terms that share tables from `white` on. None, if `white` is in the middle of such a run.
    ///
    /// A cycle is cut wherever no table is kept, and before its greatest member.
    pub(super) fn run(&self, white: u32) -> Vec<u32> {
        let (greatest, before) =
            self.cycle(white).fold((0, 0), |(greatest, _), rows| (order(rows).max(greatest), rows));
        let leads_on =
            |rows| self.keeps(rows).contains(&true) && order(self.next(rows)) != greatest;
        let next = |&rows: &u32| leads_on(rows).then(|| self.next(rows));
        std::iter::successors((!leads_on(before)).then_some(white), next).collect()
    }

    /// The cycle through `white`, if that is its greatest member.
    pub(super) fn whole_cycle(&self, white: u32) -> Vec<u32> {
        let is_greatest = self.cycle(white).all(|rows| order(rows) <= order(white));
        self.cycle(white).take_while(|_| is_greatest).collect()
    }
}

/// Sets of rows are compared by their even rows first.
fn order(rows: u32) -> u64 {
    u64::from(rows & EVEN) << 32 | u64::from(rows)
}
