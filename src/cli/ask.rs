//! Answering a request in this process, through the same types as its route.

use std::io::{self, BufWriter, Write};
use std::sync::Arc;
use std::time::Instant;

use serde_json::{Value, json};

use super::memory::Memory;
use super::outcome::{Failure, Outcome, Verdict, bad_input, note};
use super::progress;
use crate::api::limit::{LimitedBy, MemoryMbNeeded, largest_grant};
use crate::api::{self, Answer, Asked, Question, Request, Resources, Stamped};
use crate::{Checkpoint, Unlimited, Workspace};

/// Checks a request, whose fields are those of all the objects.
pub(super) fn validate<R: Request>(objects: &[&Value]) -> Result<R::Valid, Failure> {
    let fields = objects.iter().filter_map(|object| object.as_object()).flatten();
    let body = serde_json::to_vec(&fields.collect::<std::collections::BTreeMap<_, _>>())?;
    Ok(api::json::parse::<R>(&body)?.validate()?)
}

#[derive(clap::Args, Clone, Copy)]
pub(super) struct Output {
    /// Print the API's answer, one line for each
    #[arg(long)]
    pub(super) json: bool,
}

impl Output {
    /// Prints an answer as JSON, or else by `as_text`.
    pub(super) fn print<A: Answer>(
        self,
        Timed { answer, since }: Timed<A>,
        as_text: impl FnOnce(&A, &mut dyn Write) -> Result<(), Failure>,
    ) -> Result<Arc<A>, Failure> {
        let (answer, mut out) = (Arc::new(answer), BufWriter::new(io::stdout().lock()));
        if self.json {
            let stamped = Stamped::new(Arc::clone(&answer), false, since.elapsed());
            writeln!(out, "{}", serde_json::to_string(&stamped)?)?;
        } else {
            as_text(&answer, &mut out)?;
        }
        out.flush()?;
        Ok(answer)
    }
}

/// An answer, and when the work on it began.
pub(super) struct Timed<A> {
    pub(super) answer: A,
    pub(super) since: Instant,
}

#[derive(clap::Args, Clone, Copy, Default)]
pub(super) struct Limits {
    /// Give up after this long, and exit with 3; up to 120000 [default: 10000; none for a Zhangqi table that fits in memory]
    #[arg(long, value_name = "MS")]
    time_limit_ms: Option<u64>,
    #[command(flatten)]
    memory: Memory,
}

impl Limits {
    pub(super) fn fields(self) -> Value {
        json!({"time_limit_ms": self.time_limit_ms})
    }

    fn max_bytes(self) -> usize {
        largest_grant(self.memory.budget(1, Some(0)).work)
    }

    /// Within the question's time limit.
    pub(super) fn answer<Q: Question>(self, asked: &Asked<Q>) -> Result<Timed<Q::Answer>, Failure> {
        self.compute(&asked.question, &(Instant::now() + asked.time_limit))
    }

    /// The same, but work that is sure to end has no limit unless the user gave one.
    pub(super) fn answer_patiently<Q: Question>(
        self,
        asked: &Asked<Q>,
    ) -> Result<Timed<Q::Answer>, Failure> {
        if self.waits_for(&asked.question) {
            self.compute(&asked.question, &Unlimited)
        } else {
            self.answer(asked)
        }
    }

    fn waits_for(self, question: &impl Question) -> bool {
        self.time_limit_ms.is_none() && question.is_sure_to_end(self.max_bytes())
    }

    fn compute<Q: Question>(
        self,
        question: &Q,
        checkpoint: &dyn Checkpoint,
    ) -> Result<Timed<Q::Answer>, Failure> {
        let (since, max_bytes) = (Instant::now(), self.max_bytes());
        let needs = question.needs(max_bytes);
        let mut workspace = Workspace::try_new(needs.workspace_bytes).map_err(|error| {
            bad_input(format!(
                "cannot get {} MiB: {error}; lower --memory-mb",
                needs.workspace_bytes >> 20
            ))
        })?;
        let checkpoint = &progress::Spinning::new(checkpoint);
        let computed =
            question.compute(Resources { max_bytes, workspace: workspace.words(), checkpoint });
        let answer = computed.map(|computed| computed.answer).ok().or_else(|| question.unknown());
        Ok(Timed { answer: answer.ok_or("time ran out")?, since })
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
        (Some(LimitedBy::Memory), Some(mebibytes)) => {
            note(format_args!("the exact method needs --memory-mb {mebibytes}"))
        }
        (Some(LimitedBy::Memory), None) => {
            note("the exact method fits in no memory; a higher --time-limit-ms may help")
        }
    }
    Ok(Verdict::Unknown)
}

#[cfg(test)]
mod tests {
    use clap::Parser;

    use super::*;
    use crate::api::zhangqi::{AnalyzeRequest, MoveRequest, ReviewRequest};

    #[derive(Parser)]
    struct Flags {
        #[command(flatten)]
        limits: Limits,
    }

    /// For a move, an analysis and a review of Catch-Up with N=30.
    fn waits(flags: &str) -> [bool; 3] {
        let Flags { limits } = Flags::parse_from(format!("qisolve {flags}").split(' '));
        let game = [&json!({"catch_up": 30, "moves": [1]})];
        [
            limits.waits_for(&validate::<MoveRequest>(&game).ok().unwrap().question),
            limits.waits_for(&validate::<AnalyzeRequest>(&game).ok().unwrap().question),
            limits.waits_for(&validate::<ReviewRequest>(&game).ok().unwrap().question),
        ]
    }

    #[test]
    fn a_table_of_any_size_has_no_time_limit_unless_one_is_given() {
        assert_eq!(waits("--memory-mb 4096"), [true; 3], "a whole table");
        assert_eq!(waits("--memory-mb 660"), [true; 3], "a ring");
        assert_eq!(waits("--memory-mb 4096 --time-limit-ms 500"), [false; 3]);
    }

    #[test]
    fn a_search_keeps_the_default_time_limit() {
        assert_eq!(waits("--memory-mb 64"), [false; 3]);
    }
}
