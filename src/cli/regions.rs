//! `qisolve regions`

use std::path::PathBuf;
use std::time::Instant;

use super::ask::{Allowance, Output, unless_limited};
use super::check::Findings;
use super::explain::explain;
use super::format::{Drawing, Format, board_grid};
use super::input::{Clues, all_squares, read_text};
use super::outcome::{Failure, Outcome, Verdict, note};
use super::words::joined;
use super::{check, explain as explaining, puzzle};
use crate::Unlimited;
use crate::api::picture::squares;
use crate::api::regions::*;
use crate::api::{Answerer, QueensBoard, Regions, Request, Seed};
use crate::picture::Picture;

#[derive(clap::Subcommand)]
pub(super) enum Command {
    /// Print a solution, and say so if there are others
    #[command(
        after_help = "Example:\n  qisolve regions solve --grid puzzle.txt --format svg > solution.svg"
    )]
    Solve {
        #[command(flatten)]
        board: Board,
        /// How to print it
        #[arg(long, default_value = "grid", ignore_case = true)]
        format: Format,
        #[command(flatten)]
        search: Search,
    },
    /// Print the number of solutions
    #[command(after_help = "Example:\n  qisolve regions count --grid sketch.txt")]
    Count {
        #[command(flatten)]
        board: Board,
        #[command(flatten)]
        allowance: Allowance,
        #[command(flatten)]
        output: Output,
    },
    /// Check a board's queens, or a solution
    #[command(
        after_help = "Example:\n  qisolve regions check --grid puzzle.txt --solution 1,3,0,4,2"
    )]
    Check {
        #[command(flatten)]
        board: Board,
        #[command(flatten)]
        options: check::Options,
    },
    /// Give the simplest next step, with its reason
    #[command(
        after_help = "Example:\n  qisolve regions explain --grid puzzle.txt --played-queens b5 --notation chess"
    )]
    Explain {
        #[command(flatten)]
        board: Board,
        #[command(flatten)]
        options: explaining::Options,
    },
    /// Make puzzles with exactly one solution, from 5×5 to 20×20
    #[command(
        after_help = "Examples:\n  qisolve regions puzzle 9 --difficulty hard --seed 7 > puzzle.txt\n  \
        qisolve regions puzzle 8 --count 12 --format html > booklet.html"
    )]
    Puzzle(puzzle::Args<PuzzleRequest>),
    /// Repaint a few squares, to leave exactly one solution
    #[command(after_help = "Example:\n  qisolve regions repair --grid sketch.txt > puzzle.txt")]
    Repair {
        #[command(flatten)]
        board: Board,
        #[command(flatten)]
        drawing: Drawing,
        #[command(flatten)]
        search: Search,
    },
}

#[derive(clap::Args)]
pub(super) struct Board {
    /// A file with a letter, number or emoji for each square's region; - for standard input; or a puzz.link address
    #[arg(long, value_name = "FILE")]
    grid: PathBuf,
    #[command(flatten)]
    clues: Clues,
}

#[derive(clap::Args)]
pub(super) struct Search {
    /// Choose another answer, if there are several
    #[arg(long)]
    seed: Option<u64>,
    #[command(flatten)]
    allowance: Allowance,
    #[command(flatten)]
    output: Output,
}

impl Board {
    fn given(&self) -> Result<GivenBoard, Failure> {
        let address =
            self.grid.to_str().filter(|name| name.contains("://") || name.contains("?starbattle"));
        let text =
            address.map_or_else(|| read_text(&self.grid), |address| Ok(address.to_owned()))?;
        let [queens, blocked] =
            [&self.clues.queens, &self.clues.blocked].map(|flags| all_squares(flags));
        Ok(GivenBoard { regions: Some(Regions(text)), queens, blocked })
    }
}

pub(super) fn run(command: &Command) -> Outcome {
    match command {
        Command::Solve { board, format, search } => solve(board.given()?, *format, search),
        Command::Count { board, allowance, output } => count(board.given()?, *allowance, *output),
        Command::Check { board, options } => check(&board.given()?, options),
        Command::Explain { board, options } => {
            explain!(options, ExplainRequest, board.given()?.into())
        }
        Command::Puzzle(args) => args.run(),
        Command::Repair { board, drawing, search } => repair(board.given()?, *drawing, search),
    }
}

