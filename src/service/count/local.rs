//! A count on this machine's cores.

use std::cell::Cell;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use futures_util::StreamExt;
use futures_util::stream::FuturesUnordered;

use super::Counted;
use crate::nqueens::{Limits, Plan, Run, SmallBoard, Solution, solve, solve_within};
use crate::service::flight::Outcome;
use crate::service::gate::{Demand, Gate, Priority, Turn};
use crate::service::{Answer, ServiceError};
use crate::{Checkpoint, Stopped};

/// Enough for a plan, a sample of it, or the search for one solution.
pub(in crate::service) const HEAP_BYTES: usize = 3 << 20;
/// A worker gives back its workspace after this much work, so that counts share memory too.
const STINT: Duration = Duration::from_millis(500);
/// A count that was let in may compute for this many times the limit.
const OVERTIME_FACTOR: f64 = 4.0;

pub(in crate::service) struct LocalCount {
    gate: Arc<Gate>,
    pub(in crate::service) board: SmallBoard,
    pub(in crate::service) run: Run,
    /// If a short search found one.
    pub(in crate::service) solution: Option<Solution>,
    limit_seconds: Option<u64>,
    started: Instant,
    worked_nanoseconds: AtomicU64,
    estimated_core_seconds: OnceLock<f64>,
}

impl LocalCount {
    /// `None` if a short search proves that there is no solution.
    pub(super) async fn prepare(
        gate: &Arc<Gate>,
        board: &SmallBoard,
        limit_seconds: Option<u64>,
    ) -> Result<Option<Arc<Self>>, ServiceError> {
        let (own_gate, board) = (Arc::clone(gate), board.clone());
        gate.run(Demand::heap(HEAP_BYTES), move |turn, _| {
            let solution = match solve_within(&board, 0, Limits::SHORT, turn) {
                Ok(None) => return None,
                found => found.ok().flatten(),
            };
            Some(Arc::new(Self {
                gate: own_gate,
                run: Run::new(Plan::new(&board)),
                board,
                solution,
                limit_seconds,
                started: Instant::now(),
                worked_nanoseconds: AtomicU64::new(0),
                estimated_core_seconds: OnceLock::new(),
            }))
        })
        .await
    }

    /// Runs every unit, on as many cores as the gate can spare.
    pub(super) async fn count(self: &Arc<Self>) -> Outcome {
        // Only the first worker may go ahead of long work.
        let priorities =
            [Priority::Admitted].into_iter().chain(std::iter::repeat(Priority::Background));
        let wanted = self.gate.threads().min(self.run.plan().units().div_ceil(8) as usize);
        let mut workers: FuturesUnordered<_> =
            priorities.take(wanted).map(|priority| self.work(priority)).collect();
        let tally = loop {
            match self.run.tally() {
                Some(tally) => break tally,
                None => workers.next().await.ok_or(ServiceError::Internal)??,
            }
        };
        drop(workers);

        let mut solution = self.solution.clone();
        if solution.is_none() && tally.solutions > 0 {
            let (board, demand) = (
                self.board.clone(),
                Demand { priority: Priority::Admitted, ..Demand::heap(HEAP_BYTES) },
            );
            solution =
                self.gate.run(demand, move |turn, _| solve(&board, 0, turn).ok().flatten()).await?;
        }
        Ok(Answer::new(&Counted::new(&self.board, tally, solution)))
    }

    async fn work(self: &Arc<Self>, mut priority: Priority) -> Result<(), ServiceError> {
        while self.run.has_unclaimed() {
            let workspace_bytes = self.run.plan().scratch_bytes();
            let demand =
                Demand { workspace_bytes, open_ended: true, priority, ..Demand::default() };
            let count = Arc::clone(self);
            let stint = self.gate.run(demand, move |turn, scratch| {
                let meter = Meter { count: &count, turn, reported: Cell::default() };
                while turn.worked() < STINT && count.run.step(scratch, &meter)? {}
                Ok(())
            });
            stint.await?.map_err(|Stopped| ServiceError::TooExpensive {
                estimated_seconds: self.worked()
                    / self.gate.threads() as f64
                    / self.progress().max(1e-6),
                limit_seconds: self.limit_seconds.unwrap_or_default(),
            })?;
            priority = Priority::Background;
        }
        Ok(())
    }

    /// What the whole count costs: from its progress if that is telling, and otherwise from a sample.
    pub(super) async fn core_seconds(self: &Arc<Self>) -> Result<f64, ServiceError> {
        let limit = self
            .limit_seconds
            .map_or(f64::INFINITY, |limit| limit as f64 * self.gate.threads() as f64);
        let (done, projected) = (self.run.progress().0, self.worked() / self.progress());
        // The trial saw a fair share of a short count. For a long one it is only a rough guide.
        let is_telling = done >= 16 && projected < 30.0 || done >= 2 && projected < limit / 30.0;
        let core_seconds = if is_telling {
            projected
        } else {
            let workspace_bytes = self.run.plan().scratch_bytes();
            let demand = Demand {
                workspace_bytes,
                priority: Priority::Admitted,
                ..Demand::heap(HEAP_BYTES)
            };
            let count = Arc::clone(self);
            let is_enough = move |spent: Duration, estimate: f64| {
                let is_close_call = (limit / 4.0..limit * 4.0).contains(&estimate);
                spent.as_secs_f64()
                    > (if is_close_call { 0.6 } else { 0.15_f64 }).min(0.01 + estimate / 20.0)
            };
            let sampled = self.gate.run(demand, move |turn, scratch| {
                count.run.plan().core_seconds(scratch, is_enough, turn)
            });
            sampled.await?.map_err(|Stopped| ServiceError::Internal)?
        };
        Ok(*self.estimated_core_seconds.get_or_init(|| core_seconds))
    }

    pub(in crate::service) fn progress(&self) -> f64 {
        let (done, units) = self.run.progress();
        done as f64 / units.max(1) as f64
    }

    pub(in crate::service) fn has_started(&self) -> bool {
        self.worked() > 0.0
    }

    /// At the pace so far, which allows for other work. The estimate stands in until there is one.
    pub(in crate::service) fn eta_seconds(&self) -> Option<f64> {
        let (elapsed, progress) = (self.started.elapsed().as_secs_f64(), self.progress());
        let whole = if self.run.progress().0 >= 8 {
            elapsed / progress
        } else {
            self.estimated_core_seconds.get()? / self.gate.threads() as f64
        };
        Some(whole * (1.0 - progress))
    }

    /// Core seconds so far.
    fn worked(&self) -> f64 {
        self.worked_nanoseconds.load(Relaxed) as f64 / 1e9
    }
}

/// A worker's checkpoint, which also adds up the count's time and stops it in overtime.
struct Meter<'a> {
    count: &'a LocalCount,
    turn: &'a Turn<'a>,
    reported: Cell<Duration>,
}

impl Checkpoint for Meter<'_> {
    fn check(&self) -> Result<(), Stopped> {
        let (count, worked) = (self.count, self.turn.worked());
        let unreported = worked.saturating_sub(self.reported.replace(worked));
        count.worked_nanoseconds.fetch_add(unreported.as_nanos() as u64, Relaxed);
        let seconds = count.worked() / count.gate.threads() as f64;
        if count.limit_seconds.is_some_and(|limit| seconds > OVERTIME_FACTOR * limit as f64) {
            return Err(Stopped);
        }
        self.turn.check()
    }
}
