//! What `qisolve explain` and `qisolve regions explain` share.

use super::ask::{Allowance, Output, Solver, unless_limited};
use super::entries::Place;
use super::format::{Drawing, board_grid};
use super::input::{Squares, all_squares, squares};
use super::outcome::{Outcome, Verdict, bad_input};
use super::regions::note_likely_stars;
use super::words::named;
use crate::api::{Asked, Explain, ExplainFields, Explanation, Named, Played, QueensBoard, Seed};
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
    all: bool,
    /// How to name squares: [row, column] from 0, as in chess, or as r1c1 [default: pairs]
    #[arg(long, value_parser = named::<Notation>(), ignore_case = true)]
    notation: Option<Notation>,
    /// Choose another square, where the board has several solutions
    #[arg(long)]
    seed: Option<u64>,
    #[command(flatten)]
    pub(super) drawing: Drawing,
    #[command(flatten)]
    pub(super) allowance: Allowance,
    #[command(flatten)]
    pub(super) output: Output,
}

impl Options {
    /// Adds the flags to what a file has said.
    pub(super) fn add_to(&self, fields: ExplainFields) {
        fields.played.get_or_insert_default().add(Played {
            queens: all_squares(&self.played_queens),
            blocked: all_squares(&self.played_blocked),
        });
        if self.all {
            *fields.all = Some(true);
        }
        *fields.notation = self.notation.or(*fields.notation);
        *fields.seed = self.seed.map(Seed).or(*fields.seed);
    }

    pub(super) fn run(&self, asked: &Asked<Explain>, solver: &mut Solver, place: Place) -> Outcome {
        let question = &asked.question;
        if question.all && self.drawing.is_svg() {
            return Err(bad_input("a picture shows one step; leave --all out"));
        }
        let answer = solver.answer(asked)?;
        self.output.print(&answer, asked.since, || {
            if self.drawing.is_svg() { picture(question, &answer) } else { text(question, &answer) }
        })?;
        note_likely_stars(answer.likely_stars.flatten(), place);
        if !self.output.json
            && let Some(difficulty) = answer.difficulty
            && let Some(score) = answer.score
        {
            place.note(format_args!("difficulty: {}, score: {score}", difficulty.name()));
        }
        Ok(unless_limited(answer.limit, Verdict::of(!answer.is_impossible())))
    }
}

fn picture(question: &Explain, answer: &Explanation) -> String {
    let picture = question.board.picture().played(&question.played).labels(question.notation);
    match &answer.step {
        Some(step) => picture.hint(step.into()).to_string(),
        None => picture.to_string(),
    }
}

/// A sentence on each line.
fn text(question: &Explain, answer: &Explanation) -> String {
    let mut text = String::new();
    // The sentences call regions by these letters.
    if matches!(question.board, QueensBoard::Regions(_)) {
        text += &(board_grid(&question.board) + "\n");
    }
    let steps = answer.steps.as_deref().unwrap_or(answer.step.as_slice());
    for step in steps {
        text += &format!("{}\n", step.text);
    }
    if answer.limit.was_reached() {
        text += "unknown\n";
    } else if answer.solved || (question.all && !answer.is_impossible()) {
        text += "The board is solved.\n";
    }
    text
}
