//! `qisolve batch`

use std::cell::RefCell;
use std::io::{self, BufRead, BufReader, Read};
use std::ops::ControlFlow;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use encoding_rs_io::DecodeReaderBytesBuilder;
use parking_lot::{Condvar, Mutex};

use super::entries::Refusal;
use super::memory::Memory;
use super::outcome::{Outcome, Verdict, bad_input, print};
use super::threads::Threads;
use crate::api::{Answerer, Error, Route};
use crate::threads::{Turn, in_order};
use crate::{Checkpoint, Stopped};

const BUFFER_BYTES: usize = 256 << 10;

#[derive(clap::Args)]
#[command(
    after_help = "Each line of standard input is a request, as JSON. Each line of standard output is its answer \
    or its error. Blank lines are skipped. The exit status is 2 if any line was refused.\n\n\
    Example:\n  echo '{\"solution\": [1, 3, 0, 2]}' | qisolve batch /nqueens/check"
)]
pub(super) struct Args {
    /// The route of a question
    #[arg(value_parser = route())]
    route: Route,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    memory: Memory,
}

/// The first slash may be left out, since some shells would make a file's path of it.
fn route() -> impl TypedValueParser<Value = Route> {
    let name =
        |route: &Route| clap::builder::PossibleValue::new(route.path).alias(&route.path[1..]);
    PossibleValuesParser::new(Route::all().iter().map(name)).try_map(|name| {
        Route::all()
            .into_iter()
            .find(|it| it.path[1..] == *name.trim_start_matches('/'))
            .ok_or("unknown")
    })
}

struct Line {
    /// From 1.
    number: u64,
    json: Vec<u8>,
}

pub(super) fn run(Args { route, threads, memory }: &Args) -> Outcome {
    let text =
        DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(io::stdin());
    let input = BufReader::with_capacity(BUFFER_BYTES, text);
    let mut lines = Lines { input, max_bytes: route.max_bytes, count: 0, end: None };
    // An answer can depend on the memory, so that must not depend on the threads.
    let bytes = memory.budget(1, Some(0)).work;
    let threads = threads.within_cores().get();
    let shared = &SharedMemory { bytes, threads, taken: Mutex::new(0), freed: Condvar::new() };
    let start_worker = || {
        let mut answerer = Answerer::new(bytes);
        move |lines: Vec<Line>, turn: &Turn<Answers>| {
            let pending = Pending { answers: RefCell::default(), turn };
            for Line { number, json } in lines {
                pending.add(number, shared.answer(route, &json, &mut answerer, &pending));
            }
            pending.answers.into_inner()
        }
    };
    let mut refused = 0;
    let mut written = Ok(());
    let write = |answers: Answers| {
        refused += answers.refusals;
        written = print(&answers.text);
        if written.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    };
    in_order(threads, |most| lines.take(most), start_worker, write);

    written?;
    if let Some(Err(error)) = lines.end {
        return Err(bad_input(format!("cannot read standard input: {error}")));
    }
    if refused > 0 {
        let count = lines.count;
        return Err(bad_input(format!(
            "{refused} of {count} lines were refused; each has its error in the output"
        )));
    }
    Ok(Verdict::Answer)
}

#[derive(Default)]
struct Answers {
    text: String,
    refusals: u64,
}

/// A worker's answers so far. As a checkpoint, it keeps them from waiting behind a slow line.
struct Pending<'a> {
    answers: RefCell<Answers>,
    turn: &'a Turn<'a, Answers>,
}

impl Pending<'_> {
    fn add(&self, line: u64, answer: Result<String, Error>) {
        let answers = &mut *self.answers.borrow_mut();
        // A large answer may be the last, and then it need not wait for its turn here.
        if answers.text.len() > BUFFER_BYTES {
            (self.turn.hand_on)(std::mem::take(answers));
        }
        answers.text += &answer.unwrap_or_else(|error| {
            answers.refusals += 1;
            serde_json::to_string(&Refusal { problem: error.into(), line }).unwrap_or_default()
        });
        answers.text.push('\n');
    }
}

impl Checkpoint for Pending<'_> {
    fn check(&self) -> Result<(), Stopped> {
        if !self.answers.borrow().text.is_empty() && (self.turn.is_due)() {
            (self.turn.hand_on)(self.answers.take());
        }
        Ok(())
    }
}

struct Lines<R> {
    input: BufReader<R>,
    max_bytes: usize,
    count: u64,
    /// How the input ended. A terminal would wait for more if it were read again.
    end: Option<io::Result<()>>,
}

impl<R: Read> Lines<R> {
    /// It waits for one line, and takes more only if they have already come.
    fn take(&mut self, most: usize) -> Option<Vec<Line>> {
        let mut lines = Vec::new();
        while self.end.is_none()
            && lines.len() < most
            && (lines.is_empty() || self.input.buffer().contains(&b'\n'))
        {
            match self.next_line() {
                Ok(Some(line)) if line.len() <= self.max_bytes && line.trim_ascii().is_empty() => {}
                Ok(Some(json)) => lines.push(Line { number: self.count, json }),
                ended => self.end = Some(ended.map(drop)),
            }
        }
        Some(lines).filter(|lines| !lines.is_empty())
    }

    /// A line that is too long is cut to a length that is still too long, and the rest is skipped.
    fn next_line(&mut self) -> io::Result<Option<Vec<u8>>> {
        let mut line = Vec::new();
        if (&mut self.input).take(self.max_bytes as u64 + 1).read_until(b'\n', &mut line)? == 0 {
            return Ok(None);
        }
        if line.pop_if(|last| *last == b'\n').is_none() && line.len() > self.max_bytes {
            self.input.skip_until(b'\n')?;
        }
        self.count += 1;
        Ok(Some(line))
    }
}

/// Each question may have all the memory, so large ones take turns.
struct SharedMemory {
    bytes: usize,
    threads: usize,
    taken: Mutex<usize>,
    freed: Condvar,
}

impl SharedMemory {
    fn answer(
        &self,
        route: &Route,
        json: &[u8],
        answerer: &mut Answerer,
        checkpoint: &dyn Checkpoint,
    ) -> Result<String, Error> {
        let question = route.read(json)?;
        let needed = question.bytes(answerer);
        // A quarter is spare, since no question is given more than the rest.
        if self.threads == 1 || needed <= self.bytes / 4 / self.threads {
            return question.answer(answerer, checkpoint);
        }
        let mut taken = self.taken.lock();
        self.freed
            .wait_while(&mut taken, |taken| *taken > 0 && *taken + needed > self.bytes / 4 * 3);
        *taken += needed;
        drop(taken);
        let answer = question.answer(&mut Answerer::new(self.bytes), checkpoint);
        *self.taken.lock() -= needed;
        self.freed.notify_all();
        answer
    }
}
