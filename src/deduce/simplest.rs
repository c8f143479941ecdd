//! Of the deductions that a board has, the one to show.

use std::cmp::Reverse;

use super::chain::Chain;
use super::confinement::Confinement;
use super::{Candidates, Marks, Reason, Rules, Squares, Step, Unit};
use crate::square::Square;

/// The easiest step that supposes no queen but one.
pub(super) fn direct_step(candidates: &Candidates, marks: &Marks) -> Option<Step> {
    last_free_square(candidates, marks).or_else(|| {
        let spans = candidates.survey().spans;
        confinement(candidates, Reason::Confined, spans.confined())
            .or_else(|| would_empty_line(candidates))
            .or_else(|| confinement(candidates, Reason::Crowded, spans.crowded()))
    })
}

pub(super) fn forced_chain(candidates: &Candidates) -> Option<Step> {
    let Chain { start, forced, emptied } = Chain::best(candidates)?;
    let (forced_by, because) = forced.into_iter().unzip();
    Some(Step { because, forced_by, ..Step::new(Reason::ForcedChain, [start], [emptied]) })
}

/// Of the units with one free square, the one that takes the fewest marks to see.
fn last_free_square(candidates: &Candidates, marks: &Marks) -> Option<Step> {
    let (unit, square, because) = (candidates.last_free_squares())
        .map(|(unit, square)| (unit, square, marks_against(candidates.rules, marks, unit)))
        .min_by_key(|(.., because)| because.len())?;
    Some(Step { because, ..Step::new(Reason::LastFreeSquare, [square], [unit]) })
}

/// The queens that attack a unit, and those of its blocked squares that no queen attacks.
pub(super) fn marks_against(rules: &Rules, marks: &Marks, unit: Unit) -> Vec<Square> {
    let (mut rest, mut against) = (rules.squares_of(unit) & rules.board(), Squares::default());
    for &queen in &marks.queens {
        let left = rest - rules.attacked_by(queen);
        if std::mem::replace(&mut rest, left) != left {
            against.insert(queen);
        }
    }
    (against | rest & marks.blocked.iter().copied().collect()).iter().collect()
}

/// Of the units that rule squares out, the one with the fewest free squares to look at.
fn would_empty_line(candidates: &Candidates) -> Option<Step> {
    let (unit, out) = (candidates.open.iter().map(|unit| (unit, candidates.emptying(unit))))
        .filter(|(_, out)| !out.is_empty())
        .min_by_key(|(unit, out)| (candidates.on(*unit).len(), Reverse(out.len())))?;
    let because = candidates.on(unit).iter().collect();
    Some(Step { because, ..Step::new(Reason::WouldEmptyLine, out.iter(), [unit]) })
}

/// The one with the fewest units. Of equals, regions within lines are the easier to see.
fn confinement(
    candidates: &Candidates,
    reason: Reason,
    options: impl Iterator<Item = Confinement>,
) -> Option<Step> {
    let Candidates { rules, free, .. } = *candidates;
    let (Confinement { units, within }, out) = options
        .map(|option| (option, free & option.ruled_out(rules)))
        .filter(|(_, out)| !out.is_empty())
        .min_by_key(|(Confinement { units, .. }, out)| {
            (units.iter().count(), units.regions == 0, Reverse(out.len()))
        })?;
    Some(Step {
        because: (free & rules.squares_of_all(units)).iter().collect(),
        within: within.iter().collect(),
        ..Step::new(reason, out.iter(), units.iter())
    })
}
