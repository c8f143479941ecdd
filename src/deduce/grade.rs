//! How hard a puzzle is.

use super::{Claim, Difficulty, Game, Proof, Reason, Step};

/// Each difficulty's scores start this far above the last one's.
const SCORES_PER_DIFFICULTY: u32 = 1000;

/// How hard a puzzle with one solution is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Grade {
    /// Its hardest step.
    pub difficulty: Difficulty,
    /// Orders puzzles of one size by effort. Its thousands are the difficulty, and each step adds points.
    pub score: u32,
    /// The points of its steps alone, which order puzzles of any size and difficulty.
    pub effort: u32,
}

impl Grade {
    /// `None` unless the steps are all deductions.
    pub(super) fn of(game: Game, steps: &[Step]) -> Option<Self> {
        let difficulty = hardest(game, steps)?;
        // A step scores the same in N-Queens as with regions, whatever its difficulty is called.
        let scored_game = if game == Game::NQueens { Game::OneStar } else { game };
        let scored_as = hardest(scored_game, steps)?;
        let effort = steps.iter().map(points).sum::<usize>() as u32;
        // Only the hardest puzzles have no others above them to stay under.
        let above_base = match scored_as {
            Difficulty::Expert => effort,
            _ => effort.min(SCORES_PER_DIFFICULTY - 1),
        };
        let score = SCORES_PER_DIFFICULTY * scored_as as u32 + above_base;
        Some(Self { difficulty, score, effort })
    }
}

fn hardest(game: Game, steps: &[Step]) -> Option<Difficulty> {
    let mut hardest = Difficulty::Easy;
    for step in steps {
        hardest = hardest.max(game.difficulty_of(step.reason)?);
    }
    Some(hardest)
}

/// What a step adds to the score.
fn points(step: &Step) -> usize {
    if let Some(claim) = &step.claim {
        return points_of_claim(step, claim);
    }
    if !step.steps.is_empty() {
        return 15 + step.steps.iter().map(|inner| 4 + points(inner)).sum::<usize>();
    }
    match step.reason {
        Reason::LastFreeSquare => 1,
        Reason::Confined => 2,
        Reason::WouldEmptyLine => 2 + step.because.len().min(4),
        Reason::Crowded => 5 * step.units.len(),
        Reason::ForcedChain => 15 + 5 * step.because.len(),
        _ => 0,
    }
}

/// The points for finding a claim, and one for each group or way that its proof takes.
fn points_of_claim(step: &Step, claim: &Claim) -> usize {
    let to_find = match step.reason {
        Reason::TwoLines => 4,
        Reason::Crowded => 5 * step.units.len(),
        Reason::Band => 5 + 5 * step.units.len(),
        Reason::BandRoom => 10 + 5 * step.units.len(),
        _ => 1,
    };
    let to_follow = match &claim.proof {
        Proof::Count { groups, .. } => groups.len(),
        Proof::Within { .. } => 0,
        Proof::Ways { ways, .. } => ways.len(),
        Proof::Trial { .. } => 5,
    };
    to_find + to_follow
}
