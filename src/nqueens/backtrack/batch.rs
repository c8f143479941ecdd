//! The backtracker's inner loop, written once for every vector width.
//!
//! Each depth keeps its nodes on four stacks, one for each mask. A step takes the top batch of a
//! depth and, a vector at a time, gives every node a queen on its lowest untried square. It then
//! packs the live children onto the next depth, and the parents with squares left back where they
//! were. A child lives only if both of its next two rows have a free square. The last two rows are
//! finished in registers.

use fearless_simd::prelude::*;
use fearless_simd_macros::simd;

use super::path::{self, DIGIT_BITS, Found, StepPaths, digit};
use super::stack::{BATCH, Stack};
use super::tree::{Row, Subtree};
use crate::checkpoint::{Pacer, Stopped};

/// The rows that one step needs: its own, and the two that it looks ahead to.
pub(super) const MIN_ROWS: usize = 3;

/// Columns, falling diagonals, rising diagonals and untried squares.
type Masks = [Stack; 4];

/// The scratch memory for a count of that many rows.
pub(crate) const fn bytes_to_count(rows: usize) -> usize {
    rows * size_of::<Masks>()
}

/// The same with their paths.
pub(crate) const fn bytes_to_visit(rows: usize) -> usize {
    bytes_to_count(rows) + rows * path::words_for(rows) * size_of::<Stack>()
}

/// What a search needs to give its solutions, and not only their number.
struct Paths<'a> {
    /// For each depth, a stack for each word.
    stacks: &'a mut [Stack],
    words: usize,
    report: &'a mut dyn FnMut(Found),
}

impl Paths<'_> {
    /// For a step at that depth and height, where there are `len` nodes.
    #[inline(always)]
    fn of_step(&mut self, depth: usize, height: usize, len: usize) -> StepPaths<'_> {
        let (parents, children) = self.stacks[depth * self.words..].split_at_mut(self.words);
        let in_use = path::word_of(height)..self.words;
        StepPaths {
            parents: &mut parents[in_use.clone()],
            children: &mut children[in_use],
            at: len.saturating_sub(BATCH),
        }
    }

    /// The `len` nodes at that depth are solutions.
    #[inline(always)]
    fn report(&mut self, depth: usize, len: usize) {
        (self.report)(Found { words: &self.stacks[depth * self.words..][..self.words], len });
    }
}

/// Counts the ways to fill a subtree of at least [`MIN_ROWS`] rows.
#[simd]
pub(super) fn count<S: Simd>(
    simd: S,
    subtree: Subtree,
    scratch: &mut [u64],
    pacer: &mut Pacer,
) -> Result<u128, Stopped> {
    let masks = &mut scratch[..bytes_to_count(subtree.rows.len()) / 8];
    search(simd, subtree, bytemuck::cast_slice_mut(masks), None, pacer)
}

/// Reports those ways, some hundreds at a time.
#[simd]
pub(super) fn visit<S: Simd>(
    simd: S,
    subtree: Subtree,
    scratch: &mut [u64],
    pacer: &mut Pacer,
    report: &mut dyn FnMut(Found),
) -> Result<(), Stopped> {
    let rows = subtree.rows.len();
    let (masks, words) = scratch[..bytes_to_visit(rows) / 8].split_at_mut(bytes_to_count(rows) / 8);
    let stacks: &mut [Stack] = bytemuck::cast_slice_mut(words);
    stacks[path::word_of(rows - 1)].0[0] = 0;
    let paths = Some(Paths { stacks, words: path::words_for(rows), report });
    search(simd, subtree, bytemuck::cast_slice_mut(masks), paths, pacer).map(drop)
}

/// It is inlined, so that a count is compiled without the code for paths.
#[expect(
    clippy::manual_map,
    reason = "a closure can hide from the compiler that there are no paths"
)]
#[inline(always)]
fn search<S: Simd>(
    simd: S,
    Subtree { rows, node }: Subtree,
    masks: &mut [Masks],
    mut paths: Option<Paths>,
    pacer: &mut Pacer,
) -> Result<u128, Stopped> {
    let root = [node.columns, node.falling, node.rising, node.safe(rows[0])];
    for (stack, mask) in masks[0].iter_mut().zip(root) {
        stack.0[0] = mask;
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
            let step_paths = match &mut paths {
                Some(paths) => Some(paths.of_step(depth, rows.len() - 1 - depth, lens[depth])),
                None => None,
            };
            let rows = [rows[depth], rows[depth + 1], rows[depth + 2]];
            let masks = masks[depth..].first_chunk_mut().expect("stacks for each row");
            let lens = lens[depth..].first_chunk_mut().expect("a length for each row");
            if depth < last {
                step::<S, false>(simd, rows, masks, step_paths, lens);
                continue;
            }
            step::<S, true>(simd, rows, masks, step_paths, lens);
            let len = std::mem::take(&mut lens[1]);
            solutions += len as u128;
            if let Some(paths) = &mut paths {
                paths.report(depth + 1, len);
            }
        }
    }
    Ok(solutions)
}

