//! Each level of play against the next weaker one, on the standard board, with colours swapped.

#[path = "common/mod.rs"]
#[expect(dead_code, reason = "a tournament times nothing")]
mod common;

use clap::Parser;
use common::{CargoFlags, header};
use qisolve::Unlimited;
use qisolve::zhangqi::{Color, Level, Outcome, Position, Setup, Solver};

#[derive(Parser)]
struct Args {
    /// Games for each pair
    #[arg(long, default_value_t = 400)]
    games: u64,
    #[command(flatten)]
    cargo: CargoFlags,
}

fn stronger_wins(stronger: Level, weaker: Level, game: u64, solver: &mut Solver) -> bool {
    let side = if game.is_multiple_of(2) { Color::Black } else { Color::White };
    let mut position = Position::new(Setup::default()).unwrap();
    while let Some(mover) = position.to_move() {
        let level = if mover == side { stronger } else { weaker };
        position = solver.play_quickly(&position, level, game / 2, &Unlimited).after;
    }
    position.result() == Some(Outcome::Winner(side))
}

fn main() {
    let args = Args::parse();
    let mut solver = Solver::default();
    let levels = [Level::Perfect, Level::Hard, Level::Medium, Level::Easy];
    header(&["Level", "Against", &format!("Wins of {}", args.games), "Share"]);
    for &[stronger, weaker] in levels.array_windows() {
        let wins = (0..args.games)
            .filter(|&game| stronger_wins(stronger, weaker, game, &mut solver))
            .count();
        let share = 100.0 * wins as f64 / args.games as f64;
        println!("| {stronger:?} | {weaker:?} | {wins} | {share:.0}% |");
    }
}
