//! `qisolve print`

use std::collections::HashMap;
use std::num::NonZero;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use super::entries::Skipped;
use super::input::read_text;
use super::outcome::{OUT_OF_TIME, Outcome, Verdict, bad_input, note, print, with_flags};
use super::regions::Stars;
use crate::Unlimited;
use crate::api::nqueens::{self, BoardRequest as _, Legend};
use crate::api::regions::{self, BoardRequest as _};
use crate::api::saved::{self, Saved, SavedEntry};
use crate::api::{Error, QueensBoard};
use crate::print::{Book, NotAPuzzle, Paper, Puzzle};
use crate::regions::likely_stars;
use crate::text::Entry;

#[derive(clap::Args)]
#[command(after_help = "Open the HTML in a browser, and print it at a scale of 100%.\n\n\
    Example:\n  qisolve print pack.jsonl --title 'Queens at breakfast' --paper 6x9in --black-and-white > book.html")]
pub(super) struct Args {
    /// Files of puzzles of either kind, in any form that `solve` reads; - for standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// The words on the title page [default: the kind of puzzle]
    #[arg(long)]
    title: Option<String>,
    /// a4, a5, letter, or a size such as 6x9in or 148x210mm
    #[arg(long, default_value = "a4", value_name = "SIZE")]
    paper: Paper,
    /// How many puzzles go on a page [default: as many as are large enough to write in]
    #[arg(long, value_name = "K", value_parser = clap::value_parser!(u32).range(1..=24))]
    per_page: Option<u32>,
    /// Draw with black lines alone, as a printer of books wants
    #[arg(long)]
    black_and_white: bool,
    #[command(flatten)]
    stars: Stars,
    /// Give up on a board that takes longer than this to solve
    #[arg(long, value_name = "MS", default_value_t = 10_000)]
    time_limit_ms: u32,
}

pub(super) fn run(args: &Args) -> Outcome {
    let mut puzzles = Vec::new();
    let mut refused = 0;
    let mut skipped = Skipped::default();
    for file in &args.files {
        let boards = args.boards(&read_text(file)?);
        if boards.is_empty() {
            return Err(bad_input(format!("{} has no puzzles", file.display())));
        }
        for Entry { line, value } in boards {
            let puzzle = value.map_err(|error| with_flags(&error)).and_then(|saved| {
                skipped.tell(saved.skipped);
                args.puzzle(&saved.request)
            });
            match puzzle {
                Ok(puzzle) => puzzles.push(puzzle),
                Err(cause) => {
                    refused += 1;
                    note(format_args!("{}, line {line}: {cause}", file.display()));
                }
            }
        }
    }
    if refused > 0 {
        let all = refused + puzzles.len();
        return Err(bad_input(format!(
            "{refused} of {all} entries were refused, so there is no book"
        )));
    }
    let book = Book {
        puzzles,
        title: args.title.clone(),
        paper: args.paper,
        per_page: args.per_page.and_then(NonZero::new),
        is_black_and_white: args.black_and_white,
    };
    print(&book.to_string())?;
    Ok(Verdict::Answer)
}

impl Args {
    /// No text is a board of both games. A file has the entries that the likelier game finds in it,
    /// and any of them may be a board of the other.
    fn boards(&self, text: &str) -> Vec<SavedEntry<QueensBoard>> {
        let of_regions = saved::regions_requests(text).map(|entry| {
            board_of(entry, |mut request: regions::ExplainRequest| {
                if let Some(stars) = self.stars.field() {
                    request.board().add_stars(stars)?;
                }
                request.take_board(&Unlimited).map(QueensBoard::Regions)
            })
        });
        let of_nqueens = saved::nqueens_requests(text, &Legend::default()).map(|entry| {
            board_of(entry, |mut request: nqueens::ExplainRequest| {
                request.take_small_board(&Unlimited).map(QueensBoard::NQueens)
            })
        });
        let mut readings: [Vec<_>; 2] = [of_nqueens.collect(), of_regions.collect()];
        // The likelier game reads more boards. In a tie it is the regions.
        readings.sort_by_key(|entries| entries.iter().filter(|entry| entry.value.is_ok()).count());
        let [others, mut entries] = readings;
        let mut others: HashMap<_, _> =
            others.into_iter().filter_map(|entry| Some((entry.line, entry.value.ok()?))).collect();
        for entry in entries.iter_mut().filter(|entry| entry.value.is_err()) {
            if let Some(board) = others.remove(&entry.line) {
                entry.value = Ok(board);
            }
        }
        entries
    }

    fn puzzle(&self, board: &QueensBoard) -> Result<Puzzle, String> {
        let deadline = Instant::now() + Duration::from_millis(self.time_limit_ms.into());
        board.to_print(&deadline).map_err(|fault| match (fault, board) {
            (NotAPuzzle::Stopped(_), _) => OUT_OF_TIME.to_owned(),
            (_, QueensBoard::Regions(board))
                if let Ok(Some(stars)) = likely_stars(board, &deadline) =>
            {
                format!("{fault}; with --stars {stars} it has exactly one")
            }
            _ => fault.to_string(),
        })
    }
}

fn board_of<R>(
    Entry { line, value }: SavedEntry<R>,
    take_board: impl FnOnce(R) -> Result<QueensBoard, Error>,
) -> SavedEntry<QueensBoard> {
    let board = |Saved { request, skipped }| Ok(Saved { request: take_board(request)?, skipped });
    Entry { line, value: value.and_then(board) }
}
