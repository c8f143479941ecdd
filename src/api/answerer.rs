//! Answering requests on the calling thread.

use super::limit::largest_grant;
use super::question::Deadline;
use super::{Asked, Error, Question, Request, Resources};
use crate::{Checkpoint, Workspace, platform};

/// Answers requests one at a time, in memory that it keeps between them.
///
/// Nobody waits behind it, so work that is sure to end has no time limit unless its request gives one.
#[derive(Debug)]
pub struct Answerer {
    pub(super) max_bytes: usize,
    workspace: Workspace,
}

/// It takes at most 512 MiB.
impl Default for Answerer {
    fn default() -> Self {
        Self::new(512 << 20)
    }
}

impl Answerer {
    /// It answers as a server with this much `--memory-mb` would.
    pub fn new(memory_bytes: usize) -> Self {
        Self { max_bytes: largest_grant(memory_bytes), workspace: Workspace::new(0) }
    }

    /// When time runs out, or the checkpoint stops it, most answers say what is unknown.
    ///
    /// # Errors
    ///
    /// If the request is refused, or the work is stopped and its answer has no way to say so.
    pub fn answer<R: Request>(
        &mut self,
        request: R,
        checkpoint: &dyn Checkpoint,
    ) -> Result<R::Answer, Error> {
        match Asked::of(request, checkpoint) {
            Ok(asked) => self.compute(&asked, checkpoint),
            Err(Error::OutOfTime) => R::unread().ok_or(Error::OutOfTime),
            Err(error) => Err(error),
        }
    }

    pub(crate) fn compute<Q: Question>(
        &mut self,
        asked: &Asked<Q>,
        checkpoint: &dyn Checkpoint,
    ) -> Result<Q::Answer, Error> {
        let question = &asked.question;
        if question.reads_book() && platform::opening_book().is_none() {
            return Err(Error::NoBook);
        }
        let max_bytes = self.max_bytes;
        let checkpoint = &(checkpoint, &self.deadline(asked));
        let bytes = question.needs(max_bytes).workspace_bytes;
        let workspace = self.workspace.reserve(bytes).map_err(|_| Error::NoMemory { bytes })?;
        match question.compute(Resources { max_bytes, workspace, checkpoint }) {
            Ok(computed) => Q::refusal(&computed.answer).map_or(Ok(computed.answer), Err),
            Err(stopped) => question.unknown().ok_or_else(|| asked.failure(stopped)),
        }
    }

    fn deadline(&self, asked: &Asked<impl Question>) -> Deadline {
        if asked.question.is_sure_to_end(self.max_bytes) {
            asked.own_deadline()
        } else {
            Deadline::after(asked.since, Some(asked.time_limit()))
        }
    }
}

#[test]
fn only_a_search_has_a_time_limit_that_nobody_gave() {
    use super::zhangqi::{AnalyzeRequest, MoveRequest, ReviewRequest};

    fn is_limited<R: Request>(mebibytes: usize, limit: &str) -> bool {
        let json = format!(r#"{{"catch_up": 30, "moves": [1], "time_limit_ms": {limit}}}"#);
        let asked = Asked::of(R::from_json(json.as_bytes()).unwrap(), &crate::Unlimited).unwrap();
        Answerer::new(mebibytes << 20).deadline(&asked).0.is_some()
    }
    for ask in
        [is_limited::<MoveRequest>, is_limited::<AnalyzeRequest>, is_limited::<ReviewRequest>]
    {
        assert!(!ask(4096, "null") && !ask(660, "null"), "a whole table, and a ring");
        assert!(ask(4096, "500") && ask(64, "null"), "a limit that was given, and a search");
    }
}
