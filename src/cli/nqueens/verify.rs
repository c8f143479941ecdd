//! `qisolve verify`

use std::fs::File;
use std::io::{self, BufReader};
use std::ops::Range;
use std::path::PathBuf;

use parking_lot::Mutex;
use rand::seq::IteratorRandom;
use serde::Serialize;

use super::counter::run_counter;
use super::ledger::refusal;
use crate::Unlimited;
use crate::cli::outcome::{Failure, Outcome, Verdict, note, print, printable};
use crate::cli::threads::Threads;
use crate::cli::words::{joined, row};
use crate::ledger::{
    self, Disagreement, Entries, Faults, Header, LedgerError, Part, Place, Recorded, Stated,
};
use crate::nqueens::{Count, Counter, Tally, share};

/// The most runs of missing batches, or parts, that the text lists.
const MAX_LISTED: usize = 100;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  qisolve verify part-*.ledger --recount 5")]
pub struct Args {
    /// Ledgers of one count; - for standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Count this many random batches again, by slow code that shares no kernel with the fast path
    #[arg(long, value_name = "K", default_value_t = 0, hide_default_value = true)]
    recount: u32,
    /// Choose those batches by this number [default: a random one, which is printed]
    #[arg(long)]
    seed: Option<u64>,
    #[command(flatten)]
    threads: Threads,
    /// Print the report as JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report {
    n: u32,
    /// Null unless every batch is in, and nothing is wrong.
    count: Option<u128>,
    unique: Option<u128>,
    batches: u64,
    /// Runs of batches, each as its first and its last.
    missing: Vec<[u64; 2]>,
    missing_parts: Vec<String>,
    /// The first of them.
    damaged: Vec<String>,
    more_damaged: u64,
    disagreements: Vec<String>,
    more_disagreements: u64,
    recounted: usize,
}

struct Merged {
    header: Header,
    entries: Entries,
    /// The finest split that any ledger is a part of.
    parts: u64,
    damaged: Faults<String>,
}

/// What the entries come to.
struct Sum {
    total: Tally,
    /// Runs of batches, each as its first and its last.
    missing: Vec<[u64; 2]>,
}

pub fn run(args: &Args) -> Outcome {
    let Merged { header, mut entries, parts, damaged } = args.merge()?;
    let Sum { total, missing } = add_up(&header, &mut entries);
    let mut disagreements = Faults::default();
    disagreements.extend(&entries.disagreements, |found| args.describe(found, &header));
    let recounted = args.recount(&header, &entries, &mut disagreements)?;
    if missing.is_empty()
        && let Err(miscount) = total.checked(&header.board)
    {
        disagreements.push(miscount.to_string());
    }
    let count =
        (missing.is_empty() && disagreements.is_empty()).then(|| Count::new(&header.board, total));
    let report = Report {
        n: header.board.n(),
        count: count.map(|count| count.total),
        unique: count.and_then(|count| count.unique),
        batches: header.cut.batches,
        missing_parts: if missing.is_empty() {
            Vec::new()
        } else {
            missing_parts(&header, parts, &mut entries)
        },
        missing,
        damaged: damaged.first,
        more_damaged: damaged.more,
        disagreements: disagreements.first,
        more_disagreements: disagreements.more,
        recounted,
    };
    let text = if args.json { serde_json::to_string(&report)? + "\n" } else { report.text() };
    print(&text)?;
    Ok(Verdict::of(count.is_some()))
}

fn add_up(header: &Header, entries: &mut Entries) -> Sum {
    let whole = Header { part: Part::WHOLE, ..header.clone() };
    let mut total = Tally::default();
    let mut missing = Vec::<[u64; 2]>::new();
    for tasks in whole.ranges() {
        let batch = header.cut.batch_of(tasks.start);
        if let Some(tally) = entries.tally(&tasks) {
            total += tally;
        } else if let Some([_, last]) = missing.last_mut()
            && *last + 1 == batch
        {
            *last = batch;
        } else {
            missing.push([batch, batch]);
        }
    }
    Sum { total, missing }
}

impl Args {
    fn merge(&self) -> Result<Merged, Failure> {
        let mut merged = None;
        for (file, path) in self.files.iter().enumerate() {
            let read = match path.to_str() {
                Some("-") => ledger::read(io::stdin().lock()),
                _ => File::open(path)
                    .map_err(Into::into)
                    .and_then(|file| ledger::read(BufReader::new(file))),
            };
            let mut contents = match read {
                Err(LedgerError::DamagedHeader) => {
                    note(format_args!(
                        "warning: {} has no sound first line, and is left out",
                        path.display()
                    ));
                    continue;
                }
                read => read.map_err(|error| refusal(path, &error))?,
            };
            let merged = merged.get_or_insert_with(|| Merged {
                header: contents.header.clone(),
                entries: Entries::default(),
                parts: 1,
                damaged: Faults::default(),
            });
            merged
                .header
                .check_same_count(&contents.header)
                .map_err(|error| refusal(path, &error))?;
            merged.entries.add(&contents, file);
            merged.parts = merged.parts.max(contents.parts);
            if let Some(torn) = contents.torn {
                contents.damaged.push(torn.line);
            }
            merged.damaged.extend(&contents.damaged, |&line| self.place(Place { file, line }));
        }
        Ok(merged.ok_or("no file says which count it is of; run the count again")?)
    }

