//! A grid's legend as JSON.

use std::fmt;

use serde::de::{self, MapAccess, Unexpected, Visitor};
use serde::{Deserialize, Deserializer};
use utoipa::openapi::schema::AdditionalProperties;
use utoipa::openapi::{Object, RefOr, Schema, Type};
use utoipa::{PartialSchema, ToSchema};

use crate::api::{Error, Named};
use crate::nqueens::notation::{self, Cell};
use crate::text::cells::without_selectors;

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

    /// The same, for each meaning of another legend.
    pub(crate) fn add_all(&mut self, other: Self) -> Result<(), Error> {
        let added = other.0.into_iter().try_for_each(|(character, cell)| self.add(character, cell));
        added.map_err(|detail| Error::invalid("legend", detail))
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
