//! Looking ahead: suppose a queen, and follow the queens that she forces to a dead end.

use std::cmp::Reverse;

use super::candidates::Link;
use super::{Candidates, Squares, Unit};
use crate::square::Square;

/// What it takes to find a chain, counted in forced queens, before following any.
const EFFORT_TO_FIND: usize = 4;

pub(super) struct Chain {
    pub start: Square,
    /// In order. None can be left out.
    pub forced: Vec<Link>,
    /// The unit that is left with no free square.
    pub emptied: Unit,
}

impl Chain {
    /// The chain that gets furthest for its length.
    ///
    /// A chain often does nothing alone. So each unit's chains are also judged together, by what the
    /// easier deductions can do after all of them.
    pub fn best(candidates: &Candidates) -> Option<Self> {
        let starts = candidates.free.iter().filter(|&start| candidates.fails_with(start));
        let mut chains: Vec<_> =
            starts.filter_map(|start| Self::starting_at(candidates, start)).collect();
        chains.sort_by_cached_key(|chain| chain.forced.len());

        let easier = candidates.rules.game().deductions().filter(|it| !it.reason.is_supposition());
        let without_chains = easier.last()?.difficulty;
        let all: Squares = chains.iter().map(|chain| chain.start).collect();
        let alone = chains.iter().map(|chain| <Squares>::from_iter([chain.start]));
        let by_unit = candidates.open.iter().map(|unit| candidates.on(unit) & all);
        let together = by_unit.filter(|starts| starts.len() > 1);
        let progress_per_effort = |starts: &Squares| {
            let left = candidates.without(*starts).deduced(without_chains).free;
            let progress = (candidates.free - left).len() as usize;
            let used = chains.iter().filter(|chain| starts.contains(chain.start));
            let effort: usize = used.map(|chain| EFFORT_TO_FIND + chain.forced.len()).sum();
            1000 * progress / effort
        };
        let best =
            alone.chain(together).min_by_key(|starts| Reverse(progress_per_effort(starts)))?;
        chains.into_iter().find(|chain| best.contains(chain.start))
    }

    fn starting_at(candidates: &Candidates, start: Square) -> Option<Self> {
        let supposed = candidates.with(start);
        let mut current = supposed;
        let mut forced = Vec::new();
        while current.empty_unit().is_none() {
            let nearest_to_a_dead_end = |link: &Link| {
                let next = current.with(link.queen);
                (next.empty_unit().is_none(), next.free.len())
            };
            let link = current.last_free_squares().min_by_key(nearest_to_a_dead_end)?;
            current = current.with(link.queen);
            forced.push(link);
        }
        // Leave out each queen that the dead end does not need.
        for index in (0..forced.len()).rev() {
            let link = forced.remove(index);
            if dead_end(supposed, &forced).is_none() {
                forced.insert(index, link);
            }
        }
        Some(Self { start, emptied: dead_end(supposed, &forced)?, forced })
    }
}

/// The unit that these queens empty, if each of them is forced in her turn.
fn dead_end(mut current: Candidates, forced: &[Link]) -> Option<Unit> {
    for &Link { unit, queen } in forced {
        if !current.on(unit).iter().eq([queen]) {
            return None;
        }
        current = current.with(queen);
    }
    current.empty_unit()
}
