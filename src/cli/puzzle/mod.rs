//! `qisolve puzzle` and `qisolve regions puzzle`

mod booklet;

use std::collections::HashSet;
use std::ops::{ControlFlow, Range};

use self::booklet::Booklet;
use super::ask::{Allowance, Output, checked, unless_limited};
use super::format::{Format, board_grid};
use super::outcome::{Outcome, Verdict, bad_input, note, print};
use super::progress::share_bar;
use super::threads::Threads;
use super::words::{joined, named};
use crate::Unlimited;
use crate::api::{Answerer, Limit, Made, MakesPuzzles, PuzzleFields, QueensBoard, Seed, Size};
use crate::deduce::{Difficulty, Notation};
use crate::nqueens::Board;
use crate::square::ChessSquare;
use crate::threads::{Turn, in_order};

/// `--count` gives up after this many seeds in a row that bring only repeats.
const PATIENCE: u64 = 2000;

#[derive(clap::Args)]
pub(super) struct Args {
    /// The board's size
    #[arg(allow_negative_numbers = true)]
    n: i64,
    /// Only region puzzles can be expert [default: medium]
    #[arg(long, value_parser = named::<Difficulty>(), ignore_case = true)]
    difficulty: Option<Difficulty>,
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

impl Args {
    pub(super) fn run<R: MakesPuzzles>(&self) -> Outcome {
        self.run_with(R::with)
    }

    /// `request` makes a whole request of the fields that both games have.
    pub(super) fn run_with<R: MakesPuzzles>(
        &self,
        request: impl Fn(PuzzleFields) -> R + Sync,
    ) -> Outcome {
        let of_seed = |seed| request(self.fields(seed));
        let asked = checked(of_seed(self.seed))?;
        self.check_format(R::PATH.starts_with("/regions")).map_err(bad_input)?;
        if self.count.is_some() || self.is_booklet() {
            return self.run_many(&of_seed, self.count.unwrap_or(1));
        }
        let answer = self.allowance.solver().answer(&asked)?;
        let facts = R::facts(&answer);
        let text = || facts.made().map(|made| self.text(&made)).unwrap_or_default();
        self.output.print(&answer, asked.since, text)?;
        Ok(unless_limited(facts.limit, Verdict::Answer))
    }

    fn fields(&self, seed: u64) -> PuzzleFields {
        PuzzleFields {
            n: Size(self.n),
            difficulty: self.difficulty,
            seed: Some(Seed(seed)),
            steps: Some(self.steps),
            notation: self.notation,
            time_limit_ms: self.allowance.time_limit(),
        }
    }

    fn is_booklet(&self) -> bool {
        self.format == Format::Html && !self.output.json
    }

    fn check_format(&self, has_regions: bool) -> Result<(), &'static str> {
        match self.format {
            _ if self.output.json => Ok(()),
            Format::Svg if self.count > Some(1) || self.steps => {
                Err("a picture has one board and no steps; use --format html for a booklet")
            }
            Format::Grid | Format::Svg | Format::Html => Ok(()),
            _ if self.solution => Ok(()),
            _ if has_regions => {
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

    fn run_many<R: MakesPuzzles>(
        &self,
        of_seed: &(impl Fn(u64) -> R + Sync),
        count: u64,
    ) -> Outcome {
        let mut next_offset = 0;
        let take_offsets = |most| {
            let offsets = next_offset..next_offset + most as u64;
            next_offset = offsets.end;
            Some(offsets)
        };
        let start_worker = || {
            let mut answerer = Answerer::default();
            move |offsets: Range<u64>, _: &Turn<_>| -> Vec<_> {
                let request = |offset| of_seed(self.seed.wrapping_add(offset));
                offsets.map(|offset| answerer.answer(request(offset), &Unlimited)).collect()
            }
        };
        let mut set =
            Set { args: self, seen: HashSet::new(), repeats: 0, booklet: Booklet::default() };
        let mut end = Ok(None);
        let bar = share_bar("making");
        in_order(self.threads.within_cores(), take_offsets, start_worker, |answers| {
            for answer in answers {
                end = answer
                    .map_err(std::io::Error::other)
                    .and_then(|answer| set.add::<R>(&answer, count));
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
        let verdict = end?.unwrap_or(Verdict::Answer);
        if verdict == Verdict::Negative {
            let found = set.seen.len();
            note(format_args!(
                "it found only {found} different puzzles, not {count}: the next {PATIENCE} seeds gave only repeats"
            ));
        }
        Ok(unless_limited(Limit::time_if(verdict == Verdict::Unknown), verdict))
    }
}

/// The different puzzles so far.
struct Set<'a> {
    args: &'a Args,
    seen: HashSet<u128>,
    repeats: u64,
    booklet: Booklet,
}

impl Set<'_> {
    /// Prints a puzzle if it is new. It gives a verdict once there is nothing more to do.
    fn add<R: MakesPuzzles>(
        &mut self,
        answer: &R::Answer,
        count: u64,
    ) -> std::io::Result<Option<Verdict>> {
        let args = self.args;
        let Some(made) = R::facts(answer).made() else {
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
