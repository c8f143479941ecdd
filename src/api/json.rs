//! From a body's bytes to a request type, with errors that name their cause.

use std::borrow::Cow;

use serde::de::{DeserializeOwned, IgnoredAny};

use super::problem::{Code, shortened};
use super::{Error, Request};

const MAX_DETAIL: usize = 400;

/// No field but a board's text takes a longer string.
const MAX_STRING: usize = 4096;
const BOARD_TEXTS: [&str; 3] = ["grid", "fen", "regions"];
const MAX_KEY: usize = 8;

/// What a body's memory depends on, added up as it comes in.
#[derive(Default)]
pub struct Extent {
    pub len: usize,
    commas: usize,
    string_bytes: usize,
    /// The characters of a board's text that could each be a square.
    cells: usize,
    is_in_string: bool,
    is_escaped: bool,
    /// The first bytes of the latest string, which may turn out to be a key.
    key: Vec<u8>,
    is_in_board_text: bool,
}

impl Extent {
    /// No body of that length takes more memory.
    pub fn worst(len: usize) -> Self {
        Self { len, commas: len, cells: len, ..Self::default() }
    }

    pub fn add(&mut self, bytes: &[u8]) {
        self.len += bytes.len();
        self.commas += bytes.iter().filter(|&&byte| byte == b',').count();
        if self.is_in_string
            || self.is_in_board_text
            || bytes.iter().any(|byte| b"\":".contains(byte))
        {
            bytes.iter().for_each(|&byte| self.add_byte(byte));
        }
    }

    fn add_byte(&mut self, byte: u8) {
        match byte {
            b'"' if !self.is_in_string => {
                self.is_in_string = true;
                self.key.clear();
            }
            b'"' if !self.is_escaped => self.is_in_string = false,
            _ if self.is_in_string => {
                self.string_bytes += 1;
                self.cells += usize::from(self.is_in_board_text);
                if self.key.len() < MAX_KEY {
                    self.key.push(byte);
                }
            }
            // With an escape, a key could spell one of those names.
            b':' => {
                self.is_in_board_text = self.key.contains(&b'\\')
                    || BOARD_TEXTS.iter().any(|name| name.as_bytes() == self.key);
            }
            b'1' => self.cells += usize::from(self.is_in_board_text),
            _ => {}
        }
        self.is_escaped = byte == b'\\' && !self.is_escaped;
    }

    /// The most memory that [`parse`] takes.
    ///
    /// The text may be decoded into a copy, and so may a string. Each number takes four bytes, in a
    /// vector that may have just doubled. A grid's text is copied once more, and then split into cells.
    pub fn parsing_bytes(&self) -> usize {
        self.len + self.string_bytes + 8 * self.commas + 2 * self.cells
    }

    /// What the squares of a grid can take.
    pub fn grid_bytes(&self) -> usize {
        8 * self.cells
    }
}

pub fn parse<T: Request>(body: &[u8]) -> Result<T, Error> {
    let advice = || format!("send a JSON object such as {}", T::EXAMPLE);
    let refuse = |code, detail| Err(Error::Invalid { code, field: None, detail });
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(body);
    if is_malformed {
        let detail = "the body is not valid UTF-8; save or send it as UTF-8";
        return refuse(Code::InvalidJson, detail.to_owned());
    }
    if text.trim().is_empty() {
        return refuse(Code::InvalidJson, format!("the body is empty; {}", advice()));
    }
    // serde would also read a struct from an array, by position.
    let is_object = text.trim_start().starts_with('{');
    let shorter = without_long_strings(&text);
    if let Cow::Borrowed(text) = shorter
        && is_object
        && let Ok(request) = serde_json::from_str(text)
    {
        return Ok(request);
    }

    // Broken JSON is the deeper cause, wherever in the body it is.
    if let Err(error) = serde_json::from_str::<IgnoredAny>(&text) {
        return refuse(Code::InvalidJson, format!("{error}; {}", advice()));
    }
    if !is_object {
        let detail = format!("the body must be a JSON object such as {}", T::EXAMPLE);
        return refuse(Code::InvalidValue, detail);
    }
    // Tracking the path slows a big body down, so only a faulty one is read that way.
    with_paths(shorter.as_bytes())
}

/// Reads JSON so that an error names its field.
pub fn with_paths<T: DeserializeOwned>(json: &[u8]) -> Result<T, Error> {
    serde_path_to_error::deserialize(&mut serde_json::Deserializer::from_slice(json))
        .map_err(|error| field_error(&error))
}

