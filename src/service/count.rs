//! A count on this machine's cores: the one kind of work that takes several.

use std::cell::Cell;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use cpu_time::ThreadTime;
use futures_util::StreamExt;
use futures_util::stream::FuturesUnordered;

use super::cache::{Answered, Shared};
use super::error::ServiceError;
use super::gate::{Class, Demand, Gate, Permit, Priority};
use crate::api::nqueens::{Cost, Counted};
use crate::nqueens::{Counter, Plan, SmallBoard};
use crate::{Checkpoint, Stopped, Unlimited};

/// Enough for a plan, a sample of it, or the search for one solution.
pub(super) const HEAP_BYTES: usize = 3 << 20;
/// After this much work, a worker looks whether another count should have its place.
const TIME_SLICE: Duration = Duration::from_millis(100);
/// A count that was let in may compute for this many times the limit.
const OVERTIME_FACTOR: f64 = 4.0;
/// How long a count is sampled for at most, and how long again before it is refused.
const SAMPLE_SECONDS: [f64; 2] = [0.1, 0.3];

pub(super) struct Counting {
    gate: Arc<Gate>,
    /// Tells its workers from those of other counts.
    number: u64,
    pub(super) counter: Counter,
    limit_seconds: Option<u64>,
    /// The cores that it can have here.
    pub(super) cores: usize,
    worked_nanoseconds: AtomicU64,
    estimated_core_seconds: OnceLock<f64>,
}

impl Counting {
    pub(super) async fn prepare(
        gate: &Arc<Gate>,
        board: SmallBoard,
        limit_seconds: Option<u64>,
    ) -> Result<Arc<Self>, ServiceError> {
        let plan = gate.run(Demand::of(HEAP_BYTES), move |_| Plan::new(&board)).await?;
        Ok(Arc::new(Self {
            gate: Arc::clone(gate),
            number: rand::random(),
            counter: Counter::new(&plan),
            limit_seconds,
            cores: gate.cores_for(Cost::of(&plan, 0.0, gate.largest_grant)),
            worked_nanoseconds: AtomicU64::new(0),
            estimated_core_seconds: OnceLock::new(),
        }))
    }

    /// Runs every task, on as many cores as the gate can spare. It keeps one more worker queued.
    pub(super) async fn count(self: &Arc<Self>) -> Answered<Counted> {
        let plan = self.counter.plan();
        let most = self.gate.threads.min(plan.units().div_ceil(8) as usize);
        let demand = Demand {
            class: Class::Count(self.number),
            ..Demand::admitted(plan.scratch_bytes_within(self.gate.largest_grant))
        };
        let mut queued = FuturesUnordered::new();
        let mut workers = FuturesUnordered::new();
        // Only the first worker may go ahead of long work.
        let mut priority = Priority::Admitted;
        let tally = loop {
            if let Some(tally) = self.counter.tally() {
                break tally;
            }
            if queued.is_empty() && workers.len() < most && self.counter.has_unclaimed() {
                queued.push(self.gate.acquire(Demand { priority, ..demand }));
                priority = Priority::Background;
            }
            tokio::select! {
                Some(permit) = queued.next() => {
                    let count = Arc::clone(self);
                    workers.push(permit?.run(demand.bytes, move |permit, scratch| count.work(permit, scratch)));
                }
                Some(ended) = workers.next() => ended.and_then(|()| self.check_overtime())?,
            }
        };
        drop((queued, workers));
        if plan.solution().is_some() || tally.solutions == 0 {
            // There is nothing to search for, so it needs no core.
            return Ok(Shared::new(Counted::of(plan, tally, &Unlimited)?));
        }
        let plan = plan.clone();
        let search = move |permit: &Permit| Counted::of(&plan, tally, permit);
        Ok(Shared::new(self.gate.run(Demand::admitted(HEAP_BYTES), search).await??))
    }

