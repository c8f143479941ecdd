//! Counts and lists the ways to finish a board: `cargo run --release --example queens -- 1Q4/6/6/6/6/6`

use std::error::Error;
use std::thread::available_parallelism;
use std::time::{Duration, Instant};

use qisolve::nqueens::{Board, Counter, Plan, SmallBoard, solutions};

fn main() -> Result<(), Box<dyn Error>> {
    let board = match std::env::args().nth(1) {
        Some(fen_or_grid) => fen_or_grid.parse()?,
        None => SmallBoard::empty(14)?,
    };
    let deadline = Instant::now() + Duration::from_mins(1);

    for solution in solutions(&board, &deadline).take(2) {
        println!("{}\n", Board::of_solution(&solution?)?);
    }

    // `Counter::new` would count it in one go. Ranges let a program save or share out the work.
    let plan = Plan::new(&board);
    let counter = Counter::of_ranges(&plan, (0..4).map(|part| plan.part(part, 4)));
    let tally = counter.run(
        available_parallelism()?,
        |progress| {
            if let Some((units, tally)) = progress.finished {
                println!("units {units:?} have {} solutions", tally.solutions);
            }
        },
        &deadline,
    )?;
    println!("{} in all", plan.total(tally)?.total);
    Ok(())
}