/// The JSON objects that a saved text is made of, if it starts with one. Errors name `field`.
pub fn objects<T: DeserializeOwned>(text: &str, field: &str) -> Result<Vec<T>, Error> {
    let text = text.trim_start_matches('\u{FEFF}').trim_start();
    let objects = serde_json::Deserializer::from_str(text).into_iter();
    // C's arrays and Python's sets have braces too.
    let inside = text.strip_prefix('{').map(str::trim_start);
    let is_json =
        inside.is_some_and(|it| !it.starts_with(['{', '(']) && !it.starts_with(char::is_numeric));
    objects.take_while(|_| is_json).collect::<Result<_, _>>().map_err(|error| {
        let cause = shortened(&error.to_string(), 200);
        Error::invalid(field, format!("the text starts as JSON, and is no board: {cause}"))
    })
}

/// Cuts each string that is too long down to its first letters.
///
/// serde would copy and escape the whole of it for an error message, several times over. A board's
/// text is left alone, and no error quotes it.
fn without_long_strings(text: &str) -> Cow<'_, str> {
    let (mut shorter, mut copied) = (String::new(), 0);
    let (mut opened, mut is_board_text) = (None, false);
    for (at, _) in text.match_indices('"') {
        let backslashes = text[..at].bytes().rev().take_while(|&byte| byte == b'\\').count();
        match opened {
            _ if backslashes % 2 == 1 => {}
            None => opened = Some(at + 1),
            Some(start) => {
                let is_key = text[at + 1..].trim_start().starts_with(':');
                if is_key {
                    is_board_text = BOARD_TEXTS.contains(&&text[start..at]);
                }
                if at - start > MAX_STRING && !is_board_text {
                    shorter += &text[copied..start];
                    shorter.extend(
                        text[start..].chars().take_while(|&letter| letter != '\\').take(20),
                    );
                    shorter.push('…');
                    copied = at;
                }
                opened = None;
            }
        }
    }
    if copied == 0 { text.into() } else { (shorter + &text[copied..]).into() }
}

/// serde tells its kinds of error apart by their text only.
fn field_error(error: &serde_path_to_error::Error<serde_json::Error>) -> Error {
    let message = error.inner().to_string();
    let message = shortened(
        message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause),
        MAX_DETAIL,
    );
    let named = |prefix| message.strip_prefix(prefix).and_then(|rest: &str| rest.strip_suffix('`'));
    let path = error.path().to_string();
    if let Some(field) = named("missing field `") {
        Error::Missing(field.to_owned())
    } else if let Some(field) = named("duplicate field `") {
        Error::coded(Code::DuplicateField, field, format!("`{field}` is given twice; give it once"))
    } else if message.starts_with("unknown field `") {
        Error::coded(Code::UnknownField, path, message)
    } else {
        Error::invalid(&path, format!("{}: {message}", shortened(&path, MAX_DETAIL)))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use serde_json::{Value, json};

    use super::*;
    use crate::testing::seeded;

    #[test]
    fn only_a_boards_text_is_counted_as_squares() {
        for (body, cells) in [
            (r#"{"n":"QQQQ","queens":["a1",[1,1]]}"#, 0),
            (r#"{"grid" : ["Q.",".#"],"seed":11}"#, 4 + "seed".len()),
            (r#"{"grid":[[1,0],[1,1]]}"#, 3),
            (r#"{"\u0066en":"Q1/2"}"#, 4),
        ] {
            for chunk in [1, 5, 100] {
                let mut extent = Extent::default();
                body.as_bytes().chunks(chunk).for_each(|bytes| extent.add(bytes));
                assert_eq!(extent.grid_bytes(), 8 * cells, "{body}");
            }
        }
    }

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn only_long_strings_are_cut(short in r#"["\\a丈 ]{0,9}"#, piece in r#"["\\a丈\n]{1,9}"#) {
            let text = json!([short, piece.repeat(MAX_STRING + 1), 7, short]).to_string();
            let cut: Value = serde_json::from_str(&without_long_strings(&text))?;
            let kept = cut[1].as_str().unwrap().strip_suffix('…').unwrap();
            prop_assert!(kept.len() <= 60 && piece.repeat(20).starts_with(kept));
            prop_assert_eq!([&cut[0], &cut[2], &cut[3]], [&json!(short), &json!(7), &json!(short)]);
        }
    }
}
