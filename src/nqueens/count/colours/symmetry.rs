//! Counting one term for all its images under the symmetries that a board keeps.
//!
//! Each symmetry is used by a rule that looks at the rows and at most one set of columns. So the
//! terms that are left still make a table, only a smaller one. No rule tells apart the terms of one
//! [`Slide`] cycle, so those can still share their tables.
//!
//! - A reflection or half turn maps the rows to other rows. Only the greatest cycle is counted.
//! - A transposition swaps the rows with the columns. Each set of lines has a *rank* that no
//!   symmetry changes, and only terms whose highest rank is among the rows are counted.
//! - The left-to-right mirror of an odd board leaves the rows alone. Only even columns that are no
//!   less than their reverse are counted.

use std::cmp::Ordering;

use super::grid::{Grid, of_parity};
use super::slide::Slide;
use crate::bits::{lowest, ones, reversed};

/// Reflections, made in this order.
#[derive(Clone, Copy, Debug)]
struct Symmetry {
    flips_rows: bool,
    flips_columns: bool,
    transposes: bool,
}

#[derive(Clone, Debug)]
pub(super) struct Symmetries {
    n: usize,
    open_rows: u32,
    /// Those that do not transpose.
    upright: Vec<Symmetry>,
    /// For the even and the odd lines, each set's rank. Empty if no kept symmetry transposes.
    ranks: [Vec<u16>; 2],
    open_columns: [u32; 2],
}

impl Symmetries {
    /// Those that map the free squares onto themselves.
    pub(super) fn new(free: &[u32], grid: &Grid, slide: &Slide) -> Self {
        let n = free.len();
        let flip = |line: usize, flips: bool| if flips { n - 1 - line } else { line };
        let is_kept = |symmetry: &Symmetry| {
            let mut squares = (0..n).flat_map(|row| ones(free[row]).map(move |at| (row, at)));
            squares.all(|(row, column)| {
                let row = flip(row, symmetry.flips_rows);
                let column = flip(column, symmetry.flips_columns);
                if symmetry.transposes {
                    free[column] >> row & 1 == 1
                } else {
                    free[row] >> column & 1 == 1
                }
            })
        };
        let all = (0..8).map(|bits| Symmetry {
            flips_rows: bits & 1 != 0,
            flips_columns: bits & 2 != 0,
            transposes: bits & 4 != 0,
        });
        let (transposing, upright): (Vec<_>, _) =
            all.filter(is_kept).partition(|symmetry| symmetry.transposes);
        let ranks = [n.div_ceil(2), n / 2].map(|lines| {
            if transposing.is_empty() { Vec::new() } else { ranks(lines, slide.moves()) }
        });
        Self { n, open_rows: grid.open_rows, upright, ranks, open_columns: grid.open_columns }
    }

    /// How many there are.
    pub(super) fn kept(&self) -> usize {
        self.upright.len() * if self.ranks[0].is_empty() { 1 } else { 2 }
    }

    /// How many cycles of rows the one through `white` stands for. 0 if another stands for it.
    pub(super) fn row_weight(&self, white: u32, slide: &Slide) -> u32 {
        let own = slide.greatest(white);
        let mut ties = 0;
        for symmetry in &self.upright {
            let image = if symmetry.flips_rows { reversed(white, self.n) } else { white };
            let swaps_colours =
                self.n.is_multiple_of(2) && symmetry.flips_rows != symmetry.flips_columns;
            let image = if swaps_colours { image ^ self.open_rows } else { image };
            match if image == white { own } else { slide.greatest(image) }.cmp(&own) {
                Ordering::Greater => return 0,
                Ordering::Equal => ties += 1,
                Ordering::Less => {}
            }
        }
        self.upright.len() as u32 / ties
    }

    /// For a set of columns and its parity: 2 if it ranks below the rows, so that its terms stand
    /// for their transposes too, 1 for a tie, and 0 above. A term has the lesser of its two sets'.
    pub(super) fn transpose_weight(&self, white: u32) -> impl Fn(u32, usize) -> u32 {
        let of_rows =
            |parity| self.rank(of_parity(white, parity), of_parity(self.open_rows, parity), parity);
        let highest = of_rows(0).max(of_rows(1));
        move |set, parity| weight(highest.cmp(&self.rank(set, self.open_columns[parity], parity)))
    }

    /// Whether these even lines of an empty board are the greatest of their rank.
    pub(super) fn is_greatest_of_rank(&self, set: u32) -> bool {
        self.rank(set, self.open_columns[0], 0).map(u32::from) == Some(set)
    }

    /// A symmetry may swap the colours, so a set has the same rank as the other open lines.
    fn rank(&self, set: u32, open: u32, parity: usize) -> Option<u16> {
        let rank = |set: u32| self.ranks[parity].get(set as usize).copied();
        rank(set).max(rank(set ^ open))
    }

    /// 2, 1 or 0, as a set of even columns is above, equal to or below its mirror image.
    pub(super) fn mirror_weight(&self, set: u32, parity: usize) -> u32 {
        let is_mirror = |symmetry: &Symmetry| symmetry.flips_columns && !symmetry.flips_rows;
        if self.n % 2 == 1 && parity == 0 && self.upright.iter().any(is_mirror) {
            weight(set.cmp(&reversed(set, self.n.div_ceil(2))))
        } else {
            1
        }
    }
}

fn weight(against_image: Ordering) -> u32 {
    match against_image {
        Ordering::Greater => 2,
        Ordering::Equal => 1,
        Ordering::Less => 0,
    }
}

/// For each set of `lines` lines, the greatest that it becomes by reversing, and by rotating if it may.
fn ranks(lines: usize, rotates: bool) -> Vec<u16> {
    let mut ranks = vec![0; 1 << lines];
    for greatest in (1..=lowest(lines)).rev() {
        if ranks[greatest as usize] == 0 {
            for set in [greatest, reversed(greatest, lines)] {
                for by in 0..if rotates { lines } else { 1 } {
                    let rotated = (set << by | set >> (lines - by)) & lowest(lines);
                    ranks[rotated as usize] = greatest as u16;
                }
            }
        }
    }
    ranks
}
