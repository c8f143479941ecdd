//! The simplest next step towards a solution, and the reason for it.

use std::fmt;

use super::sentence::Writer;
use super::simplest::{direct_step, forced_chain};
use super::{Candidates, Difficulty, Grade, Marks, Notation, Reason, Rules, Step, blame};
use crate::checkpoint::{Checkpoint, Stopped};
use crate::square::{Solution, Square, queens_of};

/// Finds a solution that has these marks, if there is one. The seed varies which.
pub(crate) type Search =
    fn(&Rules, &Marks, u64, &dyn Checkpoint) -> Result<Option<Solution>, Stopped>;

/// Explains one puzzle, a step at a time.
///
/// A board with no solution gets the queens at fault, or the player's mistakes. Any other gets the
/// first of these that it has:
///
/// 1. The last free square of a unit.
/// 2. A unit that is confined to another.
/// 3. Squares from which a queen would attack every free square of a unit.
/// 4. The fewest units that are crowded into as many others.
/// 5. A choice, if there are several solutions.
/// 6. A square from which forced queens lead to a unit with no free square.
/// 7. Squares that only a search rules out.
///
/// ```
/// use qisolve::Unlimited;
/// use qisolve::deduce::{Marks, Reason};
/// use qisolve::regions::{Square, explainer};
///
/// let board = "ABBCC\nABCCD\nADDDD\nEEDDD\nEEEDD".parse()?;
/// let played = Marks::new(vec![Square::new(0, 0)], vec![]);
/// let hint = explainer(&board).played(played).step(&Unlimited)?.unwrap();
/// assert_eq!((hint.reason, hint.squares), (Reason::Mistake, vec![Square::new(0, 0)]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Explainer {
    pub(super) rules: Rules,
    search: Search,
    pub(super) clues: Marks,
    pub(super) played: Marks,
    seed: u64,
    notation: Notation,
}

impl fmt::Debug for Explainer {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let mut fields = formatter.debug_struct("Explainer");
        fields.field("clues", &self.clues).field("played", &self.played).finish_non_exhaustive()
    }
}

impl Explainer {
    pub(crate) fn new(rules: Rules, clues: Marks, search: Search) -> Self {
        Self { rules, search, clues, played: Marks::default(), seed: 0, notation: Notation::Pairs }
    }

    /// Goes on from a player's queens and crosses. Any that are off the board are left out.
    pub fn played(self, mut played: Marks) -> Self {
        let is_on_board = |at: &Square| (at.row.max(at.column) as usize) < self.rules.n();
        played.queens.retain(is_on_board);
        played.blocked.retain(is_on_board);
        Self { played, ..self }
    }

    /// Varies which square a [`Choose`](super::StepKind::Choose) step offers.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// How the steps' text names squares.
    pub fn notation(self, notation: Notation) -> Self {
        Self { notation, ..self }
    }

    /// The simplest next step. `None` if the board is solved.
    ///
    /// # Errors
    ///
    /// If the checkpoint stops it first.
    pub fn step(&self, checkpoint: &dyn Checkpoint) -> Result<Option<Step>, Stopped> {
        self.steps(checkpoint).next().transpose()
    }

    /// Every step from here. They reach a solution, or are one step that says there is none.
    pub fn steps(
        &self,
        checkpoint: &dyn Checkpoint,
    ) -> impl Iterator<Item = Result<Step, Stopped>> {
        let mut next = Some((self.clues.and(&self.played), Solutions::Unknown));
        std::iter::from_fn(move || {
            let (marks, mut solutions) = next.take()?;
            let step = self.step_from(&marks, &mut solutions, checkpoint).transpose()?;
            next = step.as_ref().ok().and_then(|step| Some((marks.after(step)?, solutions)));
            Some(step)
        })
    }

    /// How hard the clues alone are. `None` unless they have one solution and need no search.
    ///
    /// # Errors
    ///
    /// If the checkpoint stops it first.
    pub fn grade(&self, checkpoint: &dyn Checkpoint) -> Result<Option<Grade>, Stopped> {
        let (mut marks, mut steps) = (self.clues.clone(), Vec::new());
        if !self.is_deducible(&marks) {
            return Ok(None);
        }
        while let Some(candidates) = Candidates::new(&self.rules, &marks)
            && let Some(step) =
                direct_step(&candidates, &marks).or_else(|| forced_chain(&candidates))
        {
            checkpoint.check()?;
            marks = marks.after(&step).expect("a deduction marks squares");
            steps.push(step);
        }
        Ok(Grade::of(&steps))
    }

