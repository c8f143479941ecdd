//! A count cut into numbered tasks.

use std::ops::Range;
use std::sync::Arc;

use fearless_simd::Level;

use super::backtrack::{self, Backtrack, Start};
use super::choice::{MIN_COLOURS_ROWS, colours_if_quicker};
use super::colours::{Colours, Edition, Purpose, Sampler};
use super::rotations::Rotations;
use super::{Count, Miscount, Tally, cross};
use crate::checkpoint::{Checkpoint, Pacer, Stopped, Unlimited};
use crate::nqueens::search::Reduced;
use crate::nqueens::{Effort, SmallBoard, Solution, solve_within};

const BACKTRACK: &str = "backtrack-1";
const COLOURS: &str = "colours-2";
const EARLIER_COLOURS: &str = "colours-1";

const MAX_UNSAVED_BACKTRACKING: u32 = 13;

/// A count cut into numbered tasks, whose tallies add up to the whole. A [`Counter`](super::Counter)
/// counts them.
///
/// It depends on the board and on [`Plan::method`] only: never on the CPU, threads or memory.
/// Tasks are shuffled, so any range of them is a fair sample of the work. It is cheap to clone.
#[derive(Clone, Debug)]
pub struct Plan {
    board: SmallBoard,
    /// What a short search found: a solution, or a proof that there is none.
    searched: Option<Option<Solution>>,
    pub(super) method: Arc<Method>,
    /// On an empty board, the extra search that gives the unique count.
    rotations: Option<Rotations>,
    tasks: u64,
    stride: u64,
    pub(super) level: Level,
    is_recount: bool,
}

#[derive(Debug)]
pub(super) enum Method {
    /// The board is proved to have no solution.
    Impossible,
    /// Each node of the frontier is a task.
    Backtrack(Backtrack, Vec<Start>),
    Colours(Box<Colours>),
    /// Each of the [`cross`]'s cases is a task. Only an unsaved plan has it.
    Cross(Vec<WeightedTree>),
}

#[derive(Debug)]
pub(super) struct WeightedTree {
    backtrack: Backtrack,
    weight: u128,
}

impl Method {
    fn backtracking(backtrack: Backtrack) -> Self {
        let frontier = backtrack.frontier();
        Self::Backtrack(backtrack, frontier)
    }

    fn cross(n: u32) -> Self {
        let tree = |cross::Case { board, weight }| {
            Some(WeightedTree { backtrack: Backtrack::new(&free_squares(&board)?), weight })
        };
        Self::Cross(cross::cases(n).into_iter().filter_map(tree).collect())
    }

    fn tasks(&self) -> u64 {
        match self {
            Self::Impossible => 0,
            Self::Cross(trees) => trees.len() as u64,
            Self::Backtrack(_, frontier) => frontier.len() as u64,
            Self::Colours(colours) if colours.has_long_pieces() => colours.pieces(),
            // Short pieces share tasks. A prime number of those mixes the pieces well.
            Self::Colours(colours) => colours.pieces().min(8191),
        }
    }
}

impl Plan {
    /// The plan by the quickest method. It takes a few milliseconds at most.
    pub fn new(board: &SmallBoard) -> Self {
        Self::choosing(board, |free, is_impossible| {
            if is_impossible {
                return Method::Impossible;
            }
            let backtrack = Backtrack::new(free);
            let colours = if board.is_empty() {
                (free.len() >= MIN_COLOURS_ROWS).then(|| Colours::new(free, Edition::Second))
            } else {
                colours_if_quicker(free, &backtrack, Purpose::Count)
            };
            colours.map_or_else(|| Method::backtracking(backtrack), |it| Method::Colours(it.into()))
        })
    }

    /// The same, for a count that one process does whole and does not save.
    ///
    /// Colours are slow to start, so the smallest boards that [`Self::new`] gives them are counted
    /// sooner by backtracking. Stored parts depend on that plan, which therefore stays as it is.
    pub(crate) fn unsaved(board: &SmallBoard) -> Self {
        if !board.is_empty() || board.n() > MAX_UNSAVED_BACKTRACKING {
            Self::new(board)
        } else if board.n() % 2 == 1 {
            Self::choosing(board, |_, _| Method::cross(board.n()))
        } else {
            Self::backtracking(board)
        }
    }

