//! Looking ahead: suppose a queen, and follow the queens that she forces to a dead end.

use std::cmp::Reverse;

use super::{Candidates, Difficulty, Squares, Unit};
use crate::square::Square;

/// A queen on the last free square of a unit.
type Link = (Unit, Square);

/// What it takes to find a chain, counted in forced queens, before following any.
const FINDING: usize = 4;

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
        let mut chains: Vec<_> = starts.filter_map(|start| Self::from(candidates, start)).collect();
        chains.sort_by_key(|chain| chain.forced.len());

        let all: Squares = chains.iter().map(|chain| chain.start).collect();
        let alone = chains.iter().map(|chain| <Squares>::from_iter([chain.start]));
        let by_unit = candidates.open.iter().map(|unit| candidates.on(unit) & all);
        let worth = |starts: &Squares| {
            let left = candidates.without(*starts).deduced(Difficulty::Hard).free;
            let used = chains.iter().filter(|chain| starts.contains(chain.start));
            let effort: usize = used.map(|chain| FINDING + chain.forced.len()).sum();
            Reverse(1000 * (candidates.free - left).len() as usize / effort)
        };
        let best = alone.chain(by_unit.filter(|starts| starts.len() > 1)).min_by_key(worth)?;
        chains.into_iter().find(|chain| best.contains(chain.start))
    }

    fn from(candidates: &Candidates, start: Square) -> Option<Self> {
        let supposed = candidates.with(start);
        let (mut current, mut forced) = (supposed, Vec::new());
        while current.empty_unit().is_none() {
            let nearest_to_a_dead_end = |&(_, queen): &Link| {
                let next = current.with(queen);
                (next.empty_unit().is_none(), next.free.len())
            };
            let link = current.last_free_squares().min_by_key(nearest_to_a_dead_end)?;
            current = current.with(link.1);
            forced.push(link);
        }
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
    for &(unit, queen) in forced {
        current = current.on(unit).iter().eq([queen]).then(|| current.with(queen))?;
    }
    current.empty_unit()
}
