//! The methods for a hard board, taking turns of growing length.

use super::Limits;
use super::cover::Cover;
use super::exact::{Progress, Search};
use super::local::LocalSearch;
use super::relaxation::Relaxation;
use crate::checkpoint::{Pacer, Stopped};
use crate::nqueens::Solution;
use crate::nqueens::reduced::Reduced;
use crate::random::{self, Random};

/// The first turn of the exact search that runs on. Every other turn is a share of it.
const FIRST_TURN_NANOSECONDS: u64 = 100_000;
/// Turns stop growing after this many rounds.
const DOUBLINGS: u32 = 16;

/// `start` has the queens that local search begins with. Also stops when the rounds run out.
pub(super) fn take_turns(
    reduced: &Reduced,
    start: Solution,
    mut random: Random,
    limits: Limits,
    pacer: &mut Pacer,
) -> Result<Option<Solution>, Stopped> {
    let size = reduced.rows.len() as u64;
    let mut local = LocalSearch::new(reduced, start, random::fork(&mut random), pacer)?;
    // Listing a big board's free squares may take longer than filling its last gaps.
    if size > super::FEW_ROWS as u64 && local.run(None, 3000 * size, pacer)? {
        return Ok(Some(reduced.solution(local.queens())));
    }

    let cover = Cover::new(reduced, limits.max_cells, pacer)?;
    if cover.as_ref().map_or(Ok(false), |cover| cover.is_overcrowded(pacer))? {
        return Ok(None);
    }
    let mut provers = cover.as_ref().map(|cover| Provers::new(cover, &mut random));
    for round in (0..limits.rounds).map(|round| round.min(DOUBLINGS)) {
        let turn = (FIRST_TURN_NANOSECONDS + size * size) << round;
        if let Some(provers) = &mut provers
            && let Some(verdict) = provers.take_turn(reduced, turn, 1 << (round / 2), pacer)?
        {
            return Ok(verdict);
        }
        // The more rows are open, the less likely it is that exact search will ever end.
        if local.run(cover.as_ref(), turn * (size * size).min(1 << 16) / (1 << 13), pacer)? {
            return Ok(Some(reduced.solution(local.queens())));
        }
    }
    Err(Stopped)
}

/// The methods that can prove a board impossible. They all need its free squares listed.
struct Provers<'a> {
    steady: Search<'a>,
    restarted: Search<'a>,
    relaxation: Relaxation<'a>,
}

impl<'a> Provers<'a> {
    fn new(cover: &'a Cover, random: &mut Random) -> Self {
        let [steady, restarted] = [(); 2].map(|()| Search::new(cover, random::fork(random)));
        Self { steady, restarted, relaxation: Relaxation::new(cover) }
    }

    /// `None` if the board is still undecided.
    fn take_turn(
        &mut self,
        reduced: &Reduced,
        nanoseconds: u64,
        restarts: u64,
        pacer: &mut Pacer,
    ) -> Result<Option<Option<Solution>>, Stopped> {
        let steps = nanoseconds / self.steady.step_nanoseconds() as u64;
        let mut run = |search: &mut Search, steps| {
            Ok(match search.run(steps, pacer)? {
                Progress::Solved => Some(Some(reduced.solution(search.queens()))),
                Progress::Impossible => Some(None),
                Progress::OutOfBudget => None,
            })
        };
        if let Some(verdict) = run(&mut self.steady, steps)? {
            return Ok(Some(verdict));
        }
        for _ in 0..restarts {
            self.restarted.restart(&[]);
            if let Some(verdict) = run(&mut self.restarted, steps / 4 / restarts)? {
                return Ok(Some(verdict));
            }
        }
        Ok(self.relaxation.refutes(nanoseconds, pacer)?.then_some(None))
    }
}
