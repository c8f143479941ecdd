//! `qisolve list`

use std::cell::{Cell, OnceCell, RefCell};
use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

use super::board::Board;
use crate::api::nqueens::SolutionsRequest;
use crate::api::{Request, Whole};
use crate::cli::ask::{Allowance, Output};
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
    let request = SolutionsRequest { unique_only: Some(args.unique_only), ..args.board.request()? };
    if args.output.json {
        return print_pages(args, &request);
    }
    let cursor = request.validate()?.question.cursor;
    if args.format == Format::Svg {
        return Err(bad_input("a picture shows one solution; use `qisolve solve --format svg`"));
    }
    args.format.check_size(cursor.board.n())?;
    // On a terminal, the solutions themselves show the progress.
    let progress = (!io::stdout().is_terminal()).then(|| share_bar("listing"));
    let lines =
        Lines { text: RefCell::default(), due: Instant::now().into(), error: OnceCell::new() };
    let (n, mut listed) = (f64::from(cursor.board.n()), 0);
    for solution in cursor.solutions(&lines).map_while(Result::ok) {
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
        if Some(listed) == args.limit {
            break;
        }
    }
    lines.flush();
    lines.error.into_inner().map_or(Ok(()), Err)?;
    if listed == 0 {
        note("the board has no solution");
    }
    Ok(Verdict::of(Some(listed > 0)))
}

/// Follows the route's cursors.
fn print_pages(args: &Args, request: &SolutionsRequest) -> Outcome {
    let (mut cursor, mut listed) = (None, 0);
    loop {
        let limit = page_size(args.limit, listed);
        let asked = SolutionsRequest { cursor, limit, ..request.clone() }.validate()?;
        let page = args.output.print(Allowance::default().answer(&asked)?, |_| String::new())?;
        (cursor, listed) = (page.next_cursor, listed + page.solutions.len() as u64);
        if cursor.is_none() || Some(listed) == args.limit {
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
