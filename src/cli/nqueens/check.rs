//! `qisolve check`

use std::time::Instant;

use super::board::Board;
use crate::api::nqueens::{CheckRequest, GivenBoard};
use crate::api::{Answerer, Request};
use crate::cli::check::{Findings, Options};
use crate::cli::outcome::{Outcome, Verdict};
use crate::{Unlimited, nqueens};

#[derive(clap::Args)]
#[command(after_help = "Several boards or solutions each get a verdict.\n\n\
    Examples:\n  qisolve check --solution 2,4,1,3 --one-based\n  \
    qisolve check --grid puzzle.txt --solution 4,6,1,5,2,0,3,7")]
pub struct Args {
    #[command(flatten)]
    board: Board,
    #[command(flatten)]
    options: Options,
}

pub fn run(Args { board, options }: &Args) -> Outcome {
    let (given, solutions, mut answerer) =
        (board.one()?, options.solutions()?, Answerer::default());
    let mut check = |given: GivenBoard, solution, of| -> Outcome {
        let (since, asked) =
            (Instant::now(), CheckRequest { solution, ..given.try_into()? }.validate()?);
        options.check_picture(of, asked.question.board.n())?;
        let report = answerer.compute(&asked, &Unlimited)?;
        let findings = Findings {
            valid: report.valid,
            complete: report.complete,
            conflicts: report.conflicts.iter().map(|it| ([it.a, it.b], "attacks")).collect(),
            misplaced: &report.misplaced,
            missing: &report.missing,
            truncated: report.truncated,
        };
        options.print((&report, since), &findings, || (&asked.question.board).into())
    };
    let legend = given.legend.clone().unwrap_or_default();
    let grid = given.grid.as_ref().filter(|_| matches!(solutions[..], [None]));
    let (boards, mut worst) =
        (grid.map(|it| it.boards(&legend, nqueens::Board::MAX_SIZE)), Verdict::Answer);
    if let Some(Ok(boards)) = boards.filter(|it| it.as_ref().is_ok_and(|all| all.len() > 1)) {
        for board in &boards {
            worst = worst.max(check(board.into(), None, boards.len())?);
        }
        return Ok(worst);
    }
    for (count, solution) in std::iter::repeat(solutions.len()).zip(solutions) {
        worst = worst.max(check(given.clone(), solution, count)?);
    }
    Ok(worst)
}
