//! Adding up the entries of any number of ledgers, so that each task counts once.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry::{Occupied, Vacant};
use std::ops::Range;

use super::{Contents, Faults};
use crate::nqueens::Tally;

/// Where an entry is written.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Place {
    /// The number that its ledger was added with.
    pub file: usize,
    pub line: u64,
}

/// Two different tallies for the same tasks.
#[derive(Clone, Debug, PartialEq)]
pub struct Disagreement {
    pub units: Range<u64>,
    pub sides: [(Tally, Place); 2],
    /// If not, a side may be the sum of several lines, and names the last.
    pub is_of_single_lines: bool,
}

/// The entries of one count.
#[derive(Default)]
pub struct Entries {
    /// By first task, and end.
    tallies: BTreeMap<(u64, u64), (Tally, Place)>,
    /// Complete once [`Self::tally`] has been asked about every batch.
    pub disagreements: Faults<Disagreement>,
}

impl Entries {
    pub fn add(&mut self, contents: &Contents, file: usize) {
        for (entry, line) in &contents.entries {
            let found = (entry.tally, Place { file, line: *line });
            let known = *self.tallies.entry((entry.tasks.start, entry.tasks.end)).or_insert(found);
            if known.0 != found.0 {
                self.disagreements.push(Disagreement {
                    units: entry.tasks.clone(),
                    sides: [known, found],
                    is_of_single_lines: true,
                });
            }
        }
    }

    /// The tally of some tasks of one batch, if entries cover them end to end.
    pub fn tally(&mut self, tasks: &Range<u64>) -> Option<Tally> {
        // For each task that a run of entries from the start ends at, that run's tally.
        let mut reached = BTreeMap::<u64, (Tally, Place)>::new();
        for (&(start, end), &(mut tally, place)) in
            self.tallies.range((tasks.start, 0)..(tasks.end, 0))
        {
            match reached.get(&start) {
                Some(&(before, _)) => tally += before,
                None if start == tasks.start => {}
                None => continue,
            }
            match reached.entry(end) {
                Vacant(slot) => _ = slot.insert((tally, place)),
                Occupied(known) if known.get().0 == tally => {}
                Occupied(known) => {
                    let sides = [*known.get(), (tally, place)];
                    self.disagreements.push(Disagreement {
                        units: tasks.start..end,
                        sides,
                        is_of_single_lines: false,
                    });
                }
            }
        }
        reached.get(&tasks.end).map(|&(tally, _)| tally)
    }

    /// Every distinct range of tasks that has an entry.
    pub fn recorded(&self) -> impl Iterator<Item = (Range<u64>, Tally, Place)> {
        self.tallies.iter().map(|(&(start, end), &(tally, place))| (start..end, tally, place))
    }
}
