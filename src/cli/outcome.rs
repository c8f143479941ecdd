//! How a command ends, and its exit status.

use std::error::Error;
use std::io;
use std::process::ExitCode;

use crate::api::problem::Problem;

/// What a command found.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Verdict {
    Answer = 0,
    /// No solution, an invalid board, or a failed check.
    Negative = 1,
    Unknown = 3,
}

impl Verdict {
    pub(super) fn of(is_positive: Option<bool>) -> Self {
        is_positive.map_or(Self::Unknown, |yes| if yes { Self::Answer } else { Self::Negative })
    }
}

/// What a command tells the user when it fails. Its status is 1, or 2 for [`BadInput`].
pub(super) type Failure = Box<dyn Error>;

pub(super) type Outcome = Result<Verdict, Failure>;

#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub(super) struct BadInput(pub(super) String);

pub(super) fn bad_input(cause: impl ToString) -> Failure {
    BadInput(cause.to_string()).into()
}

/// The API's message, with flags in place of its fields.
impl From<Problem> for Failure {
    fn from(problem: Problem) -> Self {
        let error = problem.notation.map(|fault| fault.error);
        if let Some((error, character)) =
            error.and_then(|error| Some((error, error.needs_legend_for()?)))
        {
            let sign = character.escape_debug();
            return bad_input(format!("{error}; say which, as in --legend '{sign}=blocked'"));
        }
        let is_field =
            |word: &str| word.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'_');
        let words = problem.detail.split('`').enumerate().map(|(at, word)| match at % 2 {
            1 if is_field(word) => format!("--{}", word.replace('_', "-")),
            _ => word.to_owned(),
        });
        bad_input(words.collect::<String>())
    }
}

pub(super) fn exit_code(outcome: Outcome) -> ExitCode {
    let failure = match outcome {
        Ok(verdict) => return ExitCode::from(verdict as u8),
        Err(failure) => failure,
    };
    // Whoever reads the output has all that they want.
    if failure
        .downcast_ref::<io::Error>()
        .is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
    {
        return ExitCode::SUCCESS;
    }
    note(format_args!("error: {failure}"));
    ExitCode::from(if failure.is::<BadInput>() { 2 } else { 1 })
}

/// A line on standard error. Unlike `eprintln!`, it does not panic if that is closed or full.
pub(super) fn note(text: impl std::fmt::Display) {
    io::Write::write_fmt(&mut io::stderr(), format_args!("{text}\n")).ok();
}
