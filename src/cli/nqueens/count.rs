//! `qisolve count`

use std::ops::Range;
use std::path::{Path, PathBuf};
use std::time::Instant;

use serde::Serialize;

use super::board::Board;
use crate::api::Request;
use crate::api::nqueens::{CountRequest, Counted, GivenBoard};
use crate::cli::ask::{Output, Timed};
use crate::cli::outcome::{Failure, Outcome, Verdict, bad_input, note};
use crate::cli::progress::share_bar;
use crate::cli::threads::Threads;
use crate::ledger::{Entries, Header, Ledger, LedgerError, Part, is_disk_fault};
use crate::nqueens::{Counter, Plan, Progress, SmallBoard, Tally, textbook};
use crate::{Checkpoint, Stopped, Unlimited};

#[derive(clap::Args)]
#[command(after_help = "N may be a range, which includes both ends.\n\n\
    Examples:\n  qisolve count 4..16\n  qisolve count 8 --queens d1 --method bitmask --stats\n  \
    qisolve count 22 --part 0/8 --ledger part-0.ledger")]
pub struct Args {
    #[command(flatten)]
    board: Board,
    #[command(flatten)]
    threads: Threads,
    /// Count only part I of K, from 0/K to K-1/K; the parts cost about the same, and add up
    #[arg(long, value_name = "I/K", conflicts_with = "json")]
    part: Option<Part>,
    /// Print the number of solutions up to rotation and reflection instead
    #[arg(long)]
    unique: bool,
    /// Record each finished batch in this file, and resume from it
    #[arg(long, value_name = "FILE")]
    ledger: Option<PathBuf>,
    /// How to count; the textbook searches use one thread
    #[arg(long, default_value = "fastest", ignore_case = true)]
    method: Method,
    /// Add the time, and a textbook search's nodes, on standard error and in the JSON
    #[arg(long)]
    stats: bool,
    #[command(flatten)]
    output: Output,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Method {
    /// Backtracking over three arrays of flags
    Arrays,
    /// Backtracking over three bit masks
    Bitmask,
    /// By colours, or by vector backtracking on a small or crowded board
    Fastest,
}

#[derive(Serialize)]
struct WithStats {
    #[serde(flatten)]
    counted: Counted,
    #[serde(flatten)]
    stats: Option<Stats>,
}

#[derive(Serialize)]
struct Stats {
    /// The fast count has none.
    nodes: Option<u64>,
    seconds: f64,
}

pub fn run(args: &Args) -> Outcome {
    let (range, given) = (args.board.range(), args.board.given()?);
    let board = |n| CountRequest::try_from(GivenBoard { n, ..given.clone() })?.validate();
    let board = |n| board(n).map(|asked| asked.question.board);
    let boards: Vec<SmallBoard> = match range {
        Some(sizes) => sizes.all().map(Some).map(board).collect::<Result<_, _>>()?,
        None => vec![board(given.n)?],
    };
    args.check(&boards).map_err(bad_input)?;
    // Symmetric solutions fall in different parts, so only their sum has a unique count.
    let unique = args.unique && args.part.is_none_or(|part| part == Part::WHOLE);
    if args.unique && !unique {
        note("this prints the part's share of the count; `qisolve verify` gives the unique count");
    }
    for board in &boards {
        let (since, plan) = (Instant::now(), Plan::new(board));
        let (tally, nodes) = args.count(&plan)?;
        if args.part.is_none_or(|part| part == Part::WHOLE) && args.method == Method::Fastest {
            plan.total(tally)?;
        }
        let seconds = since.elapsed().as_secs_f64();
        let answer = if args.output.json {
            Counted::of(&plan, tally, &Unlimited)?
        } else {
            Counted::new(board, tally, None)
        };
        let stats = args.stats.then_some(Stats { nodes, seconds });
        args.output.print(
            Timed { answer: WithStats { counted: answer, stats }, since },
            |WithStats { counted, .. }| {
                let label = range.map_or(String::new(), |_| format!("{}\t", board.n()));
                format!("{label}{}\n", counted.unique.filter(|_| unique).unwrap_or(counted.count))
            },
        )?;
        if args.stats {
            let nodes = nodes.map_or(String::new(), |nodes| format!("{nodes} nodes, "));
            note(format_args!("n={}: {nodes}{seconds:.6} s", board.n()));
        }
    }
    Ok(Verdict::Answer)
}

impl Args {
    fn check(&self, boards: &[SmallBoard]) -> Result<(), &'static str> {
        if self.unique && self.part.is_some() && self.ledger.is_none() {
            Err(
                "a part has no unique count; give each part a --ledger, and `qisolve verify` prints it",
            )
        } else if self.unique && !boards.iter().all(|board| board.is_empty()) {
            Err("--unique needs an empty board; leave it out")
        } else if self.method != Method::Fastest && (self.part.is_some() || self.ledger.is_some()) {
            Err("--part and --ledger need --method fastest")
        } else if self.ledger.is_some() && boards.len() > 1 {
            Err("a ledger is for one board; give one size")
        } else {
            Ok(())
        }
    }

