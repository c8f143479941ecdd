//! `qisolve regions solve`

use super::board::{Board, note_likely_stars};
use crate::api::regions::{Completion, SolveRequest};
use crate::api::{JsonSquare, QueensBoard, Seed};
use crate::cli::ask::{Allowance, Output, checked, unless_limited};
use crate::cli::entries::{Layout, Place, answer_each};
use crate::cli::format::Format;
use crate::cli::outcome::{Outcome, Verdict};
use crate::cli::words::joined;

#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  qisolve regions solve --grid puzzle.txt --format svg > solution.svg"
)]
pub struct Args {
    #[command(flatten)]
    board: Board,
    /// How to print it
    #[arg(long, default_value = "grid", ignore_case = true)]
    format: Format,
    /// Choose another solution, if there are several
    #[arg(long)]
    seed: Option<u64>,
    #[command(flatten)]
    allowance: Allowance,
    #[command(flatten)]
    output: Output,
}

pub(super) fn run(&Args { ref board, format, seed, allowance, output }: &Args) -> Outcome {
    let file = board.file_text()?;
    let mut solver = allowance.solver();
    let layout = match format {
        Format::Svg => Layout::Picture,
        Format::Grid => Layout::Paragraphs,
        _ => Layout::Lines,
    };
    answer_each(board.requests(&file), output, layout, |mut request: SolveRequest, place| {
        request.seed = seed.map(Seed).or(request.seed);
        request.time_limit_ms = allowance.time_limit().or(request.time_limit_ms);
        let asked = checked(request)?;
        let board = QueensBoard::Regions(asked.question.board.clone());
        format.check_size(board.n())?;
        let answer = solver.answer(&asked)?;
        output.print(&answer, asked.since, || text(&answer, &board, format, place))?;
        note_likely_stars(answer.likely_stars, place);
        Ok(unless_limited(answer.limit, Verdict::of(answer.solution_squares.is_some())))
    })
}

fn text(answer: &Completion, board: &QueensBoard, format: Format, place: Place) -> String {
    let columns = |squares: &[JsonSquare]| Vec::from_iter(squares.iter().map(|square| square.0[1]));
    if let Some(other) = answer.other_squares.as_deref().map(columns) {
        place.note(format_args!("it has several solutions; another is {}", joined(other)));
    }
    match answer.solution_squares.as_deref().map(columns) {
        Some(solution) => format.solved_board(board, &solution),
        None if answer.limit.was_reached() => place.in_place("unknown"),
        None => place.in_place("impossible: the board has no solution"),
    }
}
