//! A perfect Black plays a weaker White, whose picks are then reviewed: `cargo run --release --example zhangqi`

use qisolve::Unlimited;
use qisolve::zhangqi::{Color, Game, Level, Position, Setup, Solver};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    // One solver for the whole game, so that its memory is used again for each move.
    let mut solver = Solver::default();
    let (mut position, mut moves) = (Position::new(Setup::default())?, Vec::new());
    println!("the board is {}", position.board());

    while let Some(mover) = position.to_move() {
        let level = if mover == Color::Black { Level::Perfect } else { Level::Medium };
        let play = solver.play_quickly(&position, level, 0, &Unlimited);
        println!("{mover} takes {:?}", play.turn);
        moves.extend(play.turn);
        position = play.after;
    }
    println!(
        "black has {}, and white {}",
        position.total(Color::Black),
        position.total(Color::White)
    );

    let review = solver.review(&Game::new(Setup { moves, ..Setup::default() })?, &Unlimited);
    let mistakes = review.picks.iter().filter(|pick| pick.best_play_before != pick.best_play_after);
    println!("{} picks changed the outcome", mistakes.count());
    Ok(())
}
