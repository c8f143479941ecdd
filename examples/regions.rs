//! Repairs a drawn region puzzle, explains it, and makes another.

use qisolve::Unlimited;
use qisolve::deduce::Notation;
use qisolve::regions::{Board, Difficulty, count, explainer, puzzle, repair};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let sketch: Board = "AABBB\nAABBB\nCCDDD\nCCEEE\nCCEEE".parse()?;
    println!("The sketch has {} solutions.", count(&sketch, &Unlimited)?);

    let repaired = repair(&sketch, 0, &Unlimited)?.ok_or("its clues allow no solution")?;
    println!("Squares repainted: {}\n{}", repaired.changed.len(), repaired.board);
    for step in explainer(&repaired.board).notation(Notation::Chess).steps(&Unlimited) {
        println!("{}", step?.text);
    }

    let made = puzzle(8, Difficulty::Hard, 20_261_226, &Unlimited)?;
    println!("\nA hard one, with a score of {}:\n{}", made.score, made.board);
    Ok(())
}
