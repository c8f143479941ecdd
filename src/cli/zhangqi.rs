//! `qisolve zhangqi`

use std::io::{self, Write};

use serde_json::{Value, json};

use super::ask::{Limits, Output, unless_limited, validate};
use super::outcome::{Failure, Outcome, Verdict};
use super::words::{Numbers, Sizes, joined, name};
use crate::api::zhangqi::{
    Analysis, AnalyzeRequest, Move, MoveRequest, PositionRequest, Review, ReviewRequest,
};

#[derive(clap::Subcommand)]
pub(super) enum Command {
    /// Play a turn
    #[command(after_help = "Example:\n  qisolve zhangqi move --moves 2,17 --level hard")]
    Move {
        #[command(flatten)]
        position: Position,
        /// [default: perfect]
        #[arg(long, value_parser = ["perfect", "hard", "medium", "easy"], ignore_case = true)]
        level: Option<String>,
        /// Choose among equally good turns
        #[arg(long)]
        seed: Option<u64>,
    },
    /// Find how every option ends
    #[command(
        after_help = "With a range, each line has N, the outcome, and the mover's winning picks.\n\n\
        Examples:\n  qisolve zhangqi analyze --moves 2,17\n  qisolve zhangqi analyze --catch-up 3..30 --memory-mb 4096"
    )]
    Analyze(Position),
    /// Mark each pick that threw a win or a draw away
    #[command(after_help = "Example:\n  qisolve zhangqi review --moves 2,5,10,11,17,14,15,20,7")]
    Review(Position),
}

#[derive(clap::Args)]
pub(super) struct Position {
    /// The numbers taken, in order: 2,17
    #[arg(long, value_name = "LIST")]
    moves: Option<Numbers>,
    /// The whole board [default: the standard 32]
    #[arg(long, value_name = "LIST")]
    numbers: Option<Numbers>,
    /// In place of --numbers: the board 1..N; or a range of such boards, such as 3..20
    #[arg(long, value_name = "N")]
    catch_up: Option<Sizes>,
    /// What Black holds before --moves
    #[arg(long, value_name = "LIST")]
    black: Option<Numbers>,
    /// What White holds before --moves
    #[arg(long, value_name = "LIST")]
    white: Option<Numbers>,
    /// Who moves, where those holdings leave it open
    #[arg(long, value_parser = ["black", "white"], ignore_case = true)]
    to_move: Option<String>,
    #[command(flatten)]
    limits: Limits,
    #[command(flatten)]
    output: Output,
}

impl Position {
    fn fields(&self, catch_up: Option<i64>) -> Value {
        let list = |numbers: &Option<Numbers>| numbers.as_ref().map(|numbers| numbers.0.clone());
        json!({
            "moves": list(&self.moves),
            "numbers": list(&self.numbers),
            "catch_up": catch_up,
            "black": list(&self.black),
            "white": list(&self.white),
            "to_move": self.to_move,
        })
    }

    /// Runs `answer` on each board, with its N if there is a range. All are checked first.
    fn for_each(&self, answer: impl Fn(&Value, Option<i64>) -> Outcome) -> Outcome {
        let Some(sizes) = self.catch_up else { return answer(&self.fields(None), None) };
        sizes
            .all()
            .try_for_each(|n| validate::<PositionRequest>(&[&self.fields(Some(n))]).map(drop))?;
        sizes.all().try_fold(Verdict::Answer, |worst, n| {
            Ok(worst.max(answer(&self.fields(Some(n)), sizes.is_range().then_some(n))?))
        })
    }
}

pub(super) fn run(command: &Command) -> Outcome {
    let (Command::Move { position, .. } | Command::Analyze(position) | Command::Review(position)) =
        command;
    let Position { limits, output, .. } = position;
    position.for_each(|fields, n| {
        let (limited_by, memory_mb_needed) = match command {
            Command::Move { level, seed, .. } => {
                let own = json!({"level": level, "seed": seed});
                let asked = validate::<MoveRequest>(&[fields, &limits.fields(), &own])?;
                let found = output.print(limits.answer_patiently(&asked)?, |found, out| {
                    write_move(found, n, out)
                })?;
                // A weaker level is asked for a turn, and not for a proof.
                let wants_proof =
                    level.as_ref().is_none_or(|level| level.eq_ignore_ascii_case("perfect"));
                (found.limited_by.filter(|_| wants_proof), found.memory_mb_needed)
            }
            Command::Analyze(_) => {
                let asked = validate::<AnalyzeRequest>(&[fields, &limits.fields()])?;
                let found = output.print(limits.answer_patiently(&asked)?, |found, out| {
                    write_analysis(found, n, out)
                })?;
                (found.limited_by, found.memory_mb_needed)
            }
            Command::Review(_) => {
                let asked = validate::<ReviewRequest>(&[fields, &limits.fields()])?;
                let found = output.print(limits.answer_patiently(&asked)?, |found, out| {
                    write_review(found, n, out)
                })?;
                (found.limited_by, found.memory_mb_needed)
            }
        };
        unless_limited(limited_by, memory_mb_needed, Verdict::Answer)
    })
}

/// Cells with tabs between them, after the board's N if there is a range.
fn write_row(n: Option<i64>, cells: &[&str], out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "{}{}", n.map_or(String::new(), |n| format!("{n}\t")), cells.join("\t"))
}

fn or_dash(list: String) -> String {
    if list.is_empty() { "-".to_owned() } else { list }
}

fn write_move(found: &Move, n: Option<i64>, out: &mut dyn Write) -> Result<(), Failure> {
    write_row(n, &["player", &name(found.player)], out)?;
    write_row(n, &["turn", &or_dash(joined(&found.turn))], out)?;
    write_row(n, &["best play", &name(&found.best_play)], out)?;
    Ok(write_row(n, &["proved", if found.proved { "yes" } else { "no" }], out)?)
}

fn write_analysis(found: &Analysis, n: Option<i64>, out: &mut dyn Write) -> Result<(), Failure> {
    let (mover, best_play) = (name(found.description.to_move), name(&found.best_play));
    let picks = |outcome: &str| {
        let options = found.options.iter().filter(|option| name(&option.best_play) == outcome);
        joined(options.map(|option| option.number))
    };
    if n.is_some() {
        return Ok(write_row(n, &[&best_play, &or_dash(picks(&mover))], out)?);
    }
    let opponent = if mover == "black" { "white" } else { "black" };
    let line = found.line.iter().map(|turn| joined(&turn.turn)).collect::<Vec<_>>().join(" ");
    let rows = [
        ("to move", mover.clone()),
        ("best play", best_play),
        ("winning picks", picks(&mover)),
        ("drawing picks", picks("draw")),
        ("unknown picks", picks("unknown")),
        ("losing picks", picks(opponent)),
        ("line", line),
    ];
    for (label, value) in rows.iter().filter(|(_, value)| !value.is_empty()) {
        write_row(None, &[label, value], out)?;
    }
    Ok(())
}

fn write_review(found: &Review, n: Option<i64>, out: &mut dyn Write) -> Result<(), Failure> {
    write_row(n, &["player", "pick", "before", "after", "better"], out)?;
    for pick in &found.picks {
        let better =
            pick.better.as_ref().map_or("unknown".to_owned(), |picks| or_dash(joined(picks)));
        let (before, after) = (name(&pick.best_play_before), name(&pick.best_play_after));
        write_row(
            n,
            &[&name(pick.player), &pick.number.to_string(), &before, &after, &better],
            out,
        )?;
    }
    Ok(())
}
