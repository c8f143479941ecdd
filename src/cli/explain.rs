//! What `qisolve explain` and `qisolve regions explain` share.

use super::ask::{Allowance, Output, Timed, unless_limited};
use super::format::{Drawing, board_grid};
use super::input::{Squares, all_squares, squares};
use super::outcome::{Outcome, Verdict, bad_input, note, print};
use super::words::named;
use crate::api::{Asked, Explain, Explanation, Named, Played, QueensBoard};
use crate::deduce::Notation;

#[derive(clap::Args)]
pub(super) struct Options {
    /// The player's own queens. Only these and their crosses can be called mistakes
    #[arg(long, value_name = "SQUARES", value_parser = squares)]
    played_queens: Vec<Squares>,
    /// The player's crosses
    #[arg(long, value_name = "SQUARES", value_parser = squares)]
    played_blocked: Vec<Squares>,
    /// Follow the steps to the end, and grade the puzzle
    #[arg(long)]
    pub(super) all: bool,
    /// How to name squares: [row, column] from 0, or as in chess [default: pairs]
    #[arg(long, value_parser = named::<Notation>(), ignore_case = true)]
    pub(super) notation: Option<Notation>,
    /// Choose another square, where the board has several solutions
    #[arg(long)]
    pub(super) seed: Option<u64>,
    #[command(flatten)]
    drawing: Drawing,
    #[command(flatten)]
    pub(super) allowance: Allowance,
    #[command(flatten)]
    output: Output,
}

/// Asks with the flags of these options, and prints the answer. Both requests have the same fields.
macro_rules! explain {
    ($options:expr, $request:ident, $board:expr) => {
        $options.run(&crate::api::Request::validate($request {
            played: Some($options.played()),
            all: Some($options.all),
            notation: $options.notation,
            seed: $options.seed.map(crate::api::Seed),
            time_limit_ms: $options.allowance.time_limit(),
            ..$board
        })?)
    };
}
pub(super) use explain;

impl Options {
    pub(super) fn played(&self) -> Played {
        Played {
            queens: all_squares(&self.played_queens),
            blocked: all_squares(&self.played_blocked),
        }
    }

    pub(super) fn run(&self, asked: &Asked<Explain>) -> Outcome {
        if self.all && self.drawing.is_svg() {
            return Err(bad_input("a picture shows one step; leave --all out"));
        }
        let (Explain { board, played, .. }, Timed { answer, since }) =
            (&asked.question, self.allowance.answer(asked)?);
        let verdict = Verdict::of(Some(!answer.is_impossible()));
        let (limited_by, needed, grade) =
            (answer.limited_by, answer.memory_mb_needed, answer.difficulty.zip(answer.score));
        if self.drawing.is_svg() {
            let picture = board.picture().played(played).labels(self.notation.unwrap_or_default());
            print(&answer.step.iter().fold(picture, |it, step| it.hint(step.into())).to_string())?;
            return unless_limited(limited_by, needed, verdict);
        }
        // The sentences call regions by these letters.
        if matches!(board, QueensBoard::Regions(_)) && !self.output.json {
            print(&(board_grid(board) + "\n"))?;
        }
        for answer in one_for_each_step(answer) {
            self.output.print(Timed { answer, since }, |answer| {
                let otherwise = if answer.solved { "The board is solved." } else { "unknown" };
                format!("{}\n", answer.step.as_ref().map_or(otherwise, |step| &step.text))
            })?;
        }
        if let Some((difficulty, score)) = grade.filter(|_| !self.output.json) {
            note(format_args!("difficulty: {}, score: {score}", difficulty.name()));
        }
        unless_limited(limited_by, needed, verdict)
    }
}

/// The answers that following the steps would give. The last one has all of `steps`.
fn one_for_each_step(mut whole: Explanation) -> Vec<Explanation> {
    let Some(steps) = whole.steps.clone().filter(|_| !whole.is_impossible()) else {
        return vec![whole];
    };
    let blank = Explanation { step: None, steps: None, limited_by: None, ..whole.clone() };
    (whole.step, whole.solved) = (None, whole.solved || whole.limited_by.is_none());
    let each = steps.into_iter().map(|step| Explanation { step: Some(step), ..blank.clone() });
    each.chain([whole]).collect()
}
