//! What a step on a board with several stars reasons from, and why it holds.

use super::Unit;
use crate::square::Square;

/// A step's free squares, in [`because`](super::Step::because), hold at least so many more stars.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Claim {
    /// How many.
    pub stars: u32,
    /// How that follows from the step's lines, if the squares are part of a region. Otherwise they
    /// are the free squares of the step's units, which need that many.
    pub sum: Option<Sum>,
    /// How the step follows from the claim.
    pub proof: Proof,
}

/// The stars that some lines need, set against those of the regions.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Sum {
    /// The stars that the lines still need.
    pub need: u32,
    /// The region that the claim is about.
    pub region: Unit,
    /// If false, the other regions have at most their shares in the lines, so this one has the
    /// claim's stars there. If true, they have at least their shares there, which leaves this one so
    /// few that it has the claim's stars outside the lines.
    pub outside: bool,
    /// Those of the other regions.
    pub shares: Vec<Share>,
}

/// The stars that a region has in some lines, at most or at least.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Share {
    /// The region.
    pub region: Unit,
    /// Its share.
    pub stars: u32,
    /// The stars that it still needs in all.
    pub need: u32,
    /// If the share is not all of those: groups that show how little room it has on the claim's side
    /// of the lines, where any do.
    pub groups: Vec<Group>,
}

/// Free squares that have room for only so many stars.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Group {
    /// The squares.
    pub squares: Vec<Square>,
    /// The unit that they lie in. `None` if they fit in a 2×2 tile.
    pub unit: Option<Unit>,
    /// The stars that the unit still needs, or one for a tile.
    pub room: u32,
}

/// How a step follows from its claim.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Proof {
    /// The groups have too little room for the claim, so its other squares hold the other stars.
    Count {
        /// They share no square.
        groups: Vec<Group>,
        /// The claim's other squares. A dead end has none.
        rest: Vec<Square>,
        /// The stars that the rest holds at least.
        stars: u32,
        /// A star on a blocked square would leave the rest too little room, by touching it or by
        /// taking a place in these units.
        filled: Vec<Unit>,
    },
    /// The claim's squares all lie in the step's [`within`](super::Step::within).
    Within {
        /// The stars that those units still need: as many as are claimed, or fewer at a dead end.
        need: u32,
    },
    /// These are all the ways to place the claim's stars.
    Ways {
        /// The stars of each.
        ways: Vec<Vec<Square>>,
        /// The units that need too few stars to allow every way in which no two touch.
        limits: Vec<Group>,
    },
    /// If the step were wrong, the claim's stars would not fit on the squares that it had left.
    Trial {
        /// Those squares.
        left: Vec<Square>,
        /// Groups among them, with the room that they would then have. If these leave any square
        /// out, only trying shows that the other stars do not fit on those squares.
        groups: Vec<Group>,
        /// The units that need too few stars for those squares.
        limits: Vec<Group>,
    },
}

impl Proof {
    /// The squares of a trial that are in none of its groups.
    pub(super) fn squares_to_try(&self) -> Vec<Square> {
        let Self::Trial { left, groups, .. } = self else { return Vec::new() };
        let is_in_a_group = |square| groups.iter().any(|group| group.squares.contains(square));
        left.iter().filter(|square| !is_in_a_group(square)).copied().collect()
    }
}
