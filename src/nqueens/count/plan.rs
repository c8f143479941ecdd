//! A count cut into numbered units.

use std::ops::Range;

use fearless_simd::Level;

use super::Tally;
use super::backtrack::{self, Backtrack};
use super::join::{self, Join};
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
    Backtrack(Backtrack),
    Join(Join),
}

impl Plan {
    /// Below this size an empty board is quicker to backtrack.
    const JOIN_FROM: u32 = 12;

    /// The plan by the quickest method.
    pub fn new(board: &SmallBoard) -> Self {
        Self::join_for(board)
            .map_or_else(|| Self::backtracking(board), |join| Self::joining(join, board))
    }

    /// [`Self::scratch_bytes`] at most, without making the plan.
    pub fn scratch_bytes_for(board: &SmallBoard) -> usize {
        Self::join_for(board).map_or(backtrack::SCRATCH_BYTES, |join| join.scratch_bytes())
    }

    fn join_for(board: &SmallBoard) -> Option<Join> {
        (board.is_empty() && board.n() >= Self::JOIN_FROM).then(|| Join::new(board.n() as usize))
    }

    /// The plan that backtracks, even on an empty board.
    pub fn backtracking(board: &SmallBoard) -> Self {
        let Ok(Some(reduced)) = Reduced::tight(board, &mut Pacer::new(&Unlimited)) else {
            return Self::with(Method::Impossible, 0, board);
        };
        let free: Vec<u32> = (0..board.n()).map(|row| reduced.free_mask(row)).collect();
        let backtrack = Backtrack::new(&free);
        let units = backtrack.frontier().len() as u64;
        Self::with(Method::Backtrack(backtrack), units, board)
    }

    pub(super) fn joining(join: Join, board: &SmallBoard) -> Self {
        assert!(board.is_empty() && board.n() as usize >= join::MIN_SIZE);
        // A split takes under a millisecond up to n=21, and tens of them from there on.
        let splits_per_unit = if board.n() <= 21 { 64 } else { 4 };
        let units = join.splits().div_ceil(splits_per_unit).min(1 << 62) as u64;
        Self::with(Method::Join(join), units, board)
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
            Method::Impossible | Method::Backtrack(_) => "backtrack-1",
            Method::Join(_) => "join-1",
        }
    }

    /// How many units there are. A plainly impossible board has none.
    pub fn units(&self) -> u64 {
        self.units
    }

    /// The units of part `index` out of `parts` of about equal cost.
    pub fn part(&self, index: u64, parts: u64) -> Range<u64> {
        let boundary =
            |part| (u128::from(self.units) * u128::from(part) / u128::from(parts)) as u64;
        boundary(index)..boundary(index + 1)
    }

    /// The scratch memory that any unit needs.
    pub fn scratch_bytes(&self) -> usize {
        match &self.method {
            Method::Impossible => 0,
            Method::Backtrack(_) => backtrack::SCRATCH_BYTES,
            Method::Join(join) => join.scratch_bytes(),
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
        let piece = (u128::from(unit) * u128::from(self.stride) % u128::from(self.units)) as u64;
        let mut tally = match &self.rotations {
            Some(rotations) => rotations.count(piece, pacer)?,
            None => Tally::default(),
        };
        match &self.method {
            Method::Impossible => {}
            Method::Backtrack(backtrack) => {
                let start = backtrack.frontier()[piece as usize];
                tally.solutions = backtrack.count(self.level, start, scratch, pacer)?;
            }
            Method::Join(join) => {
                let splits = (0..).map(|round| round * u128::from(self.units) + u128::from(piece));
                for split in splits.take_while(|&split| split < join.splits()) {
                    tally.solutions += join.count(self.level, split, scratch, pacer)?;
                }
            }
        }
        Ok(tally)
    }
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
    let golden_section = ((u128::from(units) * 0x9E37_79B9_7F4A_7C15) >> 64) as u64;
    (golden_section..).find(coprime).unwrap_or(1)
}
