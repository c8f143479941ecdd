//! Each level of play against the next weaker one, on the standard board, with colours swapped.

#[path = "common/mod.rs"]
#[expect(dead_code, reason = "a tournament times nothing")]
mod common;

use clap::Parser;
use common::{CargoFlags, header};
use qisolve::zhangqi::{Approach, Color, Level, Outcome, Position, Setup, Solver};
use qisolve::{Unlimited, Workspace};

#[derive(Parser)]
struct Args {
    /// Games for each pair
    #[arg(long, default_value_t = 400)]
    games: u64,
    #[command(flatten)]
    cargo: CargoFlags,
}

fn stronger_wins(stronger: Level, weaker: Level, game: u64, memory: &mut Workspace) -> bool {
    let side = if game.is_multiple_of(2) { Color::Black } else { Color::White };
    let mut position = Position::new(Setup::default()).unwrap();
    while let Some(mover) = position.to_move() {
        let level = if mover == side { stronger } else { weaker };
        // A weak level also proves `best_play`, which a game does not need. Without memory for a
        // big table it plays the same turns, and skips that.
        let method = match Approach::choose(&position, usize::MAX) {
            Approach::Table(bytes) if level != Level::Perfect => {
                Approach::Table(bytes.min(1 << 20))
            }
            method => method,
        };
        position =
            Solver::new(&position, method, memory.words(), &Unlimited).play(level, game / 2).after;
    }
    position.result() == Some(Outcome::Winner(side))
}

fn main() {
    let (args, mut memory) = (Args::parse(), Workspace::new(128 << 20));
    let levels = [Level::Perfect, Level::Hard, Level::Medium, Level::Easy];
    header(&["Level", "Against", &format!("Wins of {}", args.games), "Share"]);
    for &[stronger, weaker] in levels.array_windows() {
        let wins = (0..args.games)
            .filter(|&game| stronger_wins(stronger, weaker, game, &mut memory))
            .count();
        let share = 100.0 * wins as f64 / args.games as f64;
        println!("| {stronger:?} | {weaker:?} | {wins} | {share:.0}% |");
    }
}
