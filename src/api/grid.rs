//! Grids as JSON: a string, a list of strings, or a list of lists. Each is kept as text, for the one grid reader.

use std::fmt::{self, Write};

use serde::de::{self, DeserializeSeed, SeqAccess, Unexpected, Visitor};
use serde::{Deserialize, Deserializer};
use utoipa::openapi::{Array, Object, OneOf, RefOr, Schema, Type};
use utoipa::{PartialSchema, ToSchema};

use crate::text::without_selectors;

/// An N-Queens board, as text with a row on each line.
#[derive(Clone, Debug)]
pub struct Grid(pub String);

/// A board's regions, as text with a row on each line.
#[derive(Clone, Debug)]
pub struct Regions(pub String);

impl<'de> Deserialize<'de> for Grid {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        as_text(deserializer, Cells::Characters).map(Self)
    }
}

impl<'de> Deserialize<'de> for Regions {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        as_text(deserializer, Cells::Names).map(Self)
    }
}

fn as_text<'de, D: Deserializer<'de>>(deserializer: D, cells: Cells) -> Result<String, D::Error> {
    let mut text = String::new();
    Part { level: Level::Grid, cells, text: &mut text }.deserialize(deserializer)?;
    Ok(text)
}

#[derive(Clone, Copy, PartialEq)]
enum Level {
    Grid,
    Row,
    Cell,
}

/// What the innermost lists may hold.
#[derive(Clone, Copy, PartialEq)]
enum Cells {
    Characters,
    Names,
}

/// Appends a part of a grid to its text.
struct Part<'a> {
    level: Level,
    cells: Cells,
    text: &'a mut String,
}

impl Part<'_> {
    fn number<E: de::Error>(self, value: i128, as_typed: Unexpected) -> Result<(), E> {
        match (self.level, self.cells, value) {
            (Level::Cell, Cells::Characters, 0..=9) => {
                self.text.push(char::from(b'0' + value as u8))
            }
            (Level::Cell, Cells::Names, _) => return self.visit_str(&value.to_string()),
            _ => return Err(E::invalid_value(as_typed, &self)),
        }
        Ok(())
    }
}

impl<'de> DeserializeSeed<'de> for Part<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Part<'_> {
    type Value = ();

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match (self.level, self.cells) {
            (Level::Grid, _) => "a string with a row on each line, or a list of rows",
            (Level::Row, Cells::Characters) => "a row, as a string or as a list of 0 and 1",
            (Level::Row, Cells::Names) => "a row, as a string or as a list of numbers or strings",
            (Level::Cell, Cells::Characters) => "0, 1 or a string of one character",
            (Level::Cell, Cells::Names) => "a region's name, as a whole number or a string",
        })
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<(), E> {
        match (self.level, self.cells) {
            (Level::Cell, Cells::Characters)
                if without_selectors(text).chars().nth(1).is_some() =>
            {
                // It is not quoted, since it may be of any length.
                return Err(E::invalid_length(text.chars().count(), &self));
            }
            // The reader would take the commas and brackets of `rgb(0, 0, 0)` for the grid's own.
            (Level::Cell, Cells::Names) => {
                text.trim().chars().for_each(|character| {
                    match character.is_ascii() && !character.is_ascii_alphanumeric() {
                        true => drop(write!(self.text, "%{:02x}", u32::from(character))),
                        false => self.text.push(character),
                    }
                })
            }
            _ => self.text.push_str(text),
        }
        Ok(())
    }

    fn visit_u64<E: de::Error>(self, value: u64) -> Result<(), E> {
        self.number(value.into(), Unexpected::Unsigned(value))
    }

    fn visit_i64<E: de::Error>(self, value: i64) -> Result<(), E> {
        self.number(value.into(), Unexpected::Signed(value))
    }

    fn visit_bool<E: de::Error>(self, value: bool) -> Result<(), E> {
        self.number(value.into(), Unexpected::Bool(value))
    }

    fn visit_f64<E: de::Error>(self, value: f64) -> Result<(), E> {
        match value.fract() {
            0.0 => self.number(value as i128, Unexpected::Float(value)),
            _ => Err(E::invalid_value(Unexpected::Float(value), &self)),
        }
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<(), A::Error> {
        let (level, after_each) = match self.level {
            Level::Grid => (Level::Row, '\n'),
            Level::Row => (Level::Cell, '\t'),
            Level::Cell => return Err(de::Error::invalid_type(Unexpected::Seq, &self)),
        };
        while items.next_element_seed(Part { level, cells: self.cells, text: self.text })?.is_some()
        {
            self.text.push(after_each);
        }
        if level == Level::Cell && self.text.ends_with('\t') {
            self.text.pop();
        }
        Ok(())
    }
}

fn schema(cell: impl Into<RefOr<Schema>>, description: &str) -> RefOr<Schema> {
    let string = Object::with_type(Type::String);
    let row = OneOf::builder().item(string.clone()).item(Array::builder().items(cell.into()));
    let forms = OneOf::builder().item(string).item(Array::builder().items(row));
    forms.description(Some(description)).into()
}

impl PartialSchema for Grid {
    fn schema() -> RefOr<Schema> {
        let text = "In place of `n`, `queens` and `blocked`: a list of rows, or a board as text. That may have a row on \
                    each line, or be CSV, Markdown, a printed list, FEN or this API's JSON. \
                    `Q q ♛ ♕ 1` are queens, `. _ - · 0` and blank cells are empty, and `#` is blocked.";
        schema(Object::with_type(Type::Integer), text)
    }
}

impl PartialSchema for Regions {
    fn schema() -> RefOr<Schema> {
        let text = "The board, from 4×4 to 32×32: a list of rows, or text with a row on each line. Each different \
                    letter, number or emoji is a region, and there must be as many regions as rows. The text may \
                    also be CSV, Markdown, this API's JSON, or a puzz.link address of Star Battle with one star.";
        let [integer, string] = [Type::Integer, Type::String].map(Object::with_type);
        schema(OneOf::builder().item(integer).item(string), text)
    }
}

impl ToSchema for Grid {}
impl ToSchema for Regions {}
