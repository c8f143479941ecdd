//! Jobs in the cluster, which any server can report on or cancel.
//!
//! A count's record names its job. The job's own record follows, and outlives the count.

use std::cmp::Reverse;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use async_trait::async_trait;
use futures_util::{StreamExt, TryStreamExt, stream};

use super::records::{self, AnswerRecord, CountRecord, End, Ending, Id, JobRecord, Version};
use super::store::{ANSWERS, COUNTS, JOBS, Result, Stored};
use super::{Cluster, Interest, Known, RECENT};
use crate::api::nqueens::{Cost, Counted};
use crate::nqueens::SmallBoard;
use crate::service::jobs::{CountFlight, JobStore, LongCount, is_kept, new_id, now_ms};
use crate::service::{Answered, Job, JobState, NatsStatus, ServiceError, Shared};

const PARALLEL_READS: usize = 16;
/// A count that takes no longer than this stays on the server.
const LOCAL_SECONDS: f64 = 0.5;

type ServiceResult<T> = std::result::Result<T, ServiceError>;

/// A job as it stands.
pub(super) struct JobAndCount {
    job: Stored<JobRecord>,
    /// None once the job has ended.
    count: Option<CountRecord>,
}

#[async_trait]
impl JobStore for Arc<Cluster> {
    async fn seconds(&self, cost: Cost, local_cores: usize) -> f64 {
        let local = cost.core_seconds / local_cores as f64;
        if local <= LOCAL_SECONDS {
            return local;
        }
        // An estimate is a short request, and works while NATS is down or stuck.
        let cores =
            tokio::time::timeout(Duration::from_millis(500), self.cores(Duration::ZERO)).await;
        let cores = cores.ok().and_then(Result::ok).unwrap_or_default();
        cost.core_seconds / cost.tasks.min(cores as u64).max(1) as f64
    }

    async fn finish(
        &self,
        LongCount { counting, running, cost, status }: LongCount<'_>,
    ) -> Answered<Counted> {
        if cost.core_seconds / counting.cores as f64 <= LOCAL_SECONDS {
            // It is never admitted, so it never becomes a job that only this server knows of.
            return running.await;
        }
        drop(running);
        let board = counting.counter.plan().board();
        let _interest = Interest { cluster: Arc::clone(self), key: records::key(board) };
        match self.claim(board).await.map_err(self.explain())? {
            Known::Answer(answer) => return Ok(Shared { cached: true, ..answer }),
            Known::UnderWay => {}
            Known::Nothing => {
                let cores = self.cores(Duration::ZERO).await.map_err(self.explain())?;
                counting.check_cost(cost, cores.max(1)).await?;
                if !self.submit(counting, cost.core_seconds).await.map_err(self.explain())? {
                    return Err(ServiceError::TooManyJobs);
                }
            }
        }
        status.admitted.set(()).ok();
        self.answer(board).await
    }

    async fn start(&self, board: &SmallBoard, _: &CountFlight) -> ServiceResult<Option<Job>> {
        self.start_job(board).await.map_err(self.explain())
    }

    async fn get(&self, id: &str) -> ServiceResult<Option<Job>> {
        self.get_job(id).await.map_err(self.explain())
    }

    async fn list(&self) -> ServiceResult<Vec<Job>> {
        let records = stream::iter(self.prune_jobs().await.map_err(self.explain())?);
        let jobs = records
            .then(|JobAndCount { job, count }| self.describe(job.record, count))
            .try_collect();
        jobs.await.map_err(self.explain())
    }

    async fn cancel(&self, id: &str) -> ServiceResult<bool> {
        self.cancel_job(id).await.map_err(self.explain())
    }

    fn active(&self) -> usize {
        self.active_jobs.load(Relaxed)
    }

    fn nats(&self) -> Option<NatsStatus> {
        Some(self.store.status())
    }
}

impl Cluster {
    async fn start_job(&self, board: &SmallBoard) -> Result<Option<Job>> {
        let key = records::key(board);
        while let Some(Stored { record: mut count, sequence }) =
            self.store.get::<CountRecord>(COUNTS, &key).await?
        {
            if let Some(job) = self.active_job(&count).await? {
                return Ok(Some(self.describe(job.record, Some(count)).await?));
            }
            if count.is_complete() {
                break;
            }
            count.job = Some(Id(new_id()));
            count.resume();
            self.store.swap(COUNTS, &key, sequence, &count).await?;
        }
        Ok(None)
    }

    async fn get_job(&self, id: &str) -> Result<Option<Job>> {
        let Some(JobAndCount { job, count }) = self.read_job(id).await? else { return Ok(None) };
        let is_kept = job.record.end.as_ref().is_none_or(|end| is_kept(end.at_ms, 0));
        Ok(if is_kept { Some(self.describe(job.record, count).await?) } else { None })
    }