    fn place(&self, Place { file, line }: Place) -> String {
        format!("line {line} of {}", printable(&self.files[file].to_string_lossy()))
    }

    fn quoted(&self, Stated { tally, place }: Stated) -> String {
        format!("{} gives {}", self.place(place), spelt(tally))
    }

    fn describe(
        &self,
        Disagreement { tasks, sides, .. }: &Disagreement,
        header: &Header,
    ) -> String {
        let [one, other] = sides.map(|stated| self.quoted(stated));
        format!("batch {}: {one}, and {other}", header.cut.batch_of(tasks.start))
    }

    /// Gives how many were counted again. Batches in dispute always are.
    fn recount(
        &self,
        header: &Header,
        entries: &Entries,
        disagreements: &mut Faults<String>,
    ) -> Result<usize, Failure> {
        if self.recount == 0 {
            return Ok(0);
        }
        let plan = header.plan().map_err(|error| refusal(&self.files[0], &error))?.recounting();
        let seed = self.seed.unwrap_or_else(|| rand::random::<u32>().into());
        note(format_args!("recounting, with --seed {seed}"));
        let chosen = to_recount(entries, self.recount as usize, seed);
        let mut ranges: Vec<Range<u64>> =
            chosen.iter().map(|recorded| recorded.tasks.clone()).collect();
        ranges.dedup();

        let found = Mutex::new(std::collections::HashMap::new());
        let finished = |tasks, tally| _ = found.lock().insert(tasks, tally);
        run_counter(
            &Counter::of_ranges(&plan, ranges.clone()),
            self.threads,
            finished,
            &Unlimited,
        )?;
        let found = found.into_inner();
        for Recorded { tasks, stated } in chosen {
            let right = found[&tasks];
            if right != stated.tally {
                let batch = header.cut.batch_of(tasks.start);
                let wrong = self.quoted(stated);
                disagreements
                    .push(format!("batch {batch}: {wrong}, and the recount {}", spelt(right)));
            }
        }
        Ok(ranges.len())
    }
}

/// Up to so many random entries, and both sides of each dispute, in order.
fn to_recount(entries: &Entries, most: usize, seed: u64) -> Vec<Recorded> {
    let wanted = entries.recorded().count().min(most);
    let mut chosen = entries.recorded().sample(&mut crate::random::seeded(seed), wanted);
    for dispute in entries.disagreements.first.iter().filter(|found| found.is_of_single_lines) {
        chosen
            .extend(dispute.sides.map(|stated| Recorded { tasks: dispute.tasks.clone(), stated }));
    }
    chosen.sort_by_key(|Recorded { tasks, stated }| {
        (tasks.start, tasks.end, stated.place.file, stated.place.line)
    });
    chosen.dedup();
    chosen
}

fn spelt(Tally { solutions, half_turn, quarter_turn }: Tally) -> String {
    format!("{solutions} ({half_turn} by a half turn, {quarter_turn} by a quarter)")
}

/// The parts to run again, out of `of`.
fn missing_parts(header: &Header, of: u64, entries: &mut Entries) -> Vec<String> {
    let cut = &header.cut;
    let has_gap = |&index: &u64| {
        let part = share(cut.tasks, index, of);
        if part.is_empty() {
            return false;
        }
        let batches = cut.batch_of(part.start)..=cut.batch_of(part.end - 1);
        batches.map(|batch| cut.batch(batch)).any(|whole| {
            let own = whole.start.max(part.start)..whole.end.min(part.end);
            entries.tally(&whole).or_else(|| entries.tally(&own)).is_none()
        })
    };
    // No job array is larger, and a header could name any number.
    if !(2..=1 << 20).contains(&of) {
        return Vec::new();
    }
    (0..of).filter(has_gap).map(|index| Part { index, of }.to_string()).collect()
}

impl Report {
    /// A name, a tab and a value on each line.
    fn text(&self) -> String {
        let lacking: u64 = self.missing.iter().map(|[first, last]| last - first + 1).sum();
        let run = |&[first, last]: &[u64; 2]| {
            if first == last { first.to_string() } else { format!("{first}-{last}") }
        };
        let mut text = row(&[&"n", &self.n]);
        text += &format!("batches\t{} of {}\n", self.batches - lacking, self.batches);
        if self.recounted > 0 {
            text += &row(&[&"recounted", &self.recounted]);
        }
        text += &list_line("missing batches", self.missing.iter().map(run).collect());
        text += &list_line("missing parts", self.missing_parts.clone());
        text += &fault_lines("damaged", &self.damaged, self.more_damaged);
        text += &fault_lines("disagreement", &self.disagreements, self.more_disagreements);
        if let Some(count) = self.count {
            text += &row(&[&"count", &count]);
        }
        if let Some(unique) = self.unique {
            text += &row(&[&"unique", &unique]);
        }
        text
    }
}

/// An empty list has no line.
fn list_line(name: &str, mut items: Vec<String>) -> String {
    if items.is_empty() {
        return String::new();
    }
    if items.len() > MAX_LISTED {
        items.truncate(MAX_LISTED);
        items.push("… (--json lists all)".to_owned());
    }
    row(&[&name, &joined(items)])
}

/// A line for each of the first faults, and one for how many more there are.
fn fault_lines(name: &str, first: &[String], more: u64) -> String {
    let mut text: String = first.iter().map(|fault| row(&[&name, fault])).collect();
    if more > 0 {
        text += &format!("{name}\tand {more} more\n");
    }
    text
}
