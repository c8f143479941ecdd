//! Completing a board: one solution, or a proof that there is none.
//!
//! No one method suits every board. A big one first gets two that take linear time:
//!
//! | Method | Good for |
//! |---|---|
//! | [`scatter`] | roomy boards |
//! | [`formulas`] | queens that were taken from a formula |
//!
//! Its last gaps get a short local search. Then any board is tested for a shortage of lines, and the
//! other methods take [`turns`]:
//!
//! | Method | Good for |
//! |---|---|
//! | exact search, never restarted | proofs, and tight boards |
//! | exact search, restarted at random | boards where one early mistake costs a lot |
//! | the relaxation | proofs, where whole areas are short of lines |
//! | [`local`] search | tight boards with too many rows for exact search |
//!
//! Turns count steps and read no clock, so the same seed and effort give the same solution.

mod formulas;
mod hints;
mod local;
mod scatter;
#[cfg(test)]
mod tests;
mod turns;

pub use self::hints::{Hints, hints};
use self::local::LocalSearch;
use crate::checkpoint::{Checkpoint, Pacer, Stopped, Unfinished};
use crate::nqueens::search::{Cover, ExactSearch, OPEN, Reduced, Relaxation};
use crate::nqueens::{Board, Solution, is_solution};
use crate::random::{self, Random};

/// Exact search is left out when the reduced board has more free squares than this.
const MAX_CELLS: usize = 1 << 19;

const BYTES_PER_CELL: usize =
    Cover::BYTES_PER_CELL + 2 * ExactSearch::BYTES_PER_CELL + Relaxation::BYTES_PER_CELL;

/// Up to this many open rows, exact search goes first.
const FEW_ROWS: usize = 64;
/// Scattering may leave this many rows open by bad luck alone.
const FEW_GAPS: usize = 8;

/// Completes a board. `None` is a proof that it has no solution.
///
/// The seed varies the choice of solution. Completion is NP-complete, and a big board with no
/// solution may never be proved so: give a checkpoint that ends.
///
/// ```
/// use qisolve::Unlimited;
/// use qisolve::nqueens::{Board, Square, solve};
///
/// let board = Board::new(4, vec![Square::new(0, 1)], vec![])?;
/// assert_eq!(solve(&board, 0, &Unlimited)?, Some(vec![1, 3, 0, 2]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// If the checkpoint stops it first.
pub fn solve(
    board: &Board,
    seed: u64,
    checkpoint: &dyn Checkpoint,
) -> Result<Option<Solution>, Stopped> {
    // It has years of rounds, so only the checkpoint ends it.
    solve_within(board, seed, Effort::default(), checkpoint).map_err(|_| Stopped)
}

/// What a solve may spend.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Effort {
    /// Rounds of turns. Each is twice as long as the one before, from about 100 µs.
    rounds: u32,
    max_cells: usize,
}

impl Default for Effort {
    fn default() -> Self {
        Self { rounds: u32::MAX, max_cells: MAX_CELLS }
    }
}

impl Effort {
    /// A few milliseconds. What it finds is what a full solve would find.
    pub const SHORT: Self = Self { rounds: 4, max_cells: MAX_CELLS };

    /// Gives exact search what `bytes` leave once local search has its share.
    pub fn fitting(board: &Board, bytes: usize) -> Self {
        let spare = bytes.saturating_sub(Self { max_cells: 0, ..Self::default() }.bytes(board));
        Self { max_cells: MAX_CELLS.min(spare / BYTES_PER_CELL), ..Self::default() }
    }

    /// The memory that would let exact search take part, if this effort keeps it out.
    pub fn bytes_for_exact_search(
        self,
        board: &Board,
        checkpoint: &dyn Checkpoint,
    ) -> Result<Option<usize>, Stopped> {
        let open = (board.n() as usize).saturating_sub(board.queens().len());
        if open > Cover::MAX_SIZE || self.bytes(board) == Self::default().bytes(board) {
            return Ok(None);
        }
        let pacer = &mut Pacer::new(checkpoint);
        let Some(reduced) = Reduced::tight(board, pacer)? else { return Ok(None) };
        let mut cells = 0;
        for &row in &reduced.rows {
            pacer.spend(5 * reduced.rows.len())?;
            cells += reduced.free_in_row(row).count();
            if cells > MAX_CELLS {
                return Ok(None);
            }
        }
        Ok((cells > self.max_cells).then(|| Self { max_cells: cells, ..self }.bytes(board)))
    }

    /// The most memory that a solve takes.
    pub fn bytes(self, board: &Board) -> usize {
        let n = board.n() as usize;
        let open = n.saturating_sub(board.queens().len());
        let per_row = Reduced::BYTES_PER_ROW + LocalSearch::BYTES_PER_ROW + Cover::BYTES_PER_ROW;
        let cells = open.saturating_mul(open).min(self.max_cells);
        n * per_row + cells * BYTES_PER_CELL + 2 * ExactSearch::TABLE_BYTES
    }
}

/// [`solve`], which also gives up when its rounds run out.
pub(crate) fn solve_within(
    board: &Board,
    seed: u64,
    effort: Effort,
    checkpoint: &dyn Checkpoint,
) -> Result<Option<Solution>, Unfinished> {
    let solution = search(board, random::seeded(seed), effort, &mut Pacer::new(checkpoint))?;
    let is_sound = solution.as_ref().is_none_or(|solution| is_solution(board, solution));
    assert!(is_sound, "the checker rejects the solver's solution");
    Ok(solution)
}

fn search(
    board: &Board,
    mut random: Random,
    effort: Effort,
    pacer: &mut Pacer,
) -> Result<Option<Solution>, Unfinished> {
    let Some(mut reduced) = Reduced::new(board) else { return Ok(None) };
    let mut scattered = Vec::new();
    if reduced.rows.len() > FEW_ROWS {
        scattered = scatter::scatter(&reduced, &mut random, pacer)?;
        let gaps = scattered.iter().filter(|&&column| column == OPEN).count();
        if gaps == 0 {
            return Ok(Some(scattered));
        }
        // A formula ignores the seed, so it is kept for boards that are really tight.
        if gaps > FEW_GAPS
            && let Some(solution) = formulas::fitting(board, pacer)?
        {
            return Ok(Some(solution));
        }
    }
    if !reduced.fix_forced_queens(pacer)? {
        return Ok(None);
    }
    turns::take_turns(&reduced, scattered, random, effort, pacer)
}
