//! Answering a request in this process, through the same types as its route.

use std::time::{Duration, Instant};

use serde::Serialize;

use super::memory::Memory;
use super::outcome::{Failure, Outcome, Verdict, note, print};
use super::progress::Spinner;
use crate::api::{Answerer, Asked, LimitedBy, MemoryMbNeeded, Question, Stamped, TimeLimit};

#[derive(clap::Args, Clone, Copy)]
pub(super) struct Output {
    /// Print the API's answer, one line for each
    #[arg(long)]
    pub(super) json: bool,
}

impl Output {
    /// Prints an answer as JSON, or else by `as_text`.
    pub(super) fn print<A: Serialize>(
        self,
        Timed { answer, since }: Timed<A>,
        as_text: impl FnOnce(&A) -> String,
    ) -> Result<A, Failure> {
        let json = || serde_json::to_string(&Stamped::new(&answer, false, since.elapsed()));
        print(&if self.json { json()? + "\n" } else { as_text(&answer) })?;
        Ok(answer)
    }
}

/// An answer, and when the work on it began.
pub(super) struct Timed<A> {
    pub(super) answer: A,
    pub(super) since: Instant,
}

/// The time and memory that a question may take.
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

    pub(super) fn answer<Q: Question>(self, asked: &Asked<Q>) -> Result<Timed<Q::Answer>, Failure> {
        let mut answerer = Answerer::new(self.memory.budget(1, Some(0)).work);
        Ok(Timed { since: Instant::now(), answer: answerer.compute(asked, &Spinner::new())? })
    }
}

/// `Unknown`, with a word on what would help, if the answer was limited. Otherwise `verdict`.
pub(super) fn unless_limited(
    limited_by: Option<LimitedBy>,
    needed: MemoryMbNeeded,
    verdict: Verdict,
) -> Outcome {
    match (limited_by, needed.0) {
        (None, _) => return Ok(verdict),
        (Some(LimitedBy::Time), _) => note("time ran out; raise --time-limit-ms"),
        (Some(LimitedBy::Memory), Some(mebibytes)) => note(format_args!(
            "the search ran out of time; the exact method needs --memory-mb {mebibytes}"
        )),
        (Some(LimitedBy::Memory), None) => note(
            "the search ran out of time, and the exact method needs more memory than any machine \
             has; a higher --time-limit-ms may help",
        ),
    }
    Ok(Verdict::Unknown)
}
