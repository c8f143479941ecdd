//! Adding up the entries of any number of ledgers, so that each task counts once.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry::{Occupied, Vacant};
use std::ops::Range;

use super::read::EntryLine;
use super::{Contents, Faults};
use crate::nqueens::Tally;

/// Where an entry is written.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Place {
    /// The number that its ledger was added with.
    pub file: usize,
    pub line: u64,
}

/// A tally, and where it is written.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stated {
    pub tally: Tally,
    pub place: Place,
}

/// Some tasks, and what one line says of them.
#[derive(Clone, Debug, PartialEq)]
pub struct Recorded {
    pub tasks: Range<u64>,
    pub stated: Stated,
}

/// Two different tallies for the same tasks.
#[derive(Clone, Debug, PartialEq)]
pub struct Disagreement {
    pub tasks: Range<u64>,
    pub sides: [Stated; 2],
    /// If not, a side may be the sum of several lines, and names the last.
    pub is_of_single_lines: bool,
}

/// The entries of one count.
#[derive(Default)]
pub struct Entries {
    /// By first task, and end.
    tallies: BTreeMap<(u64, u64), Stated>,
    /// Complete once [`Self::tally`] has been asked about every batch.
    pub disagreements: Faults<Disagreement>,
}

impl Entries {
    pub fn add(&mut self, contents: &Contents, file: usize) {
        for EntryLine { entry, line } in &contents.entries {
            let found = Stated { tally: entry.tally, place: Place { file, line: *line } };
            let known = *self.tallies.entry((entry.tasks.start, entry.tasks.end)).or_insert(found);
            if known.tally != found.tally {
                self.disagreements.push(Disagreement {
                    tasks: entry.tasks.clone(),
                    sides: [known, found],
                    is_of_single_lines: true,
                });
            }
        }
    }

    /// The tally of some tasks of one batch, if entries cover them end to end.
    pub fn tally(&mut self, tasks: &Range<u64>) -> Option<Tally> {
        // For each task that a run of entries from the start ends at, that run's tally.
        let mut reached = BTreeMap::<u64, Stated>::new();
        for (&(start, end), &Stated { mut tally, place }) in
            self.tallies.range((tasks.start, 0)..(tasks.end, 0))
        {
            match reached.get(&start) {
                Some(before) => tally += before.tally,
                None if start == tasks.start => {}
                None => continue,
            }
            match reached.entry(end) {
                Vacant(slot) => _ = slot.insert(Stated { tally, place }),
                Occupied(known) if known.get().tally == tally => {}
                Occupied(known) => {
                    let sides = [*known.get(), Stated { tally, place }];
                    self.disagreements.push(Disagreement {
                        tasks: tasks.start..end,
                        sides,
                        is_of_single_lines: false,
                    });
                }
            }
        }
        reached.get(&tasks.end).map(|stated| stated.tally)
    }

    /// Every distinct range of tasks that has an entry.
    pub fn recorded(&self) -> impl Iterator<Item = Recorded> {
        self.tallies.iter().map(|(&(start, end), &stated)| Recorded { tasks: start..end, stated })
    }
}
