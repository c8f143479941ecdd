//! What a step with several stars reasons from, as JSON.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::line::StepLine;
use super::square::{JsonSquare, from_json_squares, json_squares};
use crate::deduce::{Claim, Group, Proof, Share, Sum};

/// The step's free squares, in `because`, hold at least so many more stars. Lists that its `proof`
/// does not use are empty.
#[derive(Clone, Debug, Default, Deserialize, Serialize, ToSchema)]
#[non_exhaustive]
pub struct StepClaim {
    pub stars: u32,
    /// Null if `because` has the free squares of `units`, which need that many.
    #[schema(required)]
    pub sum: Option<StepSum>,
    pub proof: StepProof,
    /// With `count` and `trial`: squares that have room for only so many stars.
    pub groups: Vec<StepGroup>,
    /// With `count`: the squares of `because` that are in no group. With `trial`: those that would
    /// be free if the step were wrong.
    pub rest: Vec<JsonSquare>,
    /// With `count`: the stars that `rest` holds at least. With `within`: those that `within` needs.
    /// Otherwise 0.
    pub need: u32,
    /// With `count`: the units in which a star on `squares` would take a place that `rest` needs.
    pub filled: Vec<StepLine>,
    /// With `ways`: every way to place the stars.
    pub ways: Vec<Vec<JsonSquare>>,
    /// With `ways` and `trial`: the units that need too few stars to allow more ways.
    pub limits: Vec<StepGroup>,
}

/// How a step follows from its claim. `count`: the groups have too little room, so `rest` has the
/// other stars. `within`: the squares all lie in the step's `within`. `ways`: it holds in every way.
/// `trial`: if it were wrong, the stars would not fit.
#[derive(Clone, Copy, Debug, Default, Deserialize, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum StepProof {
    #[default]
    Count,
    Within,
    Ways,
    Trial,
}

/// The stars that the lines in the step's `units` need, set against those of the regions.
#[derive(Clone, Debug, Deserialize, Serialize, ToSchema)]
#[non_exhaustive]
pub struct StepSum {
    /// The stars that the lines still need.
    pub need: u32,
    pub region: StepLine,
    /// If false, the other regions have at most their shares in the lines, so `region` has the
    /// claim's stars there. If true, they have at least those, so it has the claim's stars elsewhere.
    pub outside: bool,
    /// Those of the other regions.
    pub shares: Vec<StepShare>,
}

/// The stars that a region has in some lines, at most or at least.
#[derive(Clone, Debug, Deserialize, Serialize, ToSchema)]
#[non_exhaustive]
pub struct StepShare {
    pub region: StepLine,
    pub stars: u32,
    /// The stars that it still needs in all.
    pub need: u32,
    /// They show how little room it has on the claim's side of the lines, if that limits its share.
    pub groups: Vec<StepGroup>,
}

/// Free squares that have room for only so many stars.
#[derive(Clone, Debug, Deserialize, Serialize, ToSchema)]
#[non_exhaustive]
pub struct StepGroup {
    pub squares: Vec<JsonSquare>,
    /// The unit that they lie in. Null if they fit in a 2×2 tile.
    #[schema(required)]
    pub unit: Option<StepLine>,
    /// The stars that the unit still needs, or 1 for a tile.
    pub room: u32,
}

/// Turns each item of a list into its counterpart.
pub(super) fn converted<A, B: From<A>>(items: Vec<A>) -> Vec<B> {
    items.into_iter().map(B::from).collect()
}

impl From<Claim> for StepClaim {
    fn from(Claim { stars, sum, proof }: Claim) -> Self {
        let claim = Self { stars, sum: sum.map(StepSum::from), ..Self::default() };
        match proof {
            Proof::Count { groups, rest, stars, filled } => Self {
                proof: StepProof::Count,
                groups: converted(groups),
                rest: json_squares(&rest),
                need: stars,
                filled: converted(filled),
                ..claim
            },
            Proof::Within { need } => Self { proof: StepProof::Within, need, ..claim },
            Proof::Ways { ways, limits } => Self {
                proof: StepProof::Ways,
                ways: ways.iter().map(|way| json_squares(way)).collect(),
                limits: converted(limits),
                ..claim
            },
            Proof::Trial { left, groups, limits } => Self {
                proof: StepProof::Trial,
                groups: converted(groups),
                rest: json_squares(&left),
                limits: converted(limits),
                ..claim
            },
        }
    }
}

impl From<StepClaim> for Claim {
    fn from(claim: StepClaim) -> Self {
        let groups = converted(claim.groups);
        let limits = converted(claim.limits);
        let rest = from_json_squares(&claim.rest);
        let proof = match claim.proof {
            StepProof::Count => {
                Proof::Count { groups, rest, stars: claim.need, filled: converted(claim.filled) }
            }
            StepProof::Within => Proof::Within { need: claim.need },
            StepProof::Ways => Proof::Ways {
                ways: claim.ways.iter().map(|way| from_json_squares(way)).collect(),
                limits,
            },
            StepProof::Trial => Proof::Trial { left: rest, groups, limits },
        };
        Self { stars: claim.stars, sum: claim.sum.map(Sum::from), proof }
    }
}

impl From<Sum> for StepSum {
    fn from(Sum { need, region, outside, shares }: Sum) -> Self {
        Self { need, region: region.into(), outside, shares: converted(shares) }
    }
}

impl From<StepSum> for Sum {
    fn from(StepSum { need, region, outside, shares }: StepSum) -> Self {
        Self { need, region: region.into(), outside, shares: converted(shares) }
    }
}

impl From<Share> for StepShare {
    fn from(Share { region, stars, need, groups }: Share) -> Self {
        Self { region: region.into(), stars, need, groups: converted(groups) }
    }
}

impl From<StepShare> for Share {
    fn from(StepShare { region, stars, need, groups }: StepShare) -> Self {
        Self { region: region.into(), stars, need, groups: converted(groups) }
    }
}

impl From<Group> for StepGroup {
    fn from(Group { squares, unit, room }: Group) -> Self {
        Self { squares: json_squares(&squares), unit: unit.map(Into::into), room }
    }
}

impl From<StepGroup> for Group {
    fn from(group: StepGroup) -> Self {
        Self {
            squares: from_json_squares(&group.squares),
            unit: group.unit.map(Into::into),
            room: group.room,
        }
    }
}