    /// Deductions that solve a board prove that it has exactly one solution, with no search.
    fn is_deducible(&self, marks: &Marks) -> bool {
        Candidates::new(&self.rules, marks)
            .is_some_and(|it| it.deduced(Difficulty::Expert).is_solved())
    }

    fn step_from(
        &self,
        marks: &Marks,
        solutions: &mut Solutions,
        checkpoint: &dyn Checkpoint,
    ) -> Result<Option<Step>, Stopped> {
        let writer = Writer { rules: &self.rules, notation: self.notation };
        match solutions {
            Solutions::Unknown if self.is_deducible(marks) => *solutions = Solutions::One,
            Solutions::Unknown if self.solve(marks, self.seed, checkpoint)?.is_none() => {
                return self.blame(writer, checkpoint).map(Some);
            }
            Solutions::Unknown => *solutions = Solutions::Some,
            _ => checkpoint.check()?,
        }
        let candidates = Candidates::new(&self.rules, marks).expect("the board has a solution");
        let Some(tightest) = candidates.tightest() else { return Ok(None) };
        let is_unique = *solutions == Solutions::One;
        let deduction = direct_step(&candidates, marks);
        if let Some(step) = deduction.or_else(|| is_unique.then(|| forced_chain(&candidates))?) {
            return Ok(Some(writer.with_text(step)));
        }

        let solution = self.solve(marks, self.seed, checkpoint)?.expect("the board has a solution");
        let (right, wrong): (Vec<_>, Vec<_>) =
            candidates.on(tightest).iter().partition(|at| solution[at.row as usize] == at.column);
        if !is_unique && self.other_solution(marks, &solution, checkpoint)?.is_some() {
            return Ok(Some(writer.with_text(Step::new(Reason::SeveralSolutions, right, []))));
        }
        *solutions = Solutions::One;
        let searched = || Step::new(Reason::RuledOutBySearch, wrong, [tightest]);
        Ok(Some(writer.with_text(forced_chain(&candidates).unwrap_or_else(searched))))
    }

    /// The step for a board with no solution.
    fn blame(&self, writer: Writer, checkpoint: &dyn Checkpoint) -> Result<Step, Stopped> {
        if self.played != Marks::default()
            && let Some(solution) = self.solve(&self.clues, 0, checkpoint)?
        {
            let wrong = blame::mistakes(self, solution, checkpoint)?;
            let mut squares: Vec<_> = wrong.squares().collect();
            squares.sort();
            squares.dedup();
            let text = writer.mistake(&wrong);
            return Ok(Step { text, ..Step::new(Reason::Mistake, squares, []) });
        }
        Ok(writer.with_text(blame::culprits(self, checkpoint)?))
    }

    pub(crate) fn solve(
        &self,
        marks: &Marks,
        seed: u64,
        checkpoint: &dyn Checkpoint,
    ) -> Result<Option<Solution>, Stopped> {
        // A short search never reaches the checkpoint, and there may be many.
        checkpoint.check()?;
        (self.search)(&self.rules, marks, seed, checkpoint)
    }

    /// Another solution agrees with this one down to some row, and differs there. The last rows are
    /// tried first, since they leave the least to search.
    pub(crate) fn other_solution(
        &self,
        marks: &Marks,
        solution: &[u32],
        checkpoint: &dyn Checkpoint,
    ) -> Result<Option<Solution>, Stopped> {
        let mut agreed: Vec<_> =
            queens_of(solution).filter(|it| !marks.queens.contains(it)).collect();
        while let Some(differs) = agreed.pop() {
            let marks = marks.and(&Marks::new(agreed.clone(), vec![differs]));
            if let Some(other) = self.solve(&marks, 0, checkpoint)? {
                return Ok(Some(other));
            }
        }
        Ok(None)
    }
}

/// What is known of a board's solutions. It holds from one step to the next.
#[derive(Clone, Copy, PartialEq)]
enum Solutions {
    Unknown,
    Some,
    One,
}
