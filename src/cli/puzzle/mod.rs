//! `qisolve puzzle` and `qisolve regions puzzle`

mod booklet;

use std::collections::HashSet;
use std::ops::{ControlFlow, Range};

use self::booklet::Booklet;
use super::ask::{Allowance, Output, unless_limited};
use super::format::{Format, board_grid};
use super::in_order::{Turn, in_order};
use super::outcome::{Failure, Outcome, Verdict, bad_input, note, print};
use super::progress::share_bar;
use super::threads::Threads;
use super::words::{joined, named};
use crate::Unlimited;
use crate::api::{Answerer, Error, LimitedBy, Made, MakesPuzzles, MemoryMbNeeded, QueensBoard};
use crate::deduce::Notation;
use crate::nqueens::Board;
use crate::square::ChessSquare;

/// `--count` gives up after this many seeds in a row that bring only repeats.
const PATIENCE: u64 = 2000;

#[derive(clap::Args)]
pub(super) struct Args<R: MakesPuzzles> {
    /// The board's size
    #[arg(allow_negative_numbers = true)]
    n: i64,
    /// [default: medium]
    #[arg(long, value_parser = named::<R::Difficulty>(), ignore_case = true)]
    difficulty: Option<R::Difficulty>,
    /// The same seed gives the same puzzle; --count goes on from it
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Make this many, no two alike under rotation, reflection or relettering
    #[arg(long, value_name = "K", value_parser = clap::value_parser!(u64).range(1..))]
    count: Option<u64>,
    /// Add the steps that solve it
    #[arg(long)]
    steps: bool,
    /// How the steps name squares: [row, column] from 0, or as in chess [default: pairs]
    #[arg(long, value_parser = named::<Notation>(), ignore_case = true, requires = "steps")]
    notation: Option<Notation>,
    /// Print its solution instead
    #[arg(long)]
    solution: bool,
    /// A puzzle comes as grid, svg or html, and an N-Queens one as chess too; the others need --solution
    #[arg(long, default_value = "grid", ignore_case = true)]
    format: Format,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    allowance: Allowance,
    #[command(flatten)]
    output: Output,
}

impl<R: MakesPuzzles> Args<R> {
    pub(super) fn run(&self) -> Outcome {
        let asked = self.request(self.seed)?.validate()?;
        self.check_format().map_err(bad_input)?;
        if self.count.is_some() || self.is_booklet() {
            return self.run_many(self.count.unwrap_or(1));
        }
        let answer = self.output.print(self.allowance.answer(&asked)?, |answer| {
            R::made(answer).map(|made| self.text(&made)).unwrap_or_default()
        })?;
        unless_time_ran_out(R::made(&answer).is_none())
    }

    fn request(&self, seed: u64) -> Result<R, Error> {
        R::of(
            self.n,
            self.difficulty,
            seed,
            self.steps.then(|| self.notation.unwrap_or_default()),
            self.allowance.time_limit(),
        )
    }

    fn is_booklet(&self) -> bool {
        self.format == Format::Html && !self.output.json
    }

    fn check_format(&self) -> Result<(), &'static str> {
        match self.format {
            _ if self.output.json => Ok(()),
            Format::Svg if self.count > Some(1) || self.steps => {
                Err("a picture has one board and no steps; use --format html for a booklet")
            }
            Format::Grid | Format::Svg | Format::Html => Ok(()),
            _ if self.solution => Ok(()),
            _ if R::PATH.starts_with("/regions") => {
                Err("this --format cannot show regions; use grid, or add --solution")
            }
            Format::Chess => Ok(()),
            _ => Err(
                "this --format cannot show blocked squares; use grid or chess, or add --solution",
            ),
        }
    }

    fn text(&self, made: &Made) -> String {
        let board = match (self.format, made.board) {
            (format, board) if self.solution => format.solved_board(board, made.solution),
            (Format::Svg, board) => board.picture().to_string(),
            (Format::Chess, QueensBoard::NQueens(board)) => as_arguments(board) + "\n",
            (_, board) => board_grid(board),
        };
        made.steps.iter().fold(board, |text, step| text + &step.text + "\n")
    }

    fn run_many(&self, count: u64) -> Outcome {
        let mut set =
            Set { args: self, seen: HashSet::new(), repeats: 0, booklet: Booklet::default() };
        let (mut next, mut end, bar) = (0_u64, Ok(None), share_bar("making"));
        let take = |most| {
            next += most as u64;
            Some(next - most as u64..next)
        };
        let start = || {
            let mut answerer = Answerer::default();
            move |offsets: Range<u64>, _: &Turn<_>| -> Vec<_> {
                let request = |offset| self.request(self.seed.wrapping_add(offset));
                offsets.map(|offset| answerer.answer(request(offset)?, &Unlimited)).collect()
            }
        };
        in_order(self.threads.within_cores(), take, start, |answers| {
            for answer in answers {
                end = answer
                    .map_err(std::io::Error::other)
                    .and_then(|answer| set.add(&answer, count));
                if !matches!(end, Ok(None)) {
                    return ControlFlow::Break(());
                }
            }
            bar(set.seen.len() as f64 / count as f64);
            ControlFlow::Continue(())
        });
        drop(bar);
        if self.is_booklet() {
            print(&set.booklet.finish())?;
        }
        match end.map_err(Failure::from)? {
            Some(Verdict::Negative) => {
                let found = set.seen.len();
                note(format_args!(
                    "it found only {found} different puzzles, not {count}: the next {PATIENCE} seeds gave only repeats"
                ));
                Ok(Verdict::Negative)
            }
            verdict => unless_time_ran_out(verdict == Some(Verdict::Unknown)),
        }
    }
}

fn unless_time_ran_out(has_run_out: bool) -> Outcome {
    unless_limited(has_run_out.then_some(LimitedBy::Time), MemoryMbNeeded(None), Verdict::Answer)
}

/// The different puzzles so far.
struct Set<'a, R: MakesPuzzles> {
    args: &'a Args<R>,
    seen: HashSet<u128>,
    repeats: u64,
    booklet: Booklet,
}

impl<R: MakesPuzzles> Set<'_, R> {
    /// Prints a puzzle if it is new. It gives a verdict once there is nothing more to do.
    fn add(&mut self, answer: &R::Answer, count: u64) -> std::io::Result<Option<Verdict>> {
        let (args, Some(made)) = (self.args, R::made(answer)) else {
            return Ok(Some(Verdict::Unknown));
        };
        if !self.seen.insert(u128::from_str_radix(made.fingerprint, 16).unwrap_or_default()) {
            self.repeats += 1;
            return Ok((self.repeats == PATIENCE).then_some(Verdict::Negative));
        }
        self.repeats = 0;
        let has_gap = self.seen.len() > 1 && (args.format == Format::Grid || args.steps);
        print(&match args.output.json {
            true => serde_json::to_string(answer)? + "\n",
            false if args.is_booklet() => {
                self.booklet.add(&made, args.notation.unwrap_or_default())
            }
            false => format!("{}{}", if has_gap { "\n" } else { "" }, args.text(&made)),
        })?;
        Ok((self.seen.len() as u64 == count).then_some(Verdict::Answer))
    }
}

/// As in `8 --queens g7,h1 --blocked a5`.
fn as_arguments(board: &Board) -> String {
    let mut words = vec![board.n().to_string()];
    for (flag, squares) in [("--queens", board.queens()), ("--blocked", board.blocked())] {
        let names = squares.iter().filter_map(|&square| ChessSquare::of(square, board.n()));
        words.extend((!squares.is_empty()).then(|| format!("{flag} {}", joined(names))));
    }
    words.join(" ")
}
