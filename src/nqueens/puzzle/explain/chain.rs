//! Looking ahead: suppose a queen, and follow the queens that it forces to a dead end.

use crate::nqueens::Square;
use crate::nqueens::puzzle::candidates::{Candidates, RowOrColumn};

/// A queen on the last free square of a line.
type Link = (RowOrColumn, Square);

pub(super) struct Chain {
    pub(super) start: Square,
    /// In order. None can be left out.
    pub(super) forced: Vec<Link>,
    /// The line that is left with no free square.
    pub(super) emptied: RowOrColumn,
}

impl Chain {
    /// The shortest of one chain from each square that has any. Of equals, the one that brings a
    /// line nearest to its last free square.
    pub(super) fn shortest(candidates: &Candidates) -> Option<Self> {
        let starts = candidates.squares().filter(|&start| candidates.fails_with(start));
        let chains = starts.filter_map(|start| Self::from(candidates, start));
        chains.min_by_key(|Self { start, forced, .. }| {
            let lines = [RowOrColumn::Row(start.row), RowOrColumn::Column(start.column)];
            (forced.len(), lines.map(|line| candidates.on(line).count()).into_iter().min())
        })
    }

    fn from(candidates: &Candidates, start: Square) -> Option<Self> {
        let supposed = candidates.with(start);
        let (mut current, mut forced) = (supposed, Vec::new());
        while current.empty_line().is_none() {
            let nearest_to_a_dead_end = |&(_, queen): &Link| {
                let next = current.with(queen);
                (next.empty_line().is_none(), next.free_count())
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

/// The line that these queens empty, if each of them is forced in its turn.
fn dead_end(supposed: Candidates, forced: &[Link]) -> Option<RowOrColumn> {
    let follow = |current: Candidates, &(line, queen): &Link| {
        current.on(line).eq([queen]).then(|| current.with(queen))
    };
    forced.iter().try_fold(supposed, follow)?.empty_line()
}
