//! Grids and legends as JSON.

use std::fmt;

use serde::de::{self, DeserializeSeed, MapAccess, SeqAccess, Unexpected, Visitor};
use serde::{Deserialize, Deserializer};
use utoipa::openapi::schema::AdditionalProperties;
use utoipa::openapi::{Array, Object, OneOf, RefOr, Schema, Type};
use utoipa::{PartialSchema, ToSchema};

use crate::api::Named;
use crate::nqueens::notation::{self, Cell};
use crate::text::without_selectors;

/// A grid in any of its forms, as text with a row on each line.
#[derive(Clone, Debug)]
pub struct Grid(pub String);

impl<'de> Deserialize<'de> for Grid {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut text = String::new();
        Part { level: Level::Grid, text: &mut text }.deserialize(deserializer)?;
        Ok(Self(text))
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Level {
    Grid,
    Row,
    Cell,
}

/// Appends a part of a grid to its text.
struct Part<'a> {
    level: Level,
    text: &'a mut String,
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
        formatter.write_str(match self.level {
            Level::Grid => "a string with a row on each line, or a list of rows",
            Level::Row => "a row, as a string or as a list of 0 and 1",
            Level::Cell => "0, 1 or a string of one character",
        })
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<(), E> {
        if self.level == Level::Cell && without_selectors(text).chars().nth(1).is_some() {
            // It is not quoted, since it may be of any length.
            return Err(E::invalid_length(text.chars().count(), &self));
        }
        self.text.push_str(text);
        Ok(())
    }

    fn visit_u64<E: de::Error>(self, value: u64) -> Result<(), E> {
        if self.level != Level::Cell || value > 9 {
            return Err(E::invalid_value(Unexpected::Unsigned(value), &self));
        }
        self.text.push(char::from(b'0' + value as u8));
        Ok(())
    }

    fn visit_bool<E: de::Error>(self, value: bool) -> Result<(), E> {
        self.visit_u64(value.into())
    }

    fn visit_f64<E: de::Error>(self, value: f64) -> Result<(), E> {
        if value.fract() != 0.0 || value < 0.0 {
            return Err(E::invalid_value(Unexpected::Float(value), &self));
        }
        self.visit_u64(value as u64)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<(), A::Error> {
        let (level, after_each) = match self.level {
            Level::Grid => (Level::Row, "\n"),
            Level::Row => (Level::Cell, "\t"),
            Level::Cell => return Err(de::Error::invalid_type(Unexpected::Seq, &self)),
        };
        while items.next_element_seed(Part { level, text: self.text })?.is_some() {
            self.text.push_str(after_each);
        }
        self.text.truncate(
            self.text
                .strip_suffix('\t')
                .filter(|_| level == Level::Cell)
                .map_or(usize::MAX, str::len),
        );
        Ok(())
    }
}

impl PartialSchema for Grid {
    fn schema() -> RefOr<Schema> {
        let [string, integer] = [Type::String, Type::Integer].map(Object::with_type);
        let row = OneOf::builder().item(string.clone()).item(Array::builder().items(integer));
        let text = "In place of `n`, `queens` and `blocked`: a list of rows, or a board as text. That may have a row on \
                    each line, or be CSV, Markdown, a printed list, FEN or this API's JSON. \
                    `Q q ♛ ♕ 1` are queens, `. _ - · 0` and blank cells are empty, and `#` is blocked.";
        OneOf::builder()
            .item(string)
            .item(Array::builder().items(row))
            .description(Some(text))
            .into()
    }
}

impl ToSchema for Grid {}

/// What a grid's other characters mean.
#[derive(Clone, Debug, Default)]
pub struct Legend(pub notation::Legend);

impl Legend {
    /// Adds a meaning, unless the character has another.
    pub(crate) fn add(&mut self, character: char, cell: Cell) -> Result<(), String> {
        match self.0.insert(character, cell) {
            Some(earlier) if earlier != cell => {
                Err(format!("{character:?} has two meanings; give it one"))
            }
            _ => Ok(()),
        }
    }
}

impl<'de> Deserialize<'de> for Legend {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self::default())
    }
}

impl<'de> Visitor<'de> for Legend {
    type Value = Self;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(r#"single characters and their meanings, such as {"*": "blocked"}"#)
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut entries: A) -> Result<Self, A::Error> {
        while let Some(key) = entries.next_key::<String>()? {
            let Ok(character) = without_selectors(&key).parse() else {
                return Err(de::Error::invalid_value(Unexpected::Str(&key), &self));
            };
            self.add(character, entries.next_value()?).map_err(de::Error::custom)?;
        }
        Ok(self)
    }
}

impl PartialSchema for Legend {
    fn schema() -> RefOr<Schema> {
        let cell =
            Object::builder().schema_type(Type::String).enum_values(Some(Cell::NAMES.to_vec()));
        Object::builder()
            .description(Some("With `grid`: what other characters mean."))
            .additional_properties(Some(AdditionalProperties::from(cell)))
            .examples([serde_json::json!({"*": "blocked"})])
            .into()
    }
}

impl ToSchema for Legend {}
