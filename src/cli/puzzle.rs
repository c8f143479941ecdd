//! What `qisolve puzzle` and `qisolve regions puzzle` share.

use super::ask::{Allowance, Output, checked, unless_limited};
use super::format::{Format, board_grid};
use super::outcome::{Failure, Outcome, Verdict, bad_input, note, print};
use super::progress::share_bar;
use super::threads::Threads;
use super::words::{Sizes, joined, named};
use crate::Unlimited;
use crate::api::{Error, MakesPuzzles, Pack, PuzzleFacts, QueensBoard, Seed, Size, TimeLimit};
use crate::deduce::{Difficulty, Notation};
use crate::nqueens::Board;
use crate::print::{Book, Puzzle};
use crate::regions::notation::write_address;
use crate::square::ChessSquare;

#[derive(clap::Args)]
pub(super) struct Options {
    /// One, or several with commas. Only region puzzles can be expert [default: medium]
    #[arg(long, value_parser = named::<Difficulty>(), ignore_case = true, value_delimiter = ',')]
    difficulty: Vec<Difficulty>,
    /// The same seed gives the same puzzle, in every release; --count goes on from it
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Make this many, no two alike, shared evenly among the sizes and difficulties [default: one of each]
    #[arg(long, value_name = "K", value_parser = clap::value_parser!(u64).range(1..))]
    count: Option<u64>,
    /// Order them by effort, from the least
    #[arg(long)]
    sort: bool,
    /// Add the steps that solve it
    #[arg(long)]
    steps: bool,
    /// How the steps name squares: [row, column] from 0, as in chess, or as r3c4 from 1 [default: pairs]
    #[arg(long, value_parser = named::<Notation>(), ignore_case = true, requires = "steps")]
    notation: Option<Notation>,
    /// Print its solution instead
    #[arg(long)]
    solution: bool,
    /// A puzzle comes as grid, svg or html, an N-Queens one as chess too, and a region one as puzzlink; the others need --solution
    #[arg(long, default_value = "grid", ignore_case = true)]
    format: Format,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    allowance: Allowance,
    #[command(flatten)]
    output: Output,
}

/// What these flags say of one request.
pub(super) struct Fields {
    pub difficulty: Option<Difficulty>,
    pub seed: Option<Seed>,
    pub steps: Option<bool>,
    pub notation: Option<Notation>,
    pub time_limit_ms: Option<TimeLimit>,
}

impl Options {
    /// `request` makes the request for one size and one difficulty.
    pub(super) fn run<R: MakesPuzzles>(
        &self,
        sizes: Sizes,
        request: impl Fn(Size, Fields) -> R,
    ) -> Outcome {
        let request = &request;
        let of_size = |n| self.fields().map(move |fields| request(Size(n), fields));
        self.run_requests(sizes.all().flat_map(of_size))
    }

    /// The fields for each difficulty.
    pub(super) fn fields(&self) -> impl Iterator<Item = Fields> {
        // Without the flag there is one request, which leaves the difficulty out.
        let default = self.difficulty.is_empty().then_some(None);
        self.difficulty.iter().copied().map(Some).chain(default).map(|difficulty| Fields {
            difficulty,
            seed: Some(Seed(self.seed)),
            steps: Some(self.steps),
            notation: self.notation,
            time_limit_ms: self.allowance.time_limit(),
        })
    }

    pub(super) fn run_requests<R: MakesPuzzles>(
        &self,
        requests: impl Iterator<Item = R>,
    ) -> Outcome {
        let mut requests = requests.peekable();
        let first = requests.peek().cloned();
        let pack = Pack::new(requests, self.count)?;
        self.check_format(R::PATH.starts_with("/regions"), pack.wanted()).map_err(bad_input)?;
        match first {
            Some(only) if self.count.is_none() && pack.wanted() == 1 && !self.is_book() => {
                self.print_one(only)
            }
            _ => self.print_pack(pack),
        }
    }

    fn is_book(&self) -> bool {
        self.format == Format::Html && !self.output.json
    }

