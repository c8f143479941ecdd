//! A piece counted again without the kernels, to check a ledger.
//!
//! It takes from the plan only which terms a piece has, and their weights. It uses no vectors, shares
//! no tables between terms, and rules none out beforehand. One class of a colour is listed, and the
//! other is backtracked over, with the list shrinking to what still fits.

use super::grid::{ByClass, Class, MAX_LINES, Row};
use super::piece::Piece;
use crate::bits::ones;

/// The most placements that are listed at once.
const MAX_LISTED: usize = 1 << 20;

/// The solutions in all of a piece's terms, times their weights.
pub(super) fn solutions(piece: &Piece) -> u128 {
    let ByClass { tree, listed } = &piece.columns;
    let mut total = 0;
    for term in &piece.terms {
        let mut colours = [0, 1].map(|side| piece.classes(term, side));
        // The one with more queens often has no placement, and then the other is not needed.
        colours.sort_by_key(|classes| classes.tree.rows.len() + classes.listed.rows.len());
        let fuller = placements(&colours[1]);
        if fuller.iter().all(|&ways| ways == 0) {
            continue;
        }
        for (cell, (one, other)) in fuller.into_iter().zip(placements(&colours[0])).enumerate() {
            let row = cell / listed.len();
            let lane = cell % listed.len();
            let weight =
                listed[lane].weight_with(tree[row].transpose_weight) * u64::from(term.weight);
            total += u128::from(one) * u128::from(other) * u128::from(weight);
        }
    }
    total
}

/// A colour's placements, for each set of the tree's class and then each of the listed one's.
fn placements(ByClass { tree, listed }: &ByClass<Class>) -> Vec<u64> {
    let mut search = Search::new(tree, listed.sets.len());
    let mut list = Vec::new();
    for (index, &set) in (0..).zip(listed.sets) {
        for_each_placement(&listed.rows, set, 0, &mut |diagonals| {
            list.push((diagonals, index));
            if list.len() == MAX_LISTED {
                search.extend(&tree.rows, 0, 0, &std::mem::take(&mut list));
            }
        });
    }
    search.extend(&tree.rows, 0, 0, &list);
    search.table
}

fn for_each_placement(rows: &[&Row], columns: u32, taken: u64, visit: &mut impl FnMut(u64)) {
    let Some((row, below)) = rows.split_first() else { return visit(taken) };
    for column in ones(columns & row.free).filter(|&column| row.diagonals[column] & taken == 0) {
        for_each_placement(below, columns ^ 1 << column, taken | row.diagonals[column], visit);
    }
}

/// A listed placement: its diagonals, and the index of its set of columns.
type Listed = (u64, u32);

struct Search {
    table: Vec<u64>,
    /// By set of columns: where its row of the table starts, or that of some set that includes it.
    starts: Vec<Option<usize>>,
    spare_lists: Vec<Vec<Listed>>,
}

impl Search {
    fn new(class: &Class, width: usize) -> Self {
        let mut starts = vec![None; 1 << (u32::BITS - class.columns().leading_zeros())];
        for (index, &set) in class.sets.iter().enumerate() {
            starts[set as usize] = Some(index * width);
        }
        for set in (0..starts.len()).rev() {
            let with = |column: usize| *starts.get(set | 1 << column)?;
            starts[set] = starts[set].or_else(|| (0..MAX_LINES).find_map(with));
        }
        Self { table: vec![0; class.sets.len() * width], starts, spare_lists: Vec::new() }
    }

    fn extend(&mut self, rows: &[&Row], columns: u32, taken: u64, fitting: &[Listed]) {
        let Some(&Some(start)) = self.starts.get(columns as usize) else { return };
        let Some((row, below)) = rows.split_first() else {
            return fitting.iter().for_each(|&(_, index)| self.table[start + index as usize] += 1);
        };
        let mut shorter = self.spare_lists.pop().unwrap_or_default();
        shorter.resize(shorter.len().max(fitting.len()), (0, 0));
        for column in ones(row.free & !columns).filter(|&column| row.diagonals[column] & taken == 0)
        {
            let queen = row.diagonals[column];
            let mut kept = 0;
            for &listed in fitting {
                shorter[kept] = listed;
                kept += usize::from(listed.0 & queen == 0);
            }
            if kept > 0 {
                self.extend(below, columns | 1 << column, taken | queen, &shorter[..kept]);
            }
        }
        self.spare_lists.push(shorter);
    }
}
