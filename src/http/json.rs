//! From a body's bytes to a request type, with errors that name their cause.

use serde::de::{DeserializeOwned, IgnoredAny};

use super::problem::{Code, Problem, shortened};

const MAX_DETAIL: usize = 400;

/// `example` is shown to someone who sent no object.
pub(super) fn parse<T: DeserializeOwned>(body: &[u8], example: &str) -> Result<T, Problem> {
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(body);
    if is_malformed {
        return Err(Problem::new(
            Code::InvalidJson,
            "the body is not valid UTF-8; save or send it as UTF-8",
        ));
    }
    if text.trim().is_empty() {
        return Err(Problem::new(
            Code::InvalidJson,
            format!("the body is empty; send a JSON object such as {example}"),
        ));
    }
    // serde would also read a struct from an array, by position.
    let is_object = text.trim_start().starts_with('{');
    if is_object && let Ok(request) = serde_json::from_str(&text) {
        return Ok(request);
    }

    // Broken JSON is the deeper cause, wherever in the body it is.
    if let Err(error) = serde_json::from_str::<IgnoredAny>(&text) {
        let detail = format!("{error}; send a JSON object such as {example}");
        return Err(Problem::new(Code::InvalidJson, detail));
    }
    if !is_object {
        let detail = format!("the body must be a JSON object such as {example}");
        return Err(Problem::new(Code::InvalidValue, detail));
    }
    // Tracking the path slows a big body down, so only a faulty one is read that way.
    serde_path_to_error::deserialize(&mut serde_json::Deserializer::from_str(&text))
        .map_err(|error| field_problem(&error))
}

/// serde tells its kinds of error apart by their text only.
fn field_problem(error: &serde_path_to_error::Error<serde_json::Error>) -> Problem {
    let message = error.inner().to_string();
    let message = shortened(
        message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause),
        MAX_DETAIL,
    );
    let named = |prefix| message.strip_prefix(prefix).and_then(|rest: &str| rest.strip_suffix('`'));
    let path = error.path().to_string();
    if let Some(field) = named("missing field `") {
        missing(field)
    } else if let Some(field) = named("duplicate field `") {
        Problem::new(Code::DuplicateField, format!("`{field}` is given twice; give it once"))
            .at(field)
    } else if message.starts_with("unknown field `") {
        Problem::new(Code::UnknownField, message).at(path)
    } else {
        Problem::new(Code::InvalidValue, format!("{}: {message}", shortened(&path, MAX_DETAIL)))
            .at(path)
    }
}

pub(super) fn missing(field: &str) -> Problem {
    Problem::new(Code::MissingField, format!("the field `{field}` is required; add it")).at(field)
}
