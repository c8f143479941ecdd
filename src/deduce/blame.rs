//! Who is at fault when a board has no solution: some of its given queens, or the player's marks.
//!
//! Fewer marks never mean fewer solutions. So one pass over the marks finds a set with none to spare.

use super::simplest::marks_against;
use super::{Candidates, Explainer, Marks, Reason, Rules, Step};
use crate::checkpoint::{Checkpoint, Stopped};
use crate::square::{Solution, Square};

/// The step for a board whose clues have no solution.
pub(super) fn culprits(puzzle: &Explainer, checkpoint: &dyn Checkpoint) -> Result<Step, Stopped> {
    let (rules, clues) = (&puzzle.rules, &puzzle.clues);
    let only = |queens: &[Square]| Marks::new(queens.to_vec(), clues.blocked.clone());
    let is_impossible =
        |queens: &[Square]| Ok(puzzle.solve(&only(queens), 0, checkpoint)?.is_none());
    if clues.queens.is_empty() || is_impossible(&[])? {
        return Ok(describe(rules, &only(&[])));
    }
    // Start from the fault that is easiest to see.
    let suspects = match clash(rules, clues) {
        Some(step) => step.squares,
        None => without_spares(clues.queens.clone(), |queens| {
            Ok(Candidates::new(rules, &only(queens)).is_some_and(|it| it.empty_unit().is_some()))
        })?,
    };
    Ok(describe(rules, &only(&without_spares(suspects, is_impossible)?)))
}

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

/// A queen on a blocked square, or two that attack each other.
fn clash(rules: &Rules, Marks { queens, blocked }: &Marks) -> Option<Step> {
    if let Some(&queen) = queens.iter().find(|queen| blocked.contains(queen)) {
        return Some(Step::new(Reason::QueenOnBlockedSquare, [queen], []));
    }
    queens.iter().find_map(|&a| {
        let attacked = rules.attacked_by(a);
        let &b = queens.iter().find(|&&b| a < b && attacked.contains(b))?;
        Some(Step::new(Reason::QueensAttack, [a, b], rules.shared_unit(a, b)))
    })
}

/// The marks have only the queens at fault.
fn describe(rules: &Rules, marks: &Marks) -> Step {
    let queens = marks.queens.iter().copied();
    let empty_unit = || {
        let unit = Candidates::new(rules, marks)?.empty_unit()?;
        let mut because = marks_against(rules, marks, unit);
        because.retain(|&mark| rules.squares_of(unit).contains(mark));
        Some(Step { because, ..Step::new(Reason::EmptyLine, queens.clone(), [unit]) })
    };
    (clash(rules, marks).or_else(empty_unit))
        .unwrap_or_else(|| Step::new(Reason::NoCompletion, queens, []))
}

/// The played marks to take back, given a solution of the clues alone.
pub(super) fn mistakes(
    puzzle: &Explainer,
    mut solution: Solution,
    checkpoint: &dyn Checkpoint,
) -> Result<Marks, Stopped> {
    let Explainer { clues, played, .. } = puzzle;
    let queens = played.queens.iter().map(|&queen| Marks::new(vec![queen], Vec::new()));
    // Where one queen will do, keeping her by chance could cost the player all the others.
    for queen in queens.clone() {
        let mut others = played.clone();
        others.queens.retain(|other| *other != queen.queens[0]);
        if puzzle.solve(&clues.and(&others), 0, checkpoint)?.is_some() {
            return Ok(queen);
        }
    }
    let crosses = played.blocked.iter().map(|&cross| Marks::new(Vec::new(), vec![cross]));
    let (mut kept, mut wrong) = (clues.clone(), Marks::default());
    for mark in queens.chain(crosses) {
        let with_mark = kept.and(&mark);
        if !mark.agree_with(&solution) {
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
