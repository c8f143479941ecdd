//! Every way to fill the last rows of a board, in order.
//!
//! Nearly all of a list's work is in these rows. The vector backtracker searches them in an order
//! of its own, and the few thousand solutions that come out are sorted.

use fearless_simd::Level;

use super::walk::{Branch, Walk};
use crate::checkpoint::{Pacer, Unlimited};
use crate::nqueens::Solution;
use crate::nqueens::backtrack::{self, Path, Row, Subtree};
use crate::square::symmetry::images;

#[derive(Clone)]
pub(super) struct LastRows<'a> {
    /// All the open rows, of which `upper` are above the last ones.
    rows: Vec<Row>,
    upper: usize,
    unique_only: bool,
    /// Solutions whose open rows come before these columns are left out.
    start: &'a [u8],
    /// The one that was read last.
    solution: Solution,
    /// The paths of the branch's solutions, as numbers and in order. `given` of them have been given.
    found: Vec<u64>,
    given: usize,
    scratch: Vec<u64>,
    level: Level,
}

impl<'a> LastRows<'a> {
    pub(super) fn new(walk: &Walk, unique_only: bool, start: &'a [u8]) -> Self {
        Self {
            rows: walk.rows.clone(),
            upper: walk.upper,
            unique_only,
            start,
            solution: walk.reduced.solution([]),
            found: Vec::new(),
            given: 0,
            scratch: vec![0; backtrack::bytes_to_visit(walk.rows.len() - walk.upper) / 8],
            level: Level::new(),
        }
    }

    /// Finds a branch's solutions, and returns how many they are. It takes a few milliseconds at most.
    pub(super) fn search(&mut self, branch: &Branch) -> usize {
        for (row, &column) in self.rows[..self.upper].iter().zip(&branch.columns) {
            self.solution[row.number as usize] = column.into();
        }
        let mut found = std::mem::take(&mut self.found);
        found.clear();
        let subtree = Subtree { rows: &self.rows[self.upper..], node: branch.node };
        let pacer = &mut Pacer::new(&Unlimited);
        let keep = |path: Path| found.push(path.to_number());
        backtrack::visit(self.level, subtree, &mut self.scratch, pacer, keep)
            .expect("nothing stops it");

        if self.unique_only {
            found.retain(|&number| is_smallest_of_its_images(self.read(number)));
        }
        found.sort_unstable();
        self.given = found.partition_point(|&number| {
            self.read(number);
            self.open_columns().lt(self.start.iter().copied())
        });
        self.found = found;
        self.found.len()
    }

    pub(super) fn has_next(&self) -> bool {
        self.given < self.found.len()
    }

    #[inline]
    pub(super) fn next(&mut self) -> Option<&Solution> {
        let &number = self.found.get(self.given)?;
        self.given += 1;
        Some(self.read(number))
    }

    /// The columns that the next solution has in the open rows.
    pub(super) fn next_path(&mut self) -> Option<Vec<u8>> {
        self.read(*self.found.get(self.given)?);
        Some(self.open_columns().collect())
    }

    #[inline]
    fn read(&mut self, number: u64) -> &Solution {
        for (row, column) in self.rows[self.upper..].iter().rev().zip(Path::columns_of(number)) {
            self.solution[row.number as usize] = column;
        }
        &self.solution
    }

    fn open_columns(&self) -> impl Iterator<Item = u8> {
        self.rows.iter().map(|row| self.solution[row.number as usize] as u8)
    }
}

fn is_smallest_of_its_images(solution: &Solution) -> bool {
    images(solution).skip(1).all(|image| *solution <= image)
}
