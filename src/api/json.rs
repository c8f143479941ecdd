//! From a body's bytes to a request type, with errors that name their cause.

use std::borrow::Cow;
use std::fmt::{self, Write};
use std::io::{self, BufReader, Read};

use serde::de::{DeserializeOwned, IgnoredAny};

use super::problem::{Code, shortened};
use super::{Error, Request, saved, spelling};
use crate::Checkpoint;

const MAX_DETAIL: usize = 400;
/// A body up to this size is parsed within one turn on a core, so it needs no checkpoints.
const QUICK_BYTES: usize = 8 << 20;
const BYTES_PER_CHECK: usize = 32 << 10;

/// The most memory that [`parse`] takes, beside the body.
///
/// A string is copied up to three times. If an error quotes it, each byte that is not plain ASCII can
/// become six. Lists of numbers take less than that.
pub fn parsing_bytes(body: &[u8]) -> usize {
    let escaped = body.iter().filter(|&&byte| byte >= 0x7F || byte == b'\\').count();
    3 * body.trim_ascii().len() + 6 * escaped
}

pub fn parse<T: Request>(body: &[u8], checkpoint: &dyn Checkpoint) -> Result<T, Error> {
    parse_text(&text_of(body)?, checkpoint)
}

pub fn text_of(body: &[u8]) -> Result<Cow<'_, str>, Error> {
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(body);
    if is_malformed {
        let detail = "the body is not valid UTF-8; save or send it as UTF-8".to_owned();
        return Err(Error::Invalid { code: Code::InvalidJson, field: None, detail });
    }
    Ok(text)
}

pub fn parse_text<T: Request>(text: &str, checkpoint: &dyn Checkpoint) -> Result<T, Error> {
    let advice = || format!("send a JSON object such as {}", T::EXAMPLE);
    let refuse = |code, detail| Err(Error::Invalid { code, field: None, detail });
    if text.trim().is_empty() {
        return refuse(Code::InvalidJson, format!("the body is empty; {}", advice()));
    }
    if text.len() > QUICK_BYTES {
        saved::check_strings(text)?;
    }
    let error = match parse_object(text, checkpoint) {
        Ok(request) => return Ok(request),
        Err(Error::Stopped) => return Err(Error::Stopped),
        Err(error) => error,
    };
    // Broken JSON is the deeper cause, wherever in the body it is.
    match serde_json::from_reader::<_, IgnoredAny>(paced(text.as_bytes(), checkpoint)) {
        Ok(_) => Err(error),
        Err(broken) if broken.is_io() => Err(Error::Stopped),
        Err(broken) => refuse(Code::InvalidJson, format!("{broken}; {}", advice())),
    }
}

fn parse_object<T: Request>(text: &str, checkpoint: &dyn Checkpoint) -> Result<T, Error> {
    // serde would also read a struct from an array, by position.
    if !text.trim_start().starts_with('{') {
        let detail = format!("the body must be a JSON object such as {}", T::EXAMPLE);
        return Err(Error::Invalid { code: Code::InvalidValue, field: None, detail });
    }
    // Keeping track of the path is slow, so a sound body is spared it.
    if text.len() <= QUICK_BYTES
        && let Ok(request) = serde_json::from_str(text)
    {
        return Ok(request);
    }
    with_paths(text.as_bytes(), checkpoint)
}

/// Reads JSON so that an error names its field.
pub fn with_paths<T: DeserializeOwned>(
    json: &[u8],
    checkpoint: &dyn Checkpoint,
) -> Result<T, Error> {
    let mut deserializer = serde_json::Deserializer::from_reader(paced(json, checkpoint));
    let value = serde_path_to_error::deserialize(&mut deserializer)
        .map_err(|error| field_error(error.path(), error.inner()))?;
    deserializer.end().map_err(|error| field_error(&"", &error))?;
    Ok(value)
}

/// Bytes that call a checkpoint as they are read.
struct Paced<'a> {
    bytes: &'a [u8],
    checkpoint: &'a dyn Checkpoint,
}

fn paced<'a>(bytes: &'a [u8], checkpoint: &'a dyn Checkpoint) -> BufReader<Paced<'a>> {
    BufReader::with_capacity(BYTES_PER_CHECK.min(bytes.len()), Paced { bytes, checkpoint })
}

impl Read for Paced<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.bytes.len() > BYTES_PER_CHECK {
            self.checkpoint.check().map_err(io::Error::other)?;
        }
        self.bytes.read(buffer)
    }
}

/// serde tells its kinds of error apart by their text only.
fn field_error(path: &dyn fmt::Display, error: &serde_json::Error) -> Error {
    if error.is_io() {
        return Error::Stopped;
    }
    let path = briefly(path);
    let message = briefly(error);
    let message = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
    let named = |prefix| message.strip_prefix(prefix).and_then(|rest: &str| rest.strip_suffix('`'));
    if let Some(field) = named("missing field `") {
        Error::Missing(field.to_owned())
    } else if let Some(field) = named("duplicate field `") {
        Error::coded(Code::DuplicateField, field, format!("`{field}` is given twice; give it once"))
    } else if message.starts_with("unknown field `") {
        // The message quotes the unknown name, and then each that it expected.
        let mut names = message.split('`').skip(1).step_by(2);
        let meant = names.next().and_then(|unknown| spelling::nearest(unknown, names));
        let suggestion = meant.map_or(String::new(), |name| format!("; did you mean `{name}`?"));
        Error::coded(Code::UnknownField, &path, format!("{message}{suggestion}"))
    } else {
        Error::invalid(&path, format!("{path}: {message}"))
    }
}

/// A value's text, without copying all of a long one.
fn briefly(value: &dyn fmt::Display) -> String {
    struct Brief(String);

    impl Write for Brief {
        fn write_str(&mut self, piece: &str) -> fmt::Result {
            self.0.write_str(&shortened(piece, MAX_DETAIL))
        }
    }

    let mut brief = Brief(String::new());
    write!(brief, "{value}").expect("a string takes any text");
    brief.0
}
