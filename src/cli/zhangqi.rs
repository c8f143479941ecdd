//! `qisolve zhangqi`

use super::ask::{Allowance, Output, unless_limited};
use super::outcome::{Outcome, Verdict};
use super::words::{Numbers, Sizes, joined, named, row};
use crate::api::zhangqi::{
    Analysis, AnalyzeRequest, BestPlay, GivenPosition, Move, MoveRequest, PositionRequest, Review,
    ReviewRequest, ReviewedPick, TakenNumber,
};
use crate::api::{Error, Named, Request, Seed, Whole};
use crate::zhangqi::{self, Color, Level};

#[derive(clap::Subcommand)]
pub(super) enum Command {
    /// Play a turn
    #[command(after_help = "Example:\n  qisolve zhangqi move --moves 2,17 --level hard")]
    Move {
        #[command(flatten)]
        position: Position,
        /// [default: perfect]
        #[arg(long, value_parser = named::<Level>(), ignore_case = true)]
        level: Option<Level>,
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
    #[arg(long, value_parser = named::<Color>(), ignore_case = true)]
    to_move: Option<Color>,
    #[command(flatten)]
    allowance: Allowance,
    #[command(flatten)]
    output: Output,
}

impl Position {
    fn given(&self, catch_up: Option<i64>) -> Result<GivenPosition, Error> {
        let taken = |list: &Option<Numbers>| {
            list.as_ref().map(|list| list.0.iter().copied().map(TakenNumber).collect())
        };
        let board = |list: &Numbers| list.0.iter().map(|&it| Whole::new("numbers", it)).collect();
        Ok(GivenPosition {
            numbers: self.numbers.as_ref().map(board).transpose()?,
            catch_up: catch_up.map(|n| Whole::new("N", n)).transpose()?,
            black: taken(&self.black),
            white: taken(&self.white),
            to_move: self.to_move,
            moves: taken(&self.moves),
        })
    }

    /// Runs `answer` on each board, with its N if there is a range. All are checked first.
    fn for_each(&self, answer: impl Fn(GivenPosition, Option<i64>) -> Outcome) -> Outcome {
        let Some(sizes) = self.catch_up else { return answer(self.given(None)?, None) };
        for n in sizes.all() {
            PositionRequest::from(self.given(Some(n))?).validate()?;
        }
        sizes.all().try_fold(Verdict::Answer, |worst, n| {
            Ok(worst.max(answer(self.given(Some(n))?, sizes.is_range().then_some(n))?))
        })
    }
}

pub(super) fn run(command: &Command) -> Outcome {
    let (Command::Move { position, .. } | Command::Analyze(position) | Command::Review(position)) =
        command;
    let Position { allowance, output, .. } = position;
    let time_limit_ms = allowance.time_limit();
    position.for_each(|given, n| {
        let label = n.map_or(String::new(), |n| format!("{n}\t"));
        let labelled = |rows: Vec<String>| rows.iter().map(|row| format!("{label}{row}")).collect();
        let (limited_by, memory_mb_needed) = match *command {
            Command::Move { level, seed, .. } => {
                let request =
                    MoveRequest { level, seed: seed.map(Seed), time_limit_ms, ..given.into() };
                let found = allowance.answer(&request.validate()?)?;
                let found = output.print(found, |found| labelled(move_rows(found)))?;
                // A weaker level is asked for a turn, and not for a proof.
                let wants_proof = level.unwrap_or_default() == Level::Perfect;
                (found.limited_by.filter(|_| wants_proof), found.memory_mb_needed)
            }
            Command::Analyze(_) => {
                let asked = AnalyzeRequest { time_limit_ms, ..given.into() }.validate()?;
                let found = allowance.answer(&asked)?;
                let found =
                    output.print(found, |found| labelled(analysis_rows(found, n.is_some())))?;
                (found.limited_by, found.memory_mb_needed)
            }
            Command::Review(_) => {
                let asked = ReviewRequest { time_limit_ms, ..given.into() }.validate()?;
                let found = allowance.answer(&asked)?;
                let found = output.print(found, |found| labelled(review_rows(found)))?;
                (found.limited_by, found.memory_mb_needed)
            }
        };
        unless_limited(limited_by, memory_mb_needed, Verdict::Answer)
    })
}

fn or_dash(list: String) -> String {
    if list.is_empty() { "-".to_owned() } else { list }
}

fn move_rows(found: &Move) -> Vec<String> {
    vec![
        row(&[&"player", &found.player.map_or("-", Color::name)]),
        row(&[&"turn", &or_dash(joined(&found.turn))]),
        row(&[&"best play", &found.best_play.name()]),
        row(&[&"proved", &if found.proved { "yes" } else { "no" }]),
    ]
}

fn analysis_rows(found: &Analysis, is_brief: bool) -> Vec<String> {
    let mover = found.description.to_move;
    let picks = |outcome: BestPlay| {
        let options = found.options.iter().filter(|option| option.best_play == outcome);
        joined(options.map(|option| option.number))
    };
    let won_by = |side: Option<Color>| picks(side.map(zhangqi::Outcome::Winner).into());
    if is_brief {
        return vec![row(&[&found.best_play.name(), &or_dash(won_by(mover))])];
    }
    let line = found.line.iter().map(|turn| joined(&turn.turn)).collect::<Vec<_>>().join(" ");
    let rows = [
        ("to move", mover.map_or("-", Color::name).to_owned()),
        ("best play", found.best_play.name().to_owned()),
        ("winning picks", won_by(mover)),
        ("drawing picks", picks(BestPlay::Draw)),
        ("unknown picks", picks(BestPlay::Unknown)),
        ("losing picks", won_by(mover.map(|mover| !mover))),
        ("line", line),
    ];
    rows.iter()
        .filter(|(_, value)| !value.is_empty())
        .map(|(label, value)| row(&[label, value]))
        .collect()
}

fn review_rows(found: &Review) -> Vec<String> {
    let pick = |pick: &ReviewedPick| {
        let better = pick.better.as_ref().map_or("unknown".to_owned(), |it| or_dash(joined(it)));
        let (before, after) = (pick.best_play_before.name(), pick.best_play_after.name());
        row(&[&pick.player, &pick.number, &before, &after, &better])
    };
    let heading = row(&[&"player", &"pick", &"before", &"after", &"better"]);
    [heading].into_iter().chain(found.picks.iter().map(pick)).collect()
}
