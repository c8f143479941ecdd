//! `qisolve list`

use std::io::{self, IsTerminal};
use std::ops::ControlFlow;

use parking_lot::Mutex;

use super::board::Board;
use crate::api::Whole;
use crate::api::nqueens::SolutionsRequest;
use crate::cli::ask::{Allowance, Output, checked};
use crate::cli::format::Format;
use crate::cli::outcome::{Outcome, Verdict, bad_input, note, print};
use crate::cli::progress::share_bar;
use crate::cli::threads::Threads;
use crate::nqueens::list_in_parallel;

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
    threads: Threads,
    #[command(flatten)]
    output: Output,
}

pub fn run(args: &Args) -> Outcome {
    let mut request: SolutionsRequest = args.board.request()?;
    if args.unique_only {
        request.unique_only = Some(true);
    }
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
    let writer = Writer::new(args.format, cursor.board.n());
    let mut listed = 0;
    let mut printed = Ok(());
    let deliver = |lines: Lines| {
        let wanted = limit.map_or(lines.solutions, |limit| lines.solutions.min(limit - listed));
        if wanted > 0 {
            printed = print(writer.text(&lines, wanted, listed == 0));
            if let Some(show) = &progress {
                show(lines.share_before);
            }
            listed += wanted;
            writer.spare.lock().push(lines.text);
        }
        if printed.is_err() || Some(listed) == limit {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    };
    let threads = args.threads.within_cores();
    let add = |lines: &mut Lines, solution: &[u32]| writer.add(lines, solution);
    let ended = list_in_parallel(cursor, threads, add, deliver, &deadline);
    printed?;
    if Some(listed) != limit {
        ended.map_err(|stopped| asked.failure(stopped))?;
    }
    if listed == 0 {
        note("the board has no solution");
    }
    Ok(Verdict::of(listed > 0))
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
            return Ok(Verdict::of(listed > 0));
        }
    }
}

/// What is left of `--limit`, as far as one page goes.
pub(super) fn page_size<const MAX: u64>(limit: Option<u64>, shown: u64) -> Option<Whole<1, MAX>> {
    Whole::new("limit", MAX.min(limit? - shown) as i64).ok()
}

/// A run of solutions, as text.
#[derive(Default)]
struct Lines {
    text: Vec<u8>,
    solutions: u64,
    /// Roughly how much of the list comes before them, from 0 to 1.
    share_before: f64,
}

/// Writes solutions in one format. In a grid, each has a blank line before it.
struct Writer {
    format: Format,
    n: u32,
    /// For a list of columns: the text of each, with its comma.
    ///
    /// A solution is found in about 100 ns, so working out its digits would take as long again.
    columns: Option<[Word; 32]>,
    /// Buffers that have been printed. New ones would have to wait for the system to clear their pages.
    spare: Mutex<Vec<Vec<u8>>>,
}

/// The first `len` bytes. All four are written, since a copy of a fixed length has no branch.
#[derive(Clone, Copy)]
struct Word {
    bytes: [u8; 4],
    len: usize,
}

impl Writer {
    fn new(format: Format, n: u32) -> Self {
        let word = |column: usize| {
            let mut text = String::new();
            format.write(&[column as u32], &mut text);
            let mut bytes = [b','; 4];
            let digits = text.trim_end().as_bytes();
            bytes[..digits.len()].copy_from_slice(digits);
            Word { bytes, len: digits.len() + 1 }
        };
        let is_columns = matches!(format, Format::Columns | Format::OneBased);
        Self {
            format,
            n,
            columns: is_columns.then(|| std::array::from_fn(word)),
            spare: Mutex::default(),
        }
    }

    #[inline]
    fn add(&self, lines: &mut Lines, solution: &[u32]) {
        if lines.solutions == 0 {
            lines.text = self.spare.lock().pop().unwrap_or_default();
            lines.text.clear();
            let share = |rest, &column| (f64::from(column) + rest) / f64::from(self.n);
            lines.share_before = solution.iter().rev().fold(0.0, share);
        }
        lines.solutions += 1;
        let Some(columns) = &self.columns else {
            let mut text = String::from(if self.format == Format::Grid { "\n" } else { "" });
            self.format.write(solution, &mut text);
            return lines.text.extend(text.as_bytes());
        };
        let mut end = lines.text.len();
        lines.text.resize(end + 4 * solution.len(), 0);
        let text = &mut lines.text[..];
        for &column in solution {
            let Word { bytes, len } = columns[column as usize];
            text[end..end + 4].copy_from_slice(&bytes);
            end += len;
        }
        text[end - 1] = b'\n';
        lines.text.truncate(end);
    }

    /// The text of the first `solutions` of a run. The list's first has no blank line before it.
    fn text<'a>(&self, lines: &'a Lines, solutions: u64, starts_list: bool) -> &'a str {
        let mut text = str::from_utf8(&lines.text).expect("every format is text");
        let is_grid = self.format == Format::Grid;
        if solutions < lines.solutions {
            let lines_each = if is_grid { self.n as usize + 1 } else { 1 };
            let kept = text.split_inclusive('\n').take(lines_each * solutions as usize);
            text = &text[..kept.map(str::len).sum()];
        }
        if is_grid && starts_list { &text[1..] } else { text }
    }
}
