//! The methods for a hard board, taking turns of growing length.

use super::Effort;
use super::local::LocalSearch;
use crate::checkpoint::{Pacer, Stopped, Unfinished};
use crate::nqueens::search::{Cover, ExactSearch, Progress, Reduced, Relaxation, has_shortage};
use crate::nqueens::{Solution, Square};
use crate::random::{self, Random};

/// The first turn of the exact search that runs on. Every other turn is a share of it.
const FIRST_TURN_NANOSECONDS: u64 = 100_000;
/// Local search gets as long as that when the reduced board has this many squares.
const EVEN_SHARE: u64 = 1 << 13;
/// Turns stop growing after this many rounds.
const DOUBLINGS: u32 = 16;

/// `start` has the queens that local search begins with.
pub(super) fn take_turns(
    reduced: &Reduced,
    start: Solution,
    mut random: Random,
    effort: Effort,
    pacer: &mut Pacer,
) -> Result<Option<Solution>, Unfinished> {
    let size = reduced.rows.len() as u64;
    let mut local = LocalSearch::new(reduced, start, random::fork(&mut random), pacer)?;
    // Listing a big board's free squares may take longer than filling its last gaps.
    if size > super::FEW_ROWS as u64 && local.run(None, 3000 * size, pacer)? {
        return Ok(Some(reduced.solution(local.queens())));
    }

    let cover = Cover::new(reduced, effort.max_cells, pacer)?;
    if cover.as_ref().map_or(Ok(false), |cover| has_shortage(cover, pacer))? {
        return Ok(None);
    }
    let mut provers = cover.as_ref().map(|cover| Provers::new(cover, &mut random));
    for round in (0..effort.rounds).map(|round| round.min(DOUBLINGS)) {
        let turn = (FIRST_TURN_NANOSECONDS + size * size) << round;
        if let Some(provers) = &mut provers {
            match provers.take_turn(turn, 1 << (round / 2), pacer)? {
                Verdict::Solved(queens) => return Ok(Some(reduced.solution(queens))),
                Verdict::Impossible => return Ok(None),
                Verdict::Undecided => {}
            }
        }
        // The more rows are open, the less likely it is that exact search will ever end.
        let share = (size * size).min(8 * EVEN_SHARE);
        if local.run(cover.as_ref(), turn / EVEN_SHARE * share, pacer)? {
            return Ok(Some(reduced.solution(local.queens())));
        }
    }
    Err(Unfinished::OutOfBudget)
}

enum Verdict {
    Solved(Vec<Square>),
    Impossible,
    Undecided,
}

/// The methods that can prove a board impossible. They all need its free squares listed.
struct Provers<'a> {
    steady: ExactSearch<'a>,
    restarted: ExactSearch<'a>,
    relaxation: Relaxation<'a>,
}

impl<'a> Provers<'a> {
    fn new(cover: &'a Cover, random: &mut Random) -> Self {
        let [steady, restarted] = [(); 2].map(|()| ExactSearch::new(cover, random::fork(random)));
        Self { steady, restarted, relaxation: Relaxation::new(cover) }
    }

    fn take_turn(
        &mut self,
        nanoseconds: u64,
        restarts: u64,
        pacer: &mut Pacer,
    ) -> Result<Verdict, Stopped> {
        let steps = nanoseconds / self.steady.step_nanoseconds() as u64;
        for run in 0..=restarts {
            let (search, steps) = if run == 0 {
                (&mut self.steady, steps)
            } else {
                self.restarted.restart(&[]);
                (&mut self.restarted, steps / 4 / restarts)
            };
            match search.run(steps, pacer)? {
                Progress::Solved => return Ok(Verdict::Solved(search.queens().collect())),
                Progress::Impossible => return Ok(Verdict::Impossible),
                Progress::OutOfBudget => {}
            }
        }
        let is_refuted = self.relaxation.refutes(nanoseconds, pacer)?;
        Ok(if is_refuted { Verdict::Impossible } else { Verdict::Undecided })
    }
}
