//! The one search that gives every square's count, in tasks that threads share.

use std::num::NonZero;
use std::sync::atomic::{AtomicU64, Ordering};

use fearless_simd::Level;
use parking_lot::Mutex;

use super::backtrack::{self, Backtrack, Traced};
use super::choice::colours_if_quicker;
use super::colours::{Colours, Purpose};
use super::heat::Heat;
use crate::checkpoint::{Checkpoint, Pacer, Stopped};
use crate::threads;
use crate::workspace::Workspace;

/// Unlike those of a count, its tasks are never stored, so they may change in any release.
pub(super) enum Sweep {
    /// Each node of the frontier is a task.
    Backtrack(Backtrack, Vec<Traced>),
    /// Each piece is one.
    Colours(Box<Colours>),
}

/// The tasks of a sweep, as they are handed out.
struct Run<'a> {
    sweep: &'a Sweep,
    n: u32,
    level: Level,
    next_task: AtomicU64,
}

impl Sweep {
    /// By the quickest method that can work in `max_bytes` of scratch memory.
    ///
    /// `free` has the free columns of each row, and 0 for a row that already has its queen.
    pub(super) fn new(free: &[u32], max_bytes: usize) -> Self {
        let backtrack = Backtrack::new(free);
        let fits = |colours: &Colours| colours.scratch_bytes(Purpose::HeatMap, 0) <= max_bytes;
        match colours_if_quicker(free, &backtrack, Purpose::HeatMap).filter(fits) {
            Some(colours) => Self::Colours(colours.into()),
            None => Self::backtracking(backtrack),
        }
    }

    pub(super) fn backtracking(backtrack: Backtrack) -> Self {
        let frontier = backtrack.traced_frontier();
        Self::Backtrack(backtrack, frontier)
    }

    /// What each thread needs to be quickest.
    pub(super) fn scratch_bytes(&self) -> usize {
        match self {
            Self::Backtrack(..) => backtrack::HEAT_SCRATCH_BYTES,
            Self::Colours(colours) => colours.scratch_bytes(Purpose::HeatMap, usize::MAX),
        }
    }

    fn tasks(&self) -> u64 {
        match self {
            Self::Backtrack(_, frontier) => frontier.len() as u64,
            Self::Colours(colours) => colours.pieces(),
        }
    }

    /// Sweeps an `n`×`n` board on the calling thread, in the caller's memory.
    pub(super) fn run_in(
        &self,
        n: u32,
        level: Level,
        scratch: &mut [u64],
        checkpoint: &dyn Checkpoint,
    ) -> Result<Heat, Stopped> {
        Run { sweep: self, n, level, next_task: AtomicU64::new(0) }.work(scratch, checkpoint)
    }

    /// The same on several threads, each with memory of its own.
    pub(super) fn run_on(
        &self,
        n: u32,
        threads: NonZero<usize>,
        checkpoint: &(dyn Checkpoint + Sync),
    ) -> Result<Heat, Stopped> {
        let run = Run { sweep: self, n, level: Level::new(), next_task: AtomicU64::new(0) };
        let sum = Mutex::new(Ok(Heat::none(n)));
        threads::run_on(self.tasks().min(threads.get() as u64) as usize, || {
            let own = run.work(Workspace::new(self.scratch_bytes()).words(), checkpoint);
            match (&mut *sum.lock(), own) {
                (Ok(sum), Ok(own)) => *sum += own,
                (sum, _) => *sum = Err(Stopped),
            }
        });
        sum.into_inner()
    }
}

impl Run<'_> {
    /// Takes tasks until none is left, and gives their sum.
    fn work(&self, scratch: &mut [u64], checkpoint: &dyn Checkpoint) -> Result<Heat, Stopped> {
        let pacer = &mut Pacer::new(checkpoint);
        let mut heat = Heat::none(self.n);
        loop {
            let task = self.next_task.fetch_add(1, Ordering::Relaxed);
            if task >= self.sweep.tasks() {
                return Ok(heat);
            }
            pacer.spend(1000)?;
            match self.sweep {
                Sweep::Backtrack(backtrack, frontier) => {
                    let node = frontier[task as usize];
                    backtrack.add_heat(self.level, node, &mut heat, scratch, pacer)?;
                }
                Sweep::Colours(colours) => {
                    colours.add_heat(self.level, task, &mut heat, scratch, pacer)?;
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Unlimited;
    use crate::nqueens::count::colours::Edition;
    use crate::nqueens::count::plan::free_squares;
    use crate::nqueens::{SmallBoard, Square, count};
    use crate::testing::{small, sparse, vector_levels};

    #[test]
    fn both_methods_agree_with_a_count_for_each_square_on_every_back_end_and_in_little_memory() {
        let clue = vec![Square::new(2, 5)];
        for board in [
            SmallBoard::empty(11).unwrap(),
            SmallBoard::empty(12).unwrap(),
            SmallBoard::new(12, vec![], clue.clone()).unwrap(),
            SmallBoard::new(13, clue, vec![]).unwrap(),
            small(&sparse(14, 9, 1)),
        ] {
            let n = board.n();
            let free = free_squares(&board).unwrap();
            let open: Vec<_> =
                Square::all(n).filter(|square| free[square.row as usize] != 0).collect();
            let count_through = |&square: &Square| {
                let queens = [board.queens(), &[square]].concat();
                let board = SmallBoard::new(n, queens, board.blocked().to_vec()).unwrap();
                count(&board, &Unlimited).unwrap().total
            };
            let expected: Vec<_> = open.iter().map(count_through).collect();

            let colours = Box::new(Colours::new(&free, Edition::Second));
            let least_bytes = colours.scratch_bytes(Purpose::HeatMap, 0);
            for sweep in [Sweep::Colours(colours), Sweep::backtracking(Backtrack::new(&free))] {
                let sizes = [sweep.scratch_bytes(), least_bytes].into_iter().cycle();
                for (level, bytes) in vector_levels().into_iter().zip(sizes) {
                    let scratch = &mut vec![0xA5A5_A5A5_A5A5_A5A5; bytes / 8];
                    let sum = sweep.run_in(n, level, scratch, &Unlimited).unwrap();
                    let heat = sum.finished(&free).unwrap();
                    assert_eq!(Vec::from_iter(open.iter().map(|&square| heat[square])), expected);
                }
            }
        }
    }

    #[test]
    fn no_board_takes_64_mebibytes() {
        for n in 1..=32 {
            let board = SmallBoard::empty(n).unwrap();
            let bytes = crate::nqueens::HeatMap::scratch_bytes_for(&board, usize::MAX);
            assert!(bytes < 62 << 20, "n={n}: {bytes}");
        }
    }
}
