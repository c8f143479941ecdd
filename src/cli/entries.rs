//! Giving each entry of a file one answer, in order, even if that is an error.

use std::collections::BTreeSet;

use serde::Serialize;

use super::ask::Output;
use super::outcome::{Failure, Outcome, Verdict, bad_input, note, print, with_flags};
use crate::api::saved::{Saved, SavedEntry};
use crate::api::{Error, Problem};
use crate::text::{self, Entry, NotationError};

/// The requests of a file, or the one that flags make.
pub(super) type Entries<'a, R> = Box<dyn Iterator<Item = SavedEntry<R>> + 'a>;

/// An error in the place of an answer.
#[derive(Serialize)]
pub(super) struct Refusal {
    #[serde(flatten)]
    pub(super) problem: Problem,
    pub(super) line: u64,
}

/// How a command's answers look as text.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Layout {
    /// One after another.
    Lines,
    /// With a blank line between two.
    Paragraphs,
    /// There can be only one.
    Picture,
}

/// Where an entry is, if it is one of several.
#[derive(Clone, Copy, Default)]
pub(super) struct Place {
    line: Option<usize>,
}

impl Place {
    /// A remark on standard error.
    pub(super) fn note(self, text: impl std::fmt::Display) {
        match self.line {
            Some(line) => note(format_args!("line {line}: {text}")),
            None => note(text),
        }
    }

    /// The text for an answer that has nothing to show. Only among others does it need a line.
    pub(super) fn in_place(self, text: &str) -> String {
        if self.line.is_some() {
            return format!("{text}\n");
        }
        note(text);
        String::new()
    }
}

/// For a request that comes from no file.
pub(super) fn single<'a, R: 'a>(request: R) -> Entries<'a, R> {
    let saved = Saved { request, skipped: Vec::new() };
    Box::new(std::iter::once(Entry { line: 1, value: Ok(saved) }))
}

/// The request of a file that must have just one.
pub(super) fn only<R>(entries: Entries<R>) -> Result<R, Failure> {
    let saved = text::only(entries)?;
    Skipped::default().tell(saved.skipped);
    Ok(saved.request)
}

/// Gives the worst verdict, and fails at the end if any entry was refused.
pub(super) fn answer_each<R>(
    mut entries: Entries<R>,
    output: Output,
    layout: Layout,
    mut answer: impl FnMut(R, Place) -> Outcome,
) -> Outcome {
    let mut skipped = Skipped::default();
    let mut answer = |saved: Result<Saved<R>, Error>, place| {
        let saved = saved?;
        skipped.tell(saved.skipped);
        answer(saved.request, place)
    };
    let first = entries.next().ok_or(Error::from(NotationError::NoRows))?;
    let Some(second) = entries.next() else { return answer(first.value, Place::default()) };
    if layout == Layout::Picture && !output.json {
        return Err(bad_input("a picture shows one board; give one at a time"));
    }
    let mut worst = Verdict::Answer;
    let mut count = 0;
    let mut refused = 0;
    for Entry { line, value } in [first, second].into_iter().chain(entries) {
        if count > 0 && layout == Layout::Paragraphs && !output.json {
            print("\n")?;
        }
        count += 1;
        match answer(value, Place { line: Some(line) }) {
            Ok(verdict) => worst = worst.max(verdict),
            Err(failure) => {
                refused += 1;
                // Any failure but a refusal, such as a closed pipe, ends the command.
                let refusal = failure.downcast::<Error>()?;
                print_refusal(*refusal, line, output)?;
            }
        }
    }
    if refused > 0 {
        return Err(bad_input(format!(
            "{refused} of {count} entries were refused; each has its error in the output"
        )));
    }
    Ok(worst)
}

fn print_refusal(error: Error, line: usize, output: Output) -> Result<(), Failure> {
    let text = if output.json {
        serde_json::to_string(&Refusal { problem: error.into(), line: line as u64 })?
    } else {
        format!("error: line {line}: {}", super::outcome::printable(&with_flags(&error)))
    };
    Ok(print(&(text + "\n"))?)
}

/// The fields that have been named as skipped. Each is named once.
#[derive(Default)]
pub(super) struct Skipped(BTreeSet<String>);

impl Skipped {
    pub(super) fn tell(&mut self, names: Vec<String>) {
        for name in names {
            if !self.0.contains(&name) {
                note(format_args!("skipped the field {name:?}, which this command does not use"));
                self.0.insert(name);
            }
        }
    }
}
