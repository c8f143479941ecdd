//! The forms that the text of one board can have.

use std::borrow::Cow;

pub enum Body<'a> {
    /// Lines of text, which may have labels and padding.
    Lines(Vec<&'a str>),
    /// The items of a list, which are rows and nothing else.
    Rows(Vec<Cow<'a, str>>),
    /// A whole board on one line.
    Line(Cow<'a, str>),
    Json(&'a str),
}
