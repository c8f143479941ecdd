//! A rough cost of counting a board by colours, worked out from the board alone.

use super::chequerboard::Chequerboard;
use super::grid::{ByClass, EVEN, Grid};
use super::leaves;
use crate::bits::{binomial, ones};

/// Nanoseconds on one machine, fitted over random boards. Only their ratio to backtracking matters.
const PER_TABLE: f64 = 7500.0;
const PER_CELL: f64 = 2.4;
const PER_PLACEMENT: f64 = 5.0;
const PER_PAIR: f64 = 0.004;

/// How much of a list a queen of the other class leaves.
const FILTERED: f64 = 0.4;

pub(super) fn rough_nanoseconds(board: &Chequerboard) -> f64 {
    let grid = &board.grid;
    let rows = [0, 1].map(|parity| (grid.open_rows & EVEN << parity).count_ones() as usize);
    let with_even_white_rows = |even: usize| {
        let odd = grid.odd_white_rows(even)?;
        let row_sets = f64::from(binomial(rows[0], even)) * f64::from(binomial(rows[1], odd));
        let tables = table(grid, 0, [even, odd]) + table(grid, 1, [rows[1] - odd, rows[0] - even]);
        Some(row_sets * tables)
    };
    let all: f64 = (0..=rows[0]).filter_map(with_even_white_rows).sum();
    all / board.symmetries.kept() as f64
}

/// For a colour with that many queens in the even and in the odd columns.
fn table(grid: &Grid, colour: usize, queens: [usize; 2]) -> f64 {
    let columns = grid.open_columns.map(|set| set.count_ones() as usize);
    let cells =
        f64::from(binomial(columns[0], queens[0])) * f64::from(binomial(columns[1], queens[1]));
    let [even, odd] = [0, 1].map(|parity| placements(grid, colour, parity, queens[parity]));
    let ByClass { tree, listed } = grid.parities();
    let top_rows = queens[tree] - leaves::best_rows(queens[tree], columns[tree], queens[listed]);
    let pairs = (0..top_rows).fold(even * odd, |pairs, _| pairs * FILTERED);
    PER_TABLE + PER_CELL * cells + PER_PLACEMENT * (even + odd) + PER_PAIR * pairs
}

/// About how many ways a class has to place that many queens in given rows.
fn placements(grid: &Grid, colour: usize, parity: usize, queens: usize) -> f64 {
    let rows = grid.class(grid.open_rows, colour, parity);
    let columns = ones(grid.open_columns[parity]).count();
    let free: u32 = rows.iter().map(|row| row.free.count_ones()).sum();
    let density = f64::from(free) / (rows.len() * columns).max(1) as f64;
    // Two queens of a class share a diagonal about twice in n times.
    let apart = 1.0 - 2.0 / grid.n().max(2) as f64;
    let choices = |placed: usize| {
        (0..placed).fold((columns - placed) as f64 * density, |choices, _| choices * apart)
    };
    (0..queens).map(choices).product()
}
