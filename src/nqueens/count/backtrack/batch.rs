//! The backtracker's inner loop, written once for every vector width.
//!
//! Each depth keeps a stack of nodes, as one array for each mask. A step takes the top batch of a
//! stack and, a vector at a time, gives every node a queen on its lowest untried square. It then
//! packs the live children onto the next stack, and the parents with squares left back where they
//! were. A child lives only if both of its next two rows have a free square. The last two rows are
//! finished in registers.

use bytemuck::{Pod, Zeroable};
use fearless_simd::prelude::*;
use fearless_simd_macros::simd;

use super::tree::{Node, Row};
use crate::checkpoint::{Pacer, Stopped};

/// The rows that one step needs: its own, and the two that it looks ahead to.
pub(super) const MIN_ROWS: usize = 3;
pub(super) const SCRATCH_BYTES: usize = 32 * size_of::<Stack>();

const BATCH: usize = 256;
/// A stack only grows while it holds less than a batch, and then by a batch at most.
const CAPACITY: usize = 2 * BATCH;
/// A packed store writes a whole vector, however few of its lanes count.
const SLACK: usize = 16;

/// Columns, falling diagonals, rising diagonals and untried squares.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Stack([[u32; CAPACITY + SLACK]; 4]);

impl Stack {
    // Taking the remainder changes no index, and lets the compiler drop the bounds checks.
    #[inline(always)]
    fn load<S: Simd>(&self, simd: S, at: usize) -> [S::u32s; 4] {
        let lanes = at % CAPACITY..at % CAPACITY + S::u32s::LEN;
        let [columns, falling, rising, untried] = &self.0;
        [
            S::u32s::from_slice(simd, &columns[lanes.clone()]),
            S::u32s::from_slice(simd, &falling[lanes.clone()]),
            S::u32s::from_slice(simd, &rising[lanes.clone()]),
            S::u32s::from_slice(simd, &untried[lanes]),
        ]
    }

    #[inline(always)]
    fn push<S: Simd>(&mut self, len: &mut usize, masks: [S::u32s; 4], keep: S::mask32s) {
        let at = *len % CAPACITY;
        for (array, mask) in self.0.iter_mut().zip(masks) {
            mask.compress(keep).store_slice(&mut array[at..at + S::u32s::LEN]);
        }
        *len += keep.to_bitmask().count_ones() as usize;
    }
}

/// Counts the ways to fill `rows`, of which there are at least [`MIN_ROWS`], below `start`.
#[simd]
pub(super) fn count<S: Simd>(
    simd: S,
    rows: &[Row],
    start: Node,
    scratch: &mut [u64],
    pacer: &mut Pacer,
) -> Result<u128, Stopped> {
    let stacks: &mut [Stack] = bytemuck::cast_slice_mut(&mut scratch[..SCRATCH_BYTES / 8]);
    let masks = [start.columns, start.falling, start.rising, start.free(rows[0])];
    for (array, mask) in stacks[0].0.iter_mut().zip(masks) {
        array[0] = mask;
    }
    let mut lens = [0; 32];
    lens[0] = 1;

    let last = rows.len() - MIN_ROWS;
    let mut solutions = 0;
    // Every stack above `top` is empty for good, so that one runs without waiting to fill.
    let mut top = 0;
    let mut depth = 0;
    while top <= last {
        if lens[depth + 1] >= BATCH {
            depth += 1;
        } else if depth > top && lens[depth] < BATCH {
            depth -= 1;
        } else if lens[depth] == 0 {
            top += 1;
            depth = top;
        } else {
            pacer.spend(BATCH)?;
            let rows = [rows[depth], rows[depth + 1], rows[depth + 2]];
            let stacks = stacks[depth..].first_chunk_mut().expect("a stack for each row");
            let lens = lens[depth..].first_chunk_mut().expect("a length for each row");
            if depth == last {
                solutions += u128::from(step::<S, true>(simd, rows, stacks, lens));
            } else {
                step::<S, false>(simd, rows, stacks, lens);
            }
        }
    }
    Ok(solutions)
}

/// Advances the top batch of the first stack. Returns the solutions found, which is 0 unless `LAST`.
#[inline(always)]
fn step<S: Simd, const LAST: bool>(
    simd: S,
    [row, next, after]: [Row; 3],
    [parents, children]: &mut [Stack; 2],
    lens: &mut [usize; 2],
) -> u32 {
    let zero = S::u32s::splat(simd, 0);
    let [end, mut child_len] = *lens;
    let start = end.saturating_sub(BATCH);
    // Lanes past the end have nothing to try.
    zero.store_slice(&mut parents.0[3][end..end + S::u32s::LEN]);

    let mut parent_len = start;
    let mut solutions = zero;
    for at in (start..end).step_by(S::u32s::LEN) {
        let [columns, falling, rising, untried] = parents.load(simd, at);
        let queen = untried & (zero - untried);
        let rest = untried ^ queen;
        parents.push::<S>(&mut parent_len, [columns, falling, rising, rest], rest.simd_ne(zero));

        let columns = columns | queen;
        let falling = (falling | queen) << row.gap;
        let rising = (rising | queen) >> row.gap;
        let free = !(columns | falling | rising) & next.free;
        let free_after = !(columns | falling << next.gap | rising >> next.gap) & after.free;
        let no_queen = queen.simd_eq(zero);
        if LAST {
            // Two columns are left, so the next row has two choices at most.
            let first = free & (zero - free);
            for choice in [first, free ^ first] {
                let last_free = free_after & !(choice | choice << next.gap | choice >> next.gap);
                let dead = no_queen | choice.simd_eq(zero) | last_free.simd_eq(zero);
                solutions += dead.select(zero, S::u32s::splat(simd, 1));
            }
        } else {
            let dead = no_queen | free.simd_eq(zero) | free_after.simd_eq(zero);
            let on_time = (!columns & row.due).simd_eq(zero);
            children.push::<S>(&mut child_len, [columns, falling, rising, free], on_time & !dead);
        }
    }
    *lens = [parent_len, child_len];
    solutions.reduce_sum()
}
