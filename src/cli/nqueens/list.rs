//! `qisolve list`

use std::cell::RefCell;
use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use super::board::Board;
use super::format::Format;
use crate::api::nqueens::SolutionsRequest;
use crate::cli::ask::{Limits, Output, validate};
use crate::cli::outcome::{Outcome, Verdict, note};
use crate::cli::progress::share_bar;
use crate::nqueens::for_each_solution;
use crate::{Checkpoint, Stopped};

const MAX_PAGE: u64 = 10_000;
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
    let fields = [&args.board.fields()?, &json!({"unique_only": args.unique_only})];
    if args.output.json {
        return print_pages(args, fields);
    }
    let board = validate::<SolutionsRequest>(&fields)?.question.cursor.board;
    args.format.check_size(board.n())?;
    // On a terminal, the solutions themselves show the progress.
    let progress = (!io::stdout().is_terminal()).then(|| share_bar("listing"));
    let (lines, n, mut listed) = (Lines::new(), f64::from(board.n()), 0);
    let _ = for_each_solution(&board, args.unique_only, &lines, |solution| {
        let mut buffer = lines.0.borrow_mut();
        if args.format == Format::Grid && listed > 0 {
            buffer.text.push(b'\n');
        }
        args.format.write(solution, &mut buffer.text);
        listed += 1;
        if buffer.text.len() >= BUFFER_BYTES {
            buffer.flush()?;
            let share =
                solution.iter().rev().fold(0.0, |rest, &digit| (f64::from(digit) + rest) / n);
            progress.iter().for_each(|show| show(share));
        }
        if Some(listed) == args.limit { Err(Stopped) } else { Ok(()) }
    });
    let mut buffer = lines.0.into_inner();
    let _ = buffer.flush();
    buffer.written?;
    if listed == 0 {
        note("the board has no solution");
    }
    Ok(Verdict::of(Some(listed > 0)))
}

/// Follows the route's cursors.
fn print_pages(args: &Args, [board, flags]: [&Value; 2]) -> Outcome {
    let (mut cursor, mut listed) = (None, 0);
    loop {
        let page = json!({"cursor": cursor, "limit": args.limit.map(|limit| MAX_PAGE.min(limit - listed))});
        let asked = validate::<SolutionsRequest>(&[board, flags, &page])?;
        let page = args.output.print(Limits::default().answer(&asked)?, |_, _| Ok(()))?;
        listed += page.solutions.len() as u64;
        cursor.clone_from(&page.next_cursor);
        if cursor.is_none() || Some(listed) == args.limit {
            return Ok(Verdict::of(Some(listed > 0)));
        }
    }
}

/// Lines on their way to standard output. As a checkpoint, it sends those that have waited long enough.
struct Lines(RefCell<Buffer>);

struct Buffer {
    text: Vec<u8>,
    flushed: Instant,
    written: io::Result<()>,
}

impl Lines {
    fn new() -> Self {
        Self(RefCell::new(Buffer { text: Vec::new(), flushed: Instant::now(), written: Ok(()) }))
    }
}

impl Buffer {
    fn flush(&mut self) -> Result<(), Stopped> {
        if self.written.is_ok() {
            self.written = io::stdout().write_all(&self.text);
        }
        self.text.clear();
        self.flushed = Instant::now();
        self.written.as_ref().copied().map_err(|_| Stopped)
    }
}

impl Checkpoint for Lines {
    fn check(&self) -> Result<(), Stopped> {
        let mut buffer = self.0.borrow_mut();
        if buffer.flushed.elapsed() > MAX_DELAY { buffer.flush() } else { Ok(()) }
    }
}
