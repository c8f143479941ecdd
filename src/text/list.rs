//! Lists as programs print them, in JSON, Python, NumPy, R, C or MATLAB.
//!
//! No tree is built. A list is a slice of the text, and its items are found as they are asked for.

use std::borrow::Cow;

use super::NotationError;

pub const OPENING: [char; 3] = ['[', '(', '{'];
const CLOSING: [char; 3] = [']', ')', '}'];
const QUOTES: [char; 2] = ['"', '\''];
const MAX_DEPTH: usize = 32;

/// Text in brackets.
#[derive(Clone, Copy)]
pub struct List<'a> {
    /// With the brackets.
    pub text: &'a str,
    /// If not, the text ran out, and the list is only its first line.
    pub is_closed: bool,
}

#[derive(Clone)]
pub enum Item<'a> {
    List(List<'a>),
    Quoted(Cow<'a, str>),
    /// It is empty between two commas.
    Word(&'a str),
}

impl<'a> List<'a> {
    /// The list that a text starts with.
    pub fn starting(text: &'a str) -> Result<Self, NotationError> {
        let bytes = text.as_bytes();
        let mut depth = 0;
        let mut at = 0;
        while let Some(&byte) = bytes.get(at) {
            match byte {
                b'[' | b'(' | b'{' if depth == MAX_DEPTH => {
                    return Err(NotationError::OverLimit("brackets that are over 32 deep"));
                }
                b'[' | b'(' | b'{' => depth += 1,
                b']' | b')' | b'}' if depth == 1 => {
                    return Ok(Self { text: &text[..=at], is_closed: true });
                }
                b']' | b')' | b'}' => depth -= 1,
                // After a letter it is an apostrophe.
                b'"' | b'\'' if !bytes[at - 1].is_ascii_alphanumeric() => {
                    at += quotation(&text[at..]).map_or(0, |quoted| quoted.len() - 1);
                }
                _ => {}
            }
            at += 1;
        }
        let first_line = text.lines().next().unwrap_or(text);
        Ok(Self { text: first_line, is_closed: false })
    }

    /// Without the brackets.
    pub fn inside(self) -> &'a str {
        &self.text[1..self.text.len() - usize::from(self.is_closed)]
    }

    pub fn items(self) -> Items<'a> {
        Items::of(self.inside())
    }

    /// Whether it is a JSON object. C's arrays and Python's sets have braces too.
    pub fn is_object(self) -> bool {
        let mut items = self.items();
        self.text.starts_with('{')
            && match items.next() {
                Some(Item::Quoted(_)) => items.rest.trim_start().starts_with(':'),
                Some(_) => false,
                None => true,
            }
    }

    /// Whether it has named fields and is not JSON, as an object in JavaScript or a dict in Python.
    pub fn is_source_code(self) -> bool {
        let inside = self.inside().trim_start();
        let is_in_name = |character: char| character.is_alphanumeric() || "_'".contains(character);
        self.text.starts_with('{') && inside.trim_start_matches(is_in_name).starts_with(':')
    }
}

impl<'a> Item<'a> {
    pub fn as_list(&self) -> Option<List<'a>> {
        match self {
            Self::List(list) => Some(*list),
            _ => None,
        }
    }

    /// A string has no quotes, and a list has its brackets.
    pub fn into_text(self) -> Cow<'a, str> {
        match self {
            Self::List(list) => list.text.into(),
            Self::Quoted(text) => text,
            Self::Word(word) => word.into(),
        }
    }
}

/// What commas, semicolons or spaces divide.
#[derive(Clone, Copy, Default)]
pub struct Items<'a> {
    /// What is still to be read.
    pub rest: &'a str,
}

impl<'a> Items<'a> {
    pub fn of(text: &'a str) -> Self {
        Self { rest: text.trim_start() }
    }

