//! Finding one solution.
//!
//! With one star, branch on the unit with the fewest free squares, in a random order, and deduce what is cheap at
//! each node. An unlucky early choice can take very long to refute, so the search starts again with
//! twice the nodes until it ends.

use rand::seq::SliceRandom;

use super::{Board, Solution};
use crate::checkpoint::{Budget, Checkpoint, Pacer, Stopped, Unfinished};
use crate::deduce::{Candidates, Explainer, Marks, Rules};
use crate::random::{self, Random};

const FIRST_NODES: u64 = 200;
/// The work that a guess at the number of stars may take, for each number.
const GUESS_NANOSECONDS: usize = 2_000_000_000;

/// Finds a solution, or proves that there is none. The seed varies which.
///
/// # Errors
///
/// If the checkpoint stops it first.
pub fn solve(
    board: &Board,
    seed: u64,
    checkpoint: &dyn Checkpoint,
) -> Result<Option<Solution>, Stopped> {
    match board.stars() {
        1 => search(&board.rules(), board.clues(), seed, checkpoint),
        _ => explainer(board).solve(board.clues(), seed, checkpoint),
    }
}

/// Finds a solution that differs from this one, or proves that it is the only one.
///
/// # Errors
///
/// If the checkpoint stops it first.
///
/// # Panics
///
/// If the solution's queens are not on the board.
pub fn other_solution(
    board: &Board,
    solution: &[u32],
    checkpoint: &dyn Checkpoint,
) -> Result<Option<Solution>, Stopped> {
    explainer(board).other_solution(board.clues(), solution, checkpoint)
}

/// The number of stars that a board with one was probably meant to have: 2 or 3, if it has exactly one
/// solution with that many, and not with one. It does a bounded amount of work for each.
///
/// # Errors
///
/// If the checkpoint stops it first.
pub fn likely_stars(board: &Board, checkpoint: &dyn Checkpoint) -> Result<Option<u32>, Stopped> {
    if board.stars() > 1 {
        return Ok(None);
    }
    for stars in (2..=3).filter(|stars| 4 * stars <= board.n()) {
        let guess = board.clone().with_stars(stars).expect("that is not too many");
        let budget = Budget::new(checkpoint, GUESS_NANOSECONDS);
        match only_solution(&guess, &budget) {
            Ok(Some(_)) => return Ok(only_solution(board, checkpoint)?.is_none().then_some(stars)),
            Err(stopped) if !budget.is_spent() => return Err(stopped),
            _ => {}
        }
    }
    Ok(None)
}

/// `None` if the board has none, or several.
pub(super) fn only_solution(
    board: &Board,
    checkpoint: &dyn Checkpoint,
) -> Result<Option<Solution>, Stopped> {
    let Some(solution) = solve(board, 0, checkpoint)? else { return Ok(None) };
    Ok(other_solution(board, &solution, checkpoint)?.is_none().then_some(solution))
}

/// Gives hints to a player, every step to the end, and the board's grade.
pub fn explainer(board: &Board) -> Explainer {
    Explainer::new(board.rules(), board.clues().clone(), search)
}

pub(super) fn search<const ROWS: usize>(
    rules: &Rules<ROWS>,
    marks: &Marks,
    seed: u64,
    checkpoint: &dyn Checkpoint,
) -> Result<Option<Solution>, Stopped> {
    let Some(start) = Candidates::new(rules, marks) else { return Ok(None) };
    let mut columns = vec![0; rules.n()];
    marks.queens().iter().for_each(|queen| columns[queen.row as usize] = queen.column);
    let pacer = Pacer::new(checkpoint);
    let mut search = Search { columns, nodes_left: 0, random: random::seeded(seed), pacer };
    let mut nodes = FIRST_NODES;
    loop {
        search.nodes_left = nodes;
        match search.complete(start) {
            Ok(is_solved) => return Ok(is_solved.then_some(search.columns)),
            Err(Unfinished::Stopped(stopped)) => return Err(stopped),
            Err(Unfinished::OutOfBudget) => nodes *= 2,
        }
    }
}

struct Search<'a> {
    /// Of the queens on the way to the current node.
    columns: Solution,
    nodes_left: u64,
    random: Random,
    pacer: Pacer<'a>,
}

impl Search<'_> {
    /// Whether the board has a solution. If so, it is left in `columns`.
    fn complete<const ROWS: usize>(
        &mut self,
        candidates: Candidates<ROWS>,
    ) -> Result<bool, Unfinished> {
        self.nodes_left = self.nodes_left.checked_sub(1).ok_or(Unfinished::OutOfBudget)?;
        self.pacer.spend(100 * self.columns.len())?;
        let settled = candidates.without_crowded_out().and_then(|candidates| {
            candidates.with_forced(|queen| self.columns[queen.row as usize] = queen.column)
        });
        let Some(candidates) = settled else { return Ok(false) };
        let Some(unit) = candidates.tightest() else { return Ok(true) };
        let mut options: Vec<_> = candidates.on(unit).iter().collect();
        options.shuffle(&mut self.random);
        for queen in options {
            self.columns[queen.row as usize] = queen.column;
            if self.complete(candidates.with(queen))? {
                return Ok(true);
            }
        }
        Ok(false)
    }
}
