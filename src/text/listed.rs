//! Taking a list out of the lines of a text.

use super::caption::Stated;
use super::list::{Item, Items, List, OPENING};
use super::{Lines, NotationError, look};

/// What brackets hold.
pub enum Listed<'a> {
    Object(&'a str),
    Items(Collection<'a>),
    /// The items on the first line of a list that is never closed.
    CutOff(Items<'a>),
}

/// The items of a list, each with the number of its line.
#[derive(Clone, Copy, Default)]
pub struct Collection<'a> {
    pub items: Items<'a>,
    line: usize,
}

impl<'a> Iterator for Collection<'a> {
    type Item = (usize, Item<'a>);

    fn next(&mut self) -> Option<Self::Item> {
        let before = self.items.rest;
        let numbered = (self.line, self.items.next()?);
        self.line += line_breaks(before, self.items);
        Some(numbered)
    }
}

impl<'a> Collection<'a> {
    /// The items of a text that starts on this line.
    fn of(text: &'a str, line: usize) -> Self {
        let items = Items::of(text);
        Self { items, line: line + line_breaks(text, items) }
    }
}

/// How many there are in a text before its last items.
fn line_breaks(text: &str, last: Items) -> usize {
    text[..text.len() - last.rest.len()].matches('\n').count()
}

/// Moves past a list. `start` is as much of it as is on the current line, and all that follows there.
pub fn take_list<'a>(lines: &mut Lines<'a>, start: &str) -> Result<Listed<'a>, NotationError> {
    let line = lines.number();
    let text = lines.rest(start.len());
    let list = List::starting(text).inspect_err(|_| lines.advance())?;
    lines.skip_to(&text[list.text.len()..]);
    let rest_of_line = lines.current().unwrap_or_default();
    let next = rest_of_line.trim_start_matches([',', ';', ' ']);
    if list.is_object() && next.starts_with('{') {
        lines.skip_to(lines.rest(next.len()));
        return Ok(Listed::Object(list.text));
    }
    lines.advance();
    // The indented lines below a list that is cut off are the rest of it.
    while !list.is_closed && lines.current().is_some_and(|line| line.starts_with([' ', '\t'])) {
        lines.advance();
    }
    if list.is_source_code() {
        Err(look::SOURCE_CODE)
    } else if list.is_object() {
        Ok(Listed::Object(list.text))
    } else if !list.is_closed {
        Ok(Listed::CutOff(list.items()))
    } else if next.starts_with(OPENING) && !next[1..].starts_with(char::is_alphabetic) {
        // Lists side by side are the items of one that has no brackets.
        let after = &text[list.text.len()..];
        let end = list.text.len() + after.find(['\n', '\r']).unwrap_or(after.len());
        Ok(Listed::Items(Collection::of(&text[..end], line)))
    } else if next.starts_with(char::is_numeric)
        || !Stated::of_caption(look::head(next)).is_silent()
    {
        Err(NotationError::Foreign {
            found: "a list with more after it on its line",
            advice: "put that into the list, or above it if it is a caption",
        })
    } else {
        Ok(Listed::Items(Collection::of(list.inside(), line)))
    }
}