    fn work(&self, permit: &Permit, scratch: &mut [u64]) {
        let meter = Meter { count: self, permit, reported: Cell::new(ThreadTime::now()) };
        let mut slice_start = meter.reported.get();
        while matches!(self.counter.step(scratch, &meter), Ok(Some(_))) && !permit.is_evicted() {
            if meter.reported.get().duration_since(slice_start) > TIME_SLICE {
                if permit.has_too_many_workers(self.number) {
                    return;
                }
                slice_start = meter.reported.get();
            }
        }
    }

    /// What the whole count costs, by a sample.
    pub(super) async fn cost(self: &Arc<Self>) -> Result<Cost, ServiceError> {
        let core_seconds = self.sample(SAMPLE_SECONDS[0]).await?;
        Ok(Cost::of(
            self.counter.plan(),
            *self.estimated_core_seconds.get_or_init(|| core_seconds),
            self.gate.largest_grant,
        ))
    }

    /// Refuses it if it would take too long on that many cores, and a second sample agrees.
    pub(super) async fn check_cost(
        self: &Arc<Self>,
        cost: Cost,
        cores: usize,
    ) -> Result<(), ServiceError> {
        let is_over = |core_seconds: f64| self.check_seconds(core_seconds / cores as f64, 1.0);
        match is_over(cost.core_seconds) {
            Ok(()) => Ok(()),
            Err(_) => is_over(self.sample(SAMPLE_SECONDS[1]).await?),
        }
    }

    fn check_overtime(&self) -> Result<(), ServiceError> {
        let seconds = self.worked() / self.cores as f64;
        let whole = || seconds / self.counter.progress().max(1e-6);
        self.check_seconds(seconds, OVERTIME_FACTOR).or_else(|_| self.check_seconds(whole(), 1.0))
    }

    fn check_seconds(&self, estimated_seconds: f64, factor: f64) -> Result<(), ServiceError> {
        let passed = self.limit_seconds.filter(|&limit| estimated_seconds > factor * limit as f64);
        passed.map_or(Ok(()), |limit_seconds| {
            Err(ServiceError::TooExpensive { estimated_seconds, limit_seconds })
        })
    }

    async fn sample(self: &Arc<Self>, seconds: f64) -> Result<f64, ServiceError> {
        let count = Arc::clone(self);
        let scratch_bytes = self.counter.plan().scratch_bytes_within(self.gate.largest_grant);
        let is_enough = move |spent: Duration, estimate: f64| {
            spent.as_secs_f64() > seconds.min(0.01 + estimate / 20.0)
        };
        let permit = self.gate.acquire(Demand::admitted(HEAP_BYTES + scratch_bytes)).await?;
        let sampled = permit.run(scratch_bytes, move |permit, scratch| {
            count.counter.plan().core_seconds_in(scratch, is_enough, permit)
        });
        sampled.await?.map_err(|Stopped| ServiceError::Internal)
    }

    /// At the pace so far. The estimate stands in until there is one.
    pub(super) fn core_seconds_left(&self) -> Option<f64> {
        let progress = self.counter.progress();
        let has_pace = self.counter.units_done() >= 32;
        let whole =
            if has_pace { self.worked() / progress } else { *self.estimated_core_seconds.get()? };
        Some(whole * (1.0 - progress))
    }

    /// Core seconds so far.
    pub(super) fn worked(&self) -> f64 {
        self.worked_nanoseconds.load(Relaxed) as f64 / 1e9
    }
}

/// A worker's checkpoint, which also adds up the count's CPU time and stops it in overtime.
struct Meter<'a> {
    count: &'a Counting,
    permit: &'a Permit,
    reported: Cell<ThreadTime>,
}

impl Checkpoint for Meter<'_> {
    fn check(&self) -> Result<(), Stopped> {
        let now = ThreadTime::now();
        let unreported = now.duration_since(self.reported.replace(now));
        self.count.worked_nanoseconds.fetch_add(unreported.as_nanos() as u64, Relaxed);
        self.count.check_overtime().map_err(|_| Stopped)?;
        self.permit.check()
    }
}
