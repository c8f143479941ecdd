//! A count cut into numbered units.

use std::ops::Range;

use fearless_simd::Level;

use super::Tally;
use super::backtrack::{self, Backtrack, Start};
use super::choice::{MIN_COLOURS_ROWS, colours_if_quicker};
use super::colours::{Colours, Sampler};
use super::cut::{Batches, share};
use super::rotations::Rotations;
use crate::checkpoint::{Checkpoint, Pacer, Stopped, Unlimited};
use crate::nqueens::SmallBoard;
use crate::nqueens::reduced::Reduced;

/// A count cut into numbered units, whose tallies add up to the whole.
///
/// It depends on the board and on [`Plan::method`] only: never on the CPU, threads or memory.
/// Units are shuffled, so any range of them is a fair sample of the work.
#[derive(Clone, Debug)]
pub struct Plan {
    pub(super) method: Method,
    /// On an empty board, the extra search that gives the unique count.
    rotations: Option<Rotations>,
    units: u64,
    stride: u64,
    pub(super) level: Level,
}

#[derive(Clone, Debug)]
pub(super) enum Method {
    /// Reducing the board proved that it has no solution.
    Impossible,
    /// Each node of the frontier is a unit.
    Backtrack(Backtrack, Vec<Start>),
    Colours(Box<Colours>),
}

impl Plan {
    /// The plan by the quickest method.
    pub fn new(board: &SmallBoard) -> Self {
        let Some(free) = free_squares(board) else {
            return Self::with(Method::Impossible, 0, board);
        };
        let backtrack = Backtrack::new(&free);
        let colours = if board.is_empty() {
            (free.len() >= MIN_COLOURS_ROWS).then(|| Colours::new(&free))
        } else {
            colours_if_quicker(&free, &backtrack)
        };
        match colours {
            Some(colours) => Self::with_colours(colours, board),
            None => Self::with_backtrack(backtrack, board),
        }
    }

    /// [`Self::scratch_bytes`] at most, without making the plan.
    pub fn scratch_bytes_for(board: &SmallBoard) -> usize {
        let n = board.n() as usize;
        if n.saturating_sub(board.queens().len()) < MIN_COLOURS_ROWS {
            return backtrack::SCRATCH_BYTES;
        }
        let is_open = |&column: &u32| board.queens().iter().all(|queen| queen.column != column);
        let open = |parity: u32| (parity..board.n()).step_by(2).filter(is_open).count();
        Colours::scratch_bytes_for(n, open(0).max(open(1))).max(backtrack::SCRATCH_BYTES)
    }

    /// The plan that backtracks, whether or not that is quickest.
    pub fn backtracking(board: &SmallBoard) -> Self {
        match free_squares(board) {
            Some(free) => Self::with_backtrack(Backtrack::new(&free), board),
            None => Self::with(Method::Impossible, 0, board),
        }
    }

    /// The plan that counts by colours, whether or not that is quickest.
    pub fn by_colours(board: &SmallBoard) -> Self {
        match free_squares(board) {
            Some(free) => Self::with_colours(Colours::new(&free), board),
            None => Self::with(Method::Impossible, 0, board),
        }
    }

    fn with_backtrack(backtrack: Backtrack, board: &SmallBoard) -> Self {
        let frontier = backtrack.frontier();
        let units = frontier.len() as u64;
        Self::with(Method::Backtrack(backtrack, frontier), units, board)
    }

    fn with_colours(colours: Colours, board: &SmallBoard) -> Self {
        // Short pieces share units. A prime number of those mixes the pieces well.
        let units = colours.pieces().min(if colours.has_long_pieces() { u64::MAX } else { 8191 });
        Self::with(Method::Colours(Box::new(colours)), units, board)
    }

    fn with(method: Method, units: u64, board: &SmallBoard) -> Self {
        let rotations = board.is_empty().then(|| Rotations::new(board.n() as usize, units.max(1)));
        Self { method, rotations, units, stride: golden_stride(units), level: Level::new() }
    }

    /// Uses another vector back end. The tallies stay the same.
    pub fn on_level(self, level: Level) -> Self {
        Self { level, ..self }
    }

