//! How a command ends, and its exit status.

use std::error::Error;
use std::io::{self, Write};
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use crate::api;

pub(super) const OUT_OF_TIME: &str = "time ran out; raise --time-limit-ms";

/// What a command found.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Verdict {
    Answer = 0,
    /// No solution, an invalid board, or a failed check.
    Negative = 1,
    Unknown = 3,
}

impl Verdict {
    pub(super) fn of(is_positive: bool) -> Self {
        if is_positive { Self::Answer } else { Self::Negative }
    }
}

/// What a command tells the user when it fails. Its status is 1, or 2 for [`BadInput`] or a
/// request that is refused.
pub(super) type Failure = Box<dyn Error>;

pub(super) type Outcome = Result<Verdict, Failure>;

#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub(super) struct BadInput(pub(super) String);

pub(super) fn bad_input(cause: impl ToString) -> Failure {
    BadInput(cause.to_string()).into()
}

/// The cause and the way out, with flags in place of fields.
pub(super) fn with_flags(error: &api::Error) -> String {
    match error {
        api::Error::Notation(_, error) if let Some(character) = error.needs_legend_for() => {
            // Quoted for a shell. A control character is never sent to the terminal.
            let meaning = match character {
                '\'' => "\"'=blocked\"".to_owned(),
                _ if character.is_control() => return format!("{error}; remove it"),
                _ => format!("'{character}=blocked'"),
            };
            format!("{error}; say which, as in --legend {meaning}")
        }
        api::Error::OneBased { .. } => "the solution looks 1-based; add --one-based".to_owned(),
        api::Error::Missing(field) if field == "regions" => {
            "the JSON has no board; give one in `regions`".to_owned()
        }
        api::Error::Missing(_) => "give a board: its size, --grid FILE or --fen TEXT".to_owned(),
        _ => error.describe(|field| format!("--{}", field.replace('_', "-"))),
    }
}

pub(super) fn exit_status(outcome: Outcome) -> u8 {
    let failure = match outcome {
        Ok(verdict) => return verdict as u8,
        Err(failure) => failure,
    };
    // Whoever reads the output has all that they want.
    if failure
        .downcast_ref::<io::Error>()
        .is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
    {
        return 0;
    }
    let refusal = failure.downcast_ref::<api::Error>();
    if let Some(api::Error::OutOfTime | api::Error::CountOutOfTime) = refusal {
        note(OUT_OF_TIME);
        return Verdict::Unknown as u8;
    }
    let refusal = refusal.map(with_flags);
    let status = if refusal.is_some() || failure.is::<BadInput>() { 2 } else { 1 };
    note(format_args!("error: {}", refusal.unwrap_or_else(|| failure.to_string())));
    status
}

/// Writes to standard output. Text that nobody reads is no error the first time, so that a
/// command with one answer still exits with its verdict.
pub(super) fn print(text: &str) -> io::Result<()> {
    static IS_CLOSED: AtomicBool = AtomicBool::new(false);
    let mut out = io::stdout().lock();
    match out.write_all(text.as_bytes()).and_then(|()| out.flush()) {
        Err(error)
            if error.kind() == io::ErrorKind::BrokenPipe && !IS_CLOSED.swap(true, Relaxed) =>
        {
            Ok(())
        }
        written => written,
    }
}

/// A line on standard error. Unlike `eprintln!`, it does not panic if that is closed or full.
pub(super) fn note(text: impl std::fmt::Display) {
    writeln!(io::stderr(), "{}", printable(&text.to_string())).ok();
}

/// Without control characters. A file's name or contents could otherwise steer the terminal.
pub(super) fn printable(text: &str) -> String {
    text.replace(char::is_control, "")
}

/// Whether it is a terminal that shows colours, and whose user wants them (`NO_COLOR`, `TERM=dumb`).
pub(super) fn has_colours(stream: impl anstream::stream::RawStream) -> bool {
    // Making the stream turns escape codes on in a Windows console. Where that fails, it chooses otherwise.
    anstream::AutoStream::auto(stream).current_choice() == anstream::ColorChoice::AlwaysAnsi
}
