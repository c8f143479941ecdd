//! The start of a puzzle with one star, and judging it as it is drawn.
//!
//! At the start each queen but one has a region of just her own square, and the last has the rest.

use rand::RngExt;
use rand::seq::SliceRandom;

use super::Order;
use super::drawing::{Drawing, Growth, Judge, Plan, Start};
use crate::bits::ones;
use crate::checkpoint::{Pacer, Stopped};
use crate::deduce::{Candidates, Difficulty, Marks, Rules, with_rows_for};
use crate::random::Random;
use crate::regions::painting::are_apart;
use crate::regions::{Board, Solution, Square};
use crate::square::queens_of;

/// `None` if it does not get there soon. Another solution then does better than more patience.
pub(super) fn draw(
    order: Order,
    random: &mut Random,
    pacer: &mut Pacer,
) -> Result<Option<(Board, Solution)>, Stopped> {
    let Order { n, row, column, .. } = order;
    let solution = placement(n, Square::new(row, column % n), random);
    let board = with_rows_for!(n, draw_regions(&solution, order, random, pacer))?;
    Ok(board.map(|board| (board, solution)))
}

/// Queens that do not touch, one of them on this square. About one shuffle in eight gives that.
fn placement(n: u32, queen: Square, random: &mut Random) -> Solution {
    let mut columns = Vec::from_iter(0..n);
    loop {
        columns.shuffle(random);
        let row = columns.iter().position(|&column| column == queen.column).unwrap_or_default();
        columns.swap(row, queen.row as usize);
        if are_apart(&columns) {
            return columns;
        }
    }
}

fn draw_regions<const ROWS: usize>(
    solution: &[u32],
    order: Order,
    random: &mut Random,
    pacer: &mut Pacer,
) -> Result<Option<Board>, Stopped> {
    let n = solution.len();
    let wanted = order.difficulty;
    let largest = random.random_range(0..n);
    let mut rules = Rules::<ROWS>::of_regions(n, |_| largest);
    queens_of(solution).for_each(|queen| rules.paint(queen, queen.row as usize));
    let min_size = if wanted == Difficulty::Easy { 2 } else { 3 };
    let plan = Plan {
        wanted,
        is_exact: true,
        // Chains are slow to try.
        while_shaping: Difficulty::Hard,
        sizes: min_size..=(n * n * 2 / 5) as i32,
        rounds: [0..12, 20..45, 8..20, 0..60],
        fixed: 0,
        symmetry: order.symmetry,
    };
    let queens = queens_of(solution).collect();
    let drawing = Drawing::new(rules, queens, plan, Deductions { solution }, random, pacer);
    Ok(drawing.finish()?.map(|rules| Board::of_rules(&rules, Marks::default())))
}

/// Grows the regions of a design.
pub(super) fn grow(
    start: &Start,
    plan: Plan,
    random: &mut Random,
    pacer: &mut Pacer,
) -> Result<Growth, Stopped> {
    with_rows_for!(start.rules.n(), grow_in_rows(start, plan, random, pacer))
}

fn grow_in_rows<const ROWS: usize>(
    start: &Start,
    mut plan: Plan,
    random: &mut Random,
    pacer: &mut Pacer,
) -> Result<Growth, Stopped> {
    // The judge wants each region to have the number of its queen's row.
    let solution = &start.solution;
    let mut rows = [0; ROWS];
    queens_of(solution).for_each(|queen| rows[start.rules.region_of(queen)] = queen.row as usize);
    let rules =
        Rules::<ROWS>::of_regions(solution.len(), |square| rows[start.rules.region_of(square)]);
    plan.fixed = ones(plan.fixed).map(|region| 1 << rows[region]).sum();
    let queens = queens_of(solution).collect();
    Drawing::new(rules, queens, plan, Deductions { solution }, random, pacer).grown()
}

/// Region r has the queen of row r.
struct Deductions<'a> {
    solution: &'a [u32],
}

impl<const ROWS: usize> Judge<ROWS> for Deductions<'_> {
    /// It looks for two queens that could trade columns, which is the commonest way for a move to fail.
    fn is_sure_to_fail(&self, rules: &Rules<ROWS>, square: Square, region: usize) -> bool {
        let row = square.row as usize;
        let other = self.solution.iter().position(|&column| column == square.column).unwrap_or(row);
        let regions = [region, rules.region_of(Square::new(other as u32, self.solution[row]))];
        let mut columns = [0; ROWS];
        let columns = &mut columns[..self.solution.len()];
        columns.copy_from_slice(self.solution);
        columns.swap(row, other);
        (regions == [row, other] || regions == [other, row]) && are_apart(columns)
    }

    fn difficulty(
        &mut self,
        rules: &Rules<ROWS>,
        limit: Difficulty,
        pacer: &mut Pacer,
    ) -> Result<Option<Difficulty>, Stopped> {
        let mut candidates = Candidates::empty(rules);
        pacer.spend(candidates.deduction_nanoseconds(limit))?;
        let needed = candidates.deduce(limit);
        Ok(candidates.is_solved().then_some(needed))
    }
}