    /// The next item. It is not taken, since this works on a copy.
    pub fn peek(mut self) -> Option<Item<'a>> {
        self.next()
    }

    /// The item that the rest starts with, and its length.
    fn first(&self) -> (Item<'a>, usize) {
        let text = self.rest;
        if let Some(quoted) = quotation(text) {
            return (Item::Quoted(unquoted(quoted)), quoted.len());
        }
        let is_end = |it: char| is_divider(it) || OPENING.contains(&it) || CLOSING.contains(&it);
        let name = &text[..text.find(is_end).unwrap_or(text.len())];
        let after_name = &text[name.len()..];
        if after_name.starts_with(CLOSING) && name.is_empty() {
            return (Item::Word(&text[..1]), 1);
        }
        if !after_name.starts_with(OPENING) {
            return (Item::Word(name), name.len());
        }
        let Ok(list) = List::starting(after_name) else { return (Item::Word(text), text.len()) };
        let length = name.len() + list.text.len();
        let argument = list.inside().trim();
        let item = match name {
            "" | "c" => Item::List(list),
            // As in `array([0, 1], dtype=int8)`.
            _ if argument.starts_with('[') => {
                List::starting(argument).map_or(Item::Word(name), Item::List)
            }
            // NumPy prints 3 as `np.int64(3)`.
            _ if name.starts_with("np.") => Item::Word(argument),
            _ => Item::Word(&text[..length]),
        };
        (item, length)
    }
}

impl<'a> Iterator for Items<'a> {
    type Item = Item<'a>;

    fn next(&mut self) -> Option<Item<'a>> {
        if self.rest.is_empty() {
            return None;
        }
        let (item, length) = self.first();
        let rest = self.rest[length..].trim_start();
        self.rest = rest.strip_prefix(is_divider).unwrap_or(rest).trim_start();
        Some(item)
    }
}

fn is_divider(character: char) -> bool {
    character.is_whitespace() || matches!(character, ',' | ';' | '，')
}

/// The quoted string that a text starts with, quotes and all. It must end on its line.
fn quotation(text: &str) -> Option<&str> {
    let bytes = text.as_bytes();
    let quote = *bytes.first().filter(|_| text.starts_with(QUOTES))?;
    let mut at = 1;
    loop {
        match *bytes.get(at)? {
            b'\n' => return None,
            b'\\' => at += 2,
            byte if byte == quote => return Some(&text[..=at]),
            _ => at += 1,
        }
    }
}

fn unquoted(quoted: &str) -> Cow<'_, str> {
    let inside = &quoted[1..quoted.len() - 1];
    if !inside.contains('\\') {
        return inside.into();
    }
    // Python's escapes are JSON's, as far as boards go.
    serde_json::from_str::<String>(&format!("\"{inside}\"")).map_or(inside.into(), Cow::Owned)
}

/// Where a line's list starts, if it has one. What comes before it is a name or a caption.
pub fn start_in(line: &str) -> Option<usize> {
    // In a declaration such as `int q[4][4] = {`, the list is after the sign.
    let after_sign = line.find('=').map(|at| at + 1);
    let value = after_sign.filter(|&at| line[at..].trim_start().starts_with(OPENING));
    let value = value.filter(|_| !line.trim_start().starts_with(OPENING)).unwrap_or(0);
    let start = value + line[value..].find(OPENING)?;
    let before = line[..start].trim_end();
    let inside = line[start + 1..].trim_start();
    // A quoted cell of a sheet may have brackets in it.
    if before.contains('"') {
        return None;
    }
    if before.is_empty() || before.ends_with(['=', ':']) {
        return Some(start);
    }
    let is_round = line[start..].starts_with('(');
    if is_round && inside.starts_with('[') {
        return Some(line.len() - inside.len());
    }
    // After words, brackets may as well hold a remark, as in `Board (4x4)` or `Puzzle [12]`.
    let first_item = inside.trim_start_matches(|it: char| it.is_ascii_digit());
    let holds_data = inside.starts_with(OPENING)
        || inside.starts_with(QUOTES)
        || first_item.len() < inside.len() && first_item.starts_with([',', ' ']);
    let is_vector_of_r = before == "c" || before.ends_with(" c");
    (holds_data && (!is_round || is_vector_of_r || inside.starts_with('('))).then_some(start)
}
