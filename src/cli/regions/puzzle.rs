//! `qisolve regions puzzle`

use super::board::Stars;
use crate::api::MakesPuzzles;
use crate::api::regions::PuzzleRequest;
use crate::cli::outcome::Outcome;
use crate::cli::puzzle;

#[derive(clap::Args)]
#[group(id = "regions_puzzle")]
#[command(after_help = "Two stars are made from 9×9 to 12×12, and three at 13×13 and 14×14.\n\n\
    Examples:\n  qisolve regions puzzle 9 --difficulty hard --seed 7 > puzzle.txt\n  \
    qisolve regions puzzle 10 --stars 2 --count 12 --format html > booklet.html")]
pub struct Args {
    #[command(flatten)]
    puzzle: puzzle::Args,
    #[command(flatten)]
    stars: Stars,
}

pub(super) fn run(Args { puzzle, stars }: &Args) -> Outcome {
    let stars = stars.field();
    puzzle.run_with(|fields| PuzzleRequest { stars, ..PuzzleRequest::with(fields) })
}
