//! Answering a question that runs on one core: cache, flight, gate, engine.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::flight::Outcome;
use super::{Answer, Demand, Gate, Key, Service, ServiceError};
use crate::{Checkpoint, Stopped};

/// What an engine gave.
pub struct Computed {
    answer: Answer,
    cut_short: bool,
}

impl Computed {
    /// An answer that was `cut_short` is never cached.
    pub fn new(body: &impl serde::Serialize, cut_short: bool) -> Self {
        Self { answer: Answer::new(body), cut_short }
    }
}

/// Something to compute on one core.
pub trait Question: Send + Sync + 'static {
    /// Equal for questions with the same answer.
    fn key(&self) -> Key;

    /// How long the caller will wait, queueing included.
    fn time_limit(&self) -> Duration {
        Duration::from_mins(1)
    }

    /// The memory that it needs.
    fn demand(&self, gate: &Gate) -> Demand;

    /// Runs the engine, in the workspace that it asked for.
    ///
    /// # Errors
    ///
    /// If it is stopped with nothing to show.
    fn compute_blocking(
        &self,
        gate: &Gate,
        workspace: &mut [u64],
        checkpoint: &dyn Checkpoint,
    ) -> Result<Computed, Stopped>;

    /// What to say if time runs out with nothing to show. It takes no real work.
    ///
    /// # Errors
    ///
    /// If the question has no such answer.
    fn unknown(&self) -> Outcome {
        Err(ServiceError::Busy("the request waited too long for its turn"))
    }
}

impl Service {
    /// Answers a question that was asked at `asked`.
    ///
    /// # Errors
    ///
    /// If the gate refuses it, or its engine panics.
    pub async fn answer(self: &Arc<Self>, question: impl Question, asked: Instant) -> Outcome {
        let (key, time_limit) = (question.key(), question.time_limit());
        if let Some(answer) = self.cache.get(key) {
            return Ok(answer);
        }
        let compute = |_| Arc::clone(self).compute(Arc::new(question), key, asked + time_limit);
        self.questions.join((key, time_limit), compute).outcome().await
    }

    async fn compute(
        self: Arc<Self>,
        question: Arc<impl Question>,
        key: Key,
        deadline: Instant,
    ) -> Outcome {
        let demand = Demand { deadline: Some(deadline), ..question.demand(&self.gate) };
        let (service, asked) = (Arc::clone(&self), Arc::clone(&question));
        let computed = self.gate.run_by_deadline(demand, move |turn, workspace| {
            let Computed { answer, cut_short } =
                asked.compute_blocking(&service.gate, workspace, turn).ok()?;
            if !cut_short {
                service.cache.put(key, &answer);
            }
            Some(answer)
        });
        computed.await?.flatten().map_or_else(|| question.unknown(), Ok)
    }
}
