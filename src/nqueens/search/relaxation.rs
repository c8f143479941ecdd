//! Proving a board impossible by showing that even fractions of queens do not fit.
//!
//! Give each column and diagonal a *price*, and let a square cost the prices of its three lines. A
//! solution uses no line twice, so it costs no more than all the prices together. It also costs at
//! least each row's cheapest square. So prices that make the second sum the greater are a proof.
//!
//! They are found by scaling (Sinkhorn's method). Each square holds a fraction of a queen: the
//! product of a factor for each of its lines. In turn, each line sets its factor so that it holds
//! one queen, or at most one for a diagonal. If nothing fits, the factors of the overfull lines
//! shrink without end, and their logarithms become such prices.
//!
//! The proof is checked in whole numbers, so rounding can delay it but never fake it.

use super::cover::{Cell, Cover};
use crate::checkpoint::{Pacer, Stopped};

/// Sweeps between two looks for a proof.
const SWEEPS: u64 = 4;
const CELL_NANOSECONDS: usize = 2;
/// A sweep that changes the factors by less than this in all has found fractions that fit.
const SETTLED: f64 = 0.05;

pub(crate) struct Relaxation<'a> {
    cover: &'a Cover,
    /// For each line.
    factor: Vec<f64>,
    /// No proof will come.
    has_given_up: bool,
}

impl<'a> Relaxation<'a> {
    /// The most memory that it takes: a cell may bring two lines, each with a factor and a price.
    pub(crate) const BYTES_PER_CELL: usize = 2 * (size_of::<f64>() + size_of::<i32>());

    pub(crate) fn new(cover: &'a Cover) -> Self {
        Self { cover, factor: vec![1.0; cover.line_count()], has_given_up: false }
    }

    /// Goes on for roughly this long. True if that proves the board impossible.
    pub(crate) fn refutes(&mut self, nanoseconds: u64, pacer: &mut Pacer) -> Result<bool, Stopped> {
        let sweep_nanoseconds = 1 + 4 * CELL_NANOSECONDS * self.cover.lines.len();
        for _ in 0..nanoseconds / sweep_nanoseconds as u64 / SWEEPS {
            if self.has_given_up {
                break;
            }
            (0..SWEEPS).try_for_each(|_| self.sweep(pacer))?;
            if self.is_proof() {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn sweep(&mut self, pacer: &mut Pacer) -> Result<(), Stopped> {
        let mut change = 0.0;
        for line in 0..self.factor.len() {
            let cells = self.cover.cells_on(line as u32);
            pacer.spend(CELL_NANOSECONDS * cells.len())?;
            let factors =
                |cell: Cell| self.cover.lines[cell as usize].map(|line| self.factor[line as usize]);
            let held: f64 = cells.iter().map(|&cell| factors(cell).iter().product::<f64>()).sum();
            let is_diagonal = line >= 2 * self.cover.size;
            let scaled = (self.factor[line] / held).min(if is_diagonal { 1.0 } else { f64::MAX });
            change += (scaled / self.factor[line] - 1.0).abs();
            self.factor[line] = scaled;
        }
        self.has_given_up = change < SETTLED || !change.is_finite();
        Ok(())
    }

    fn is_proof(&self) -> bool {
        let size = self.cover.size;
        // A diagonal's factor is 1 at most. So its price is never negative, which matters because
        // a solution need not pay it.
        let mut prices: Vec<i32> =
            self.factor.iter().map(|factor| (-1e6 * factor.ln()) as i32).collect();
        prices[..size].fill(0);
        let cost = |&cell: &Cell| -> i64 {
            self.cover.lines[cell as usize]
                .iter()
                .map(|&line| i64::from(prices[line as usize]))
                .sum()
        };
        let cheapest =
            (0..size as u32).filter_map(|row| self.cover.cells_on(row).iter().map(cost).min());
        cheapest.sum::<i64>() > prices.iter().copied().map(i64::from).sum::<i64>()
    }
}