/// Advances the top batch of the parents. If `LAST`, the children are whole solutions, which need
/// no masks.
#[inline(always)]
fn step<S: Simd, const LAST: bool>(
    simd: S,
    rows: [Row; 3],
    masks: &mut [Masks; 2],
    mut paths: Option<StepPaths>,
    lens: &mut [usize; 2],
) {
    let [row, next, after] = rows;
    let [parents, children] = masks;
    let [end, mut child_len] = *lens;
    let start = end.saturating_sub(BATCH);
    let zero = S::u32s::splat(simd, 0);
    // Lanes past the end have nothing to try.
    zero.store_slice(&mut parents[3].0[end..end + S::u32s::LEN]);

    let mut parent_len = start;
    let mut solutions = zero;
    for at in (start..end).step_by(S::u32s::LEN) {
        let [columns, falling, rising, untried] = load(simd, parents, at);
        let queen = untried & (zero - untried);
        let rest = untried ^ queen;
        let has_more = rest.simd_ne(zero);
        let parent_place = parent_len;
        push::<S>(parents, &mut parent_len, [columns, falling, rising, rest], has_more);

        let columns = columns | queen;
        let falling = (falling | queen) << row.gap;
        let rising = (rising | queen) >> row.gap;
        let safe = !(columns | falling | rising) & next.free;
        let safe_after = !(columns | falling << next.gap | rising >> next.gap) & after.free;
        let no_queen = queen.simd_eq(zero);
        if LAST {
            // Two columns are left, so the next row has two choices at most.
            let first = safe & (zero - safe);
            for choice in [first, safe ^ first] {
                let last = safe_after & !(choice | choice << next.gap | choice >> next.gap);
                let is_solved = !(no_queen | choice.simd_eq(zero) | last.simd_eq(zero));
                if let Some(paths) = &mut paths {
                    let two = digit::<S>(queen) << DIGIT_BITS | digit::<S>(choice);
                    let three = two << DIGIT_BITS | digit::<S>(last);
                    paths.hand_down(simd, three, 3, child_len, is_solved);
                    child_len += kept::<S>(is_solved);
                } else {
                    solutions += is_solved.select(S::u32s::splat(simd, 1), zero);
                }
            }
        } else {
            let is_dead = no_queen | safe.simd_eq(zero) | safe_after.simd_eq(zero);
            let lives = (!columns & row.due).simd_eq(zero) & !is_dead;
            let child_place = child_len;
            push::<S>(children, &mut child_len, [columns, falling, rising, safe], lives);
            if let Some(paths) = &mut paths {
                paths.hand_down(simd, digit::<S>(queen), 1, child_place, lives);
            }
        }
        if let Some(paths) = &mut paths {
            paths.put_back(simd, parent_place, has_more);
        }
    }
    *lens = [parent_len, child_len + solutions.reduce_sum() as usize];
}

#[inline(always)]
fn load<S: Simd>(simd: S, stacks: &Masks, at: usize) -> [S::u32s; 4] {
    let [a, b, c, d] = stacks;
    [a.load(simd, at), b.load(simd, at), c.load(simd, at), d.load(simd, at)]
}

#[inline(always)]
fn push<S: Simd>(stacks: &mut Masks, len: &mut usize, masks: [S::u32s; 4], keep: S::mask32s) {
    let [a, b, c, d] = stacks;
    a.pack::<S>(*len, masks[0], keep);
    b.pack::<S>(*len, masks[1], keep);
    c.pack::<S>(*len, masks[2], keep);
    d.pack::<S>(*len, masks[3], keep);
    *len += kept::<S>(keep);
}

#[inline(always)]
fn kept<S: Simd>(keep: S::mask32s) -> usize {
    keep.to_bitmask().count_ones() as usize
}
