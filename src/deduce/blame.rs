//! Who is at fault when a board has no solution: some of its given queens, or the player's marks.
//!
//! Fewer marks never mean fewer solutions. So one pass over the marks finds a set with none to spare.

use super::{Explainer, Marks, Reason, Rules, Step};
use crate::checkpoint::{Checkpoint, Stopped};
use crate::square::{Solution, Square};

/// The step for a board whose clues have no solution.
pub(super) fn culprits(puzzle: &Explainer, checkpoint: &dyn Checkpoint) -> Result<Step, Stopped> {
    let clues = &puzzle.clues;
    let with_only = |queens: &[Square]| Marks::new(queens.to_vec(), clues.blocked.clone());
    let is_impossible =
        |queens: &[Square]| Ok(puzzle.solve(&with_only(queens), 0, checkpoint)?.is_none());
    if clues.queens.is_empty() || is_impossible(&[])? {
        return Ok(describe(puzzle, &with_only(&[])));
    }
    // Start from the fault that is easiest to see.
    let starve_a_unit =
        |queens: &[Square]| Ok(puzzle.engine.starved_unit(&with_only(queens)).is_some());
    let suspects = match clash(puzzle.rules(), clues) {
        Some(step) => step.squares,
        None => without_spares(clues.queens.clone(), starve_a_unit)?,
    };
    let culprits = without_spares(suspects, is_impossible)?;
    Ok(describe(puzzle, &with_only(&culprits)))
}

/// Takes away each queen that the others are at fault without.
fn without_spares(
    mut queens: Vec<Square>,
    is_at_fault: impl Fn(&[Square]) -> Result<bool, Stopped>,
) -> Result<Vec<Square>, Stopped> {
    for index in (0..queens.len()).rev() {
        let queen = queens.remove(index);
        if !is_at_fault(&queens)? {
            queens.insert(index, queen);
        }
    }
    Ok(queens)
}

/// The first rule that the queens break, if any.
fn clash(rules: &Rules, Marks { queens, blocked }: &Marks) -> Option<Step> {
    if let Some(&queen) = queens.iter().find(|queen| blocked.contains(queen)) {
        return Some(Step::new(Reason::QueenOnBlockedSquare, [queen], []));
    }
    if rules.stars() > 1 {
        return touching_stars(queens).or_else(|| too_many_stars(rules, queens));
    }
    let [a, b] = first_pair(queens, |a, b| rules.attacked_by(a).contains(b))?;
    Some(Step::new(Reason::QueensAttack, [a, b], rules.shared_unit(a, b)))
}

fn touching_stars(stars: &[Square]) -> Option<Step> {
    let pair = first_pair(stars, Square::touches)?;
    Some(Step::new(Reason::QueensAttack, pair, []))
}

/// The first two queens that clash, in the order of the board.
fn first_pair(queens: &[Square], clash: impl Fn(Square, Square) -> bool) -> Option<[Square; 2]> {
    queens.iter().find_map(|&a| {
        let &b = queens.iter().find(|&&b| a < b && clash(a, b))?;
        Some([a, b])
    })
}

fn too_many_stars(rules: &Rules, stars: &[Square]) -> Option<Step> {
    rules.units().iter().find_map(|unit| {
        let own = stars.iter().copied().filter(|&star| rules.squares_of(unit).contains(star));
        let own: Vec<_> = own.take(rules.stars() + 1).collect();
        (own.len() > rules.stars()).then(|| Step::new(Reason::TooManyStars, own, [unit]))
    })
}

/// The plainest reason why these marks have no solution. All their queens are at fault.
fn describe(puzzle: &Explainer, marks: &Marks) -> Step {
    clash(puzzle.rules(), marks)
        .or_else(|| puzzle.engine.starved_unit(marks))
        .unwrap_or_else(|| Step::new(Reason::NoCompletion, marks.queens.iter().copied(), []))
}

/// The played marks to take back, given a solution of the clues alone.
pub(super) fn mistakes(
    puzzle: &Explainer,
    mut solution: Solution,
    checkpoint: &dyn Checkpoint,
) -> Result<Marks, Stopped> {
    let Explainer { clues, played, .. } = puzzle;
    // Where one queen will do, keeping her by chance could cost the player all the others.
    for &queen in &played.queens {
        let mut others = played.clone();
        others.queens.retain(|&other| other != queen);
        if puzzle.solve(&clues.and(&others), 0, checkpoint)?.is_some() {
            return Ok(Marks::new(vec![queen], Vec::new()));
        }
    }

    // Keep each mark that still leaves a solution.
    let queens = played.queens.iter().map(|&queen| Marks::new(vec![queen], Vec::new()));
    let crosses = played.blocked.iter().map(|&cross| Marks::new(Vec::new(), vec![cross]));
    let mut kept = clues.clone();
    let mut wrong = Marks::default();
    for mark in queens.chain(crosses) {
        let with_mark = kept.and(&mark);
        if !mark.agree_with(&solution, puzzle.rules().stars()) {
            let Some(other) = puzzle.solve(&with_mark, 0, checkpoint)? else {
                wrong = wrong.and(&mark);
                continue;
            };
            solution = other;
        }
        kept = with_mark;
    }
    Ok(wrong)
}
