//! Answering a request in this process, through the same types as its route.

use std::time::{Duration, Instant};

use serde::Serialize;

use super::memory::Memory;
use super::outcome::{Failure, OUT_OF_TIME, Verdict, note, print};
use super::progress::Spinner;
use crate::Unlimited;
use crate::api::{Answerer, Asked, Limit, LimitedBy, Question, Request, Stamped, TimeLimit};

#[derive(clap::Args, Clone, Copy)]
pub(super) struct Output {
    /// Print the API's answer, one line for each
    #[arg(long)]
    pub(super) json: bool,
}

impl Output {
    /// Prints an answer whose work began at `since`, as JSON or else by `as_text`.
    pub(super) fn print(
        self,
        answer: &impl Serialize,
        since: Instant,
        as_text: impl FnOnce() -> String,
    ) -> Result<(), Failure> {
        let text = if self.json {
            serde_json::to_string(&Stamped::new(answer, false, since.elapsed()))? + "\n"
        } else {
            as_text()
        };
        Ok(print(&text)?)
    }
}

// The time and memory that a question may take.
#[derive(clap::Args, Clone, Copy, Default)]
pub(super) struct Allowance {
    /// Give up after this long, and exit with 3 [default: 10000 for a search, and no limit for work that is sure to end]
    #[arg(long, value_name = "MS", value_parser = clap::value_parser!(u64).range(1..))]
    time_limit_ms: Option<u64>,
    #[command(flatten)]
    memory: Memory,
}

impl Allowance {
    pub(super) fn time_limit(self) -> Option<TimeLimit> {
        self.time_limit_ms.map(Duration::from_millis).map(TimeLimit)
    }

    pub(super) fn solver(self) -> Solver {
        Solver(Answerer::new(self.memory.budget(1, Some(0)).work))
    }
}

/// Reads a request's board, and checks its fields.
pub(super) fn checked<R: Request>(request: R) -> Result<Asked<R::Question>, Failure> {
    Ok(Asked::of(request, &Unlimited)?)
}

/// Answers one question after another, in the same memory.
pub(super) struct Solver(Answerer);

impl Solver {
    /// A terminal shows a spinner while it works.
    pub(super) fn answer<Q: Question>(&mut self, asked: &Asked<Q>) -> Result<Q::Answer, Failure> {
        Ok(self.0.compute(asked, &Spinner::new())?)
    }
}

/// `Unknown`, with a word on what would help, if the answer was limited. Otherwise `verdict`.
pub(super) fn unless_limited(limit: Limit, verdict: Verdict) -> Verdict {
    match (limit.limited_by, limit.memory_mb_needed.0) {
        (None, _) => return verdict,
        (Some(LimitedBy::Time), _) => note(OUT_OF_TIME),
        (Some(LimitedBy::Memory), Some(mebibytes)) => note(format_args!(
            "the search ran out of time; the exact method needs --memory-mb {mebibytes}"
        )),
        (Some(LimitedBy::Memory), None) => note(
            "the search ran out of time, and the exact method needs more memory than any machine \
             has; a higher --time-limit-ms may help",
        ),
    }
    Verdict::Unknown
}
