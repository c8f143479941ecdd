//! The one table of the deductions: their order, and how hard each is in each game.

use super::Difficulty::{self, Easy, Expert, Hard, Medium};
use super::Reason;

/// The games that differ in their deductions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Game {
    NQueens,
    OneStar,
    SeveralStars,
}

/// A kind of step, and how hard it is in some game.
#[derive(Clone, Copy)]
pub(crate) struct Deduction {
    pub reason: Reason,
    pub difficulty: Difficulty,
}

/// A step is of the first kind that the board has. There is a column for each [`Game`], with `None`
/// where it has no such step.
#[rustfmt::skip]
const ORDER: [(Reason, [Option<Difficulty>; 3]); 10] = [
    //                        N-Queens      One star      Several stars
    (Reason::LastFreeSquare, [Some(Easy),   Some(Easy),   None]),
    (Reason::Confined,       [None,         Some(Easy),   None]),
    (Reason::WouldEmptyLine, [Some(Medium), Some(Medium), None]),
    (Reason::OneUnit,        [None,         None,         Some(Easy)]),
    (Reason::Crowded,        [None,         Some(Hard),   Some(Medium)]),
    (Reason::TwoLines,       [None,         None,         Some(Medium)]),
    (Reason::Band,           [None,         None,         Some(Medium)]),
    (Reason::BandRoom,       [None,         None,         Some(Hard)]),
    (Reason::ForcedChain,    [Some(Hard),   Some(Expert), Some(Expert)]),
    (Reason::Supposition,    [None,         None,         Some(Expert)]),
];

impl Game {
    /// Its deductions, from the easiest.
    #[inline(always)]
    pub fn deductions(self) -> impl Iterator<Item = Deduction> {
        ORDER.iter().filter_map(move |&(reason, difficulties)| {
            Some(Deduction { reason, difficulty: difficulties[self as usize]? })
        })
    }

    /// Those that a puzzle of this difficulty may need.
    #[inline(always)]
    pub fn deductions_up_to(self, limit: Difficulty) -> impl Iterator<Item = Deduction> {
        self.deductions().take_while(move |deduction| deduction.difficulty <= limit)
    }

    /// `None` if that is none of its deductions.
    pub fn difficulty_of(self, reason: Reason) -> Option<Difficulty> {
        self.deductions().find(|it| it.reason == reason).map(|it| it.difficulty)
    }
}