    /// Also gives the nodes that a textbook search visited.
    fn count(&self, plan: &Plan) -> Result<(Tally, Option<u64>), Failure> {
        let part = self.part.unwrap_or(Part::WHOLE);
        let searched = match (self.method, &self.ledger) {
            (Method::Arrays, _) => textbook::with_arrays(plan.board(), share_bar("counting")),
            (Method::Bitmask, _) => textbook::with_bitmasks(plan.board(), share_bar("counting")),
            (Method::Fastest, Some(path)) => {
                return Ok((self.with_ledger(plan, part, path)?, None));
            }
            (Method::Fastest, None) => {
                let counter = Counter::of_ranges(plan, [plan.part(part.index, part.of)]);
                return Ok((run_counter(&counter, self.threads, |_, _| {}, &Unlimited)?, None));
            }
        };
        let wants_turns = self.unique || self.output.json;
        let turns = if wants_turns { plan.count_turns() } else { Tally::default() };
        Ok((Tally { solutions: searched.solutions.into(), ..turns }, Some(searched.nodes)))
    }

    fn with_ledger(&self, plan: &Plan, part: Part, path: &Path) -> Result<Tally, Failure> {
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
        let (mut entries, mut known, mut missing, mut done) =
            (Entries::default(), Tally::default(), Vec::new(), 0);
        entries.add(&contents, 0);
        for range in contents.header.ranges() {
            match entries.tally(&range) {
                Some(tally) => {
                    known += tally;
                    done += 1;
                }
                None => missing.push(range),
            }
        }
        if !entries.disagreements.is_empty() {
            return Err(format!(
                "{name} has lines that disagree; `qisolve verify --recount` shows which"
            )
            .into());
        }
        if done > 0 {
            note(format_args!("resuming: {name} has {done} of {} batches", done + missing.len()));
        }
        let counter = Counter::of_ranges(&plan, missing);
        let record = |units, tally| ledger.record(&units, tally);
        let counted = run_counter(&counter, self.threads, record, &ledger);
        ledger.close().map_err(|error| {
            format!(
                "cannot write {name}: {error}; what it holds is safe, and the same command resumes"
            )
        })?;
        known += counted?;
        Ok(known)
    }
}

/// Runs a counter under a progress bar. `finished` is told of each of its ranges.
pub(super) fn run_counter(
    counter: &Counter,
    threads: Threads,
    finished: impl Fn(Range<u64>, Tally) + Sync,
    checkpoint: &(dyn Checkpoint + Sync),
) -> Result<Tally, Stopped> {
    let bar = share_bar("counting");
    let report = |progress: Progress| {
        progress.finished.into_iter().for_each(|(units, tally)| finished(units, tally));
        bar(progress.done);
    };
    counter.run(threads.count(), report, checkpoint)
}

pub(super) fn refusal(path: &Path, error: &LedgerError) -> Failure {
    let text = format!("{} {error}", path.display());
    match error {
        LedgerError::Io(error) if is_disk_fault(error) => text.into(),
        _ => bad_input(text),
    }
}
