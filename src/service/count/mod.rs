//! Exact counts: the one kind of work that takes several cores, and can outlive its request.
//!
//! Every count simply starts. One that is still running after a short trial has its cost estimated,
//! and is then refused, let in, or sent to the cluster. So a quick count never pays for an estimate.

mod local;

use std::sync::{Arc, OnceLock};
use std::time::Duration;

use serde::Serialize;
use tokio::sync::SetOnce;
use utoipa::ToSchema;

pub(super) use self::local::{HEAP_BYTES, LocalCount};
use super::cluster::{Cluster, Known};
use super::flight::{Flight, Outcome};
use super::{Answer, Job, Key, Service, ServiceError};
use crate::nqueens::{Count, SmallBoard, Solution, Tally};

const TRIAL: Duration = Duration::from_millis(100);
/// A count that takes longer than this needs one of the `--max-jobs` places.
const LONG_SECONDS: f64 = 1.0;
/// A count that takes longer than this goes to the cluster, if there is one.
const LOCAL_SECONDS: f64 = 0.5;

/// The number of solutions.
#[derive(Debug, Serialize, ToSchema)]
pub struct Counted {
    /// The board's size.
    #[schema(example = 8)]
    n: u32,
    /// The exact number of solutions. It passes 2^53 at n=26, and 2^64 near n=29.
    #[schema(example = 92)]
    count: u128,
    /// Solutions up to rotation and reflection. Null unless the board is empty.
    #[schema(required, example = 12)]
    unique: Option<u128>,
    /// One solution, as the column of each row's queen. Null if there is none.
    #[schema(required, value_type = Option<Vec<u32>>, example = json!([0, 4, 7, 5, 2, 6, 1, 3]))]
    solution: Option<Solution>,
}

impl Counted {
    pub(super) fn new(board: &SmallBoard, tally: Tally, solution: Option<Solution>) -> Self {
        let Count { total, unique } = Count::new(board, tally);
        Self { n: board.n(), count: total, unique, solution }
    }
}

/// The cores that counts can use.
#[derive(Clone, Copy, Debug, Hash)]
pub struct Cores {
    pub(super) local: usize,
    pub(super) cluster: Option<usize>,
}

impl Cores {
    /// How long a count of this cost takes.
    pub fn seconds(self, core_seconds: f64) -> f64 {
        let local = core_seconds / self.local as f64;
        self.cluster
            .filter(|_| local > LOCAL_SECONDS)
            .map_or(local, |cores| core_seconds / cores as f64)
    }
}

/// What a request for a count gets.
pub enum CountReply {
    /// It finished in time.
    Done(Answer),
    /// It goes on as a job.
    Accepted(Job),
}

/// What a count's flight tells of itself.
#[derive(Default)]
pub(super) struct CountStatus {
    pub(super) local: OnceLock<Arc<LocalCount>>,
    /// Set once it can no longer be refused.
    admitted: SetOnce<()>,
}

pub(super) type CountFlight = Arc<Flight<CountStatus>>;

impl Service {
    /// Counts a board's solutions. With `patience`, a count that outlasts it becomes a job.
    ///
    /// # Errors
    ///
    /// If it is too expensive, or a limit is reached.
    pub async fn count(
        self: &Arc<Self>,
        board: SmallBoard,
        patience: Option<Duration>,
    ) -> Result<CountReply, ServiceError> {
        let key = Key::new("count", &board);
        if let Some(answer) = self.cache.get(key) {
            return Ok(CountReply::Done(answer));
        }
        let flight = self.counts.join(key, |status| {
            let (service, board) = (Arc::clone(self), board.clone());
            async move {
                service
                    .supervise(board, &status)
                    .await
                    .inspect(|answer| service.cache.put(key, answer))
            }
        });
        let Some(patience) = patience else { return flight.outcome().await.map(CountReply::Done) };
        let out_of_patience =
            async { tokio::join!(tokio::time::sleep(patience), flight.status.admitted.wait()) };
        tokio::select! {
            biased;
            outcome = flight.outcome() => outcome.map(CountReply::Done),
            _ = out_of_patience => match self.start_job(board, &flight).await? {
                Some(job) => Ok(CountReply::Accepted(job)),
                None => flight.outcome().await.map(CountReply::Done),
            },
        }
    }

    async fn supervise(&self, board: SmallBoard, status: &CountStatus) -> Outcome {
        let prepared = LocalCount::prepare(&self.gate, &board, self.config.max_job_seconds).await?;
        let Some(local) = prepared else {
            return Ok(Answer::new(&Counted::new(&board, Tally::default(), None)));
        };
        let local = status.local.get_or_init(|| local);
        let mut counting = Box::pin(local.count());
        let trial = async {
            tokio::time::sleep(TRIAL).await;
            local.core_seconds().await
        };
        let core_seconds = tokio::select! {
            biased;
            outcome = &mut counting => return outcome,
            cost = trial => cost?,
        };
        let seconds = core_seconds / self.gate.threads() as f64;
        match &self.cluster {
            // It is never admitted, so it never becomes a job that only this server knows of.
            Some(_) if seconds <= LOCAL_SECONDS => counting.await,
            Some(cluster) => {
                drop(counting);
                self.count_on(cluster, local, core_seconds, status).await
            }
            None => {
                self.check_cost(seconds)?;
                let place = (seconds > LONG_SECONDS).then(|| self.long_counts.try_acquire());
                let _place = place.transpose().map_err(|_| super::jobs::TOO_MANY)?;
                status.admitted.set(()).ok();
                counting.await
            }
        }
    }

    async fn count_on(
        &self,
        cluster: &Arc<Cluster>,
        local: &LocalCount,
        core_seconds: f64,
        status: &CountStatus,
    ) -> Outcome {
        let cores = cluster.cores().await?;
        let _interest = cluster.interest(&local.board);
        match cluster.claim(&local.board).await? {
            Known::Answer(answer) => return Ok(Answer { cached: true, ..answer }),
            Known::UnderWay => {}
            Known::Nothing => {
                self.check_cost(core_seconds / cores as f64)?;
                cluster.submit(local, core_seconds, self.config.max_jobs).await?;
            }
        }
        status.admitted.set(()).ok();
        cluster.answer(&local.board).await
    }

    fn check_cost(&self, estimated_seconds: f64) -> Result<(), ServiceError> {
        match self.config.max_job_seconds {
            Some(limit_seconds) if estimated_seconds > limit_seconds as f64 => {
                Err(ServiceError::TooExpensive { estimated_seconds, limit_seconds })
            }
            _ => Ok(()),
        }
    }
}
