//! The kernel for a colour with room to spare, where many pairs of placements fit together.
//!
//! Each byte of a vector stands for one lane, and its bits for eight of that lane's placements. So
//! a population count of each byte gives a leaf's share of a whole row of the table:
//!
//! ```text
//!                    lane 0    lane 1    lane 2
//!   fit the leaf    00100100  00000000  00010000 ...   plane 0: placements 0 to 7 of each lane
//!                   00000001  00000000  ------00 ...   plane 1: placements 8 to 15
//!   add to the row         3         0         1 ...
//! ```
//!
//! Its cost does not depend on how many pairs fit. But every lane is padded to the longest.

use fearless_simd::prelude::*;
use fearless_simd_macros::simd;

use super::bitsets::{Bitsets, MAX_WORDS};
use super::leaves::Leaf;
use super::lists::List;
use super::table::Table;
use super::transpose::{self, Lanes, PER_LANE};
use crate::checkpoint::{Pacer, Stopped};

const MAX_PLANES: usize = 8;

/// Adds to `table` the pairs of a leaf and a listed placement that fit together.
#[simd]
pub(super) fn count<S: Simd>(
    simd: S,
    List { masks, bounds, first_lane }: List,
    leaves: &[Leaf],
    bitsets: &mut Bitsets,
    table: &mut Table,
    pacer: &mut Pacer,
) -> Result<(), Stopped> {
    let width = S::u8s::LEN;
    let end_lane = first_lane + bounds.len() - 1;
    let mut plane = [S::u64s::splat(simd, 0); 64];
    for group in (first_lane / width * width..end_lane).step_by(width) {
        let mut lanes = Lanes { starts: [0; 64], lens: [0; 64] };
        for lane in group.max(first_lane)..end_lane.min(group + width) {
            let start = bounds[lane - first_lane];
            let end = bounds[lane - first_lane + 1];
            lanes.starts[lane - group] = start as u32;
            lanes.lens[lane - group] = (end - start) as u32;
        }
        let planes = (lanes.lens.into_iter().max().unwrap_or(0) as usize).div_ceil(PER_LANE);
        let passes = planes.div_ceil(MAX_PLANES.min(MAX_WORDS / S::u64s::LEN));
        for pass in 0..passes {
            let planes = planes * pass / passes..planes * (pass + 1) / passes;
            pacer.spend(planes.len() * (500 + 2 * leaves.len()))?;
            for (index, number) in planes.clone().enumerate() {
                transpose::by_lane(simd, masks, &lanes, (number * PER_LANE) as u32, &mut plane);
                bitsets.add_plane::<S>(index, &plane);
            }
            macro_rules! unrolled {
                ($($planes:literal)*) => {
                    match (planes.len(), bitsets.per_leaf()) {
                        $(($planes, 2) => add_up::<S, $planes, 2>(simd, leaves, bitsets, table, group),
                        ($planes, _) => add_up::<S, $planes, 3>(simd, leaves, bitsets, table, group),)*
                        _ => unreachable!("a pass has at most {MAX_PLANES} planes"),
                    }
                };
            }
            unrolled!(1 2 3 4 5 6 7 8);
        }
    }
    Ok(())
}

/// A byte's count cannot overflow: it is at most 8 for each of 8 planes.
#[simd]
fn add_up<S: Simd, const PLANES: usize, const PAIRS: usize>(
    simd: S,
    leaves: &[Leaf],
    bitsets: &mut Bitsets,
    table: &mut Table,
    first_lane: usize,
) {
    let paired = bitsets.pair_up::<S, PLANES, PAIRS>(simd);
    let width = S::u8s::LEN;
    let cells = &mut table.cells[first_lane..];
    for &leaf in leaves {
        let mut counts = S::u8s::splat(simd, 0);
        for plane in 0..PLANES {
            counts += paired.fitting(simd, leaf, plane).bitcast::<S::u8s>().count_ones();
        }
        let row = leaf.first_cell();
        let (low, high) = cells[row..row + width].split_at_mut(width / 2);
        let counts = counts.widen();
        let sums = (
            S::u16s::from_slice(simd, low).saturating_add(counts.0),
            S::u16s::from_slice(simd, high).saturating_add(counts.1),
        );
        sums.0.store_slice(low);
        sums.1.store_slice(high);
    }
}
