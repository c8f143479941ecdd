//! A place in a text. It is cheap to copy, which is how the reader looks ahead.

use super::strokes::is_rule;
use crate::{Checkpoint, Stopped};

/// The checkpoint is called each time that this much more text has been passed.
const BYTES_PER_CHECK: usize = 16 << 10;

#[derive(Clone, Copy)]
pub struct Lines<'a> {
    text: &'a str,
    /// The current line is the text between these two.
    start: usize,
    end: usize,
    number: usize,
    /// The last line that was not a gap or a frame, unless a wide gap came after it.
    previous: Option<&'a str>,
    blank_lines: usize,
    is_in_board: bool,
    checked_at: usize,
    checkpoint: &'a dyn Checkpoint,
    has_stopped: bool,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str, checkpoint: &'a dyn Checkpoint) -> Self {
        Self {
            text,
            start: 0,
            end: line_length(text),
            number: 1,
            previous: None,
            blank_lines: 0,
            is_in_board: false,
            checked_at: 0,
            checkpoint,
            has_stopped: false,
        }
    }

    /// `None` at the end of the text, and once the checkpoint has stopped the reading.
    pub fn current(&self) -> Option<&'a str> {
        if self.start >= self.text.len() || self.has_stopped {
            return None;
        }
        // Files that were joined each keep their byte order mark, and mail quotes each line.
        let line = self.text[self.start..self.end].trim_start_matches('\u{FEFF}');
        Some(line.strip_prefix("> ").unwrap_or(line))
    }

    /// The number of the current line, from 1.
    pub fn number(&self) -> usize {
        self.number
    }

    pub fn checkpoint(&self) -> &'a dyn Checkpoint {
        self.checkpoint
    }

    /// Fails if the text seems to end only because the reading was stopped.
    pub fn check(&self) -> Result<(), Stopped> {
        if self.has_stopped { Err(Stopped) } else { Ok(()) }
    }

    pub fn advance(&mut self) {
        let Some(line) = self.current() else { return };
        if is_blank(line) {
            self.blank_lines += 1;
            self.previous = self.previous.filter(|_| self.blank_lines < 2);
        } else if !is_rule(line) {
            self.blank_lines = 0;
            self.previous = Some(line);
        }
        let line_break = if self.text[self.end..].starts_with("\r\n") { 2 } else { 1 };
        self.start = self.text.len().min(self.end + line_break);
        self.end = self.start + line_length(&self.text[self.start..]);
        self.number += 1;
        self.pace();
    }

    /// The same place, a line further on.
    pub fn after(mut self) -> Self {
        self.advance();
        self
    }

    /// All the text from where the current line has `length` bytes left.
    pub fn rest(&self, length: usize) -> &'a str {
        &self.text[self.end - length..]
    }

    /// Moves on until only `rest` is left, which may be in the middle of a line.
    pub fn skip_to(&mut self, rest: &str) {
        let place = self.text.len() - rest.len();
        while place > self.end && self.current().is_some() {
            self.advance();
        }
        self.start = place.min(self.end);
        self.pace();
    }

    /// The line above, across rules and one blank line.
    pub fn previous(&self) -> Option<&'a str> {
        self.previous
    }

    /// Whether nothing but a blank line or a rule is right above it.
    pub fn starts_paragraph(&self) -> bool {
        self.previous.is_none() || self.blank_lines > 0
    }

    /// The line below, across a rule or a blank line.
    pub fn next(&self) -> Option<&'a str> {
        let below = self.after();
        let line = below.current()?;
        if is_blank(line) || is_rule(line) {
            below.after().current().filter(|line| !is_blank(line))
        } else {
            Some(line)
        }
    }

    /// Whether the line above is a row of a board that is being gathered.
    pub fn is_in_board(&self) -> bool {
        self.is_in_board
    }

    pub fn set_in_board(&mut self, is_in_board: bool) {
        self.is_in_board = is_in_board;
    }

    pub fn neighbours(&self) -> impl Iterator<Item = &'a str> {
        self.previous().into_iter().chain(self.next())
    }

    fn pace(&mut self) {
        if self.start > self.checked_at + BYTES_PER_CHECK {
            self.checked_at = self.start;
            self.has_stopped = self.checkpoint.check().is_err();
        }
    }
}

fn line_length(text: &str) -> usize {
    text.bytes().position(|byte| byte == b'\n' || byte == b'\r').unwrap_or(text.len())
}

/// A line of tabs is not blank, but a row of blank cells.
pub fn is_blank(line: &str) -> bool {
    line.chars().all(|character| character.is_whitespace() && character != '\t')
}
