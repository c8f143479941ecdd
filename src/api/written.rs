//! Boards and solutions in JSON. A list is kept as its text, so that one reader serves every form.

use serde::de::{self, Unexpected};
use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;
use utoipa::openapi::{Array, Object, OneOf, Ref, RefOr, Schema, Type};
use utoipa::{PartialSchema, ToSchema};

use crate::nqueens::notation::WrittenSolution;
use crate::{nqueens, regions};

/// The value of a field that has many forms.
#[derive(Clone, Debug)]
pub enum Written<T> {
    /// A string, or a JSON list.
    Text(String),
    /// What a reader has already made of it.
    Read(T),
}

/// An N-Queens board.
#[derive(Clone, Debug, Deserialize)]
#[serde(transparent)]
pub struct Grid(pub Written<nqueens::Board>);

/// A board's regions.
#[derive(Clone, Debug, Deserialize)]
#[serde(transparent)]
pub struct Regions(pub Written<regions::notation::ReadBoard>);

/// Some regions of a puzzle that is to be made.
#[derive(Clone, Debug, Deserialize)]
#[serde(transparent)]
pub struct GivenDesign(pub Written<regions::notation::ReadDesign>);

/// A solution to check.
#[derive(Clone, Debug, Deserialize)]
#[serde(transparent)]
pub struct GivenSolution(pub Written<WrittenSolution>);

impl<T> Written<T> {
    /// The text that is still to be read.
    pub(super) fn text(&self) -> &str {
        match self {
            Self::Text(text) => text,
            Self::Read(_) => "",
        }
    }

    /// Whether that text has a JSON object in it. JSON may be nested only once.
    pub(super) fn has_json(&self) -> bool {
        self.text().contains("{\"")
    }
}

impl<'de, T> Deserialize<'de> for Written<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let json: Box<str> = Box::<RawValue>::deserialize(deserializer)?.into();
        let found = match json.as_bytes()[0] {
            b'[' => return Ok(Self::Text(json.into())),
            b'"' => return serde_json::from_str(&json).map(Self::Text).map_err(de::Error::custom),
            b'{' => "an object",
            b't' | b'f' => "a boolean",
            _ => "a number",
        };
        Err(de::Error::invalid_type(Unexpected::Other(found), &"a list, or a string"))
    }
}

fn text_or_list_of(item: impl Into<RefOr<Schema>>, description: &str) -> RefOr<Schema> {
    let list = Array::builder().items(item.into());
    let forms = OneOf::builder().item(Object::with_type(Type::String)).item(list);
    forms.description(Some(description)).into()
}

impl PartialSchema for Grid {
    fn schema() -> RefOr<Schema> {
        let cells = Array::builder().items(Object::with_type(Type::Integer));
        let row = OneOf::builder().item(Object::with_type(Type::String)).item(cells);
        text_or_list_of(
            row,
            "In place of `n`: a list of rows, or a board as text. That may have a row on each line, or be \
             CSV, Markdown, a printed list, FEN or this API's JSON. `Q q ♛ ♕ 1` are queens, `. _ - · 0` \
             and blank cells are empty, and `#` is blocked.",
        )
    }
}

fn row_of_regions() -> RefOr<Schema> {
    let integer = Object::with_type(Type::Integer);
    let string = Object::with_type(Type::String);
    let cells = Array::builder().items(OneOf::builder().item(integer).item(string.clone()));
    OneOf::builder().item(string).item(cells).into()
}

impl PartialSchema for GivenDesign {
    fn schema() -> RefOr<Schema> {
        text_or_list_of(
            row_of_regions(),
            "In place of `n`: a board, written as `regions` is, in which `.` is a square to paint. Each \
             painted region stays exactly as it is.",
        )
    }
}

impl PartialSchema for Regions {
    fn schema() -> RefOr<Schema> {
        text_or_list_of(
            row_of_regions(),
            "The board, from 4×4 to 32×32: a list of rows, or text. Each different letter, number or emoji \
             is a region, and there must be as many regions as rows. The text may have a row on each line, \
             or be CSV, Markdown, this API's JSON, a puzz.link address, Star Battle Notation, or all the \
             symbols on one line.",
        )
    }
}

impl PartialSchema for GivenSolution {
    fn schema() -> RefOr<Schema> {
        let column = Object::with_type(Type::Integer);
        text_or_list_of(
            OneOf::builder().item(column).item(Ref::from_schema_name("GivenSquare")),
            "The column of each row's queen, or each queen's square, or text such as `1 3 0 2` or a drawn \
             board. With several stars, it has each row's columns in turn, or each star's square. It is \
             checked in place of `queens`, and must include them.",
        )
    }
}

impl ToSchema for Grid {}
impl ToSchema for Regions {}
impl ToSchema for GivenDesign {}
impl ToSchema for GivenSolution {}
