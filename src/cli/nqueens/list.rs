//! `qisolve list`

use std::cell::{Cell, OnceCell, RefCell};
use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

use super::board::Board;
use crate::api::Whole;
use crate::api::nqueens::SolutionsRequest;
use crate::cli::ask::{Allowance, Output, checked};
use crate::cli::format::Format;
use crate::cli::outcome::{Outcome, Verdict, bad_input, note, print};
use crate::cli::progress::share_bar;
use crate::{Checkpoint, Stopped};

const BUFFER_BYTES: usize = 64 << 10;
/// Solutions of a large board come seconds apart, and must not wait for a full buffer.
const MAX_DELAY: Duration = Duration::from_millis(50);

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  qisolve list 8 --format one-based\n  qisolve list 20 --queens a1 | head"
)]
pub struct Args {
    #[command(flatten)]
    board: Board,
    /// How to print each
    #[arg(long, default_value = "columns", ignore_case = true)]
    format: Format,
    /// Keep only the smallest solution of each symmetry class; for empty boards
    #[arg(long, alias = "unique")]
    unique_only: bool,
    /// Stop after this many
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    limit: Option<u64>,
    #[command(flatten)]
    output: Output,
}

pub fn run(args: &Args) -> Outcome {
    let mut request: SolutionsRequest = args.board.request()?;
    request.unique_only = args.unique_only.then_some(true).or(request.unique_only);
    let limit = args.limit.or(request.limit.map(Whole::get));
    if args.output.json {
        return print_pages(request, limit, args.output);
    }
    let asked = checked(request)?;
    let deadline = asked.own_deadline();
    let cursor = &asked.question.cursor;
    if args.format == Format::Svg {
        return Err(bad_input("a picture shows one solution; use `qisolve solve --format svg`"));
    }
    args.format.check_size(cursor.board.n())?;
    // On a terminal, the solutions themselves show the progress.
    let progress = (!io::stdout().is_terminal()).then(|| share_bar("listing"));
    let lines =
        Lines { text: RefCell::default(), due: Instant::now().into(), error: OnceCell::new() };
    let n = f64::from(cursor.board.n());
    let mut listed = 0;
    let mut is_cut_short = false;
    let checkpoint = (&lines, &deadline);
    for solution in cursor.solutions(&checkpoint) {
        let Ok(solution) = solution else {
            is_cut_short = true;
            break;
        };
        if args.format == Format::Grid && listed > 0 {
            lines.text.borrow_mut().push('\n');
        }
        args.format.write(&solution, &mut lines.text.borrow_mut());
        listed += 1;
        if lines.text.borrow().len() >= BUFFER_BYTES {
            lines.flush();
            let done =
                solution.iter().rev().fold(0.0, |rest, &digit| (f64::from(digit) + rest) / n);
            progress.iter().for_each(|show| show(done));
        }
        if Some(listed) == limit {
            break;
        }
    }
    lines.flush();
    lines.error.into_inner().map_or(Ok(()), Err)?;
    if is_cut_short {
        return Err(asked.failure(Stopped).into());
    }
    if listed == 0 {
        note("the board has no solution");
    }
    Ok(Verdict::of(Some(listed > 0)))
}

/// Follows the route's cursors.
fn print_pages(mut request: SolutionsRequest, limit: Option<u64>, output: Output) -> Outcome {
    let mut solver = Allowance::default().solver();
    let mut listed = 0;
    loop {
        request.limit = page_size(limit, listed);
        let asked = checked(request.clone())?;
        let page = solver.answer(&asked)?;
        output.print(&page, asked.since, String::new)?;
        listed += page.solutions.len() as u64;
        request.cursor = page.next_cursor;
        if request.cursor.is_none() || Some(listed) == limit {
            return Ok(Verdict::of(Some(listed > 0)));
        }
    }
}

/// What is left of `--limit`, as far as one page goes.
pub(super) fn page_size<const MAX: u64>(limit: Option<u64>, shown: u64) -> Option<Whole<1, MAX>> {
    Whole::new("limit", MAX.min(limit? - shown) as i64).ok()
}

/// Lines on their way to standard output. As a checkpoint, it sends those that have waited long
/// enough, and stops the search once a write has failed.
struct Lines {
    text: RefCell<String>,
    due: Cell<Instant>,
    error: OnceCell<io::Error>,
}

impl Lines {
    fn flush(&self) {
        if let Err(error) = print(&self.text.borrow()) {
            self.error.get_or_init(|| error);
        }
        self.text.borrow_mut().clear();
        self.due.set(Instant::now() + MAX_DELAY);
    }
}

impl Checkpoint for Lines {
    fn check(&self) -> Result<(), Stopped> {
        if Instant::now() > self.due.get() {
            self.flush();
        }
        self.error.get().map_or(Ok(()), |_| Err(Stopped))
    }
}
