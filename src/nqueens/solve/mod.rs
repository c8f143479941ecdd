//! Completing a board: one solution, or a proof that there is none.
//!
//! No one method suits every board, so three take turns with growing budgets:
//!
//! | Method | Good for |
//! |---|---|
//! | [`local`] search | big or roomy boards |
//! | [`exact`] search, never restarted | proofs, and tight boards |
//! | exact search, restarted at random | boards where one early mistake costs a lot |
//!
//! Budgets count steps, never time, so a seed always gives the same solution.

pub(super) mod cover;
pub(super) mod exact;
mod local;

use self::cover::Cover;
use self::exact::{Progress, Search};
use self::local::LocalSearch;
use super::reduced::Reduced;
use super::{Board, Solution, is_solution};
use crate::checkpoint::{Checkpoint, Pacer, Stopped};
use crate::random::{self, Random};

/// Exact search is left out when the reduced board has more free squares than this.
const MAX_CELLS: usize = 1 << 19;

/// Up to this many open rows, exact search goes first.
const FEW_ROWS: usize = 64;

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
    solve_within(board, seed, Limits::default(), checkpoint)
}

/// What a solve may spend.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Limits {
    /// Rounds of turns. Each is twice as long as the one before, from about 100 µs.
    rounds: u32,
    max_cells: usize,
}

impl Default for Limits {
    fn default() -> Self {
        Self { rounds: u32::MAX, max_cells: MAX_CELLS }
    }
}

impl Limits {
    /// A few milliseconds. What it finds is what a full solve would find.
    pub(crate) const SHORT: Self = Self { rounds: 4, max_cells: MAX_CELLS };

    /// Gives exact search what `bytes` leave once local search has its share.
    pub(crate) fn fitting(board: &Board, bytes: usize) -> Self {
        let spare = bytes.saturating_sub(Self { max_cells: 0, ..Self::default() }.bytes(board));
        Self { max_cells: MAX_CELLS.min(spare / Cover::BYTES_PER_CELL), ..Self::default() }
    }

    /// The most memory that a solve takes.
    pub(crate) fn bytes(self, board: &Board) -> usize {
        let n = board.n() as usize;
        let open = n.saturating_sub(board.queens().len());
        let per_row = Reduced::BYTES_PER_ROW + LocalSearch::BYTES_PER_ROW + Cover::BYTES_PER_ROW;
        n * per_row + open.saturating_mul(open).min(self.max_cells) * Cover::BYTES_PER_CELL
    }
}

/// Also stops when the rounds run out.
pub(crate) fn solve_within(
    board: &Board,
    seed: u64,
    limits: Limits,
    checkpoint: &dyn Checkpoint,
) -> Result<Option<Solution>, Stopped> {
    let pacer = &mut Pacer::new(checkpoint);
    let Some(reduced) = Reduced::tight(board, pacer)? else { return Ok(None) };
    let solution = take_turns(&reduced, random::seeded(seed), limits, pacer)?;
    drop(reduced);
    let is_sound = solution.as_ref().is_none_or(|solution| is_solution(board, solution));
    assert!(is_sound, "the checker rejects the solver's solution");
    Ok(solution)
}

fn take_turns(
    reduced: &Reduced,
    mut random: Random,
    limits: Limits,
    pacer: &mut Pacer,
) -> Result<Option<Solution>, Stopped> {
    let size = reduced.rows.len();
    let mut local = LocalSearch::new(reduced, random::fork(&mut random));
    if size > FEW_ROWS && local.run(200 * size as u64, pacer)? {
        return Ok(Some(reduced.solution(local.queens())));
    }

    let cover = Cover::new(reduced, limits.max_cells, pacer)?;
    if cover.as_ref().map_or(Ok(false), |cover| cover.is_overcrowded(pacer))? {
        return Ok(None);
    }
    let mut searches =
        cover.as_ref().map(|cover| [(); 2].map(|()| Search::new(cover, random::fork(&mut random))));
    for round in 0..limits.rounds {
        let budget = (1000 + 2 * size as u64) << round.min(16);
        if let Some([steady, restarted]) = &mut searches {
            let restarts = 1 << (round.min(16) / 2);
            for turn in 0..=restarts {
                let (search, budget) = if turn == 0 {
                    (&mut *steady, budget)
                } else {
                    restarted.restart(&[]);
                    (&mut *restarted, budget / 4 / restarts)
                };
                match search.run(budget, pacer)? {
                    Progress::Solved => return Ok(Some(reduced.solution(search.queens()))),
                    Progress::Impossible => return Ok(None),
                    Progress::OutOfBudget => {}
                }
            }
        }
        // An exact step costs more on a bigger board, and local search keeps its share of the time.
        if local.run(budget * (1 + size as u64 / 32), pacer)? {
            return Ok(Some(reduced.solution(local.queens())));
        }
    }
    Err(Stopped)
}
