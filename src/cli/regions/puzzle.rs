//! `qisolve regions puzzle`

use std::path::PathBuf;

use super::board::Stars;
use crate::api::regions::PuzzleRequest;
use crate::api::{GivenDesign, Written};
use crate::cli::input::read_text;
use crate::cli::outcome::Outcome;
use crate::cli::puzzle::{Fields, Options};
use crate::cli::words::{Sizes, named};
use crate::regions::Style;

#[derive(clap::Args)]
#[command(after_help = "Two stars are made from 9×9 to 12×12, and three at 13×13 and 14×14.\n\n\
    Examples:\n  qisolve regions puzzle 9 --difficulty hard --seed 7 > puzzle.txt\n  \
    qisolve regions puzzle --design heart.txt\n  \
    qisolve regions puzzle 5..12 --difficulty easy,medium,hard --count 200 --sort --json > pack.jsonl\n  \
    qisolve regions puzzle 10 --stars 2 --style symmetric --count 12 --format html > book.html")]
pub struct Args {
    /// The board's size, or a range such as 5..12
    #[arg(allow_negative_numbers = true, required_unless_present = "design")]
    n: Option<Sizes>,
    /// In place of a size: a board with some regions painted, and . for each square that is left to paint
    #[arg(long, value_name = "FILE")]
    design: Option<PathBuf>,
    /// How the regions look [default: free]
    #[arg(long, value_parser = named::<Style>(), ignore_case = true)]
    style: Option<Style>,
    #[command(flatten)]
    stars: Stars,
    #[command(flatten)]
    options: Options,
}

pub(super) fn run(args: &Args) -> Outcome {
    let design = args.design.as_deref().map(read_text).transpose()?;
    let request = |n, Fields { difficulty, seed, steps, notation, time_limit_ms }| PuzzleRequest {
        n,
        design: design.clone().map(|text| GivenDesign(Written::Text(text))),
        style: args.style,
        stars: args.stars.field(),
        difficulty,
        seed,
        steps,
        notation,
        time_limit_ms,
    };
    match args.n {
        Some(sizes) => args.options.run(sizes, |n, fields| request(Some(n), fields)),
        None => args.options.run_requests(args.options.fields().map(|it| request(None, it))),
    }
}