    /// The next round stops its count.
    async fn cancel_job(&self, id: &str) -> Result<bool> {
        while let Some(JobAndCount { job, count }) = self.read_job(id).await? {
            let Some(count) = count else { return Ok(true) };
            self.end(job, count.progress(), Ending::Cancelled).await?;
            self.wake.notify_one();
        }
        Ok(false)
    }

    /// The count's job, unless it has ended. Its record is written if it has none yet.
    pub(super) async fn active_job(
        &self,
        count: &CountRecord,
    ) -> Result<Option<Stored<JobRecord>>> {
        let Some(id) = &count.job else { return Ok(None) };
        let mut job = self.store.get::<JobRecord>(JOBS, &id.0).await?;
        if job.is_none() {
            let question = count.question.clone();
            let record = JobRecord {
                version: Version,
                id: id.clone(),
                question,
                created_ms: now_ms(),
                end: None,
            };
            self.store.swap(JOBS, &id.0, 0, &record).await?;
            job = Some(self.store.get(JOBS, &id.0).await?.ok_or("a job's record cannot be read")?);
        }
        Ok(job.filter(|job| job.record.end.is_none()))
    }

    pub(super) async fn finish_job(&self, count: &CountRecord) -> Result<()> {
        match self.active_job(count).await? {
            Some(job) => self.end(job, 1.0, Ending::Done(count.found.clone())).await,
            None => Ok(()),
        }
    }

    /// Removes the ended jobs that are too old or too many, and gives the rest.
    pub(super) async fn prune_jobs(&self) -> Result<Vec<JobAndCount>> {
        let ids = stream::iter(self.store.names(JOBS).await?);
        let reads =
            ids.map(|id| async move { self.read_job(&id).await }).buffer_unordered(PARALLEL_READS);
        let mut jobs: Vec<_> = reads.try_collect::<Vec<_>>().await?.into_iter().flatten().collect();
        jobs.sort_by_key(|found| found.job.record.end.as_ref().map(|end| Reverse(end.at_ms)));
        let mut kept = Vec::new();
        let mut ended = 0;
        for found in jobs {
            let record = &found.job.record;
            ended += usize::from(record.end.is_some());
            if record.end.as_ref().is_some_and(|end| !is_kept(end.at_ms, ended - 1)) {
                self.store.remove(JOBS, &record.id.0, found.job.sequence).await?;
            } else {
                kept.push(found);
            }
        }
        Ok(kept)
    }

    /// A job whose count has gone is ended first.
    async fn read_job(&self, id: &str) -> Result<Option<JobAndCount>> {
        let Ok(id) = Id::try_from(id.to_owned()) else { return Ok(None) };
        while let Some(job) = self.store.get::<JobRecord>(JOBS, &id.0).await? {
            if job.record.end.is_some() {
                return Ok(Some(JobAndCount { job, count: None }));
            }
            let key = records::key(&job.record.question.0);
            let count =
                self.store.get::<CountRecord>(COUNTS, &key).await?.map(|count| count.record);
            if count.as_ref().is_some_and(|count| count.job.as_ref() == Some(&id)) {
                return Ok(Some(JobAndCount { job, count }));
            }
            match self.store.get::<AnswerRecord>(ANSWERS, &key).await? {
                Some(answer) => self.end(job, 1.0, Ending::Done(answer.record.found)).await?,
                None => self.end(job, 0.0, Ending::Failed).await?,
            }
        }
        Ok(None)
    }

    /// Does nothing if the job has ended in the meantime.
    async fn end(&self, job: Stored<JobRecord>, progress: f64, outcome: Ending) -> Result<()> {
        let record =
            JobRecord { end: Some(End { at_ms: now_ms(), progress, outcome }), ..job.record };
        self.store.swap(JOBS, &record.id.0, job.sequence, &record).await.map(drop)
    }

    async fn describe(&self, job: JobRecord, count: Option<CountRecord>) -> Result<Job> {
        let board = job.question.0;
        let mut progress = 0.0;
        let mut state = JobState::Queued;
        if let Some(end) = job.end {
            progress = end.progress;
            state = match end.outcome {
                Ending::Done(found) => {
                    JobState::done(super::answer(&board, found), job.created_ms, end.at_ms)
                }
                Ending::Cancelled => JobState::Cancelled,
                Ending::Failed => JobState::Failed(ServiceError::Internal),
            };
        } else if let Some(count) = count.filter(|count| count.started) {
            let cores = self.cores(RECENT).await?;
            let core_seconds = (count.cut.batches - count.done()) as f64 * count.batch_seconds;
            progress = count.progress();
            state = JobState::running(Some(core_seconds), cores as f64);
        }
        Ok(Job { id: job.id.0, board, created_ms: job.created_ms, progress, state })
    }
}