    /// Names the way the count is cut. Any change to what a unit holds needs a new name here.
    pub fn method(&self) -> &'static str {
        match self.method {
            Method::Impossible | Method::Backtrack(..) => "backtrack-1",
            Method::Colours(_) => "colours-1",
        }
    }

    /// How many units there are. A plainly impossible board has none.
    pub fn units(&self) -> u64 {
        self.units
    }

    /// The units of part `index` out of `parts` of about equal cost.
    pub fn part(&self, index: u64, parts: u64) -> Range<u64> {
        share(self.units, index, parts)
    }

    /// The scratch memory that any unit needs.
    pub fn scratch_bytes(&self) -> usize {
        match &self.method {
            Method::Impossible => 0,
            Method::Backtrack(..) => backtrack::SCRATCH_BYTES,
            Method::Colours(colours) => colours.scratch_bytes(),
        }
    }

    /// Counts one unit, in at least [`Self::scratch_bytes`] of scratch memory.
    ///
    /// # Errors
    ///
    /// If the checkpoint stops it.
    pub fn count_unit(
        &self,
        unit: u64,
        scratch: &mut [u64],
        checkpoint: &dyn Checkpoint,
    ) -> Result<Tally, Stopped> {
        assert!(unit < self.units, "no such unit");
        checkpoint.check()?;
        let pacer = &mut Pacer::new(checkpoint);
        let share = self.shuffled(unit);
        let mut tally = match &self.rotations {
            Some(rotations) => rotations.count(share, pacer)?,
            None => Tally::default(),
        };
        match &self.method {
            Method::Impossible => {}
            Method::Backtrack(backtrack, frontier) => {
                let start = frontier[share as usize];
                tally.solutions = backtrack.count(self.level, start, scratch, pacer)?;
            }
            Method::Colours(colours) => {
                for piece in self.pieces(share, colours) {
                    let whole = &mut Sampler::Whole;
                    tally.solutions += colours.count(self.level, piece, scratch, whole, pacer)?;
                }
            }
        }
        Ok(tally)
    }

    /// Counts a range of units on the calling thread.
    ///
    /// # Errors
    ///
    /// If the checkpoint stops it.
    pub fn count_units(
        &self,
        mut units: Range<u64>,
        scratch: &mut [u64],
        checkpoint: &dyn Checkpoint,
    ) -> Result<Tally, Stopped> {
        units.try_fold(Tally::default(), |mut tally, unit| {
            tally += self.count_unit(unit, scratch, checkpoint)?;
            Ok(tally)
        })
    }

    /// Counts every unit, on the calling thread and `threads - 1` more.
    ///
    /// # Errors
    ///
    /// If the checkpoint stops it.
    pub fn count_on(
        &self,
        threads: usize,
        progress: &(dyn Fn(f64) + Sync),
        checkpoint: &(dyn Checkpoint + Sync),
    ) -> Result<Tally, Stopped> {
        Batches { ranges: &[self.part(0, 1)], threads, progress, finished: &|_, _| {} }
            .count(self.scratch_bytes(), |unit, scratch| self.count_unit(unit, scratch, checkpoint))
    }

    /// Counts only the solutions that a turn leaves unchanged.
    pub fn count_turns(&self) -> Tally {
        let whole = self.rotations.as_ref().map(Rotations::in_one_piece);
        whole.and_then(|whole| whole.count(0, &mut Pacer::new(&Unlimited)).ok()).unwrap_or_default()
    }

    /// The tally of [`Self::count_unit`], by slow code that shares none of its kernels.
    pub fn recount_unit(&self, unit: u64) -> Tally {
        let share = self.shuffled(unit);
        let solutions = match &self.method {
            Method::Impossible => 0,
            Method::Backtrack(backtrack, frontier) => backtrack.recount(frontier[share as usize]),
            Method::Colours(colours) => {
                self.pieces(share, colours).map(|piece| colours.recount(piece)).sum()
            }
        };
        let turns = self.rotations.as_ref().map(|rotations| rotations.recount(share));
        Tally { solutions, ..turns.unwrap_or_default() }
    }

    fn shuffled(&self, unit: u64) -> u64 {
        (u128::from(unit) * u128::from(self.stride) % u128::from(self.units)) as u64
    }

    fn pieces(&self, share: u64, colours: &Colours) -> impl Iterator<Item = u64> {
        (0..)
            .map(move |round| round * self.units + share)
            .take_while(|&piece| piece < colours.pieces())
    }
}

/// The free columns of each row once the board is reduced, with 0 for a row that has its queen.
/// `None` if reducing it proves that it has no solution.
fn free_squares(board: &SmallBoard) -> Option<Vec<u32>> {
    let reduced = Reduced::tight(board, &mut Pacer::new(&Unlimited)).ok()??;
    Some((0..board.n()).map(|row| reduced.free_mask(row)).collect())
}

/// A step that visits every unit once, and spreads any run of steps evenly among them.
fn golden_stride(units: u64) -> u64 {
    let coprime = |&stride: &u64| {
        let (mut a, mut b) = (stride, units);
        while b != 0 {
            (a, b) = (b, a % b);
        }
        a == 1
    };
    (golden_point(1, units)..).find(coprime).unwrap_or(1)
}

/// Point `index` of a sequence below `end`, of which any run is spread evenly.
pub(super) fn golden_point(index: u64, end: u64) -> u64 {
    ((u128::from(end) * u128::from(index.wrapping_mul(0x9E37_79B9_7F4A_7C15))) >> 64) as u64
}
