//! `qisolve regions repair`

use serde::Serialize;

use super::board::Board;
use crate::api::regions::{Clues, Repair, RepairRequest};
use crate::api::{QueensBoard, Seed, from_json_squares};
use crate::cli::ask::{Allowance, Output, checked, unless_limited};
use crate::cli::entries::{Layout, Place, answer_each};
use crate::cli::format::{Drawing, board_grid};
use crate::cli::outcome::{Outcome, Verdict};
use crate::deduce::Marks;
use crate::picture::Picture;

#[derive(clap::Args)]
#[command(
    after_help = "A board with clues is printed as JSON, since a grid has no place for them.\n\n\
    Example:\n  qisolve regions repair --grid sketch.txt > puzzle.txt"
)]
pub struct Args {
    #[command(flatten)]
    board: Board,
    #[command(flatten)]
    drawing: Drawing,
    /// Choose another repair
    #[arg(long)]
    seed: Option<u64>,
    #[command(flatten)]
    allowance: Allowance,
    #[command(flatten)]
    output: Output,
}

#[derive(Serialize)]
struct WithClues<'a> {
    regions: Vec<String>,
    stars: u32,
    #[serde(flatten)]
    clues: &'a Clues,
}

pub(super) fn run(&Args { ref board, drawing, seed, allowance, output }: &Args) -> Outcome {
    let file = board.file_text()?;
    let mut solver = allowance.solver();
    let layout = if drawing.is_svg() { Layout::Picture } else { Layout::Paragraphs };
    answer_each(board.requests(&file), output, layout, |mut request: RepairRequest, place| {
        request.seed = seed.map(Seed).or(request.seed);
        request.time_limit_ms = allowance.time_limit().or(request.time_limit_ms);
        let asked = checked(request)?;
        let repair = solver.answer(&asked)?;
        output.print(&repair, asked.since, || text(&repair, drawing, place))?;
        if let Some(stars) = repair.likely_stars {
            place.note(format_args!(
                "with {stars} stars it has exactly one solution, so nothing was repainted; add \
                 --stars {stars}, or --stars 1 to repaint it for one"
            ));
            return Ok(Verdict::Unknown);
        }
        if repair.board.is_none() {
            return Ok(unless_limited(repair.limit, Verdict::Negative));
        }
        if repair.limit.was_reached() {
            place.note(
                "time ran out, so the repair was cut short; it has one solution, but a higher \
                 --time-limit-ms may repaint fewer squares",
            );
        }
        Ok(Verdict::Answer)
    })
}

fn text(repair: &Repair, drawing: Drawing, place: Place) -> String {
    let (Some(board), Some(changed)) = (&repair.board, &repair.changed) else {
        return place.in_place(if repair.limit.was_reached() || repair.likely_stars.is_some() {
            "unknown"
        } else if repair.stars > 1 {
            "impossible: no painting can help, given the size, the stars and the blocked squares"
        } else {
            "impossible: no painting can help, given the queens and the blocked squares"
        });
    };
    let changed = from_json_squares(changed);
    if changed.is_empty() {
        place.note("it already has exactly one solution");
    } else {
        let names: Vec<_> = changed.iter().map(ToString::to_string).collect();
        place.note(format_args!("repainted: {}", names.join(" ")));
    }
    if drawing.is_svg() {
        Picture::from(board).marked(changed).to_string()
    } else if *board.clues() == Marks::default() {
        board_grid(&QueensBoard::Regions(board.clone()))
    } else {
        let with_clues =
            WithClues { regions: board.rows(), stars: board.stars(), clues: &repair.clues };
        serde_json::to_string(&with_clues).expect("it is plain data") + "\n"
    }
}
