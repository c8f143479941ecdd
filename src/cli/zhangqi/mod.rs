//! `qisolve zhangqi`

mod table;

use super::ask::{Allowance, Output, Solver, checked, unless_limited};
use super::outcome::{Failure, Outcome, Verdict};
use super::words::{Numbers, Sizes, joined, named, row};
use crate::api::zhangqi::{
    Analysis, AnalyzeRequest, BestPlay, GameRequest, Move, MoveRequest, PositionRequest, Review,
    ReviewRequest, ReviewedPick, TakenNumber,
};
use crate::api::{Error, Named, Seed, Whole};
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
    /// Print the dynamic programme's whole table, for up to ten numbers
    #[command(
        after_help = "Each line has the numbers left, and a cell for each deficit: how the game ends for a mover who is that far behind, and a pick that achieves it.\n\n\
        Examples:\n  qisolve zhangqi table --numbers 1,2\n  qisolve zhangqi table --catch-up 5"
    )]
    Table(table::Args),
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

/// One board that a command is about.
struct Game<'a> {
    position: &'a Position,
    catch_up: Option<i64>,
    solver: &'a mut Solver,
}

pub(super) fn run(command: &Command) -> Outcome {
    match command {
        Command::Move { position, level, seed } => {
            position.for_each(|game| game.play(*level, *seed))
        }
        Command::Analyze(position) => position.for_each(|game| game.analyze()),
        Command::Review(position) => position.for_each(|game| game.review()),
        Command::Table(args) => table::run(args),
    }
}

impl Position {
    /// The request with this position, on the Catch-Up board of that size if there is one.
    fn request<R: GameRequest>(&self, catch_up: Option<i64>) -> Result<R, Error> {
        let taken = |list: &Option<Numbers>| {
            list.as_ref().map(|list| list.0.iter().copied().map(TakenNumber).collect())
        };
        let mut request = R::default();
        let fields = request.position();
        *fields.numbers = self.numbers.as_ref().map(board_numbers).transpose()?;
        *fields.catch_up = catch_up.map(|n| Whole::new("N", n)).transpose()?;
        *fields.black = taken(&self.black);
        *fields.white = taken(&self.white);
        *fields.to_move = self.to_move;
        *fields.moves = taken(&self.moves);
        Ok(request)
    }

    fn is_range(&self) -> bool {
        self.catch_up.is_some_and(Sizes::is_range)
    }

    /// Runs `answer` on each board. All are checked first.
    fn for_each(&self, answer: impl Fn(Game) -> Outcome) -> Outcome {
        let solver = &mut self.allowance.solver();
        let Some(sizes) = self.catch_up else {
            return answer(Game { position: self, catch_up: None, solver });
        };
        for n in sizes.all() {
            checked(self.request::<PositionRequest>(Some(n))?)?;
        }
        let mut worst = Verdict::Answer;
        for n in sizes.all() {
            worst = worst.max(answer(Game { position: self, catch_up: Some(n), solver })?);
        }
        Ok(worst)
    }
}

impl Game<'_> {
    fn play(self, level: Option<Level>, seed: Option<u64>) -> Outcome {
        let time_limit_ms = self.position.allowance.time_limit();
        let seed = seed.map(Seed);
        let request =
            MoveRequest { level, seed, time_limit_ms, ..self.position.request(self.catch_up)? };
        let found = self.answer(request, move_rows)?;
        // A weaker level is asked for a turn, and not for a proof.
        if level.unwrap_or_default() != Level::Perfect {
            return Ok(Verdict::Answer);
        }
        Ok(unless_limited(found.limit, Verdict::Answer))
    }

    fn analyze(self) -> Outcome {
        let time_limit_ms = self.position.allowance.time_limit();
        let request = AnalyzeRequest { time_limit_ms, ..self.position.request(self.catch_up)? };
        let is_brief = self.position.is_range();
        let found = self.answer(request, |found| analysis_rows(found, is_brief))?;
        Ok(unless_limited(found.limit, Verdict::Answer))
    }

    fn review(self) -> Outcome {
        let time_limit_ms = self.position.allowance.time_limit();
        let request = ReviewRequest { time_limit_ms, ..self.position.request(self.catch_up)? };
        Ok(unless_limited(self.answer(request, review_rows)?.limit, Verdict::Answer))
    }

    /// Prints the answer too. In a range of boards, each row starts with its N.
    fn answer<R: GameRequest>(
        self,
        request: R,
        rows: impl FnOnce(&R::Answer) -> Vec<String>,
    ) -> Result<R::Answer, Failure> {
        let asked = checked(request)?;
        let found = self.solver.answer(&asked)?;
        let n = self.catch_up.filter(|_| self.position.is_range());
        let label = n.map_or(String::new(), |n| format!("{n}\t"));
        let text = || rows(&found).iter().map(|row| format!("{label}{row}")).collect();
        self.position.output.print(&found, asked.since, text)?;
        Ok(found)
    }
}

/// The field that `--numbers` stands for.
fn board_numbers<const MAX: u64>(list: &Numbers) -> Result<Vec<Whole<1, MAX>>, Error> {
    list.0.iter().map(|&number| Whole::new("numbers", number)).collect()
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
        let before = pick.best_play_before.name();
        let after = pick.best_play_after.name();
        row(&[&pick.player, &pick.number, &before, &after, &better])
    };
    let heading = row(&[&"player", &"pick", &"before", &"after", &"better"]);
    [heading].into_iter().chain(found.picks.iter().map(pick)).collect()
}