    /// The plan by the method of this name, even if it is slower or an earlier release's.
    /// `None` if there is no such method.
    pub fn by_method(board: &SmallBoard, name: &str) -> Option<Self> {
        let method: fn(&[u32], bool) -> Method = match name {
            BACKTRACK => |free, _| Method::backtracking(Backtrack::new(free)),
            COLOURS => |free, _| Method::Colours(Colours::new(free, Edition::Second).into()),
            EARLIER_COLOURS => |free, _| Method::Colours(Colours::new(free, Edition::First).into()),
            _ => return None,
        };
        Some(Self::choosing(board, method))
    }

    pub(super) fn backtracking(board: &SmallBoard) -> Self {
        Self::by_method(board, BACKTRACK).expect("a known method")
    }

    /// `choose` gets the free columns of each row, and whether the board is proved impossible.
    fn choosing(board: &SmallBoard, choose: impl FnOnce(&[u32], bool) -> Method) -> Self {
        // A count can take years to find what a short search proves.
        let searched = solve_within(board, 0, Effort::SHORT, &Unlimited).ok();
        let method = free_squares(board)
            .map_or(Method::Impossible, |free| choose(&free, searched == Some(None)));
        let tasks = method.tasks();
        Self {
            board: board.clone(),
            searched,
            method: Arc::new(method),
            rotations: board.is_empty().then(|| Rotations::new(board.n() as usize, tasks.max(1))),
            tasks,
            stride: golden_stride(tasks),
            level: Level::new(),
            is_recount: false,
        }
    }

    /// The same tasks, counted by slow code that shares no kernel with the fast path.
    #[must_use]
    pub fn recounting(self) -> Self {
        Self { is_recount: true, ..self }
    }

    /// [`Self::scratch_bytes_within`] at most, without making the plan.
    pub(crate) fn scratch_bytes_for(board: &SmallBoard, max_bytes: usize) -> usize {
        most_scratch_bytes(board, Purpose::Count, max_bytes)
    }

    /// Uses another vector back end. The tallies stay the same.
    #[cfg(test)]
    pub(super) fn on_level(self, level: Level) -> Self {
        Self { level, ..self }
    }

    /// The board that it counts.
    pub fn board(&self) -> &SmallBoard {
        &self.board
    }

    /// One solution, if the short search found one.
    pub(crate) fn solution(&self) -> Option<&Solution> {
        self.searched.as_ref()?.as_ref()
    }

    pub(super) fn is_impossible(&self) -> bool {
        self.searched == Some(None) && !self.is_recount
    }

    /// Reads the sum of the tallies of all its tasks.
    ///
    /// # Errors
    ///
    /// If the board is empty, and its symmetries show that the sum is wrong.
    pub fn total(&self, tally: Tally) -> Result<Count, Miscount> {
        Ok(Count::new(&self.board, tally.checked(&self.board)?))
    }

