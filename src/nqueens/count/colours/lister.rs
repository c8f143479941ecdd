//! Listing the placements of a class, with a *lane* of the list for each set of columns.
//!
//! The plain idea: backtrack once for each set.
//!
//! The sets have subsets in common. So the placements of the last few rows, the *endings*, are
//! listed once for every subset, each list from those of one row fewer. A lane then backtracks over
//! the other rows only, and filters a list of endings by each result.

use fearless_simd::prelude::*;
use fearless_simd_macros::simd;

use super::filter::{BLOCK, Filter, keep_fitting, keep_fitting_of_few};
use super::grid::Class;
use super::lists::Masks;
use crate::bits::{ones, subsets_of};
use crate::checkpoint::{Pacer, Stopped};

pub(super) const ENDING_ROWS: usize = 5;

/// The most placements that are listed in one step: those of the endings and one more row.
pub(super) const MAX_STEP: usize = 720;

/// Where one set's masks lie in a buffer.
#[derive(Clone, Copy, Default, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub(super) struct Span {
    start: u32,
    len: u32,
}

impl Span {
    #[inline(always)]
    fn of(self, buffer: &[u64]) -> Masks<'_> {
        Masks { padded: &buffer[self.start as usize..], len: self.len as usize }
    }
}

/// Writes those placements of `rows` rows that fit beside `queens`, with them. Returns how many.
#[inline(always)]
fn extend<S: Simd>(simd: S, masks: Masks, rows: usize, queens: u64, out: &mut [u64]) -> usize {
    let filter = Filter { avoid: queens, add: queens };
    match rows {
        // Up to two rows have at most two placements, and three have at most six.
        0..=2 => {
            let pair = [masks.padded[0], masks.padded[1]];
            let [first, second] =
                [0, 1].map(|at| usize::from((pair[at] & queens == 0) & (at < masks.len)));
            out[..2].copy_from_slice(&[pair[1 - first] | queens, pair[1] | queens]);
            first + second
        }
        3 => keep_fitting_of_few(simd, masks, filter, out),
        _ => keep_fitting(simd, masks, filter, out),
    }
}

/// A placement of the first rows, still to be extended.
#[derive(Clone, Copy)]
struct Opening {
    columns_left: u32,
    attacked: u64,
}

/// Lists a class in rounds, so that the whole list need not fit in memory.
pub(super) struct Lister<'a> {
    class: &'a Class<'a>,
    ending_rows: usize,
    endings: &'a [u64],
    /// By set of columns.
    spans: &'a [Span],
    /// The lanes that have been begun. The last of them still has the `pending` openings to list.
    begun: usize,
    pending: Vec<Opening>,
}

impl<'a> Lister<'a> {
    #[simd]
    pub(super) fn new<S: Simd>(
        simd: S,
        class: &'a Class<'a>,
        endings: &'a mut [u64],
        spans: &'a mut [Span],
    ) -> Self {
        let ending_rows = class.rows.len().saturating_sub(1).min(ENDING_ROWS);
        let columns = class.columns();
        endings[0] = 0;
        spans[0] = Span { start: 0, len: 1 };
        let mut len = 1;
        for (row, size) in class.rows.iter().rev().zip(1..=ending_rows) {
            let (shorter, out) = endings.split_at_mut(len + BLOCK);
            let mut written = 0;
            for set in subsets_of(columns, size) {
                let start = written;
                for column in ones(set & row.free) {
                    let rest = spans[(set ^ 1 << column) as usize].of(shorter);
                    let queen = row.diagonals[column];
                    written += extend(simd, rest, size - 1, queen, &mut out[written..]);
                }
                spans[set as usize] =
                    Span { start: (shorter.len() + start) as u32, len: (written - start) as u32 };
            }
            len = shorter.len() + written;
        }
        Self { class, ending_rows, endings, spans, begun: 0, pending: Vec::with_capacity(64) }
    }

    /// Whether nothing has been listed yet.
    pub(super) fn is_fresh(&self) -> bool {
        self.begun == 0
    }

    /// How many lanes are wholly listed.
    pub(super) fn lanes_done(&self) -> usize {
        self.begun - usize::from(!self.pending.is_empty())
    }

    /// Lists on, until `out` is full or the lanes below `end_lane` are done. Each mask also gets
    /// the bits that `label` gives for its lane.
    ///
    /// Returns where each lane begins, and where the last ends. Either end's may be incomplete.
    #[simd]
    pub(super) fn next_round<S: Simd>(
        &mut self,
        simd: S,
        end_lane: usize,
        label: impl Fn(usize) -> u64,
        out: &mut [u64],
        pacer: &mut Pacer,
    ) -> Result<Vec<usize>, Stopped> {
        let rows = &self.class.rows;
        let first_lane = self.lanes_done();
        let mut bounds = Vec::with_capacity(end_lane - first_lane + 1);
        bounds.push(0);
        let mut written = 0;
        let limit = out.len() - MAX_STEP - BLOCK;
        for lane in first_lane..end_lane {
            if lane == self.begun {
                self.begun += 1;
                let columns_left = self.class.sets[lane];
                self.pending.push(Opening { columns_left, attacked: 0 });
            }
            while written <= limit
                && let Some(Opening { columns_left, attacked }) = self.pending.pop()
            {
                pacer.spend(200)?;
                let queens = attacked | label(lane);
                let rows_left = columns_left.count_ones() as usize;
                let Some(row) = rows.get(rows.len() - rows_left) else {
                    out[written] = queens;
                    written += 1;
                    continue;
                };
                if rows_left == self.ending_rows + 1 {
                    for column in ones(columns_left & row.free) {
                        let rest = self.spans[(columns_left ^ 1 << column) as usize];

                        let queen = row.diagonals[column];
                        if queen & attacked == 0 {
                            let rest = rest.of(self.endings);
                            let out = &mut out[written..];
                            written += extend(simd, rest, self.ending_rows, queens | queen, out);
                        }
                    }
                } else {
                    self.pending.extend(ones(row.safe(columns_left, attacked)).map(|column| {
                        Opening {
                            columns_left: columns_left ^ 1 << column,
                            attacked: attacked | row.diagonals[column],
                        }
                    }));
                }
            }
            bounds.push(written);
            if written > limit {
                break;
            }
        }
        Ok(bounds)
    }
}
