//! `qisolve count`

use std::path::PathBuf;
use std::time::{Duration, Instant};

use serde::Serialize;

use super::board::Board;
use super::counter::run_counter;
use super::ledger::count_with_ledger;
use crate::api::nqueens::{CountBoard, CountRequest, Counted, Uncounted};
use crate::api::{Asked, Size, TimeLimit};
use crate::cli::ask::{Output, checked};
use crate::cli::entries;
use crate::cli::outcome::{Failure, Outcome, Verdict, bad_input, note};
use crate::cli::progress::share_bar;
use crate::cli::threads::Threads;
use crate::ledger::Part;
use crate::nqueens::{Counter, Plan, Tally, textbook};
use crate::{Checkpoint, Stopped};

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
    /// Give up after this long, and exit with 3 [default: no limit]
    #[arg(long, value_name = "MS", value_parser = clap::value_parser!(u64).range(1..))]
    time_limit_ms: Option<u64>,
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
    /// By colours, or by vector backtracking on a small or constrained board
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

/// What a search of any method found.
struct Search {
    tally: Tally,
    /// The nodes that a textbook search visited.
    nodes: Option<u64>,
}

pub fn run(args: &Args) -> Outcome {
    let questions = args.questions()?;
    args.check(&questions).map_err(bad_input)?;
    if args.unique && !args.is_whole() {
        note("this prints the part's share of the count; `qisolve verify` gives the unique count");
    }
    for asked in &questions {
        args.answer(asked).map_err(|failure| {
            let is_stopped = failure.is::<Stopped>()
                || matches!(failure.downcast_ref(), Some(Uncounted::Stopped(_)));
            if is_stopped { asked.failure(Stopped).into() } else { failure }
        })?;
    }
    Ok(Verdict::Answer)
}

impl Args {
    /// One for each size. All are checked before any is counted.
    fn questions(&self) -> Result<Vec<Asked<CountBoard>>, Failure> {
        let text = self.board.file_text()?;
        let question = |n| {
            let mut request: CountRequest =
                entries::only(self.board.requests(text.as_deref(), n)?)?;
            let time_limit = self.time_limit_ms.map(Duration::from_millis).map(TimeLimit);
            request.time_limit_ms = time_limit.or(request.time_limit_ms);
            checked(request)
        };
        match self.board.range() {
            Some(sizes) => sizes.all().map(|n| question(Some(Size(n)))).collect(),
            None => Ok(vec![question(self.board.size()?)?]),
        }
    }

    fn check(&self, questions: &[Asked<CountBoard>]) -> Result<(), &'static str> {
        let is_limited = questions.iter().any(|asked| asked.own_limit.is_some());
        if self.unique && self.part.is_some() && self.ledger.is_none() {
            Err(
                "a part has no unique count; give each part a --ledger, and `qisolve verify` prints it",
            )
        } else if self.unique && !questions.iter().all(|asked| asked.question.board.is_empty()) {
            Err("--unique needs an empty board; leave it out")
        } else if self.method != Method::Fastest
            && (self.part.is_some() || self.ledger.is_some() || is_limited)
        {
            Err("--part, --ledger and --time-limit-ms need --method fastest")
        } else if self.ledger.is_some() && questions.len() > 1 {
            Err("a ledger is for one board; give one size")
        } else {
            Ok(())
        }
    }

    /// Symmetric solutions fall in different parts, so only the whole has a unique count.
    fn is_whole(&self) -> bool {
        self.part.is_none_or(|part| part == Part::WHOLE)
    }

    fn answer(&self, asked: &Asked<CountBoard>) -> Result<(), Failure> {
        let board = &asked.question.board;
        let deadline = asked.own_deadline();
        let since = Instant::now();
        let is_saved = self.part.is_some() || self.ledger.is_some();
        let plan = if is_saved { Plan::new(board) } else { Plan::unsaved(board) };
        let Search { tally, nodes } = self.search(&plan, &deadline)?;
        let seconds = since.elapsed().as_secs_f64();
        let counted = if self.is_whole() {
            Counted::of(&plan, tally, &deadline)?
        } else {
            Counted::new(board, tally, None)
        };
        let number = match counted.unique {
            Some(unique) if self.unique && self.is_whole() => unique,
            _ => counted.count,
        };
        let label = self.board.range().map_or(String::new(), |_| format!("{}\t", board.n()));
        let stats = self.stats.then_some(Stats { nodes, seconds });
        self.output.print(&WithStats { counted, stats }, since, || format!("{label}{number}\n"))?;
        if self.stats {
            let nodes = nodes.map_or(String::new(), |nodes| format!("{nodes} nodes, "));
            note(format_args!("n={}: {nodes}{seconds:.6} s", board.n()));
        }
        Ok(())
    }

    fn search(&self, plan: &Plan, deadline: &(dyn Checkpoint + Sync)) -> Result<Search, Failure> {
        let part = self.part.unwrap_or(Part::WHOLE);
        let searched = match (self.method, &self.ledger) {
            (Method::Arrays, _) => textbook::with_arrays(plan.board(), share_bar("counting")),
            (Method::Bitmask, _) => textbook::with_bitmasks(plan.board(), share_bar("counting")),
            (Method::Fastest, Some(path)) => {
                let tally = count_with_ledger(plan, part, path, self.threads, deadline)?;
                return Ok(Search { tally, nodes: None });
            }
            (Method::Fastest, None) => {
                let counter = Counter::of_ranges(plan, [plan.part(part.index, part.of)]);
                let tally = run_counter(&counter, self.threads, |_, _| {}, deadline)?;
                return Ok(Search { tally, nodes: None });
            }
        };
        let tally = Tally { solutions: searched.solutions.into(), ..plan.count_turns() };
        Ok(Search { tally, nodes: Some(searched.nodes) })
    }
}