    /// Names the way the count is cut: `colours-2` or `backtrack-1`. Tallies add up only if they
    /// come from the same method, so any change to what a task holds gets a new name.
    pub fn method(&self) -> &'static str {
        match &*self.method {
            Method::Impossible | Method::Backtrack(..) => BACKTRACK,
            Method::Cross(_) => "cross",
            Method::Colours(colours) if colours.edition() == Edition::First => EARLIER_COLOURS,
            Method::Colours(_) => COLOURS,
        }
    }

    /// How many tasks there are. A board that is quickly proved impossible has none.
    pub fn tasks(&self) -> u64 {
        self.tasks
    }

    /// The tasks of part `index` out of `parts` of about equal cost.
    pub fn part(&self, index: u64, parts: u64) -> Range<u64> {
        share(self.tasks, index, parts)
    }

    /// The memory that each thread needs.
    pub fn scratch_bytes(&self) -> usize {
        self.scratch_bytes_within(usize::MAX)
    }

    /// Less, for a slower count, if that would be over half of what one job may have.
    pub(crate) fn scratch_bytes_within(&self, max_bytes: usize) -> usize {
        match &*self.method {
            Method::Impossible => 0,
            Method::Backtrack(..) | Method::Cross(_) => backtrack::SCRATCH_BYTES,
            Method::Colours(colours) => colours.scratch_bytes(Purpose::Count, max_bytes / 2),
        }
    }

    /// Counts one task, in at least [`Self::scratch_bytes`] of scratch memory.
    pub(super) fn count_task(
        &self,
        task: u64,
        scratch: &mut [u64],
        checkpoint: &dyn Checkpoint,
    ) -> Result<Tally, Stopped> {
        checkpoint.check()?;
        if self.is_impossible() {
            return Ok(Tally::default());
        } else if self.is_recount {
            return Ok(self.recount_task(task));
        }
        let pacer = &mut Pacer::new(checkpoint);
        let share = self.shuffled(task);
        let mut tally = match &self.rotations {
            Some(rotations) => rotations.count(share, pacer)?,
            None => Tally::default(),
        };
        match &*self.method {
            Method::Impossible => {}
            Method::Cross(trees) => {
                let WeightedTree { backtrack, weight } = &trees[share as usize];
                for root in backtrack.roots() {
                    tally.solutions +=
                        weight * backtrack.count(self.level, root, scratch, pacer)?;
                }
            }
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

    /// Counts only the solutions that a turn leaves unchanged.
    pub(crate) fn count_turns(&self) -> Tally {
        let whole = self.rotations.as_ref().map(Rotations::in_one_piece);
        whole.and_then(|whole| whole.count(0, &mut Pacer::new(&Unlimited)).ok()).unwrap_or_default()
    }

    fn recount_task(&self, task: u64) -> Tally {
        let share = self.shuffled(task);
        let solutions = match &*self.method {
            Method::Impossible => 0,
            Method::Cross(trees) => {
                let WeightedTree { backtrack, weight } = &trees[share as usize];
                backtrack.roots().into_iter().map(|root| weight * backtrack.recount(root)).sum()
            }
            Method::Backtrack(backtrack, frontier) => backtrack.recount(frontier[share as usize]),
            Method::Colours(colours) => {
                self.pieces(share, colours).map(|piece| colours.recount(piece)).sum()
            }
        };
        let turns = self.rotations.as_ref().map(|rotations| rotations.recount(share));
        Tally { solutions, ..turns.unwrap_or_default() }
    }

    fn shuffled(&self, task: u64) -> u64 {
        (u128::from(task) * u128::from(self.stride) % u128::from(self.tasks)) as u64
    }

    fn pieces(&self, share: u64, colours: &Colours) -> impl Iterator<Item = u64> {
        (0..)
            .map(move |round| round * self.tasks + share)
            .take_while(|&piece| piece < colours.pieces())
    }
}

/// Run `index` of `tasks`, out of `runs` whose lengths differ by one at most.
pub(crate) fn share(tasks: u64, index: u64, runs: u64) -> Range<u64> {
    let boundary =
        |run: u128| (u128::from(tasks) * run / u128::from(runs.max(1))).min(tasks.into());
    boundary(index.into()) as u64..boundary(u128::from(index) + 1) as u64
}

/// The most scratch memory that either method takes for a board. It is less, for slower work, if it
/// would be over half of `max_bytes`.
pub(super) fn most_scratch_bytes(board: &SmallBoard, purpose: Purpose, max_bytes: usize) -> usize {
    let n = board.n() as usize;
    let backtracking = match purpose {
        Purpose::Count => backtrack::SCRATCH_BYTES,
        Purpose::HeatMap => backtrack::HEAT_SCRATCH_BYTES,
    };
    if n.saturating_sub(board.queens().len()) < MIN_COLOURS_ROWS {
        return backtracking;
    }
    let is_open = |&column: &u32| board.queens().iter().all(|queen| queen.column != column);
    let open = |parity: u32| (parity..board.n()).step_by(2).filter(is_open).count();
    Colours::scratch_bytes_for(n, open(0).max(open(1)), purpose, max_bytes / 2).max(backtracking)
}

/// The free columns of each row once the board is reduced, with 0 for a row that has its queen.
/// `None` if reducing it proves that it has no solution.
pub(super) fn free_squares(board: &SmallBoard) -> Option<Vec<u32>> {
    let reduced = Reduced::tight(board, &mut Pacer::new(&Unlimited)).ok()??;
    Some(reduced.free_masks())
}

/// A step that visits every task once, and spreads any run of steps evenly among them.
fn golden_stride(tasks: u64) -> u64 {
    let coprime = |&stride: &u64| {
        let mut a = stride;
        let mut b = tasks;
        while b != 0 {
            (a, b) = (b, a % b);
        }
        a == 1
    };
    (golden_point(1, tasks)..).find(coprime).unwrap_or(1)
}

/// Point `index` of a sequence below `end`, of which any run is spread evenly.
pub(super) fn golden_point(index: u64, end: u64) -> u64 {
    ((u128::from(end) * u128::from(index.wrapping_mul(0x9E37_79B9_7F4A_7C15))) >> 64) as u64
}
