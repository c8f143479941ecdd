//! Of the deductions that a board has, the one to show.

use std::cmp::Reverse;

use super::candidates::Link;
use super::chain::Chain;
use super::confinement::Confinement;
use super::{Candidates, Marks, Reason, Rules, Squares, Step, Unit};
use crate::square::Square;

/// The step of this kind that is easiest to see, if the board has any.
pub(super) fn simplest(reason: Reason, candidates: &Candidates, marks: &Marks) -> Option<Step> {
    match reason {
        Reason::LastFreeSquare => last_free_square(candidates, marks),
        Reason::Confined => confinement(candidates, reason, candidates.spans().confined()),
        Reason::WouldEmptyLine => would_empty_line(candidates),
        Reason::Crowded => confinement(candidates, reason, candidates.spans().crowded()),
        Reason::ForcedChain => forced_chain(candidates),
        _ => None,
    }
}

fn forced_chain(candidates: &Candidates) -> Option<Step> {
    let Chain { start, forced, emptied } = Chain::best(candidates)?;
    Some(Step {
        because: forced.iter().map(|link| link.queen).collect(),
        forced_by: forced.iter().map(|link| link.unit).collect(),
        ..Step::new(Reason::ForcedChain, [start], [emptied])
    })
}

/// Of the units with one free square, the one that takes the fewest marks to see.
fn last_free_square(candidates: &Candidates, marks: &Marks) -> Option<Step> {
    let with_marks = |link: Link| (link, marks_against(candidates.rules, marks, link.unit));
    let options = candidates.last_free_squares().map(with_marks);
    let (link, because) = options.min_by_key(|(_, because)| because.len())?;
    Some(Step { because, ..Step::new(Reason::LastFreeSquare, [link.queen], [link.unit]) })
}

/// The queens that attack a unit, and those of its blocked squares that no queen attacks.
pub(super) fn marks_against(rules: &Rules, marks: &Marks, unit: Unit) -> Vec<Square> {
    let mut unattacked = rules.squares_of(unit) & rules.board();
    let mut attackers = Squares::default();
    for &queen in &marks.queens {
        let attacked = unattacked & rules.attacked_by(queen);
        if !attacked.is_empty() {
            attackers.insert(queen);
            unattacked = unattacked - attacked;
        }
    }
    let blocked: Squares = marks.blocked.iter().copied().collect();
    (attackers | (unattacked & blocked)).iter().collect()
}

/// Of the units that rule squares out, the one with the fewest free squares to look at.
fn would_empty_line(candidates: &Candidates) -> Option<Step> {
    let options = candidates.open.iter().map(|unit| (unit, candidates.emptying(unit)));
    let (unit, out) = options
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