fn solve(
    board: GivenBoard,
    format: Format,
    Search { seed, allowance, output }: &Search,
) -> Outcome {
    let (seed, time_limit_ms) = (seed.map(Seed), allowance.time_limit());
    let asked = SolveRequest { seed, time_limit_ms, ..board.into() }.validate()?;
    let board = QueensBoard::Regions(asked.question.board.clone());
    format.check_size(board.n())?;
    let answer = output.print(allowance.answer(&asked)?, |answer| {
        match (&answer.solution, &answer.other, answer.unique) {
            (None, _, Some(_)) => note("impossible: the board has no solution"),
            (_, Some(other), _) => {
                note(format_args!("it has several solutions; another is {}", joined(other)))
            }
            _ => {}
        }
        answer.solution.iter().map(|solution| format.solved_board(&board, solution)).collect()
    })?;
    unless_limited(
        answer.limited_by,
        answer.memory_mb_needed,
        Verdict::of(Some(answer.solution.is_some())),
    )
}

fn count(board: GivenBoard, allowance: Allowance, output: Output) -> Outcome {
    let asked =
        CountRequest { time_limit_ms: allowance.time_limit(), ..board.into() }.validate()?;
    let answer = output.print(allowance.answer(&asked)?, |answer| {
        format!("{}\n", answer.count_text.as_deref().unwrap_or("unknown"))
    })?;
    unless_limited(answer.limited_by, answer.memory_mb_needed, Verdict::Answer)
}

fn check(board: &GivenBoard, options: &check::Options) -> Outcome {
    let (solutions, mut worst, mut answerer) =
        (options.solutions()?, Verdict::Answer, Answerer::default());
    for (count, solution) in std::iter::repeat(solutions.len()).zip(solutions) {
        let (since, asked) =
            (Instant::now(), CheckRequest { solution, ..board.clone().into() }.validate()?);
        options.check_picture(count, asked.question.board.n())?;
        let report = answerer.compute(&asked, &Unlimited)?;
        let does = |line| match line {
            ConflictLine::Row => "shares a row with",
            ConflictLine::Column => "shares a column with",
            ConflictLine::Region => "shares a region with",
            ConflictLine::Touching => "touches",
        };
        let findings = Findings {
            valid: report.valid,
            complete: report.complete,
            conflicts: report.conflicts.iter().map(|it| ([it.a, it.b], does(it.line))).collect(),
            misplaced: &report.misplaced,
            missing: &report.missing,
            truncated: report.truncated,
        };
        worst = worst
            .max(options.print((&report, since), &findings, || (&asked.question.board).into())?);
    }
    Ok(worst)
}

fn repair(
    board: GivenBoard,
    drawing: Drawing,
    Search { seed, allowance, output }: &Search,
) -> Outcome {
    let (seed, time_limit_ms) = (seed.map(Seed), allowance.time_limit());
    let asked = RepairRequest { seed, time_limit_ms, ..board.into() }.validate()?;
    let answer = output.print(allowance.answer(&asked)?, |answer| {
        let (Some(board), Some(changed)) = (&answer.board, answer.changed.as_deref().map(squares))
        else {
            if answer.limited_by.is_none() {
                note("impossible: no painting can help, given --queens and --blocked");
            }
            return String::new();
        };
        match changed.len() {
            0 => note("it already has exactly one solution"),
            _ => note(format_args!(
                "repainted: {}",
                changed.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
            )),
        }
        match drawing.is_svg() {
            true => Picture::from(board).marked(changed).to_string(),
            false => board_grid(&QueensBoard::Regions(board.clone())),
        }
    })?;
    // A repair that time cut short is still right.
    let limited_by = answer.limited_by.filter(|_| answer.board.is_none());
    unless_limited(limited_by, answer.memory_mb_needed, Verdict::of(Some(answer.board.is_some())))
}
