//! The simplest next step towards a solution, and the reason for it.

use std::fmt;
use std::sync::Arc;

use super::engine::{Engine, Tightest};
use super::one_star::{OneStar, Search};
use super::sentence::Writer;
use super::{Grade, Marks, Notation, Reason, Rules, Step, blame, stars};
use crate::checkpoint::{Checkpoint, Stopped};
use crate::square::{Solution, Square, squares_of};

/// Explains one puzzle, a step at a time.
///
/// A board with no solution gets the queens at fault, or the player's mistakes. Any other gets the
/// first of these that it has:
///
/// 1. A deduction that supposes nothing, of the easiest [`Difficulty`](super::Difficulty) there is.
/// 2. A choice, if there are several solutions.
/// 3. A square on which a supposed queen or star leads to a dead end.
/// 4. Squares that only a search rules out.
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
    pub(super) engine: Arc<dyn Engine>,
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
    /// The search is used only if each unit has one queen.
    pub(crate) fn new(rules: Rules, clues: Marks, search: Search) -> Self {
        let engine = match rules.stars() {
            1 => Arc::new(OneStar { rules, search }),
            _ => stars::engine(rules),
        };
        Self { engine, clues, played: Marks::default(), seed: 0, notation: Notation::Pairs }
    }

    pub(super) fn rules(&self) -> &Rules {
        self.engine.rules()
    }

    /// Goes on from a player's queens and crosses. Any that are off the board are left out.
    pub fn played(self, mut played: Marks) -> Self {
        let is_on_board = |at: &Square| (at.row.max(at.column) as usize) < self.rules().n();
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
        // `None` once there is nothing more to say.
        let mut next_marks = Some(self.clues.and(&self.played));
        let mut solutions = Solutions::Unknown;
        std::iter::from_fn(move || {
            let marks = next_marks.take()?;
            let step = self.step_from(&marks, &mut solutions, checkpoint).transpose()?;
            if let Ok(step) = &step {
                next_marks = marks.after(step);
            }
            Some(step)
        })
    }

    /// How hard the clues alone are. `None` unless they have one solution and need no search.
    ///
    /// # Errors
    ///
    /// If the checkpoint stops it first.
    pub fn grade(&self, checkpoint: &dyn Checkpoint) -> Result<Option<Grade>, Stopped> {
        let mut marks = self.clues.clone();
        let mut steps = Vec::new();
        if !self.engine.is_deducible(&marks, checkpoint)? {
            return Ok(None);
        }
        while let Some(step) = self.engine.first_step(&mut self.reasons(), &marks, checkpoint)? {
            checkpoint.check()?;
            marks = marks.after(&step).expect("a deduction marks squares");
            steps.push(step);
        }
        Ok(Grade::of(self.rules().game(), &steps))
    }

    /// The kinds of deduction, from the easiest.
    fn reasons(&self) -> impl Iterator<Item = Reason> {
        self.rules().game().deductions().map(|deduction| deduction.reason)
    }

    fn step_from(
        &self,
        marks: &Marks,
        solutions: &mut Solutions,
        checkpoint: &dyn Checkpoint,
    ) -> Result<Option<Step>, Stopped> {
        // Only the first step has to find out whether there is a solution.
        if *solutions != Solutions::Unknown {
            checkpoint.check()?;
        } else if self.engine.is_plainly_unique(marks) {
            *solutions = Solutions::One;
        } else if self.solve(marks, self.seed, checkpoint)?.is_some() {
            *solutions = Solutions::AtLeastOne;
        } else {
            return self.blame(checkpoint).map(Some);
        }
        let step = self.step_towards_a_solution(marks, solutions, checkpoint)?;
        Ok(step.map(|step| self.writer().with_text(step)))
    }

    /// The marks must have a solution. `None` if they are one.
    fn step_towards_a_solution(
        &self,
        marks: &Marks,
        solutions: &mut Solutions,
        checkpoint: &dyn Checkpoint,
    ) -> Result<Option<Step>, Stopped> {
        let mut direct = self.reasons().filter(|reason| !reason.is_supposition());
        if let Some(step) = self.engine.first_step(&mut direct, marks, checkpoint)? {
            return Ok(Some(step));
        }
        let Some(Tightest { unit, mut free }) = self.engine.tightest(marks) else {
            return Ok(None);
        };
        let solve = || self.solve(marks, self.seed, checkpoint).map(|it| it.expect("it has one"));
        let is_in = |solution: &[u32], square: Square| {
            squares_of(solution, self.rules().stars()).any(|queen| queen == square)
        };

        // A player with a choice is better told so than led through a supposition.
        if *solutions != Solutions::One {
            let solution = solve()?;
            if self.other_solution(marks, &solution, checkpoint)?.is_some() {
                let choice = free.into_iter().find(|&square| is_in(&solution, square));
                return Ok(Some(Step::new(Reason::SeveralSolutions, choice, [])));
            }
            *solutions = Solutions::One;
        }
        let mut suppositions = self.reasons().filter(|reason| reason.is_supposition());
        if let Some(step) = self.engine.first_step(&mut suppositions, marks, checkpoint)? {
            return Ok(Some(step));
        }
        let solution = solve()?;
        free.retain(|&square| !is_in(&solution, square));
        Ok(Some(Step::new(Reason::RuledOutBySearch, free, [unit])))
    }

    fn writer(&self) -> Writer<'_> {
        Writer { rules: self.rules(), notation: self.notation }
    }

    /// The step for a board with no solution.
    fn blame(&self, checkpoint: &dyn Checkpoint) -> Result<Step, Stopped> {
        if self.played != Marks::default()
            && let Some(solution) = self.solve(&self.clues, 0, checkpoint)?
        {
            let wrong = blame::mistakes(self, solution, checkpoint)?;
            let mut squares: Vec<_> = wrong.squares().collect();
            squares.sort();
            squares.dedup();
            let text = self.writer().mistake(&wrong);
            return Ok(Step { text, ..Step::new(Reason::Mistake, squares, []) });
        }
        Ok(self.writer().with_text(blame::culprits(self, checkpoint)?))
    }

    pub(crate) fn solve(
        &self,
        marks: &Marks,
        seed: u64,
        checkpoint: &dyn Checkpoint,
    ) -> Result<Option<Solution>, Stopped> {
        // A short search never reaches the checkpoint, and there may be many.
        checkpoint.check()?;
        self.engine.solve(marks, seed, checkpoint)
    }

    pub(crate) fn other_solution(
        &self,
        marks: &Marks,
        solution: &[u32],
        checkpoint: &dyn Checkpoint,
    ) -> Result<Option<Solution>, Stopped> {
        self.engine.other_solution(marks, solution, checkpoint)
    }
}

/// What is known of a board's solutions. It holds from one step to the next.
#[derive(Clone, Copy, PartialEq)]
enum Solutions {
    Unknown,
    AtLeastOne,
    One,
}
