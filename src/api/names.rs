//! The engines' enums, by the names that JSON and the command line give them.

use std::fmt;
use std::marker::PhantomData;

use serde::de::{self, Unexpected, Visitor};

use crate::deduce::{Difficulty, Notation};
use crate::nqueens::notation::Cell;
use crate::nqueens::{Action, Line, StepKind};
use crate::regions::Style;
use crate::zhangqi::{Color, Level};

pub(crate) trait Named: Copy + Send + Sync + 'static {
    const NAMES: &[&str];

    fn name(self) -> &'static str;

    /// In any letter case.
    fn named(name: &str) -> Option<Self>;
}

/// Makes an enum [`Named`], and lets it be read, written and described in the OpenAPI document.
macro_rules! names {
    ($type:ty $(as $schema:literal)?, $description:literal: $($variant:ident = $name:literal),+) => {
        impl crate::api::Named for $type {
            const NAMES: &[&str] = &[$($name),+];

            fn name(self) -> &'static str {
                match self { $(Self::$variant => $name),+ }
            }

            fn named(name: &str) -> Option<Self> {
                [$(Self::$variant),+].into_iter().find(|own| own.name().eq_ignore_ascii_case(name))
            }
        }

        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(crate::api::Named::name(*self))
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
                input.deserialize_str(crate::api::names::OneOf(std::marker::PhantomData))
            }
        }

        impl utoipa::PartialSchema for $type {
            fn schema() -> utoipa::openapi::RefOr<utoipa::openapi::Schema> {
                let text = utoipa::openapi::Object::builder().schema_type(utoipa::openapi::Type::String);
                text.description(Some($description)).enum_values(Some([$($name),+])).into()
            }
        }

        impl utoipa::ToSchema for $type {
            $(fn name() -> std::borrow::Cow<'static, str> { $schema.into() })?
        }
    };
}
pub(super) use names;

names!(Action, "What the search does.": Place = "place", Remove = "remove", Solution = "solution");
names!(Cell, "What a character stands for.": Queen = "queen", Empty = "empty", Blocked = "blocked");
names!(Color, "A side. Black starts.": Black = "black", White = "white");
names!(Difficulty as "RegionsDifficulty", "The hardest kind of deduction that a puzzle needs.":
    Easy = "easy", Medium = "medium", Hard = "hard", Expert = "expert");
names!(Notation, "How `text` names squares: as `[7, 3]` from 0, as `d1`, or as `r8c4` from 1. Default: `pairs`.":
    Pairs = "pairs", Chess = "chess", Rc = "rc");
names!(Style, "How the regions look. In `symmetric`, 80% of the borders match their mirror image or half turn. \
    In `shapes`, four regions have one shape. Default: `free`.":
    Free = "free", Symmetric = "symmetric", Shapes = "shapes");
names!(Level, "How well the machine plays.":
    Easy = "easy", Medium = "medium", Hard = "hard", Perfect = "perfect");
names!(Line, "The kind of line along which two queens attack.":
    Row = "row", Column = "column", Diagonal = "diagonal");
names!(StepKind, "What a step says of its squares.":
    Place = "place", Block = "block", Choose = "choose", Impossible = "impossible");

pub(super) struct OneOf<T>(pub(super) PhantomData<T>);

impl<T: Named> Visitor<'_> for OneOf<T> {
    type Value = T;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "one of \"{}\"", T::NAMES.join("\", \""))
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<T, E> {
        T::named(text).ok_or_else(|| E::invalid_value(Unexpected::Str(text), &self))
    }
}