    fn check_format(&self, has_regions: bool, count: u64) -> Result<(), &'static str> {
        match self.format {
            _ if self.output.json => Ok(()),
            Format::Svg if count > 1 || self.steps => {
                Err("a picture has one board and no steps; use --format html for a book")
            }
            Format::Grid | Format::Svg | Format::Html => Ok(()),
            Format::Puzzlink if has_regions && !self.solution => Ok(()),
            Format::Puzzlink => Err("--format puzzlink shows regions alone; use grid"),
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

    fn print_one<R: MakesPuzzles>(&self, request: R) -> Outcome {
        let asked = checked(request)?;
        let answer = self.allowance.solver().answer(&asked)?;
        let facts = R::facts(&answer);
        let text = if self.output.json { String::new() } else { self.text(facts)? };
        self.output.print(&answer, asked.since, || text)?;
        Ok(unless_limited(facts.limit, Verdict::Answer))
    }

    fn print_pack<R: MakesPuzzles>(&self, pack: Pack<R>) -> Outcome {
        let pack = pack.threads(self.threads.within_cores());
        let mut pack = if self.sort { pack.sorted() } else { pack };
        let wanted = pack.wanted() as f64;
        let bar = share_bar("making");
        let mut puzzles = Vec::new();
        let mut gap = "";
        let failure = loop {
            let answer = match pack.next_within(&Unlimited, |made| bar(made as f64 / wanted)) {
                Some(Ok(answer)) => answer,
                Some(Err(error)) => break Some(error),
                None => break None,
            };
            if self.output.json {
                print(&(serde_json::to_string(&answer)? + "\n"))?;
            } else if self.is_book() {
                puzzles.extend(self.for_book(R::facts(&answer)));
            } else {
                print(&format!("{gap}{}", self.text(R::facts(&answer))?))?;
                gap = if self.format == Format::Grid || self.steps { "\n" } else { "" };
            }
        };
        drop(bar);
        if !puzzles.is_empty() {
            print(&Book::new(puzzles).to_string())?;
        }
        match failure {
            None => Ok(Verdict::Answer),
            Some(error @ Error::TooFewPuzzles { .. }) => {
                note(error);
                Ok(Verdict::Negative)
            }
            Some(error) => Err(error.into()),
        }
    }

    /// It is empty if time ran out.
    fn text(&self, facts: &PuzzleFacts) -> Result<String, Failure> {
        let Some(made) = &facts.made else { return Ok(String::new()) };
        let board = match (self.format, &made.board) {
            (format, board) if self.solution => format.solved_board(board, &made.solution),
            (Format::Svg, board) => board.picture().to_string(),
            (Format::Chess, QueensBoard::NQueens(board)) => as_arguments(board) + "\n",
            (Format::Puzzlink, QueensBoard::Regions(board)) => {
                let cause = "an address cannot show a region that is in pieces; use --format grid";
                write_address(board).ok_or_else(|| bad_input(cause))? + "\n"
            }
            (_, board) => board_grid(board),
        };
        Ok(facts.steps.iter().flatten().fold(board, |text, step| text + &step.text + "\n"))
    }

    fn for_book(&self, facts: &PuzzleFacts) -> Option<Puzzle> {
        let board = &facts.made.as_ref()?.board;
        let puzzle = board.to_print(&Unlimited).expect("what is made has one solution");
        let Some(steps) = &facts.steps else { return Some(puzzle) };
        let sentences = steps.iter().map(|step| step.text.clone()).collect();
        Some(puzzle.with_steps(sentences, self.notation.unwrap_or_default()))
    }
}

/// As in `8 --queens g7,h1 --blocked a5`.
fn as_arguments(board: &Board) -> String {
    let mut words = vec![board.n().to_string()];
    for (flag, squares) in [("--queens", board.queens()), ("--blocked", board.blocked())] {
        if !squares.is_empty() {
            let names = squares.iter().filter_map(|&square| ChessSquare::of(square, board.n()));
            words.push(format!("{flag} {}", joined(names)));
        }
    }
    words.join(" ")
}
