//! Counting with `--ledger`.

use std::path::Path;

use super::counter::run_counter;
use crate::Checkpoint;
use crate::cli::outcome::{Failure, bad_input, note};
use crate::cli::threads::Threads;
use crate::ledger::{Entries, Header, Ledger, LedgerError, Part, is_disk_fault};
use crate::nqueens::{Counter, Plan, Tally};

/// Counts the batches that the ledger lacks, records them, and gives the total of the part.
pub(super) fn count_with_ledger(
    plan: &Plan,
    part: Part,
    path: &Path,
    threads: Threads,
    deadline: &(dyn Checkpoint + Sync),
) -> Result<Tally, Failure> {
    let name = path.display();
    let (ledger, contents) =
        Ledger::open(path, &Header::new(plan, part)).map_err(|error| refusal(path, &error))?;
    let plan = contents.header.plan().map_err(|error| refusal(path, &error))?;
    for warning in &ledger.warnings {
        note(format_args!("warning: {name} {warning}"));
    }
    for line in &contents.damaged.first {
        note(format_args!("warning: line {line} of {name} is damaged, and is left out"));
    }
    if contents.damaged.more > 0 {
        note(format_args!("warning: so are {} more lines", contents.damaged.more));
    }

    let mut entries = Entries::default();
    entries.add(&contents, 0);
    let mut total = Tally::default();
    let mut missing = Vec::new();
    let mut done = 0;
    for range in contents.header.ranges() {
        match entries.tally(&range) {
            Some(tally) => {
                total += tally;
                done += 1;
            }
            None => missing.push(range),
        }
    }
    if !entries.disagreements.is_empty() {
        let advice = "`qisolve verify --recount` shows which";
        return Err(format!("{name} has lines that disagree; {advice}").into());
    }
    if done > 0 {
        note(format_args!("resuming: {name} has {done} of {} batches", done + missing.len()));
    }

    let counter = Counter::of_ranges(&plan, missing);
    let record = |tasks, tally| ledger.record(&tasks, tally);
    let counted = run_counter(&counter, threads, record, &(&ledger, deadline));
    ledger.close().map_err(|error| {
        format!("cannot write {name}: {error}; what it holds is safe, and the same command resumes")
    })?;
    total += counted?;
    Ok(total)
}

pub(super) fn refusal(path: &Path, error: &LedgerError) -> Failure {
    let text = format!("{} {error}", path.display());
    match error {
        LedgerError::Io(error) if is_disk_fault(error) => text.into(),
        _ => bad_input(text),
    }
}
